"""What the Czech games add to the grading of a decision."""

from marias.analysis.verdicts import Grade, Unit
from marias.rules import Action, Game, View
from marias.search.games import ZERO_SUM_EDGE

UNLUCKY = 1
"""The open-card loss from which a sound decision is pointed out as bad luck."""


def unit(rules: Game) -> Unit:
    return "stakes"


def thresholds(seen: View, scale: float) -> dict[Grade, float]:
    """The least loss for each fault: 60%, 25% and 10% of what the seat has at stake."""
    points = {Grade.BLUNDER: 12, Grade.MISTAKE: 5, Grade.INACCURACY: 2}
    return {grade: least / (ZERO_SUM_EDGE * scale) for grade, least in points.items()}


def overlooked(seen: View, action: Action) -> Action | None:
    """A marriage scores by itself, so there is nothing to forget."""
    return None


def share_of_work(seen: View) -> float:
    """A Czech round has many decisions and long rollouts, so each gets fewer deals."""
    return min(0.5, 3 / min(len(seen.legal), 12))
