"""A player's rating in each game, and its course."""

from typing import Any

from fastapi import APIRouter
from typing_extensions import TypedDict

from marias.clubs.ratings import ANCHORS, Rating
from marias.hosting.upkeep import rate_ended
from marias.rules import GAMES
from marias.server.api.common import FAILURES, Anyone
from marias.storage.ratings import course
from marias.tables.snapshots import timestamp

COURSE_LENGTH = 500


class RatingPoint(TypedDict):
    rated: str
    rating: int
    margin: int
    """Twice the standard deviation, so about a 95% interval."""


class RatedEvening(RatingPoint):
    table: str
    change: int
    left_early: bool


class OpenEvening(TypedDict):
    table: str
    due: str


class GameRating(TypedDict):
    game: str
    evenings: int
    course: list[RatedEvening]
    open: list[OpenEvening]
    earlier: list[RatingPoint]
    anchors: dict[str, int]


router = APIRouter(prefix="/api/ratings", tags=["players"], responses=FAILURES)


@router.get("")
async def own_ratings(caller: Anyone) -> list[GameRating]:
    """`course` has the latest evenings, the oldest first. `earlier` came in a file, and does not count."""
    player = caller.player()
    await rate_ended(caller.db)
    here, earlier = await caller.read(course, player)
    found: list[GameRating] = []
    for game in GAMES:
        rated = [row for row in here if row.game == game and row.due is None]
        before = [Rating().mu, *(row.mu for row in rated)]
        evenings = [
            RatedEvening(
                **_point(row), table=row.table_id, change=round(row.mu) - round(mu), left_early=row.left_early
            )
            for row, mu in zip(rated, before, strict=False)
        ]
        waiting = [row for row in here if row.game == game and row.due is not None]
        found.append(
            {
                "game": game,
                "evenings": len(evenings),
                "course": evenings[-COURSE_LENGTH:],
                "open": [{"table": row.table_id, "due": timestamp(row.due)} for row in waiting],
                "earlier": [_point(row) for row in earlier if row.game == game][-COURSE_LENGTH:],
                "anchors": ANCHORS.get(game, {}),
            }
        )
    return found


def _point(row: Any) -> RatingPoint:
    return {"rated": timestamp(row.rated), "rating": round(row.mu), "margin": round(2 * row.sigma)}
