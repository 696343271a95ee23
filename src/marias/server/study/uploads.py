"""Reading an uploaded file of records."""

import io
from collections.abc import Sequence
from itertools import islice

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from typing_extensions import TypedDict

from marias.hosting.settings import Limits
from marias.i18n import Catalogue
from marias.records import Entry, RecordError, read_entries, read_names, write_error, write_record
from marias.records.company import company
from marias.records.fields import Json, write
from marias.records.rounds import read_bots, read_sitting_out
from marias.records.shapes import RecordJson, ResultJson, SettlementJson
from marias.rules import Chair, Evening, Round
from marias.server.api.common import Anyone
from marias.tables.errors import TableError
from marias.tables.snapshots import Standings, sheet_line, standings

router = APIRouter()

_FILE = {"requestBody": {"required": True, "content": {"text/plain": {"schema": {"type": "string"}}}}}


class UploadedRecord(TypedDict):
    line: int
    record: RecordJson | None
    over: bool
    result: ResultJson | None
    settlement: SettlementJson | None
    error: Json | None


class UploadedEvening(Standings):
    rounds: int
    names: list[str | None]
    bots: list[str | None]
    seatings: list[tuple[int, ...]]


class Upload(TypedDict):
    records: tuple[UploadedRecord, ...]
    evening: UploadedEvening | None


@router.post("/records", max_body_size=Limits.upload_bytes, openapi_extra=_FILE)
async def read_file(request: Request, caller: Anyone) -> Upload:
    """The records of a file, each with its own error if it has one, and the evening if they are one."""
    return await run_in_threadpool(_file, await request.body(), caller.settings.limits.upload_records)


def _file(file: bytes, limit: int) -> Upload:
    stream = io.TextIOWrapper(io.BytesIO(file), "utf-8", errors="replace")
    if not (entries := list(islice(read_entries(stream), limit + 1))):
        raise TableError("no_records")
    if len(entries) > limit:
        raise TableError("too_many_records", limit=limit)
    records, states = zip(*map(_record, entries), strict=True)
    return {"records": records, "evening": _evening(entries, states)}


def _record(entry: Entry) -> tuple[UploadedRecord, Round | None]:
    read = UploadedRecord(line=entry.line, record=None, over=False, result=None, settlement=None, error=None)
    try:
        state = entry.round()
    except RecordError as error:
        return read | {
            "error": error.details | write_error(error, Catalogue("en").error(error, entry.line))
        }, None
    if state.result:
        read |= {"result": sheet_line(state.result), "settlement": write(state.rules.settlement(state.board))}
    return read | {"record": write_record(state) | company(entry.data), "over": state.turn is None}, state


def _evening(entries: Sequence[Entry], states: Sequence[Round | None]) -> UploadedEvening | None:
    """Only if the file is one company's rounds in order, from the first: other totals would be untrue."""
    # Older files do not say how many rounds were agreed.
    rounds, _ = _place(entries[0].data) or (len(entries), 1)
    played = [state for state in states if state and state.result]
    in_order = all(_place(one.data) in (None, (rounds, number)) for number, one in enumerate(entries, 1))
    if not (in_order and len(played) == len(entries) <= rounds and len({one.rules for one in played}) == 1):
        return None
    chairs = 4 if read_sitting_out(entries[0].data) else 3
    # A record need not say which of four chairs dealt, so try each.
    starts = (Evening(rounds, dealer, chairs=chairs) for dealer in reversed(range(chairs)))
    return next(filter(None, (_summed(start, entries, played) for start in starts)), None)


def _summed(evening: Evening, entries: Sequence[Entry], states: Sequence[Round]) -> UploadedEvening | None:
    names: dict[Chair, str | None] = {}
    bots: dict[Chair, str | None] = {}
    for entry, state in zip(entries, states, strict=True):
        seating, named = evening.seating(evening.dealer), read_names(entry.data)
        if not named or state.dealer != evening.dealing_seat:
            return None
        own_names = {evening.dealer: read_sitting_out(entry.data)} | dict(zip(seating, named, strict=True))
        own_bots = dict(zip(seating, read_bots(entry.data) or [None] * 3, strict=True))
        if (names and names != own_names) or bots | own_bots != own_bots | bots:
            return None
        names, bots, evening = own_names, bots | own_bots, evening.after(state.result)
    return {
        "rounds": evening.rounds,
        "names": [names[chair] for chair in range(evening.chairs)],
        "bots": [bots.get(chair) for chair in range(evening.chairs)],
        "seatings": [evening.seating(evening.dealer_of(index)) for index in range(len(states))],
        **standings(evening),
    }


def _place(data: object) -> tuple[int, int] | None:
    match data:
        case {"evening": {"rounds": int(rounds), "number": int(number)}}:
            return rounds, number
    return None
