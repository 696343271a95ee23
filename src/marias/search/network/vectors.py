"""The network's two heavy steps, written with LLVM's vector types so that the sums stay in registers.

They work on whole numbers alone, so every processor gets the same result.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

FRACTION = 11
"""The bits after the point, in a weight and in a unit."""

_Generated = tuple[Any, Callable[..., Any]]


def _vector(bits: int, lanes: int) -> Any:
    return ir.VectorType(ir.IntType(bits), lanes)


def _lanes(builder: Any, vector: Any, picked: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.Constant(_vector(32, len(picked)), picked))


def _at(builder: Any, start: Any, row: Any, lanes: int) -> Any:
    """A row of 16-bit numbers."""
    place = builder.gep(start, [builder.mul(row, row.type(lanes))])
    return builder.load(builder.bitcast(place, _vector(16, lanes).as_pointer()), align=2)


def _data(context: Any, builder: Any, signature: Any, values: Any, *arguments: int) -> list[Any]:
    return [context.make_array(signature.args[i])(context, builder, values[i]).data for i in arguments]


def _add_rows(_: Any, width: Any, weights: Any, start: Any, rows: Any, used: Any, units: Any) -> _Generated:
    """`units = max(0, matrix[rows[:used]].sum(0))`, for the matrix at `weights[start:]`."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        matrix, indices, target = _data(context, builder, signature, values, 1, 3, 5)
        matrix, zero = builder.gep(matrix, [values[2]]), ir.Constant(_vector(16, width.literal_value), None)
        total = cgutils.alloca_once_value(builder, zero)
        with cgutils.for_range(builder, values[4]) as loop:
            row = _at(builder, matrix, builder.load(builder.gep(indices, [loop.index])), width.literal_value)
            builder.store(builder.add(builder.load(total), row), total)
        sums = builder.load(total)
        firing = builder.select(builder.icmp_signed(">", sums, zero), sums, zero)
        builder.store(firing, builder.bitcast(target, zero.type.as_pointer()), align=2)
        return context.get_dummy_value()

    return types.none(width, weights, types.int64, rows, types.int64, units), generate


def _multiply(
    _: Any, width: Any, weights: Any, start: Any, units: Any, pairs: Any, used: Any, sums: Any
) -> _Generated:
    """`sums[:width] = bias + units @ matrix`, where only the listed `pairs[:used]` of units are not 0.

    The bias is at `weights[start:]`. The matrix follows, with its rows interleaved in pairs.
    """

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        matrix, source, indices, target = _data(context, builder, signature, values, 1, 3, 4, 6)
        matrix, size = builder.gep(matrix, [values[2]]), width.literal_value
        narrow, wide = _vector(32, size), _vector(32, 2 * size)
        bias = builder.sext(_at(builder, matrix, values[5].type(0), size), narrow)
        matrix = builder.gep(matrix, [values[5].type(size)])
        total = cgutils.alloca_once_value(builder, builder.shl(bias, ir.Constant(narrow, [FRACTION] * size)))
        with cgutils.for_range(builder, values[5]) as loop:
            index = builder.load(builder.gep(indices, [loop.index]))
            # LLVM knows this shape as one instruction: multiply neighbours and add them.
            pair = builder.bitcast(_at(builder, source, index, 2), _vector(32, 1))
            repeated = builder.bitcast(_lanes(builder, pair, [0] * size), _vector(16, 2 * size))
            rows = _at(builder, matrix, index, 2 * size)
            products = builder.mul(builder.sext(rows, wide), builder.sext(repeated, wide))
            even, odd = (_lanes(builder, products, list(range(first, 2 * size, 2))) for first in (0, 1))
            builder.store(builder.add(builder.load(total), builder.add(even, odd)), total)
        builder.store(builder.load(total), builder.bitcast(target, narrow.as_pointer()), align=4)
        return context.get_dummy_value()

    return types.none(width, weights, types.int64, units, pairs, types.int64, sums), generate


add_rows = intrinsic(prefer_literal=True)(_add_rows)
multiply = intrinsic(prefer_literal=True)(_multiply)
