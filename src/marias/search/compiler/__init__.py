"""What compiled code is written with: decorators, array types and bit operations.

`_nrt`, `_cache` and `get_call_template` are private to Numba, which is why its version has an upper bound.
"""

from collections.abc import Callable
from functools import cache
from types import FunctionType
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.cpython.unsafe.numbers import leading_zeros, trailing_zeros
from numpy.typing import DTypeLike, NDArray

from marias.search.compiler.caching import cache_for

Function = TypeVar("Function", bound=Callable[..., Any])
Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
States = NDArray[Any]
"""An array of a game's records, each a whole round."""


def jit(function: Function, inline: bool = False) -> Function:
    """Compile on first use. Without reference counts the code is twice as fast, but cannot make arrays."""
    options = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": False}
    compiled = numba.njit(function, forceinline=inline, **options)
    compiled._cache = cache_for(function) or compiled._cache
    # Numba would compile the function once more for each constant that it is called with.
    template = compiled.get_call_template
    compiled.get_call_template = lambda types, named: template((*map(numba.types.unliteral, types),), named)
    return cast(Function, compiled)


def jit_inline(function: Function) -> Function:
    return jit(function, inline=True)


def for_game(function: Function, game: Any) -> Function:
    """Compile a plain function with the global name `game` standing for this module.

    The plain functions that it calls are compiled in the same way.
    """
    return cast(Function, _for_game(function, game))


@cache
def _for_game(function: Any, game: Any) -> Any:
    names = {**function.__globals__, "game": game}
    for name in function.__code__.co_names:
        if isinstance(names.get(name), FunctionType):
            names[name] = _for_game(names[name], game)
    copy = FunctionType(function.__code__, names)
    copy.__qualname__ += game.__name__  # Numba finds machine code by this name
    return jit(copy)


def aligned_zeros(size: int, dtype: DTypeLike) -> NDArray[Any]:
    """An array that starts on a cache line of the processor."""
    length = size * np.dtype(dtype).itemsize
    memory = np.zeros(length + 64, np.uint8)
    return memory[-memory.ctypes.data % 64 :][:length].view(dtype)


def _population_count(_context: Any, bits: Any) -> Any:
    return numba.int64(numba.int64), lambda _context, builder, _signature, values: builder.ctpop(values[0])


# For sets of cards, in compiled code. `lowest` and `highest` need at least one card.
count: Callable[[int], int] = numba.extending.intrinsic(_population_count)
lowest: Callable[[int], int] = trailing_zeros


@jit_inline
def highest(cards: int) -> int:
    return 63 - int(leading_zeros(cards))
