"""Why one action is better than another: a fact of the view, and what the rollouts show."""

from itertools import chain

from marias.analysis.comparison import Comparison, named
from marias.analysis.reasons import reason, rule_of_thumb
from marias.rules import Action, Text, text
from marias.search.evaluator import Evaluation
from marias.search.games import game_module

_RIVALS = 3
"""If nothing tells an action from the next best, so many are tried in all."""
_CLOSE = 1.0
"""In the policy's points: half of an inaccuracy at most."""


def explain(found: Evaluation, best: Action, over: Action | None = None) -> tuple[Text | None, Text | None]:
    """The main reason, and what the rollouts add: a contrast, or that the choice is close.

    By default `over` is the next best action.
    """
    fact = reason(found.evaluator.seen, best, over)
    rivals = rivals_of(found, best) if over is None else [over]
    shown = _contrast(found, best, [other for other in rivals if _clearly_worse(found, best, other)])
    if fact:
        return fact, shown
    if shown:
        return shown, None
    if not (tie := _tie(found, best, rivals)) or not rivals:
        return tie, None
    slight = _contrast(found, best, rivals[:1]) or rule_of_thumb(found.evaluator.seen, best, over)
    return (slight, tie) if slight else (tie, None)


def rivals_of(found: Evaluation, action: Action) -> list[Action]:
    """The actions that do something else, the best first."""
    canonical = found.evaluator.canonical
    others = [one for one in dict.fromkeys(map(canonical, found.actions)) if one != canonical(action)]
    return sorted(others, key=found.value, reverse=True)


def _contrast(found: Evaluation, best: Action, rivals: list[Action]) -> Text | None:
    contrasts = game_module("analysis", found.evaluator.seen.rules, "contrasts").contrasts
    pairs = (Comparison(found, best, other) for other in rivals[:_RIVALS])
    return next(chain.from_iterable(map(contrasts, pairs)), None)


def _clearly_worse(found: Evaluation, best: Action, other: Action) -> bool:
    loss, noise = found.loss(best, other)
    return loss > noise


def _tie(found: Evaluation, best: Action, rivals: list[Action]) -> Text | None:
    """That the choice does not matter, if that is so."""
    if not rivals:
        return text("why.vs.equal")
    if all(found.rolled.gain(best, other) == (0, 0) and not found.loss(best, other)[0] for other in rivals):
        return text("why.vs.same")
    other, gap = rivals[0], abs(found.value(best) - found.value(rivals[0])) * found.evaluator.scale
    close = gap < _CLOSE or not (_clearly_worse(found, best, other) or _clearly_worse(found, other, best))
    return text("why.vs.close", other=named(found.evaluator.seen, other)) if close else None
