"""Places in a tournament and in a season."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from marias.clubs.tournament import Tournament


class Standing(NamedTuple):
    entrant: int
    place: int
    total: float
    scores: dict[int, float]
    """By sitting. One that was missed has none."""
    dropped: tuple[int, ...]
    """The sittings that do not count."""


class SeasonStanding(NamedTuple):
    name: str
    place: int
    total: int
    points: list[int | None]
    """For each tournament."""


def standings(tournament: Tournament) -> list[Standing]:
    """Of all who have been seated. Ties go by the sum of all sittings, then by the best, the second best…

    A missed sitting counts 0. The best and the worst are dropped once there are three.
    """
    started = tournament.started
    seated: dict[int, dict[int, float | None]] = {}
    for number, sitting in started.items():
        for table in sitting.tables.values():
            for entrant, score in zip_longest(table.entrants, table.result.scores or ()):
                seated.setdefault(entrant, {})[number] = score
    rows, merits = [], []
    for entrant, own in sorted(seated.items()):
        scores = {number: score for number, score in own.items() if score is not None}
        # A result that is still to come is not a missed sitting.
        counted = sorted((scores.get(n, 0), n) for n in started if n in scores or n not in own)
        drops = tournament.terms.drop_extremes and len(counted) >= 3
        values = [score for score, _ in reversed(counted)]
        total = round(sum(values[1:-1] if drops else values), 2)
        rows.append((entrant, total, scores, (counted[0][1], counted[-1][1]) if drops else ()))
        merits.append(
            (total, round(sum(values), 2), *sorted((scores.get(n, 0) for n in started), reverse=True))
        )
    placed = (Standing(row[0], place, *row[1:]) for row, place in zip(rows, places(merits), strict=True))
    return sorted(placed, key=lambda row: row.place)


def season(tournaments: Sequence[Tournament], same: Callable[[str], str]) -> list[SeasonStanding]:
    """The last place in a tournament gives one point, and each place above it one more.

    Ties go by the best tournament, the second best… Names count as one player if `same` makes them equal.
    """
    names: dict[str, str] = {}
    points: dict[str, list[int | None]] = {}
    for index, tournament in enumerate(tournaments):
        for row in (rows := standings(tournament)):
            name = tournament.entrants[row.entrant].name
            names[same(name)] = name
            points.setdefault(same(name), [None] * len(tournaments))[index] = len(rows) + 1 - row.place
    won = [sorted(filter(None, own), reverse=True) for own in points.values()]
    ranks = places([(sum(own), *own) for own in won])
    placed = map(SeasonStanding, names.values(), ranks, map(sum, won), points.values())
    return sorted(placed, key=lambda row: row.place)


def places(merits: Sequence[tuple[float, ...]]) -> list[int]:
    """More is better, and equals share the place: 1, 1, 3."""
    ascending = sorted(merits)
    return [1 + len(merits) - bisect_right(ascending, merit) for merit in merits]
