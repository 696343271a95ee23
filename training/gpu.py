"""The few compiled functions that a GPU needs in a version of its own. The rules need none."""

from typing import Any

from numba import cuda, int64
from numba.cuda.cudadrv import nvvm
from numba.cuda.extending import typeof_impl

from marias.search import batch, compiler
from marias.search.compiler import Ints

# Each function gets its own copy of the tables that it reads, and together they overflow constant memory.
nvvm.ADDRSPACE_CONSTANT = nvvm.ADDRSPACE_GLOBAL


def _mark_cards(row: batch.Bits, start: int, cards: int) -> None:
    for card in range(32):
        row[start + card] = cards >> card & 1


def _claim(counts: Ints, index: int) -> int:
    return int(cuda.atomic.add(counts, index, 1))


claim = cuda.jit(_claim, device=True)
_INTRINSICS = {
    intrinsic: cuda.jit(function, device=True)
    for intrinsic, function in {
        compiler.count: lambda cards: int64(cuda.popc(int64(cards))),
        compiler.lowest: lambda cards: int64(cuda.ffs(int64(cards))) - 1,
        vars(compiler)["leading_zeros"]: lambda cards: int64(cuda.clz(int64(cards))),
        batch.mark_cards: _mark_cards,
    }.items()
}


@typeof_impl.register(type(compiler.count))  # type: ignore[untyped-decorator]
def _type_of(intrinsic: Any, context: Any) -> Any:
    return typeof_impl(_INTRINSICS[intrinsic], context) if intrinsic in _INTRINSICS else None
