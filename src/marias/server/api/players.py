"""A browser's identity, and its list of evenings."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Query, Response
from typing_extensions import TypedDict

from marias.server.api.common import COOKIE, FAILURES, Anyone
from marias.server.api.devices import label_of
from marias.storage import UnavailableError
from marias.storage.devices import COOKIE_SECONDS, note_visit
from marias.storage.ratings import deadlines
from marias.tables.errors import TableError
from marias.tables.keys import new_secret
from marias.tables.snapshots import Listing, listing, timestamp

router = APIRouter(prefix="/api", tags=["players"], responses=FAILURES)


class OwnEvening(Listing):
    finish_by: str | None
    """After this, an unfinished rated evening counts as left."""


class Evenings(TypedDict):
    evenings: list[OwnEvening]
    more: bool


@router.post("/player", status_code=204)
async def be_known(caller: Anyone, response: Response) -> None:
    """Sets the player cookie, or renews the one that was sent."""
    if caller.cookie:
        with suppress(UnavailableError):  # a full disk need not keep anyone out
            await caller.write(note_visit, caller.device(), label_of(caller))
    response.set_cookie(
        COOKIE,
        caller.cookie or new_secret(),
        max_age=COOKIE_SECONDS,
        path="/api",
        httponly=True,
        samesite="strict",
        # A browser would drop a Secure cookie on a home network's plain HTTP.
        secure=caller.connection.url.scheme == "https",
    )


@router.get("/evenings")
async def evenings(
    caller: Anyone,
    offset: Annotated[int, Query(ge=0, le=1_000_000)] = 0,
    limit: Annotated[int, Query(ge=1, le=100)] = 20,
) -> Evenings:
    """The tables of this cookie's player, the one last played first."""
    found = await caller.db.read(caller.store.evenings, caller.player(), offset, limit + 1)
    due = await caller.read(deadlines, caller.player())
    listed: list[OwnEvening] = []
    for table, seat in found[:limit]:
        finish_by = timestamp(due[table.id]) if table.id in due and not table.finished else None
        listed.append({**listing(table, seat), "finish_by": finish_by})
    return {"evenings": listed, "more": len(found) > limit}


@router.delete("/evenings/{table}", status_code=204)
async def unlist(table: str, caller: Anyone) -> None:
    """Takes a table off this player's list. The seat stays theirs."""
    player = caller.player()
    await caller.tables.live(table)
    if not await caller.db.write(caller.store.unlist, player, table):
        raise TableError("not_seated")
