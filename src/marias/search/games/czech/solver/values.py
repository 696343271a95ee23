"""Exact payments, from a few searches."""

from marias.rules.games.czech.payment import LIMIT
from marias.search.cards import ALL_CARDS, SEVENS, suit_cards
from marias.search.compiler import count, jit

from ..payment import payment
from ..state import BETL, DURCH, State
from ..tricks import NO_SUIT, SHARPS, by_strength
from .memory import DECLARER, DEFENDERS, NOBODY, Memory
from .outcomes import OUTCOMES, TENS, last_trick
from .search import search


@jit
def _forced(memory: Memory, state: State, cards: int, goal: int) -> int:
    """The search begins with a whole trick. So the cards that lie go back, and must be played again."""
    leader, trump, allowed = (state.seat + 3 - state.lying) % 3, state.trump, ALL_CARDS
    hand0 = hand1 = hand2 = 0
    for place in range(3):
        seat = (leader + place) % 3
        hand = state.hands[seat]
        played = 1 << (state.second if place else state.first) if place < state.lying else 0
        allowed &= ~hand if played else ~hand | cards if seat == state.seat else ALL_CARDS
        hand, role = by_strength(hand | played, trump), (seat + 3 - state.declarer) % 3
        hand0, hand1, hand2 = (
            hand0 | hand * (role == 0),
            hand1 | hand * (role == 1),
            hand2 | hand * (role == 2),
        )
    leader = (leader + 3 - state.declarer) % 3
    if count(hand0) == 1:
        return last_trick(memory, hand0, hand1, hand2, leader, memory.seven)
    return search(memory, hand0, hand1, hand2, leader, goal, by_strength(allowed, trump))


@jit
def value(memory: Memory, state: State, cards: int, low: int, high: int) -> int:
    """The payment if the seat on turn plays one of these cards, or `low` or `high` if it lies beyond them."""
    trump, payments = state.trump, memory.payments
    memory.trump, memory.promised, memory.seven = trump, state.promised, SEVENS & suit_cards(trump)
    memory.sharps = 0 if trump == NO_SUIT else SHARPS
    memory.ends_with = DECLARER if state.factors[BETL] else DEFENDERS if state.factors[DURCH] else NOBODY
    for outcome in range(OUTCOMES):
        payments[outcome] = payment(state, min(state.tens + outcome % TENS, TENS - 1), outcome // TENS)
    while low < high:
        # The goal halves the outcomes that are still open.
        goal, need = 0, _median(memory, low, high)
        for outcome in range(OUTCOMES):
            goal |= (payments[outcome] >= need) << outcome
        found, least, most = _forced(memory, state, cards, goal), LIMIT, -LIMIT
        for outcome in range(OUTCOMES):
            if found >> outcome & 1:
                least, most = min(least, payments[outcome]), max(most, payments[outcome])
        low, high = (min(least, high), high) if found & goal else (low, max(most, low))
    return low


@jit
def _median(memory: Memory, low: int, high: int) -> int:
    """Of the payments above `low` and up to `high`, or else `high`."""
    best, least_gap = high, OUTCOMES
    for need in memory.payments[:OUTCOMES]:
        gap = 0
        for other in memory.payments[:OUTCOMES]:
            gap += (low <= other <= high) * (1 if other >= need else -1)
        if low < need <= high and abs(gap) < least_gap:
            best, least_gap = need, abs(gap)
    return best
