"""The rulebook's game as `marias.search.model` asks for it."""

from pathlib import Path

from marias.rules import Game
from marias.rules.games.rulebook import Rules, Scoring
from marias.search.compiler import jit, jit_inline
from marias.search.network import suitwise
from marias.search.network.planes import note_card

from .batch import begin, blank
from .features import observe, output_of
from .moves import CARD_OF, DISCARD, MARRIAGE, SWAP
from .objective import WINNING_VALUE
from .state import DISCARDING, FINISHED, PLAYING, STATE, State, advance, list_moves, sheet_points
from .state import declarer_total as objective
from .tricks import card_points

__all__ = ["FINISHED", "STATE", "begin", "blank", "list_moves", "observe", "output_of", "sheet_points"]

ARCHITECTURE = suitwise
SETS = 4
"""For the bid and the trump, the discard, the declarer's cards, and a defender's."""
WEIGHTS_FILE = Path(__file__).with_name("weights.npz")
VARIANTS: dict[Game, float] = {
    Rules(sedma, scoring): (0.15 if sedma else 0.85) * (0.15 if scoring == Scoring.WINS else 0.85)
    for sedma in (False, True)
    for scoring in Scoring
}
WINS_SCALE = 10.0


@jit
def step(state: State, move: int) -> None:
    plays = move < DISCARD or MARRIAGE <= move < SWAP
    if plays:
        note_card(state, CARD_OF[move])
    advance(state, move)
    if plays and state.lying == 0 and state.seat == state.declarer:
        state.declarers_tricks |= state.last_trick


@jit
def usual(state: State, move: int) -> int:
    """Of neighbouring cards without points, the lowest. A trump seven that can be swapped is special."""
    if move >= DISCARD or card_points(move):
        return move
    trick = (state.lying > 0) << state.first | (state.lying > 1) << state.second
    gone = (state.played[0] | state.played[1] | state.played[2]) & ~trick
    gone |= state.discard if state.seat == state.declarer else 0
    hand = state.hands[state.seat] & ~(state.sedma << state.trump * 8)
    for lower in range(move - 1, (move & 24) - 1, -1):
        if hand >> lower & 1:
            move = lower
        elif not gone >> lower & 1:
            break
    return move


@jit_inline
def vary(state: State, draw: float) -> None:
    pass


@jit_inline
def kind(state: State) -> int:
    return state.stage  # this game has one stage for each kind, in the same order


@jit_inline
def weight_set(state: State) -> int:
    return 2 + (state.seat != state.declarer) if state.stage == PLAYING else int(state.stage == DISCARDING)


@jit_inline
def scale(state: State) -> float:
    return WINS_SCALE if state.counts_wins else 1.0


@jit_inline
def wins(state: State, seat: int) -> bool:
    return (objective(state) >= WINNING_VALUE) == (seat == state.declarer)


@jit_inline
def tiebreak(state: State, seat: int) -> float:
    return state.counts_wins * (objective(state) - WINNING_VALUE) * (0.1 if seat == state.declarer else -0.1)
