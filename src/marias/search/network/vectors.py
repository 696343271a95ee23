"""The network's heavy steps, written with LLVM's vector types so that the sums stay in registers.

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


def _multiply(_: Any, rows: Any, width: Any, weights: Any, start: Any, units: Any, sums: Any) -> _Generated:
    """`sums[:width] = bias + units[:rows] @ matrix`. It skips the pairs of units that are both 0.

    The bias is at `weights[start:]`. The matrix follows, with its rows interleaved in pairs.
    """

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        matrix, source, target = _data(context, builder, signature, values, 2, 4, 5)
        matrix, size, number = builder.gep(matrix, [values[3]]), width.literal_value, values[3].type
        narrow, wide, pairs = _vector(32, size), _vector(32, 2 * size), _vector(32, rows.literal_value // 2)
        bias = builder.sext(_at(builder, matrix, number(0), size), narrow)
        matrix = builder.gep(matrix, [number(size)])
        total = cgutils.alloca_once_value(builder, builder.shl(bias, ir.Constant(narrow, [FRACTION] * size)))
        paired = builder.bitcast(_at(builder, source, number(0), rows.literal_value), pairs)
        firing = builder.bitcast(builder.icmp_unsigned("!=", paired, pairs(None)), ir.IntType(pairs.count))
        left = cgutils.alloca_once_value(builder, firing)  # a bit for each pair that is still to be added
        with cgutils.for_range(builder, builder.ctpop(firing)):
            bits = builder.load(left)
            index = builder.zext(builder.trunc(builder.cttz(bits, cgutils.true_bit), ir.IntType(16)), number)
            builder.store(builder.and_(bits, builder.sub(bits, bits.type(1))), left)
            # LLVM knows this shape as one instruction: multiply neighbours and add them.
            pair = builder.bitcast(_at(builder, source, index, 2), _vector(32, 1))
            repeated = builder.bitcast(_lanes(builder, pair, [0] * size), _vector(16, 2 * size))
            two_rows = _at(builder, matrix, index, 2 * size)
            products = builder.mul(builder.sext(two_rows, wide), builder.sext(repeated, wide))
            even, odd = (_lanes(builder, products, list(range(first, 2 * size, 2))) for first in (0, 1))
            builder.store(builder.add(builder.load(total), builder.add(even, odd)), total)
        builder.store(builder.load(total), builder.bitcast(target, narrow.as_pointer()), align=4)
        return context.get_dummy_value()

    return types.none(rows, width, weights, types.int64, units, sums), generate


def _rectify(_: Any, width: Any, sums: Any, units: Any) -> _Generated:
    """`units[:width] = clip(sums[:width] >> FRACTION, 0, 32767)`."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        (source, target), size = _data(context, builder, signature, values, 1, 2), width.literal_value
        shift, least, most = (_vector(32, size)([number] * size) for number in (FRACTION, 0, 32767))
        found = builder.ashr(builder.load(builder.bitcast(source, shift.type.as_pointer()), align=4), shift)
        found = builder.select(builder.icmp_signed(">", found, least), found, least)
        found = builder.select(builder.icmp_signed("<", found, most), found, most)
        found = builder.trunc(found, _vector(16, size))
        builder.store(found, builder.bitcast(target, found.type.as_pointer()), align=2)
        return context.get_dummy_value()

    return types.none(width, sums, units), generate


add_rows = intrinsic(prefer_literal=True)(_add_rows)
multiply = intrinsic(prefer_literal=True)(_multiply)
rectify = intrinsic(prefer_literal=True)(_rectify)
