"""What a table agrees on before it plays."""

from dataclasses import dataclass
from enum import StrEnum


class Scoring(StrEnum):
    POINTS = "points"
    WINS = "wins"


@dataclass(frozen=True, slots=True)
class Rules:
    sedma: bool = False
    scoring: Scoring = Scoring.POINTS

    def __post_init__(self) -> None:
        # A misspelt scoring must fail here, not be scored as the other one.
        object.__setattr__(self, "scoring", Scoring(self.scoring))


DEFAULT_RULES = Rules()
