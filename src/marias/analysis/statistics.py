"""What a finished review adds to a player's statistics and puzzles."""

from collections import defaultdict

from marias.analysis.review import Review
from marias.analysis.verdicts import Grade
from marias.rules import Phase, Round, history

_TRICKS = ["early"] * 3 + ["middle"] * 4 + ["late"] * 3
MISTAKES_A_ROUND = 2


def given_away_by_phase(state: Round, review: Review) -> dict[str, float]:
    """The tricks count as three phases."""
    phases = [
        _TRICKS[len(before.tricks)] if before.phase == Phase.PLAYING else str(before.phase)
        for before, _ in history(state)
    ]
    losses: dict[str, float] = defaultdict(float)
    for decision in review["decisions"]:
        if not Grade(decision["grade"]).sound:
            losses[phases[decision["index"]]] += decision["expected_loss"]
    return {phase: round(loss, 2) for phase, loss in losses.items()}


def worst_mistakes(review: Review) -> list[int]:
    """The indexes of their actions, the costliest first."""
    grave = [one for one in review["decisions"] if one["grade"] in (Grade.MISTAKE, Grade.BLUNDER)]
    return [one["index"] for one in sorted(grave, key=lambda one: -one["expected_loss"])[:MISTAKES_A_ROUND]]
