"""A Czech round in one NumPy record, from the deal to the payment."""

from typing import cast

import numpy as np

from marias.rules import SPOUSE, Round
from marias.rules.cards import HAND_SIZE, SEVENS
from marias.rules.games.czech import CzechRules, Hundreds, Part, Rates, Stakes
from marias.rules.games.licitovany import Licitovany
from marias.search.cards import card_set

from .tricks import NO_SUIT

PARTS = len(Part)
GAME, HUNDRED, SEVEN, TWO_SEVENS, HUNDRED_AGAINST, SEVEN_AGAINST, BETL, DURCH = range(PARTS)
BIDDING, CHOOSING, DISCARDING, OFFERING, ANSWERING, ANNOUNCING, DOUBLING, PLAYING = range(8)
FINISHED, PASSED_OUT = 8, 9
"""The stages, in the order of the tensor's piece `phase`."""
NOBODY = -1


class State:
    """The record's fields. A list is by seat, unless it says otherwise."""

    hands: list[int]
    marriages: list[int]
    """The kings and queens of those that were scored."""
    factors: list[int]
    """By part: 0 unless it stands, then 1, and twice as much with each doubling."""
    stage: int
    seat: int
    declarer: int
    trump: int
    promised: int
    """The sevens that must be kept."""
    helper_lost: int
    """1 once the ninth trick has gone to another card than the helper seven."""
    lying: int
    """So many cards are in the trick: `first`, then `second`."""
    first: int
    second: int
    tens: int
    """The declarer's trick points, in tens."""
    paid: int
    """By each defender, once the round is finished."""
    fate: int
    """Once the last trick is played."""
    # The way to the contract.
    talon: int
    talons: list[int]
    """As each seat last picked it up."""
    earlier_talons: list[int]
    blind: int
    """The card that a blind choice takes."""
    chosen: int
    """As a set."""
    bidder: int
    holder: int
    waiting: int
    step: int
    answerable: int
    """The set of parts that the other side has just named."""
    named: int
    """The set of parts that this side has just named."""
    # What the network is told of the past. Only `model.step` keeps these.
    played: list[int]
    lacks: list[int]
    """The cards that everyone knows a seat not to hold."""
    shown: list[int]
    """The cards that everyone knows it to have held."""
    discards: list[int]
    claimed: list[int]
    """The highest step that it has bid or held, or 1 for a trump and 7 for a betl that it offered."""
    called: list[int]
    """The set of parts that it has named, and the bit after them if it has called twice."""
    leads: int
    last_trick: int
    chose_blind: int
    plan: int
    """The move that is to follow the discard, or 0."""
    # The rules.
    auction: int
    most_doublings: int
    allows_against: int
    pub_rates: int
    doubling_hundreds: int


_SHAPES = {name: () if kind is int else (3,) for name, kind in State.__annotations__.items()}
_SHAPES["factors"] = (PARTS,)
_FIELDS = [(name, np.int64, shape) for name, shape in _SHAPES.items()]
STATE = np.dtype((np.record, np.dtype(_FIELDS, align=True)))


def blank_state(rules: CzechRules) -> State:
    state = cast(State, np.zeros(1, STATE)[0])
    state.declarer, state.trump = NOBODY, NO_SUIT
    state.most_doublings, state.allows_against = rules.most_doublings, rules.allows_against
    state.auction = isinstance(rules, Licitovany)
    state.pub_rates, state.doubling_hundreds = rules.rates == Rates.PUB, rules.hundreds == Hundreds.DOUBLING
    return state


def state_of(playing: Round) -> State:
    """Of a round in its tricks, without the way to the contract."""
    board, state = playing.board, blank_state(cast(CzechRules, playing.rules))
    stakes: Stakes = board.bidding
    assert board.turn is not None
    assert board.declarer is not None
    doublings = dict(stakes.doublings)
    state.stage, state.seat, state.declarer = PLAYING, board.turn, board.declarer
    state.hands, state.tens = list(map(card_set, playing.hands)), board.trick_points()[board.declarer] // 10
    for seat, suit, _ in board.marriages:
        state.marriages[seat] |= card_set(card for card in SPOUSE if card.suit == suit)
    state.factors = [1 << doublings[part] if part in doublings else 0 for part in Part]
    state.trump, state.promised = NO_SUIT if board.trump is None else board.trump, card_set(stakes.promised)
    state.lying, (state.first, state.second, *_) = len(board.trick), [*(c.number for c in board.trick), 0, 0]
    if stakes.helper is not None and len(board.tricks) == HAND_SIZE - 1:
        assert board.contract is not None
        state.helper_lost = board.contract.best_card(board.tricks[-1].cards) != SEVENS[stakes.helper]
    return state
