"""Stand-ins, set phrases and requests for a lost seat. None of these changes the table's `version`."""

from fastapi import APIRouter, Response

from marias.server.api.common import FAILURES, Anyone, ChairNumber, Seated
from marias.server.api.shapes import Consent, Said, Ticket
from marias.tables import lost_seats
from marias.tables.absence import come_back, let_stand_in
from marias.tables.phrases import say
from marias.tables.snapshots import Snapshot

router = APIRouter(prefix="/api/tables/{table}", tags=["company"], responses=FAILURES)


@router.put("/seats/{seat}/stand-in", response_model=Snapshot)
async def stand_in(table: str, seat: ChairNumber, caller: Seated) -> Response:
    """Let a bot play for someone whom the table has waited for long enough."""
    patience = caller.settings.patience
    return await caller.change(table, lambda t, by, now: let_stand_in(t, by, t.chair(seat), now, patience))


@router.delete("/stand-in", response_model=Snapshot)
async def take_seat_back(table: str, caller: Seated) -> Response:
    return await caller.change(table, come_back)


@router.post("/phrases", response_model=Snapshot)
async def say_phrase(table: str, body: Said, caller: Seated) -> Response:
    return await caller.change(table, lambda t, by, now: say(t, by, body.phrase, now))


@router.post("/seats/{seat}/request", status_code=202)
async def ask_for_seat(table: str, seat: ChairNumber, caller: Anyone) -> Ticket:
    """The token opens the seat once the others have agreed and the deal in play is over."""
    token, keys = caller.new_keys()
    caller.services.new_codes.spend(caller.client)
    await caller.tables.change(table, lambda t, _: lost_seats.ask_for_seat(t, t.chair(seat), keys))
    return Ticket(table=table, seat=seat, token=token)


@router.post("/seats/{seat}/request/consent", response_model=Snapshot)
async def agree(table: str, seat: ChairNumber, body: Consent, caller: Seated) -> Response:
    return await caller.change(table, lambda t, by, now: lost_seats.agree(t, by, t.chair(seat), body.id, now))


@router.delete("/seats/{seat}/request", response_model=Snapshot)
async def drop_request(table: str, seat: ChairNumber, caller: Seated) -> Response:
    """Say no to a request, or withdraw your own."""
    keys = caller.keys()
    after = await caller.tables.change(table, lambda t, _: lost_seats.drop_request(t, keys, t.chair(seat)))
    return caller.answer(after, after.find(keys))
