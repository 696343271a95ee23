"""Reading an uploaded file, stepping through a record, and sharing one."""

import io
import re
from itertools import islice
from typing import Any

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool

from marias.analysis.steps import write_steps
from marias.i18n import Catalogue
from marias.records import (
    Entry,
    Json,
    RecordError,
    read_entries,
    read_names,
    read_record,
    write_error,
    write_record,
    write_result,
)
from marias.rules import Round
from marias.server.api.common import Anyone
from marias.server.api.shapes import Body
from marias.server.settings import Limits
from marias.server.study.tutor import TheTutor
from marias.tables.errors import TableError

router = APIRouter()

_DEAL_ID = re.compile(r"[\w-]{22}", re.ASCII)
_FILE = {"requestBody": {"required": True, "content": {"text/plain": {"schema": {"type": "string"}}}}}


class WithRecord(Body):
    record: dict[str, Any]

    def round_over(self) -> Round:
        state = read_record(self.record)
        if state.turn is not None:
            raise TableError("live_round")
        return state


@router.post("/records", max_body_size=Limits.upload_bytes, openapi_extra=_FILE)
async def read_file(request: Request, caller: Anyone) -> Json:
    """The records of a file, each with its own error if it has one."""
    limit = caller.settings.limits.upload_records
    return {"records": await run_in_threadpool(_records, await request.body(), limit)}


@router.post("/steps")
async def steps(body: WithRecord) -> Json:
    """The round before each action and after the last, with open cards."""
    state = read_record(body.record)
    return {"over": state.turn is None, "names": read_names(body.record), "steps": write_steps(state)}


@router.post("/deals", status_code=201)
async def share(body: WithRecord, caller: Anyone, tutor: TheTutor) -> Json:
    """Keeps a round that is over, for whoever is given the id."""
    record = _tidied(body.round_over(), body.record)
    tutor.new_deals.spend(caller.client)
    return {"id": await caller.house.ledger.write(tutor.shelf.share, record)}


@router.get("/deals/{deal}")
async def shared(deal: str, caller: Anyone, tutor: TheTutor) -> Json:
    record = await caller.house.ledger.read(tutor.shelf.deal, deal) if _DEAL_ID.fullmatch(deal) else None
    if record is None:
        raise TableError("no_such_deal")
    return {"id": deal, "record": record}


def _records(file: bytes, limit: int) -> list[Json]:
    stream = io.TextIOWrapper(io.BytesIO(file), "utf-8", errors="replace")
    entries = list(islice(read_entries(stream), limit + 1))
    if not entries:
        raise TableError("no_records")
    if len(entries) > limit:
        raise TableError("too_many_records", limit=limit)
    return [{"line": entry.line, **_record(entry)} for entry in entries]


def _record(entry: Entry) -> Json:
    try:
        state = entry.round()
    except RecordError as error:
        fault = error.details | write_error(error, Catalogue("en").error(error, entry.line))
        return {"record": None, "over": False, "result": None, "error": fault}
    record = _tidied(state, entry.data)
    return {"record": record, "over": state.turn is None, "result": write_result(state.result), "error": None}


def _tidied(state: Round, data: object) -> Json:
    names = read_names(data)
    return write_record(state) | ({"names": names} if names else {})
