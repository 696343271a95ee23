"""The network's inputs and outputs in the Czech games.

Nothing here reads another seat's hand, discard, chosen card or plan.
"""

from marias.search.cards import ALL_CARDS, SEVENS, marriage_points, married, masters, suit_cards
from marias.search.compiler import count, highest, jit, jit_inline, lowest
from marias.search.network import PLANES, Planes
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

from .moves import ANNOUNCED, HELPER, PASS, TRUMP
from .payment import HEARTS
from .play import BEATING, beating
from .state import BETL, DOUBLING, DURCH, GAME, HUNDRED, HUNDRED_AGAINST, NOBODY, PARTS, PLAYING, State
from .tables import MOVES, OUTPUT, PLAN, SECOND_SUIT, SUIT
from .tricks import NO_SUIT, SHARPS, by_strength

_SUITS, _SITUATION, _STAKES, _SCORE_OR_BIDDING, _CLAIMS, _CALLS = range(SHARED_PLANES, PLANES)
_WITHOUT_TRUMP = 1 << BETL | 1 << DURCH


@jit_inline
def output_of(state: State, move: int, order: int) -> int:
    if move < PASS:
        return card_output(move & 31, order)
    row = MOVES[state.auction, move % PLAN]
    return int(row[OUTPUT]) + place(row[SUIT], order) + 4 * place(row[SECOND_SUIT], order)


@jit_inline
def suits_in_mind(state: State) -> tuple[int, int]:
    """The trump and the helper suit: as announced, or as the seat on turn plans them."""
    if state.stage >= DOUBLING:
        helper = state.promised & ~suit_cards(state.trump)
        return state.trump, lowest(helper) >> 3 if helper else NO_SUIT
    row = MOVES[state.auction, state.plan]
    if state.auction and state.plan:
        return row[TRUMP], row[HELPER]
    chose = state.chosen and state.seat == 0 and not state.factors[BETL]
    return lowest(state.chosen) >> 3 if chose and not row[ANNOUNCED] & _WITHOUT_TRUMP else NO_SUIT, NO_SUIT


@jit_inline
def _sight(state: State, trump: int) -> Sight:
    seat, hand = state.seat, state.hands[state.seat]
    one, other = other_seats(seat, state.declarer)
    laid_away = state.talon if seat == state.declarer else 0
    unseen = ALL_CARDS & ~(hand | laid_away | state.played[0] | state.played[1] | state.played[2])
    top = masters(by_strength(hand, trump), by_strength(unseen, trump))
    known = state.shown[one] & unseen, state.shown[other] & unseen
    discard, takes = state.discards[seat] & ~hand, beating(state) if state.lying else 0
    return Sight(one, other, hand, unseen, known[0], known[1], discard, top, takes)


@jit_inline
def _suits(state: State, sight: Sight, trump: int, helper: int) -> int:
    """For each suit: its part in the contract, and who has scored its marriage."""
    marriages, own_shown = state.marriages, state.shown[state.seat] & sight.hand
    return (
        (1 << 8 * HEARTS | 2 << 8 * trump | 4 << 8 * helper) & ALL_CARDS
        | (marriages[state.seat] >> 4 & SEVENS) << 3
        | (marriages[sight.one] >> 4 & SEVENS) << 4
        | (marriages[sight.other] >> 4 & SEVENS) << 5
        | (own_shown & SEVENS) << 6
        | (0x80 << (state.first & 24) if state.lying else 0)
    )


@jit_inline
def _situation(state: State, sight: Sight) -> int:
    role = 0 if state.declarer == NOBODY else (state.seat + 3 - state.declarer) % 3
    second_wins = state.lying == 2 and BEATING[state.trump, state.first] >> state.second & 1 != 0
    plane = 1 << role * 3 + state.lying | 1 << 9 + state.stage | 1 << 17 + count(sight.hand)
    return plane | second_wins << 30 + (role == 2)


@jit_inline
def _stakes(state: State) -> int:
    """The standing parts, and how often the one about points and the other one are doubled."""
    standing = for_points = others = 0
    for part in range(PARTS):
        factor = state.factors[part]
        standing |= (factor > 0) << part
        if part in (GAME, HUNDRED, HUNDRED_AGAINST):
            for_points |= factor
        else:
            others |= factor
    first, second = highest(for_points | 1), highest(others | 1)
    doublings = (1 << first) - 1 | (1 << second) - 1 << 5 | 1 << 15 + first - second
    return (
        standing
        | doublings << 8
        | state.pub_rates << 29
        | state.doubling_hundreds << 30
        | state.auction << 31
    )


@jit_inline
def _score(state: State) -> int:
    """Each side's trick points, and the declarer's lead with the marriages that this seat knows of."""
    played = state.played[0] | state.played[1] | state.played[2]
    played &= ~((state.lying > 0) << state.first | (state.lying > 1) << state.second)
    lost = count(played & SHARPS) - state.tens
    lead = 10 * (state.tens - lost)
    for seat in range(3):
        pairs = state.marriages[seat] | (married(state.hands[seat]) if seat == state.seat else 0)
        lead += marriage_points(pairs, state.trump) * (1 if seat == state.declarer else -1)
    return 1 << state.tens | 1 << 9 + lost | 1 << 24 + max(-6, min(7, lead // 10))


@jit_inline
def _bidding(state: State) -> int:
    planned = int(MOVES[state.auction, state.plan, ANNOUNCED])
    plane = 1 << state.step | planned << 13 | (state.answerable & 0xFF) << 21 | (state.plan > 0) << 29
    return plane | (state.seat == state.bidder) << 30 | (state.waiting == NOBODY) << 31


@jit
def observe(state: State, planes: Planes) -> int:
    trump, helper = suits_in_mind(state)
    sight, seat = _sight(state, trump), state.seat
    order = suit_order(sight, trump, state.first >> 3 if state.lying and helper == NO_SUIT else helper)
    mark_sight(state, sight, order, planes)
    planes[_SUITS] = reordered(_suits(state, sight, trump, helper), order)
    planes[_SITUATION], planes[_STAKES] = _situation(state, sight), _stakes(state)
    scored = state.stage == PLAYING and trump != NO_SUIT
    planes[_SCORE_OR_BIDDING] = _score(state) if scored else _bidding(state)
    claims, calls = state.chose_blind << 30, 1 << 27 + seat
    for index, who in enumerate((sight.one, sight.other, seat)):
        claims |= 1 << 10 * index + min(state.claimed[who], 9)
        calls |= state.called[who] << 9 * index
    planes[_CLAIMS], planes[_CALLS] = claims, calls
    return order
