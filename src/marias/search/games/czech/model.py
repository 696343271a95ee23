"""Both Czech games as `marias.search.model` asks for them. They share one network.

A discard is good only for a purpose. So the policy first resolves on a plan, the offer or announcement that
is to follow, and then lays two cards away for it.
"""

from itertools import product
from pathlib import Path
from typing import cast

from marias.rules import Game
from marias.rules.games.czech import Hundreds, Rates
from marias.rules.games.licitovany import Licitovany
from marias.rules.games.voleny import Voleny
from marias.search.cards import QUEENS, married
from marias.search.compiler import Ints, jit, jit_inline, lowest
from marias.search.model import BID, CONTRACT, DISCARD_CARD, PLAY_CARD
from marias.search.network import MOST_MOVES, Moves, perceptron
from marias.search.network.planes import note_card

from ..licitovany import batch as licitovany
from ..licitovany import plans as licitovany_plans
from ..voleny import batch as voleny
from ..voleny import plans as voleny_plans
from .batch import blank, sheet_points
from .doubling import sevens_promised
from .features import observe, output_of, suits_in_mind
from .moves import ANNOUNCED, CALLED, DISCARD, PASS
from .payment import HEARTS, RATE_OF
from .play import beating, play, playable
from .state import (
    ANNOUNCING,
    ANSWERING,
    BETL,
    BIDDING,
    CHOOSING,
    DISCARDING,
    DOUBLING,
    FINISHED,
    OFFERING,
    PARTS,
    PLAYING,
    STATE,
    State,
)
from .tables import BLIND, CLAIM, FOLD, HOLD, MOVES, OUTPUT, PLAN
from .tricks import NO_SUIT, SHARPS, ruled_out

__all__ = ["FINISHED", "STATE", "blank", "observe", "output_of", "sheet_points"]

ARCHITECTURE = perceptron
SETS = 6
"""For the contract, the discard, the doubling, the declarer's cards, a defender's, and betl and durch."""
WEIGHTS_FILE = Path(__file__).with_name("weights.npz")
VARIANTS: dict[Game, float] = {
    cast(Game, game(rates, hundreds)): (0.3 if rates == Rates.PUB else 0.7)
    * (0.1 if hundreds == Hundreds.DOUBLING else 0.4)
    for game, rates, hundreds in product((Voleny, Licitovany), Rates, Hundreds)
}
_POINTS_A_STAKE = 20
"""The policy's points for winning all that is at stake."""
_USUAL_STAKE = 4
_BETL_STEP = 7


@jit
def begin(state: State, pack: Ints) -> None:
    if state.auction:
        licitovany.begin(state, pack)
    else:
        voleny.begin(state, pack)


@jit_inline
def _planning(state: State) -> bool:
    return state.stage == DISCARDING and not state.plan and not state.talon


@jit_inline
def _discardable(state: State) -> int:
    """The cards that the plan can do without."""
    trump, helper = suits_in_mind(state)
    sevens = sevens_promised(MOVES[state.auction, state.plan, ANNOUNCED], trump, helper)
    return state.hands[state.seat] & ~(0 if trump == NO_SUIT else SHARPS | state.chosen | sevens)


@jit
def list_moves(state: State, moves: Moves) -> int:
    size, planning = 0, _planning(state)
    if state.stage in (PLAYING, DISCARDING) and not planning:
        cards, first = (playable(state), 0) if state.stage == PLAYING else (_discardable(state), DISCARD)
        while cards:
            moves[size], size, cards = first + lowest(cards), size + 1, cards & cards - 1
        return size
    if state.plan:
        moves[0] = state.plan
        return 1
    for move in range(MOST_MOVES):  # `moves` is a mask at first
        moves[move] = 0
    if planning and state.auction:
        licitovany_plans.mark_plans(state, moves)
    elif planning:
        voleny_plans.mark_plans(state, moves)
    elif state.auction:
        licitovany.mark_legal(state, moves)
    else:
        voleny.mark_legal(state, moves)
    for move in range(PASS, MOST_MOVES):
        if moves[move]:
            moves[size], size = move + PLAN * (planning and move != FOLD), size + 1
    return size


@jit_inline
def _play(state: State, card: int) -> None:
    seat, lying = state.seat, state.lying
    lead, higher = (state.first, beating(state)) if lying else (-1, 0)
    state.lacks[seat] |= ruled_out(card, lead, higher, state.trump, state.promised)
    if state.trump != NO_SUIT and QUEENS >> card & 1:  # a marriage is shown, so a queen tells of its king
        if married(state.hands[seat]) >> card & 1:
            state.shown[seat] |= 2 << card
        else:
            state.lacks[seat] |= 2 << card
    state.played[seat] |= 1 << card
    note_card(state, card)
    play(state, card)


@jit
def step(state: State, move: int) -> None:
    seat, stage, promised = state.seat, state.stage, state.promised
    if stage == PLAYING:
        _play(state, move)
        return
    if move >= PLAN:
        state.plan = move - PLAN
        return
    row = MOVES[state.auction, move]
    if move < PASS:
        state.discards[seat] = state.talon | 1 << move - DISCARD
    else:
        state.plan = 0
    if stage in (BIDDING, OFFERING):
        held = state.step if stage == BIDDING and move == HOLD else 0
        state.claimed[seat] = max(state.claimed[seat], row[CLAIM], held)
    state.chose_blind |= stage == CHOOSING and row[OUTPUT] == BLIND
    if row[CALLED]:
        state.called[seat] |= row[CALLED] | (state.called[seat] != 0) << PARTS
    if state.auction:
        licitovany.advance(state, move)
    else:
        voleny.advance(state, move)
    state.shown[seat] |= state.promised ^ promised | (state.chosen if stage == ANNOUNCING else 0)


@jit_inline
def usual(state: State, move: int) -> int:
    """Beliefs draw nothing from a choice among equal cards in these games."""
    return move


@jit_inline
def vary(state: State, draw: float) -> None:
    """A view holds no plan, so the network must also learn to announce without one."""
    if state.stage != DISCARDING and draw < 0.5:
        state.plan = 0


@jit_inline
def kind(state: State) -> int:
    if state.stage in (BIDDING, ANSWERING, DOUBLING):
        return BID
    if state.stage == DISCARDING and not _planning(state):
        return DISCARD_CARD
    return PLAY_CARD if state.stage == PLAYING else CONTRACT


@jit_inline
def weight_set(state: State) -> int:
    if state.stage == PLAYING:
        return 5 if state.trump == NO_SUIT else 3 + (state.seat != state.declarer)
    return 2 if state.stage == DOUBLING else int(kind(state) == DISCARD_CARD)


@jit
def _at_stake(state: State) -> int:
    """For each defender. Before a contract, what the plan or the bidding so far makes likely."""
    rates, planned = RATE_OF[state.pub_rates], MOVES[state.auction, state.plan, ANNOUNCED]
    stake = 0
    for part in range(PARTS):
        stake += rates[part] * (state.factors[part] if state.stage >= DOUBLING else planned >> part & 1)
    if not stake:
        taken = (
            state.stage != CHOOSING and not state.auction and (state.seat != 0 or state.factors[BETL] != 0)
        )
        return int(rates[BETL]) if taken or state.step >= _BETL_STEP else _USUAL_STAKE
    return stake * (2 if suits_in_mind(state)[0] == HEARTS else 1)


@jit_inline
def scale(state: State) -> float:
    defends = state.stage >= DOUBLING and state.seat != state.declarer
    return _POINTS_A_STAKE / (_at_stake(state) * (1.5 if defends else 3))  # the edge that one stake brings


@jit_inline
def objective(state: State) -> int:
    return state.paid


@jit_inline
def wins(state: State, seat: int) -> bool:
    return sheet_points(state, seat) > 0


@jit_inline
def tiebreak(state: State, seat: int) -> float:
    return (state.trump != NO_SUIT) * state.tens * (0.5 if seat == state.declarer else -0.5)
