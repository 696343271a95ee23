"""The network's inputs and outputs in the rulebook's game.

Nothing here reads another seat's hand, or a talon or discard that the seat on turn has not seen.
"""

from marias.rules import PACK_POINTS
from marias.search.cards import ALL_CARDS, masters, relative_ranks, stronger
from marias.search.compiler import count, jit, jit_inline
from marias.search.network import Planes
from marias.search.network.planes import (
    SHARED_PLANES,
    Sight,
    card_output,
    mark_sight,
    other_seats,
    place,
    reordered,
    suit_order,
)
from marias.search.network.suitwise import GENERAL_OUTPUTS, RATED

from .moves import CARD_OF, NAME_TRUMP, SWAP, TAKE
from .objective import WINNING_VALUE
from .state import BIDDING, DISCARDING, PLAYING, State
from .tricks import playable, points

_DECLARERS_TRICKS, _SHOWN, _RANKS = range(SHARED_PLANES, RATED)
_SITUATION, _SCORE = RATED + 1, RATED + 2
_SWAP_OUTPUTS, _BID_OUTPUTS = GENERAL_OUTPUTS, GENERAL_OUTPUTS + 8


@jit_inline
def output_of(state: State, move: int, order: int) -> int:
    if move < SWAP:
        return card_output(CARD_OF[move], order)
    if move < NAME_TRUMP:
        return _SWAP_OUTPUTS + int(CARD_OF[move] & 7)
    # No card is rated while trump is named, so a suit has the output of its seven.
    return 8 * place(move - NAME_TRUMP, order) if move < TAKE else _BID_OUTPUTS + move - TAKE


@jit_inline
def _situation(state: State, role: int, declarer: int, hand: int, second_wins: int) -> int:
    return (
        1 << role * 3 + state.lying
        | 1 << 9 + state.stage
        | 1 << 13 + declarer
        | 1 << 15 + count(hand)
        | state.sedma << 28
        | state.counts_wins << 29
        | (second_wins << 29 + role if role else 0)
    )


@jit_inline
def _score(state: State, discard: int) -> int:
    """The points that the declarer still needs, and can still afford to lose, each in 15 steps of 4."""
    needed = WINNING_VALUE - state.announced[state.declarer]
    missing = needed - state.declarer_points - points(discard)
    spare = PACK_POINTS - needed - state.defender_points
    return 1 << min(max(missing + 3, 0) // 4, 14) | 1 << 15 + min(max(spare + 4, 0) // 4, 14)


@jit_inline
def _from_the_top(hand: int, left: int) -> int:
    """The hand, with each suit's highest card that is left renumbered as its ace, and so on down."""
    ranks, raised = relative_ranks(hand, left), 0
    for shift in range(0, 32, 8):
        raised |= (ranks & 0xFF << shift) << 8 - count(left >> shift & 0xFF)
    return raised


@jit
def observe(state: State, planes: Planes) -> int:
    seat, stage, lying = state.seat, state.stage, state.lying
    declarer = seat if stage == BIDDING else state.declarer
    trump = state.trump if stage >= DISCARDING else -1
    role, (one, other) = (seat + 3 - declarer) % 3, other_seats(seat, declarer)  # the declarer's role is 0

    talon, discard = state.talon if seat == 0 else 0, 0 if role else state.discard
    hand = state.hands[seat] | (talon if stage == BIDDING else 0)
    unseen = ALL_CARDS & ~(hand | discard | state.played[0] | state.played[1] | state.played[2])
    second_wins = stronger(state.first, trump) >> state.second & 1 if lying == 2 else 0
    beating = stronger(state.second if second_wins else state.first, trump) if lying else 0
    known = state.shown[one], state.shown[other]
    aside = discard | talon & unseen  # a defender's talon is now with the declarer, or laid away
    sight = Sight(one, other, hand, unseen, known[0], known[1], aside, masters(hand, unseen), beating)
    rated = playable(hand, trump, lying, state.first, state.second) if stage >= DISCARDING else ALL_CARDS

    order = suit_order(sight, trump, state.first >> 3 if lying else -1)
    mark_sight(state, sight, order, planes)
    planes[_DECLARERS_TRICKS] = reordered(state.declarers_tricks, order)
    planes[_SHOWN] = reordered(state.shown[seat], order)
    planes[_RANKS] = reordered(_from_the_top(hand, hand | unseen), order)
    planes[RATED] = reordered(rated, order)
    planes[_SITUATION] = _situation(state, role, declarer, hand, second_wins)
    planes[_SCORE] = _score(state, discard) if state.counts_wins and stage == PLAYING else 0
    planes[_SCORE] |= (state.announced[one] > 0) << 30 | (state.announced[other] > 0) << 31
    return order
