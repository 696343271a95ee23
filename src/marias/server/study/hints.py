"""Help at a live table. It is worked out from the seat's view alone."""

from typing import Annotated

from fastapi import APIRouter

from marias.analysis.memory import Memory, memory_of
from marias.analysis.review import unit_of
from marias.analysis.verdicts import Hint, Unit
from marias.records import Json, RecordError, write
from marias.records.shapes import Written
from marias.rules import CommonRefusal, View, view
from marias.server.api.common import Caller, Seated
from marias.tables.errors import TableError

router = APIRouter(prefix="/tables/{table}")


@router.get("/hint")
async def hint(
    table: str, caller: Seated
) -> Annotated[Json, Written(Hint, version=int, quick=bool, unit=Unit)]:
    """The recommended action, the chance of winning, and a reason."""
    version, seen = await _own_view(table, caller)
    if not seen.on_turn:
        raise RecordError(CommonRefusal.NOT_YOUR_TURN)
    found, quick = await caller.services.analyses.hint(seen, caller.client)
    return {"version": version, **write(found), "quick": quick, "unit": unit_of(seen.rules)}


@router.get("/memory")
async def memory(table: str, caller: Seated) -> Annotated[Json, Written(Memory, version=int)]:
    """The cards that are gone, and the suits that each seat has shown that it lacks."""
    version, seen = await _own_view(table, caller)
    return {"version": version, **write(memory_of(seen))}


async def _own_view(table: str, caller: Caller) -> tuple[int, View]:
    found, chair = await caller.look(table)
    if not found.options.hints:
        raise TableError("hints_off")
    if found.round is None:
        raise TableError("not_started")
    return found.version, view(found.round, found.seat_of(chair))
