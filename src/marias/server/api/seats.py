"""Opening a table, and getting a seat at one."""

import time

from fastapi import APIRouter, Response

from marias.records import read_record, read_rules
from marias.server.api import qr
from marias.server.api.common import FAILURES, Anyone, ChairNumber, Seated
from marias.server.api.shapes import BotChoice, Guest, NewTable, Ticket, TransferClaim, TransferOffer
from marias.tables import seating
from marias.tables.keys import fingerprint, new_secret
from marias.tables.snapshots import Snapshot
from marias.tables.table import Options

router = APIRouter(prefix="/api/tables", tags=["seats"], responses=FAILURES)


@router.post("", status_code=201)
async def open_table(body: NewTable, caller: Anyone) -> Ticket:
    """The caller gets the first human seat."""
    token, keys = caller.new_keys()
    seats: seating.Seats = body.seats or [seating.HUMAN, None, None]
    hints = seats.count(seating.HUMAN) == 1 if body.hints is None else body.hints
    options = Options(
        read_rules(body.rules), body.clock, hints, False, body.stake, caller.settings.pass_window, body.link
    )
    if body.start is None:
        rounds = body.rounds or 2 * len(seats)
        table = seating.open_table(
            seats, body.name, keys, options, rounds, time.time(), not body.wait_for_cut
        )
    else:
        table = seating.open_practice(seats, body.name, keys, options, read_record(body.start), time.time())
    caller.services.new_tables.spend(caller.client)
    await caller.tables.open(table)
    return Ticket(table=table.id, seat=table.host, token=token)


@router.post("/{table}/seats", status_code=201)
async def sit_down(table: str, body: Guest, caller: Anyone) -> Ticket:
    """Play starts when no seat is empty."""
    token, keys = caller.new_keys()
    after = await caller.tables.change(
        table, lambda t, now: seating.sit_down(t, body.name, keys, now, body.program, body.cut)
    )
    return Ticket(table=table, seat=after.chair_of(keys), token=token)


@router.put("/{table}/seats/{seat}/bot", response_model=Snapshot)
async def seat_bot(table: str, seat: ChairNumber, caller: Seated, body: BotChoice | None = None) -> Response:
    """The host gives an empty seat to a bot."""
    level = (body or BotChoice()).level
    return await caller.change(table, lambda t, by, now: seating.seat_bot(t, by, t.chair(seat), level, now))


@router.delete("/{table}/seats/{seat}", response_model=Snapshot)
async def free_seat(table: str, seat: ChairNumber, caller: Seated) -> Response:
    """Before the first deal, a guest gets up, or the host frees a seat."""
    return await caller.change(table, lambda t, by, now: seating.free_seat(t, by, t.chair(seat), now))


@router.post("/{table}/rematch", response_model=Snapshot)
async def rematch(table: str, caller: Seated) -> Response:
    """Opens the next table for the same company, once."""
    found, chair = await caller.look(table)
    known = found.rematch
    stored = await caller.db.read(caller.store.revisions, [known] if known else [])
    if stored:
        return caller.answer(found, chair)
    caller.services.new_tables.spend(caller.client)
    return await caller.change(table, lambda t, by, now: seating.ask_rematch(t, by, now, known))


@router.post("/{table}/transfer", status_code=201)
async def offer_transfer(table: str, caller: Seated) -> TransferOffer:
    """A code with which another device takes this seat over."""
    code = new_secret()
    caller.services.new_codes.spend(caller.client)
    await caller.change(table, lambda t, by, now: seating.offer_transfer(t, by, fingerprint(code), now))
    return await qr.offer(code, f"{caller.address}/t/{table}#move={code}", seating.TRANSFER_SECONDS)


@router.post("/{table}/transfer/claim", status_code=201)
async def claim_transfer(table: str, body: TransferClaim, caller: Anyone) -> Ticket:
    token, keys = caller.new_keys()
    code = fingerprint(body.code)
    after = await caller.tables.change(table, lambda t, now: seating.claim_transfer(t, code, keys, now))
    return Ticket(table=table, seat=after.chair_of(keys), token=token)


@router.get("/{table}/qr.svg", **qr.PICTURE)
async def invitation_code(table: str, caller: Anyone) -> Response:
    """The invitation link as a QR code."""
    caller.services.new_codes.spend(caller.client)
    await caller.tables.read(table)
    return await qr.picture(f"{caller.address}/t/{table}")
