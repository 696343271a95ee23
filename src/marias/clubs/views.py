"""A tournament as anybody may see it: without the invitation, the players' ids and the deals."""

from dataclasses import asdict
from typing import Any

from typing_extensions import TypedDict

from marias.clubs.standings import standings
from marias.clubs.tournament import Correction, Scores, Sitting, Terms, Tournament


class EntrantView(TypedDict):
    name: str
    online: bool
    present: bool
    claimed: bool


class SittingTableView(TypedDict):
    entrants: tuple[int, ...]
    online: bool
    live: str | None
    scores: Scores | None
    rounds: int
    final: bool
    version: int


class SittingView(TypedDict):
    tables: dict[str, SittingTableView]
    by_rank: bool
    duplicate: bool
    ends: float | None
    stopped: bool
    closed: bool


class StandingView(TypedDict):
    place: int
    total: float
    dropped: tuple[int, ...]


class TournamentView(TypedDict):
    """Entrants, sittings and tables go by their numbers, so that a change makes a small merge patch."""

    id: str
    revision: int
    now: float
    terms: Terms
    sums_to_zero: bool
    finished: bool
    entrants: dict[str, EntrantView]
    sittings: dict[str, SittingView]
    standings: dict[str, StandingView]
    corrections: tuple[Correction, ...]


def public_view(tournament: Tournament, sums_to_zero: bool, now: float) -> TournamentView:
    terms: Any = asdict(tournament.terms)  # a plain dict, so that a patch can remove an option of the rules
    return {
        "id": tournament.id,
        "revision": tournament.revision,
        "now": now,
        "terms": terms,
        "sums_to_zero": sums_to_zero,
        "finished": tournament.finished,
        "entrants": {
            str(n): {
                "name": e.name,
                "online": e.online,
                "present": e.present,
                "claimed": n in tournament.players,
            }
            for n, e in tournament.entrants.items()
        },
        "sittings": {str(number): _sitting(sitting) for number, sitting in tournament.sittings.items()},
        "standings": {
            str(row.entrant): {"place": row.place, "total": row.total, "dropped": row.dropped}
            for row in standings(tournament)
        },
        "corrections": tournament.corrections,
    }


def _sitting(sitting: Sitting) -> SittingView:
    return {
        "tables": {
            str(number): {
                "entrants": table.entrants,
                "online": table.online,
                "live": table.live,
                "scores": table.result.scores,
                "rounds": table.result.rounds,
                "final": table.result.final,
                "version": table.version,
            }
            for number, table in sitting.tables.items()
        },
        "by_rank": sitting.by_rank,
        "duplicate": sitting.deals is not None,
        "ends": sitting.ends,
        "stopped": sitting.stopped,
        "closed": sitting.closed,
    }


def merge_patch(old: Any, new: Any) -> Any:
    """What turns one view into the next, as in RFC 7386."""
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    changed = {key: merge_patch(old.get(key), value) for key, value in new.items() if old.get(key) != value}
    return dict.fromkeys(old.keys() - new.keys()) | changed
