"""All of a player's data: as one file, from such a file, and deleted."""

import asyncio
import json
import time
from typing import Any

import orjson
from fastapi import APIRouter, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from typing_extensions import TypedDict

from marias.hosting.settings import Limits
from marias.hosting.upkeep import rate_ended
from marias.i18n import Catalogue
from marias.records import Json, RecordError
from marias.server.api.common import FAILURES, Anyone
from marias.server.errors import REASONS
from marias.storage import accounts
from marias.storage.devices import delete_player
from marias.storage.personal import PERSONAL
from marias.tables.errors import TableError
from marias.tables.snapshots import timestamp

router = APIRouter(prefix="/api/player", tags=["players"], responses=FAILURES)

FORMAT = "marias-player/1"
_ROWS_AT_ONCE = 25
"""In one transaction, so that moves need not wait for a long file."""
_FILE = {"requestBody": {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}}


class Imported(TypedDict):
    added: dict[str, int]
    left_out: list[str]


@router.get("/data")
async def export(caller: Anyone) -> Response:
    """It holds no secret, and no card of a round that is live or sealed."""
    player = caller.player()
    caller.services.new_codes.spend(caller.client)
    await rate_ended(caller.db)
    data = await caller.read(accounts.export, player)
    whole = {"format": FORMAT, "exported": timestamp(time.time()), "data": data}
    return Response(
        await asyncio.to_thread(json.dumps, whole, separators=(",", ":")),
        media_type="application/json",
        headers={"Content-Disposition": 'attachment; filename="marias-player.json"'},
    )


@router.post("/data", max_body_size=Limits.import_bytes, openapi_extra=_FILE)
async def import_file(request: Request, caller: Anyone) -> Imported:
    """Adds what the player lacks. A file with a fault adds nothing, and the same file may be sent again."""
    player, tables = caller.player(), accounts.sections()
    caller.services.new_codes.spend(caller.client)  # also for a file that cannot be read
    data = await asyncio.to_thread(_sections, await request.body())
    caller.services.imports.spend(caller.client)
    known = await caller.read(accounts.export, player)
    wanted = [name for name, table in tables.items() if name in data and PERSONAL[table].read]
    checked = {
        name: await asyncio.to_thread(_checked, name, data[name], known.get(name, [])) for name in wanted
    }
    added = dict.fromkeys(checked, 0)
    for name, rows in checked.items():
        for start in range(0, len(rows), _ROWS_AT_ONCE):
            some = rows[start : start + _ROWS_AT_ONCE]
            added[name] += await caller.write(accounts.restore, tables[name], player, some)
    return {"added": added, "left_out": [name[:40] for name in data if name not in wanted][:20]}


@router.delete("", status_code=204)
async def delete(caller: Anyone) -> None:
    """On all the player's devices, for good. Evenings with other people stay theirs, without the name."""
    caller.services.new_codes.spend(caller.client)
    await caller.write(delete_player, caller.device())


def _sections(file: bytes) -> dict[str, Any]:
    try:
        whole = orjson.loads(file.removeprefix(b"\xef\xbb\xbf"))
        orjson.dumps(whole)  # it refuses what is nested too deeply for the checks
    except (orjson.JSONDecodeError, orjson.JSONEncodeError):
        cut_short = FORMAT.encode() in file[:100]
        raise TableError("damaged_player_file" if cut_short else "no_player_file") from None
    match whole:
        case {"format": str(name), "data": dict(data)} if name == FORMAT:
            return data
        case {"format": str(name)} if name.startswith("marias-player/"):
            raise TableError("damaged_player_file" if name == FORMAT else "newer_player_file")
    raise TableError("no_player_file")


def _checked(section: str, rows: object, known: list[Json]) -> list[Any]:
    personal = PERSONAL[accounts.sections()[section]]
    assert personal.read
    if not isinstance(rows, list) or not all(isinstance(row, dict) for row in rows):
        raise TableError("damaged_player_file")
    if (
        len(rows) > personal.most
        or len(known) + len(new := accounts.unknown_rows(known, rows)) > personal.most
    ):
        raise TableError("too_many_entries", section=section, limit=personal.most)
    checked = []
    for number, row in new.items():
        try:
            checked.append(personal.read(row))
        except (ValueError, RequestValidationError, RecordError, TableError) as error:
            raise TableError(
                "bad_player_entry", section=section, number=number, cause=_cause(error)
            ) from None
    return checked


def _cause(error: Exception) -> str:
    if isinstance(error, ValidationError | RequestValidationError):
        first = error.errors()[0]
        return f"{'.'.join(map(str, first['loc']))[:60]}: {first['msg']}"
    if isinstance(error, TableError):
        return REASONS[error.reason][2].format(**error.details)
    return Catalogue("en").error(error) if isinstance(error, RecordError) else str(error)
