"""A tournament's state. Players, sittings and tables are numbered from 1, as on the printed plan."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias

from marias.clubs.errors import ClubError

MAX_ENTRANTS = 320
MAX_SITTINGS = 12

Scores: TypeAlias = tuple[float, ...]
"""By chair, to two decimals."""


def scores_of(totals: Iterable[float], stake: float | None = None) -> Scores:
    # Adding 0.0 turns -0.0 into 0.0.
    return tuple(round(total * (stake or 1), 2) + 0.0 for total in totals)


@dataclass(frozen=True, slots=True)
class Terms:
    """What the organiser has set."""

    name: str
    rules: dict[str, Any]
    """As in a record."""
    sittings: int
    minutes: int
    stake: float | None
    """With it, scores are money, and not stakes."""
    last_by_rank: bool
    drop_extremes: bool
    season: str
    joining: bool
    """Whoever has the invitation may add a name."""
    online: bool
    """Where a new player plays."""
    duplicate: bool
    rounds: int
    """The most that an online table plays in a sitting."""
    clock: int
    """The seconds for a move at an online table."""


@dataclass(frozen=True, slots=True)
class Entrant:
    name: str
    online: bool
    present: bool = True


@dataclass(frozen=True, slots=True)
class Result:
    scores: Scores | None = None
    rounds: int = 0
    final: bool = False
    sheet: dict[str, Any] | None = None
    """The first dealer and the lines of the paper sheet that the scores were added up from."""


@dataclass(frozen=True, slots=True)
class SittingTable:
    entrants: tuple[int, ...]
    """By chair."""
    online: bool
    live: str | None = None
    """The id of the online table, once the sitting has started."""
    result: Result = Result()
    version: int = 0
    """Counts what people have entered, so that two phones cannot overwrite each other."""


@dataclass(frozen=True, slots=True)
class Sitting:
    tables: dict[int, SittingTable]
    by_rank: bool = False
    deals: str | None = None
    """In a duplicate sitting, the secret that all tables are dealt from."""
    ends: float | None = None
    """None until it starts."""
    stopped: bool = False
    """Bots finish the deals in play at the online tables."""
    closed: bool = False

    @property
    def seated(self) -> set[int]:
        return {entrant for table in self.tables.values() for entrant in table.entrants}

    @property
    def running(self) -> bool:
        return self.ends is not None and not self.closed


@dataclass(frozen=True, slots=True)
class Correction:
    sitting: int
    table: int
    before: Scores | None
    after: Scores | None
    note: str
    made: float


@dataclass(frozen=True, slots=True)
class Tournament:
    id: str
    invitation: str
    """The secret in the players' link. The id alone only lets one watch."""
    created: float
    terms: Terms
    entrants: dict[int, Entrant] = field(default_factory=dict)
    sittings: dict[int, Sitting] = field(default_factory=dict)
    corrections: tuple[Correction, ...] = ()
    revision: int = 1
    organiser: str | None = None
    players: dict[int, str] = field(default_factory=dict)
    """Who has claimed each entrant's name. Like `organiser`, it is a player's fingerprint."""

    @property
    def started(self) -> dict[int, Sitting]:
        return {number: sitting for number, sitting in self.sittings.items() if sitting.ends is not None}

    @property
    def finished(self) -> bool:
        return sum(sitting.closed for sitting in self.sittings.values()) == self.terms.sittings

    def claimed_by(self, player: str | None) -> list[int]:
        """One entrant at most, unless two players were merged."""
        return sorted(entrant for entrant, holder in self.players.items() if holder == player)

    def entrant(self, number: int) -> Entrant:
        if number not in self.entrants:
            raise ClubError("no_such_entrant")
        return self.entrants[number]

    def sitting(self, number: int) -> Sitting:
        if number not in self.sittings:
            raise ClubError("no_such_sitting")
        return self.sittings[number]

    def table(self, sitting: int, number: int) -> SittingTable:
        if number not in self.sitting(sitting).tables:
            raise ClubError("no_such_table")
        return self.sittings[sitting].tables[number]

    def check_organiser(self, player: str) -> None:
        if player != self.organiser:
            raise ClubError("organiser_only")

    def with_sitting(self, number: int, **changes: Any) -> "Tournament":
        return replace(self, sittings=self.sittings | {number: replace(self.sitting(number), **changes)})
