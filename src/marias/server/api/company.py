"""Stand-ins and set phrases. None of these makes anyone's move stale."""

from fastapi import APIRouter, Response

from marias.server.api.common import FAILURES, Seated
from marias.server.api.seats import SeatNumber
from marias.server.api.shapes import Said, Snapshot
from marias.tables.absence import come_back, let_stand_in
from marias.tables.phrases import say

router = APIRouter(prefix="/api/tables/{table}", tags=["company"], responses=FAILURES)


@router.put("/seats/{seat}/stand-in", response_model=Snapshot)
async def stand_in(table: str, seat: SeatNumber, caller: Seated) -> Response:
    """Let a bot play for someone whom the table has waited for long enough."""
    keys, patience, shuffle = caller.keys(), caller.settings.patience, caller.settings.shuffle
    after = await caller.hall.change(
        table, lambda t, now: let_stand_in(t, t.seat_of(keys), seat, now, patience, shuffle)
    )
    return caller.answer(after, after.seat_of(keys))


@router.delete("/stand-in", response_model=Snapshot)
async def take_seat_back(table: str, caller: Seated) -> Response:
    keys = caller.keys()
    after = await caller.hall.change(table, lambda t, now: come_back(t, t.seat_of(keys), now))
    return caller.answer(after, after.seat_of(keys))


@router.post("/phrases", response_model=Snapshot)
async def say_phrase(table: str, body: Said, caller: Seated) -> Response:
    keys = caller.keys()
    after = await caller.hall.change(table, lambda t, now: say(t, t.seat_of(keys), body.phrase, now))
    return caller.answer(after, after.seat_of(keys))
