"""What anybody who has a tournament's address may read."""

import asyncio
import time
from typing import Any, Literal

import orjson
from fastapi import APIRouter, Response, WebSocket
from pydantic import BaseModel

from marias.analysis.paper import as_csv
from marias.clubs.errors import ClubError
from marias.clubs.standings import season, standings
from marias.clubs.views import TournamentView
from marias.hosting.live_table import Subscriber
from marias.i18n import Catalogue
from marias.server.api.common import Anyone, Caller
from marias.server.api.live import pump, serve_socket
from marias.server.tournaments.common import answer, view_of
from marias.storage.tournaments import season_of
from marias.tables.keys import NO_KEYS
from marias.tables.seating import name_key

router = APIRouter(prefix="/tournaments/{tournament}")

Language = Literal["en", "de", "cs"]
_CSV: dict[str, Any] = {"response_class": Response, "responses": {200: {"content": {"text/csv": {}}}}}


class SeasonRow(BaseModel):
    name: str
    place: int
    total: int
    points: list[int | None]


class Season(BaseModel):
    name: str
    tournaments: dict[str, str]
    """The name for each id, in the order of the points."""
    standings: list[SeasonRow]


@router.get("", response_model=TournamentView)
async def look(tournament: str, caller: Anyone) -> Response:
    return answer(await caller.services.tournaments.read(tournament))


@router.websocket("/live")
async def subscribe(socket: WebSocket, tournament: str) -> None:
    """The view on connecting, and then a merge patch after each change."""

    async def watch(caller: Caller) -> str:
        try:
            live, limits = await caller.services.tournaments.live(tournament), caller.settings.limits
        except ClubError as error:
            return error.reason
        subscriber = Subscriber(None, NO_KEYS, limits.unread_snapshots)
        subscriber.put(view_of(live).decode())
        live.subscribers.add(subscriber)
        try:
            return await pump(
                socket,
                subscriber,
                lambda: subscriber.put(orjson.dumps({"now": time.time()}).decode()),
                limits,
            )
        finally:
            live.subscribers.discard(subscriber)

    await serve_socket(socket, watch)


@router.get("/standings.csv", **_CSV)
async def standings_file(tournament: str, caller: Anyone, language: Language = "en") -> Response:
    found, words = (await caller.services.tournaments.read(tournament)).current, Catalogue(language)
    sittings = list(found.started)
    rows = [
        [row.place, found.entrants[row.entrant].name, row.total, *(row.scores.get(n, "") for n in sittings)]
        for row in standings(found)
    ]
    return _file("standings", language, [words("tournament.sitting", number=n) for n in sittings], rows)


@router.get("/season")
async def season_standings(tournament: str, caller: Anyone) -> Season:
    """Of the organiser's finished tournaments that name the same season as this one."""
    caller.services.new_codes.spend(caller.client)
    found = await caller.services.tournaments.stored(tournament)
    played = await caller.read(season_of, found)
    rows = [SeasonRow(**row._asdict()) for row in await asyncio.to_thread(season, played, name_key)]
    return Season(
        name=found.terms.season, tournaments={one.id: one.terms.name for one in played}, standings=rows
    )


@router.get("/season.csv", **_CSV)
async def season_file(tournament: str, caller: Anyone, language: Language = "en") -> Response:
    found = await season_standings(tournament, caller)
    rows = [[row.place, row.name, row.total, *(won or "" for won in row.points)] for row in found.standings]
    return _file("season", language, list(found.tournaments.values()), rows)


def _file(name: str, language: str, columns: list[str], rows: list[list[Any]]) -> Response:
    header = [*map(Catalogue(language), ("game.place", "tournament.name", "game.total")), *columns]
    headers = {"Content-Disposition": f'attachment; filename="marias-{name}.csv"'}
    return Response(as_csv([header, *rows], language != "en"), headers=headers, media_type="text/csv")
