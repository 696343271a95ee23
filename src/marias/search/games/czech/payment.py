"""What each defender pays the declarer."""

import numpy as np

from marias.rules import Suit
from marias.rules.games.czech import Rates
from marias.rules.games.czech.parts import HEARTS_FACTOR, RATES, TRICK_POINTS
from marias.rules.games.czech.payment import LIMIT
from marias.search.cards import PLAIN_MARRIAGE, TRUMP_MARRIAGE, marriage_points, married, suit_cards
from marias.search.compiler import jit, jit_inline

from .state import BETL, DURCH, GAME, HUNDRED, HUNDRED_AGAINST, SEVEN, SEVEN_AGAINST, TWO_SEVENS, State
from .tricks import BAD, GOOD, NEUTRAL, NO_SUIT

RATE_OF = np.array([list(RATES[rates].values()) for rates in (Rates.ASSOCIATION, Rates.PUB)])
"""By `pub_rates` and part."""
HEARTS = int(Suit.HEARTS)


@jit_inline
def hearts_factor(state: State) -> int:
    return HEARTS_FACTOR if state.trump == HEARTS else 1


@jit_inline
def _times(state: State, points: int) -> int:
    """Once for each 10, or doubling with each."""
    return 1 << points // 10 - 1 if state.doubling_hundreds else points // 10


@jit
def _hundred(state: State, points: int, own: int, others: int) -> int:
    """How many times a side wins its hundred, with these trick points and each side's marriages."""
    best = TRUMP_MARRIAGE if own & suit_cards(state.trump) else PLAIN_MARRIAGE if own else 0
    if points + best >= 100:
        return _times(state, points + marriage_points(own, state.trump) - 90)
    return -_times(state, 100 - points - best + marriage_points(others, state.trump))


@jit_inline
def _stake(state: State, part: int) -> int:
    return int(RATE_OF[state.pub_rates, part]) * state.factors[part]


@jit
def payment(state: State, tens: int, fate: int) -> int:
    """If the round is played, and ends with this fate and these trick points for the declarer."""
    made = 1 if fate == GOOD and not state.helper_lost else -1
    owed = made * (_stake(state, SEVEN) + _stake(state, TWO_SEVENS))
    owed += made * (_stake(state, BETL) + _stake(state, DURCH))
    if state.trump != NO_SUIT:
        own = others = 0
        for seat in range(3):  # the queen goes first, so every marriage in a hand will be scored
            pairs = state.marriages[seat] | married(state.hands[seat])
            own, others = (pairs, others) if seat == state.declarer else (own, others | pairs)
        points = 10 * tens
        total = points + marriage_points(own, state.trump)
        against = TRICK_POINTS - points + marriage_points(others, state.trump)
        silent = 2 * _times(state, max(total, against) - 90) if max(total, against) >= 100 else 1
        owed += _stake(state, GAME) * (silent if total > against else -silent)
        owed += _stake(state, HUNDRED) * _hundred(state, points, own, others)
        owed -= _stake(state, HUNDRED_AGAINST) * _hundred(state, TRICK_POINTS - points, others, own)
        owed += _stake(state, SEVEN_AGAINST) * (-1 if fate == BAD else 1)
        owed += 0 if state.promised else fate - NEUTRAL  # the silent seven
    return max(-LIMIT, min(LIMIT, owed * hearts_factor(state)))
