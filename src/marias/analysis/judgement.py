"""Hints and grades. Both are functions of the seat's view alone, down to the random numbers."""

from random import Random

from marias.analysis.opinions import Opinions, worth_trying
from marias.analysis.reasons import reason
from marias.analysis.verdicts import Grade, Hint, Option, Verdict, grade_of
from marias.bots.instinct import stand_in
from marias.rules import Action, Marriage, Play, View

WORK = 1000
"""Deals to imagine for one decision."""

_OTHERS = 3


def hint(seen: View, work: int = WORK) -> Hint:
    """For the seat on turn."""
    found = Opinions(seen, worth_trying(seen), _source(seen, "choose"), work)
    best = found.best
    different = dict.fromkeys(stand_in(seen, action) for action in found.actions)
    others = sorted((action for action in different if action != best), key=found.merit, reverse=True)
    options = [Option(other, found.chance(other), found.gap(best, other)[0]) for other in others[:_OTHERS]]
    return Hint(best, found.chance(best), reason(seen, best), tuple(options))


def judge(seen: View, action: Action, work: int = WORK) -> Verdict:
    """It imagines the same deals as `hint`, so whoever follows the hint plays best."""
    found = Opinions(seen, [*worth_trying(seen), action], _source(seen, "choose"), work)
    verdict = _verdict(seen, found, _to_show(seen, found, action), action)
    if verdict.grade.sound:
        return verdict
    # The best of many noisy means looks better than it is. So blame has to hold on fresh deals.
    fresh = Opinions(seen, [verdict.best, action], _source(seen, "confirm"), work)
    return _verdict(seen, fresh, verdict.best, action)


def stated_chance(seen: View, action: Action, work: int = WORK) -> float | None:
    """What a hint says of this action, without the cost of trying all the others."""
    return Opinions(seen, [action], _source(seen, "choose"), work).chance(action)


def _to_show(seen: View, found: Opinions, action: Action) -> Action:
    """Whoever forgot a marriage is shown that, rather than another lead that is about as good."""
    if isinstance(action, Play) and (announced := Marriage(action.card)) in seen.legal:
        about_as_good = grade_of(*found.gap(found.best, announced), seen.rules.scoring).sound
        if about_as_good and found.merit(announced) > found.merit(action):
            return announced
    return found.best


def _verdict(seen: View, found: Opinions, best: Action, action: Action) -> Verdict:
    loss, noise = found.gap(best, action)
    own = found.chance(action)
    if not loss:
        return Verdict(action, 0.0, 0.0, Grade.BEST, own, own, reason(seen, action))
    grade = grade_of(loss, noise, seen.rules.scoring)
    return Verdict(best, loss, noise, grade, own, found.chance(best), reason(seen, best, over=action))


def _source(seen: View, purpose: str) -> Random:
    return Random(" ".join(map(str, (purpose, seen.dealt, seen.talon, *seen.actions))))
