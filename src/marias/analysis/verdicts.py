"""Hints and grades as plain values. `judgement` works them out."""

from enum import StrEnum
from typing import Literal, NamedTuple, TypeAlias

from marias.rules import Action, Text

Unit: TypeAlias = Literal["points", "wins", "stakes"]
"""What a game's sheet counts."""


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def sound(self) -> bool:
        return self in (Grade.BEST, Grade.GOOD)


class Alternative(NamedTuple):
    action: Action
    chance: float | None
    loss: float


class Hint(NamedTuple):
    action: Action
    words: Text
    chance: float | None
    why: Text | None
    others: tuple[Alternative, ...]
    contrast: Text | None
    """What the rollouts show against the next best action, unless `why` says that already."""
    expected: float
    """The seat's points on the sheet."""


class Appraisal(NamedTuple):
    """One action among all that a seat has. `why` and `contrast` speak for the best one."""

    action: Action
    words: Text
    loss: float
    noise: float
    grade: Grade
    chance: float | None
    expected: float
    why: Text | None
    contrast: Text | None


class Verdict(NamedTuple):
    """On one action, by what its seat could know."""

    best: Action
    expected_loss: float
    noise: float
    grade: Grade
    chance: float | None
    best_chance: float | None
    why: Text | None
    contrast: Text | None = None
