"""What only the organiser may do. The organiser is the player who made the tournament."""

import asyncio
import json
import time
from collections.abc import Callable
from random import SystemRandom
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from marias.clubs import entrants, sittings
from marias.clubs.errors import ClubError
from marias.clubs.lists import read_names
from marias.clubs.tournament import MAX_ENTRANTS, MAX_SITTINGS, Terms, Tournament
from marias.clubs.views import TournamentView
from marias.records import read_rules, write_rules
from marias.server.api import qr
from marias.server.api.common import Anyone, Caller
from marias.server.api.shapes import CLOCK_SECONDS, Body, Name
from marias.server.tournaments.common import answer, change, with_unlike_names
from marias.tables.errors import TableError
from marias.tables.keys import new_table_id
from marias.tables.plans import new_deals
from marias.tables.seating import MAX_NAME, name_key, tidy_name

router = APIRouter(prefix="/tournaments")

_LONGEST_MINUTES = 240
_ONE, _SITTING, _ENTRANT = (
    "/{tournament}",
    "/{tournament}/sittings/{sitting}",
    "/{tournament}/entrants/{entrant}",
)


class NewTerms(Body):
    name: Name
    rules: dict[str, Any] | None = Field(None, examples=[{"game": "voleny"}])
    sittings: int = Field(6, ge=1, le=MAX_SITTINGS)
    minutes: int = Field(50, ge=1, le=_LONGEST_MINUTES)
    stake: float | None = Field(None, ge=0.01, le=10_000, multiple_of=0.01)
    last_by_rank: bool = False
    drop_extremes: bool = False
    season: str = ""
    joining: bool = True
    online: bool = False
    duplicate: bool = False
    rounds: int = Field(30, ge=1, le=72)
    clock: int = Field(45, ge=CLOCK_SECONDS[0], le=CLOCK_SECONDS[1])

    def read(self) -> Terms:
        rules, season = read_rules(self.rules), self.season.strip() and tidy_name(self.season)
        tidy: dict[str, Any] = {"name": tidy_name(self.name), "season": season, "rules": write_rules(rules)}
        return Terms(**self.model_dump() | tidy)


class NewEntrants(Body):
    names: list[Name] = Field(min_length=1, max_length=MAX_ENTRANTS)


class EntrantChange(Body):
    """What is left out stays as it is."""

    name: Name | None = None
    online: bool | None = None
    present: bool | None = None


class SittingClock(Body):
    seconds: int = Field(ge=0, le=60 * _LONGEST_MINUTES, description="From now until the last deal")
    stop: bool = Field(False, description="Bots finish the deals in play at the online tables")


class ListedNames(BaseModel):
    names: list[str]
    skipped: list[str]


async def _organise(
    caller: Caller, tournament: str, step: Callable[[Tournament, float], Tournament]
) -> Response:
    player = caller.player()

    def checked(found: Tournament, now: float) -> Tournament:
        found.check_organiser(player)
        return step(found, now)

    return await change(caller, tournament, checked)


@router.post("", status_code=201, response_model=TournamentView)
async def create(body: NewTerms, caller: Anyone) -> Response:
    made = Tournament(new_table_id(), new_table_id(), time.time(), body.read(), organiser=caller.player())
    caller.services.new_tournaments.spend(caller.client)
    return answer(await caller.services.tournaments.create(made), 201)


@router.post(
    "/names", openapi_extra={"requestBody": {"content": {"text/csv": {"schema": {"type": "string"}}}}}
)
async def names_in_a_list(request: Request, caller: Anyone) -> ListedNames:
    """Reads a list of players in UTF-8, and stores nothing."""
    caller.services.new_codes.spend(caller.client)
    listed, skipped = await asyncio.to_thread(read_names, await request.body())
    if len(listed) > MAX_ENTRANTS:
        raise ClubError("too_many_entrants", limit=MAX_ENTRANTS)
    names: list[str] = []
    lines: dict[str, int] = {}
    for line, written in listed.items():
        try:
            names.append(tidy_name(written))
        except TableError:
            raise ClubError("list_bad_name", line=line, limit=MAX_NAME) from None
        if (first := lines.setdefault(name_key(names[-1]), line)) != line:
            raise ClubError("list_same_name", name=names[-1], first=first, line=line)
    return ListedNames(names=names, skipped=skipped)


@router.put(f"{_ONE}/terms", response_model=TournamentView)
async def set_terms(tournament: str, body: NewTerms, caller: Anyone) -> Response:
    return await _organise(caller, tournament, lambda t, _: sittings.set_terms(t, body.read()))


@router.delete(_ONE, status_code=204)
async def remove(tournament: str, caller: Anyone) -> None:
    """Its online tables stay with their players, so a running sitting's are ended and unsealed first."""
    await _organise(caller, tournament, lambda t, _: sittings.call_off(t))
    await caller.services.tournaments.remove(tournament)


@router.get(f"{_ONE}/qr.svg", **qr.PICTURE)
async def invitation_code(tournament: str, caller: Anyone) -> Response:
    """The players' link as a QR code."""
    found = await caller.services.tournaments.stored(tournament)
    found.check_organiser(caller.player())
    caller.services.new_codes.spend(caller.client)
    return await qr.picture(f"{caller.address}/#/tournament/{found.id}/join/{found.invitation}")


@router.post(f"{_ONE}/entrants", response_model=TournamentView)
async def add_entrants(tournament: str, body: NewEntrants, caller: Anyone) -> Response:
    """All or none."""
    names = list(map(tidy_name, body.names))
    return await _organise(caller, tournament, lambda t, _: with_unlike_names(entrants.add(t, names)))


@router.patch(_ENTRANT, response_model=TournamentView)
async def change_entrant(tournament: str, entrant: int, body: EntrantChange, caller: Anyone) -> Response:
    """It takes effect at the next draw. `present: false` is a drop-out."""
    changes = body.model_dump(exclude_none=True) | (
        {} if body.name is None else {"name": tidy_name(body.name)}
    )
    return await _organise(
        caller, tournament, lambda t, _: with_unlike_names(entrants.change(t, entrant, **changes))
    )


@router.delete(_ENTRANT, response_model=TournamentView)
async def remove_entrant(tournament: str, entrant: int, caller: Anyone) -> Response:
    return await _organise(caller, tournament, lambda t, _: entrants.remove(t, entrant))


@router.delete(f"{_ENTRANT}/claim", response_model=TournamentView)
async def release_name(tournament: str, entrant: int, caller: Anyone) -> Response:
    """Whoever has claimed this name loses it, and its online seat."""
    return await _organise(caller, tournament, lambda t, _: entrants.release(t, entrant))


@router.post(f"{_SITTING}/draw", response_model=TournamentView)
async def draw(tournament: str, sitting: int, caller: Anyone) -> Response:
    caller.services.new_codes.spend(caller.client)
    return await _organise(caller, tournament, lambda t, _: sittings.draw(t, sitting, SystemRandom()))


@router.post(f"{_SITTING}/start", response_model=TournamentView)
async def start(tournament: str, sitting: int, caller: Anyone) -> Response:
    """Starts the clock, and opens the online tables."""
    deals = json.dumps(new_deals())
    return await _organise(
        caller, tournament, lambda t, now: sittings.start(t, sitting, now, new_table_id, deals)
    )


@router.put(f"{_SITTING}/clock", response_model=TournamentView)
async def set_clock(tournament: str, sitting: int, body: SittingClock, caller: Anyone) -> Response:
    return await _organise(
        caller, tournament, lambda t, now: sittings.set_clock(t, sitting, now + body.seconds, body.stop)
    )


@router.post(f"{_SITTING}/close", response_model=TournamentView)
async def close(tournament: str, sitting: int, caller: Anyone) -> Response:
    """Once every table has a result. It unseals duplicate deals."""
    return await _organise(caller, tournament, lambda t, _: sittings.close(t, sitting))
