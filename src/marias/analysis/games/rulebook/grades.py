"""What the rulebook's game adds to the grading of a decision."""

from marias.analysis.verdicts import Grade, Unit
from marias.rules import Action, Play, View
from marias.rules.games.rulebook import Marriage, Rules, Scoring, rules_of

UNLUCKY = 5
"""The open-card loss from which a sound decision is pointed out as bad luck."""


def unit(rules: Rules) -> Unit:
    return "wins" if rules.scoring == Scoring.WINS else "points"


def thresholds(seen: View, scale: float) -> dict[Grade, float]:
    """The least loss for each fault. Under `wins`, 0.1 is 2.5% of the declarer's chance."""
    if unit(rules_of(seen)) == "wins":
        return {Grade.BLUNDER: 0.6, Grade.MISTAKE: 0.25, Grade.INACCURACY: 0.1}
    return {Grade.BLUNDER: 12.0, Grade.MISTAKE: 5.0, Grade.INACCURACY: 2.0}


def overlooked(seen: View, action: Action) -> Action | None:
    """The same card with its marriage announced, if that was possible."""
    return Marriage(action.card) if isinstance(action, Play) and Marriage(action.card) in seen.legal else None


def share_of_work(seen: View) -> float:
    return 1
