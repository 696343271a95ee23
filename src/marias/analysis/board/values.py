"""The board's searches. They run in workers, so the kernel is imported only inside them."""

from functools import cache
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from marias import bots
from marias.analysis.verdicts import Appraisal
from marias.rules import Action, Card, Phase, Round, Seat, Text, View, apply, legal_actions, view

if TYPE_CHECKING:
    from marias.search.solver import Solver

_MANY = 32
"""Beyond this many legal actions, as in a discard, only the promising ones are valued."""
_SURVEY = 24
"""Deals on which all of them are compared first."""
_QUICKER = 8
"""The first values sample so many times fewer deals."""
_BELIEF = 1000


class OpenValue(NamedTuple):
    value: int
    declarer: Seat
    words: Text


def seat_values(seen: View, tried: tuple[Action, ...], quick: bool) -> tuple[Appraisal, ...]:
    """By what the seat on turn knows. Of many actions, the best of each kind is valued: each trump, say."""
    from marias.analysis import judgement
    from marias.search.evaluator import evaluate

    share = _QUICKER if quick else 1
    legal, kinds = seen.legal, {action.public(): action for action in seen.legal}
    if len(legal) > _MANY and 1 < len(kinds) < len(legal):
        survey = evaluate(seen, Random(0), _SURVEY // share, also=legal)
        kinds = {action.public(): action for action in sorted(legal, key=survey.value)}
    also = [*(kinds.values() if len(kinds) > 1 else ()), *tried]
    return judgement.appraise(seen, judgement.WORK // share, also)


def beliefs(seen: View) -> dict[Card, tuple[float, ...]]:
    from marias.search.evaluator import whereabouts

    found = whereabouts(seen, Random(0), _BELIEF)
    return {card: tuple(round(chance, 3) for chance in chances) for card, chances in found.items()}


def open_values(state: Round) -> dict[Action, OpenValue]:
    """Of each legal action, unless nobody takes the game after it."""
    describe = state.rules.describe
    if state.phase == Phase.PLAYING and (declarer := state.declarer) is not None:
        return {a: OpenValue(value, declarer, describe(a)) for a, value in _solver().moves(state).items()}
    ends = {action: _bid_out(apply(state, action)) for action in legal_actions(state)}
    return {
        action: OpenValue(_solver().value(end), end.declarer, describe(action))
        for action, end in ends.items()
        if end.declarer is not None
    }


def best_line(state: Round) -> list[Action]:
    end = _bid_out(state)
    bidding = [] if end is state else end.actions[len(state.board.actions) :]
    return [*bidding, *(_solver().best_line(end) if end.turn is not None else ())]


def _bid_out(state: Round) -> Round:
    """The solver knows only the tricks. Up to them, a bot acts for each seat on what that seat knows."""
    choose = bots.bot("club" if "club" in bots.levels_for(state.rules) else "beginner")
    while state.turn is not None and state.phase != Phase.PLAYING:
        state = apply(state, choose(view(state, state.turn), Random(0)))
    return state


@cache
def _solver() -> "Solver":
    from marias.search.solver import Solver

    return Solver()
