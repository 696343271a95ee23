"""What the winner of the auction may lay two cards away for."""

from marias.search.batch import Bits
from marias.search.compiler import jit_inline

from ..czech.doubling import sevens_promised
from ..czech.moves import ANNOUNCED, HELPER, PASS, TRUMP
from ..czech.state import State
from .batch import FOLD_MOVE, STEP, TABLE


@jit_inline
def mark_plans(state: State, mask: Bits) -> None:
    for move in range(PASS, len(TABLE)):
        sevens = sevens_promised(TABLE[move, ANNOUNCED], TABLE[move, TRUMP], TABLE[move, HELPER])
        mask[move] = STEP[move] >= state.step and sevens & ~state.hands[state.seat] == 0
    mask[FOLD_MOVE] = state.step == 1
