"""Hints and grades as plain values. `judgement` works them out."""

from enum import StrEnum
from typing import NamedTuple

from marias.analysis.texts import Text, write_text
from marias.records import Json
from marias.rules import Action, Scoring


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def sound(self) -> bool:
        return self in (Grade.BEST, Grade.GOOD)


# The least loss for each grade. Under `wins`, 0.1 is 2.5% of the declarer's chance, or 5% of a defender's.
_BARS = {
    Scoring.POINTS: {Grade.BLUNDER: 12.0, Grade.MISTAKE: 5.0, Grade.INACCURACY: 2.0},
    Scoring.WINS: {Grade.BLUNDER: 0.6, Grade.MISTAKE: 0.25, Grade.INACCURACY: 0.1},
}


def grade_of(loss: float, noise: float, scoring: Scoring) -> Grade:
    """For an action that is not the best."""
    reached = (grade for grade, bar in _BARS[scoring].items() if loss >= bar and loss > noise)
    return next(reached, Grade.GOOD)


class Option(NamedTuple):
    action: Action
    chance: float | None
    loss: float


class Hint(NamedTuple):
    action: Action
    chance: float | None
    why: Text | None
    others: tuple[Option, ...]


class Verdict(NamedTuple):
    """On one action, by what its seat could know."""

    best: Action
    expected_loss: float
    noise: float
    grade: Grade
    chance: float | None
    best_chance: float | None
    why: Text | None


def write_hint(hint: Hint) -> Json:
    return {
        "action": str(hint.action),
        "chance": hint.chance,
        "why": write_text(hint.why),
        "others": [other._asdict() | {"action": str(other.action)} for other in hint.others],
    }
