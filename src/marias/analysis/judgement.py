"""Hints and grades. Both are functions of the seat's view alone, down to the random numbers."""

from collections.abc import Iterable
from math import ceil
from random import Random

from marias.analysis.contrast import explain, rivals_of
from marias.analysis.reasons import worded
from marias.analysis.verdicts import Alternative, Appraisal, Grade, Hint, Verdict
from marias.rules import Action, View
from marias.search.evaluator import Evaluation, Evaluator, evaluate
from marias.search.games import game_module

WORK = 1000
"""The most deals to sample for one decision."""
_OTHERS = 3


def evaluated(seen: View, work: int = WORK, also: Iterable[Action] = ()) -> Evaluation:
    """For the seat on turn. Hints and grades sample the same deals, so whoever follows a hint plays best."""
    share: float = game_module("analysis", seen.rules, "grades").share_of_work(seen)
    return evaluate(seen, _source(seen, "choose"), ceil(share * work), also)


def hint(seen: View, work: int = WORK) -> Hint:
    return hint_of(evaluated(seen, work))


def hint_of(found: Evaluation) -> Hint:
    best, others = found.best, rivals_of(found, found.best)
    options = [Alternative(one, found.chance(one), found.loss(best, one)[0]) for one in others[:_OTHERS]]
    words, (why, contrast) = worded(found.evaluator.seen, best), explain(found, best)
    return Hint(best, words, found.chance(best), why, tuple(options), contrast, found.expected(best))


def appraise(seen: View, work: int = WORK, also: Iterable[Action] = ()) -> tuple[Appraisal, ...]:
    """Every legal action, the best first. Where there are many, the likely ones and `also`."""
    return appraisals_of(evaluated(seen, work, also))


def appraisals_of(found: Evaluation) -> tuple[Appraisal, ...]:
    def appraisal(action: Action) -> Appraisal:
        _, loss, noise, grade, chance, _, why, contrast = _verdict(found, found.best, action)
        words = worded(found.evaluator.seen, action)
        return Appraisal(action, words, loss, noise, grade, chance, found.expected(action), why, contrast)

    return tuple(map(appraisal, sorted(found.actions, key=lambda a: (a != found.best, -found.value(a)))))


def judge(seen: View, action: Action, work: int = WORK) -> Verdict:
    found = evaluated(seen, work, also=[action])
    best = _to_show(found, action)
    if not grade_of(found.loss(best, action)[0], 0, found.evaluator).sound:
        # The best of many noisy means looks better than it is, so a fault is measured again on fresh deals.
        found = Evaluation(found.evaluator, [best, action], _source(seen, "confirm"), work)
    return _verdict(found, best, action)


def grade_of(loss: float, noise: float, decision: Evaluator) -> Grade:
    """For an action that is not the best."""
    grades = game_module("analysis", decision.seen.rules, "grades")
    thresholds: dict[Grade, float] = grades.thresholds(decision.seen, decision.scale)
    return next((grade for grade, least in thresholds.items() if loss >= least and loss > noise), Grade.GOOD)


def _to_show(found: Evaluation, action: Action) -> Action:
    """A player learns more from what they overlooked than from another action that is about as good."""
    seen = found.evaluator.seen
    missed: Action | None = game_module("analysis", seen.rules, "grades").overlooked(seen, action)
    if missed is None or found.value(missed) <= found.value(action):
        return found.best
    return missed if grade_of(*found.loss(found.best, missed), found.evaluator).sound else found.best


def _verdict(found: Evaluation, best: Action, action: Action) -> Verdict:
    (loss, noise), own = found.loss(best, action), found.chance(action)
    if not loss:
        return Verdict(action, 0.0, 0.0, Grade.BEST, own, own, *explain(found, action))
    grade = grade_of(loss, noise, found.evaluator)
    return Verdict(best, loss, noise, grade, own, found.chance(best), *explain(found, best, over=action))


def _source(seen: View, purpose: str) -> Random:
    return Random(" ".join(map(str, (purpose, seen.dealt, seen.talon, *seen.actions))))
