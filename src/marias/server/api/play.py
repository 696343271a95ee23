"""Looking at a table, acting at it, and downloading its record."""

import json

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from marias.records import Json
from marias.server.api.common import FAILURES, Seated
from marias.server.api.shapes import ActionCommand, Cut
from marias.tables.play import Command, cut
from marias.tables.snapshots import Snapshot
from marias.tables.table import Table

router = APIRouter(prefix="/api/tables/{table}", tags=["play"], responses=FAILURES)

_JSON_LINES = "application/x-ndjson"


class Look(Snapshot, total=False):
    asked_for: int | None
    lost_seat: int | None


@router.post("/actions", response_model=Snapshot)
async def act(table: str, body: ActionCommand, caller: Seated) -> Response:
    """Answers once the action is stored. A `command_id` that is known already does nothing."""
    keys = caller.keys()
    after = await caller.tables.act(table, keys, Command(body.command_id, body.expected_version, body.action))
    return caller.answer(after, after.chair_of(keys))


@router.put("/cut", response_model=Snapshot)
async def add_cut(table: str, body: Cut, caller: Seated) -> Response:
    """Adds this seat's randomness to the next shuffle. A second or a late one does nothing."""
    return await caller.change(table, lambda t, by, now: cut(t, by, body.commitment, body.cut, now))


@router.get("", response_model=Snapshot)
async def look(table: str, caller: Seated, spectator: bool = False) -> Response:
    return caller.answer(*await caller.look(table, spectator))


@router.get("/look", response_model=Look)
async def look_in(table: str, caller: Seated) -> Response:
    """The caller's snapshot if they have a seat here, and else a spectator's."""
    found, keys = await caller.tables.read(table), caller.keys_if_any()
    answer = caller.answer(found, seat := found.find(keys))
    news = {"asked_for": found.asked_for(keys), "lost_seat": found.lost_by(keys)}
    if seat is None and any(value is not None for value in news.values()):
        return JSONResponse(json.loads(bytes(answer.body)) | news)
    return answer


@router.get("/record", response_class=Response, responses={200: {"content": {_JSON_LINES: {}}}})
async def record(table: str, caller: Seated, spectator: bool = False) -> Response:
    """The rounds that are over, one record a line."""
    found, _ = await caller.look(table, spectator)
    records = await caller.db.read(caller.store.records, table)
    lines = (one | _place_in_the_evening(found, index) for index, one in enumerate(records))
    return Response(
        "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines),
        media_type=f"{_JSON_LINES}; charset=utf-8",
        headers={"Content-Disposition": 'attachment; filename="marias-evening.jsonl"'},
    )


def _place_in_the_evening(table: Table, index: int) -> Json:
    evening, names = table.evening, [sitter.name or sitter.bot for sitter in table.sitters]
    seating = evening.seating(dealer := evening.dealer_of(index))
    plays, rounds = dealer in seating, len(evening.sheet) if table.stopped else evening.rounds
    return {
        "names": [names[chair] for chair in seating],
        "bots": [table.sitters[chair].bot for chair in seating],
        **({} if plays else {"sitting_out": names[dealer]}),
        "evening": {"rounds": rounds, "number": index + 1} | ({} if plays else {"dealer": dealer}),
    }
