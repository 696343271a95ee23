"""From a position to a whole round, which the rules, the bots and the solver can take."""

from contextlib import suppress
from random import Random

from marias.analysis.board.places import PLACES, TALON, Places
from marias.analysis.board.positions import Position
from marias.analysis.board.sources import is_whole
from marias.records import RecordError
from marias.rules import (
    PACK,
    SEATS,
    Deal,
    IllegalActionError,
    Round,
    Seat,
    View,
    apply,
    legal_actions,
    start,
    view,
)
from marias.rules.secrets import Secrets

_TRIES = 100
"""A position does not keep every condition, such as "any two sevens", so a draw can fail."""


def some_round(position: Position, rng: Random) -> Round:
    """One of the rounds that fit, with the unknown cards dealt at random. Raises `RecordError`."""
    if position.source.ending:
        hands = tuple(map(position.hand, SEATS))
        deal = Deal(hands, tuple(card for card in PACK if card not in sum(hands, ())))
        return Round(deal, position.board, hands, (Secrets(),) * len(SEATS), ())
    for _ in range(_TRIES):
        with suppress(RecordError, IllegalActionError):
            state = _replayed(position, position.places.drawn(rng), rng)
            if state.board == position.board:
                return state
    raise RecordError("no_deal_fits")


def view_of(position: Position, seat: Seat | None) -> View | None:
    """What the seat knew, if all of that is known. It is the same in every round that fits."""
    if seat is None or not position.knows(seat):
        return None
    seen = view(some_round(position, Random(0)), seat)
    return seen if position.chosen or not seen.chosen else None


def _replayed(position: Position, places: Places, rng: Random) -> Round:
    board, chosen, dealt = position.board, position.chosen, position.source.piles[TALON]
    *hands, talon = (sorted(places.certain(place, 0)) for place in PLACES)
    # A blind choice takes the talon's first card.
    talon = list(dealt) if len(dealt) == len(talon) else sorted(talon, key=lambda card: card != chosen)
    state = start(Deal(tuple(map(tuple, hands)), tuple(talon)), board.rules, board.dealer)
    discards = (places.certain(TALON, stage) for stage in range(2, len(places.sizes), 2))
    for action, _ in position.line[: len(board.actions)]:
        transfer = view(state, None).transfer
        laid = None if transfer(action).lays_away is None else tuple(sorted(next(discards)))
        fitting = [action]
        if not is_whole(action):
            fitting = [
                one
                for one in legal_actions(state)
                if one.public() == action
                and transfer(one).lays_away == laid
                and (not chosen or transfer(one).chooses in (None, chosen))
            ]
        state = apply(state, rng.choice(fitting or [action]))
    return state
