"""Hints and grades. Both are functions of the seat's view alone, down to the random numbers."""

from dataclasses import replace
from random import Random

from marias.analysis.reasons import reason
from marias.analysis.verdicts import Grade, Hint, Option, Verdict, grade_of
from marias.bots.instinct import stand_in
from marias.bots.outlook import Estimates, Outlook, estimate
from marias.rules import Action, Scoring, View

WORK = 2000
"""Deals to imagine for one decision."""
NOISE = 3
"""In standard errors."""

_OTHERS = 3
_EDGE_OF_A_WIN_POINT = 1.5
"""Under `wins` the sheet sums to zero, so a lead over the others' mean is this times one's own points."""


def hint(seen: View, work: int = WORK) -> Hint:
    """For the seat on turn."""
    found = estimate(seen, _source(seen, "choose"), work)
    best = found.best
    different = dict.fromkeys(stand_in(seen, action) for action in found.actions)
    others = sorted((action for action in different if action != best), key=found.mean, reverse=True)
    options = [Option(a, chance(found, a), gap(seen, found, best, a)[0]) for a in others[:_OTHERS]]
    return Hint(best, chance(found, best), reason(seen, best), tuple(options))


def judge(seen: View, action: Action, work: int = WORK) -> Verdict:
    """It imagines the same deals as `hint`, so whoever follows the hint plays best."""
    found = estimate(seen, _source(seen, "choose"), work, also=[action])
    verdict = _verdict(seen, found, found.best, action)
    if verdict.grade.sound:
        return verdict
    # The best of many noisy means looks better than it is. So blame has to hold on fresh deals.
    fresh = Outlook(seen, _source(seen, "confirm"), work).estimates([verdict.best, action])
    return _verdict(seen, fresh, verdict.best, action)


def stated_chance(seen: View, action: Action, work: int = WORK) -> float | None:
    """What a hint says of this action, without the cost of trying all the others."""
    return chance(Outlook(seen, _source(seen, "choose"), work).estimates([action]), action)


def gap(seen: View, found: Estimates, best: Action, action: Action) -> tuple[float, float]:
    """What the action costs against the best one, in points on the sheet, and the noise in that."""
    loss, error = found.gain(best, action)
    if seen.rules.scoring == Scoring.WINS:
        loss, error = loss / _EDGE_OF_A_WIN_POINT, error / _EDGE_OF_A_WIN_POINT
    elif seen.seat == seen.declarer:
        # A lost ten moves the declarer's lead by 20. People count 10, and so does the open-card loss.
        loss, error = min((loss, error), replace(found, edges=found.totals).gain(best, action))
    return round(max(0.0, loss), 2), round(NOISE * error, 2)


def chance(found: Estimates, action: Action) -> float | None:
    wins = found.chance(action)
    return None if wins is None else round(wins, 3)


def _verdict(seen: View, found: Estimates, best: Action, action: Action) -> Verdict:
    loss, noise = gap(seen, found, best, action)
    own = chance(found, action)
    if not loss:
        return Verdict(action, 0.0, 0.0, Grade.BEST, own, own, reason(seen, action))
    grade = grade_of(loss, noise, seen.rules.scoring)
    return Verdict(best, loss, noise, grade, own, chance(found, best), reason(seen, best, over=action))


def _source(seen: View, purpose: str) -> Random:
    return Random(" ".join(map(str, (purpose, seen.dealt, seen.talon, *seen.actions))))
