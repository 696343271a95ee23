"""One player on several devices: the list, the codes that join one, and removing one."""

import json
import re
import secrets
import time

from fastapi import APIRouter
from pydantic import Field
from typing_extensions import TypedDict

from marias.server.api import qr
from marias.server.api.common import FAILURES, Anyone, Caller
from marias.server.api.shapes import Body, TransferOffer
from marias.storage import devices
from marias.storage.evenings import count_evenings
from marias.storage.profiles import BLANK, change_profile, read_profile
from marias.tables.keys import fingerprint
from marias.tables.snapshots import timestamp

router = APIRouter(prefix="/api/player", tags=["players"], responses=FAILURES)

# Crockford's base 32, which has no two signs that a person could mix up.
_SIGNS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISREAD = str.maketrans("OIL", "011")

# A user agent also names those that it imitates, so the first that fits counts.
_BROWSERS = {
    "Edg": "Edge",
    "OPR": "Opera",
    "SamsungBrowser": "Samsung Internet",
    "Firefox|FxiOS": "Firefox",
    "Chrome|CriOS": "Chrome",
    "Safari": "Safari",
}
_SYSTEMS = {name: name for name in ("Android", "iPhone", "iPad", "Windows", "Mac", "Linux")} | {
    "CrOS": "ChromeOS"
}


class Code(Body):
    code: str = Field(max_length=100)


class Device(TypedDict):
    id: str
    label: str
    joined: str
    seen: str
    this: bool


class Devices(TypedDict):
    devices: list[Device]
    recovery_made: str | None


class RecoveryCode(TypedDict):
    code: str


class CodeOwner(TypedDict):
    name: str | None
    evenings: int
    same: bool


def label_of(caller: Caller) -> str:
    agent = caller.connection.headers.get("user-agent", "")
    found = (
        next((name for sign, name in kind.items() if re.search(sign, agent)), "")
        for kind in (_BROWSERS, _SYSTEMS)
    )
    return " · ".join(filter(None, found))


@router.get("/devices")
async def list_devices(caller: Anyone) -> Devices:
    player, own = caller.player(), caller.device()
    alone = devices.Device(own, label_of(caller), time.time(), time.time())
    made = await caller.read(devices.recovery_made, player)
    return {
        "devices": [
            Device(id=device, label=label, joined=timestamp(joined), seen=timestamp(seen), this=device == own)
            for device, label, joined, seen in await caller.read(devices.devices_of, player) or [alone]
        ],
        "recovery_made": timestamp(made) if made else None,
    }


@router.delete("/devices/{device}", status_code=204)
async def remove_device(device: str, caller: Anyone) -> None:
    """It loses the player at once. The player's seat tokens end too, and the codes that it has seen."""
    caller.services.new_codes.spend(caller.client)
    await caller.write(devices.remove, caller.device(), device)


@router.post("/link", status_code=201)
async def offer_link(caller: Anyone) -> TransferOffer:
    """A code with which one more device joins this player."""
    code = await _new_code(caller, "join", groups=3)
    return await qr.offer(code, f"{caller.address}/#/same-player/{code}", devices.JOIN_SECONDS)


@router.post("/recovery", status_code=201)
async def make_recovery_code(caller: Anyone) -> RecoveryCode:
    """It is shown only this once, and replaces the last one."""
    code = await _new_code(caller, "recovery", groups=6)
    # From now on the profile must last as long as the code.
    await caller.write(change_profile, caller.player(), str)
    return {"code": code}


@router.post("/code")
async def look_up_code(body: Code, caller: Anyone) -> CodeOwner:
    """Whom a join or recovery code would make the caller. It does not use the code up."""
    player = caller.player()
    caller.services.new_codes.spend(caller.client)
    owner = await caller.read(devices.code_owner, _key(body.code))
    name = json.loads((await caller.read(read_profile, owner))[0] or BLANK)["settings"].get("name")
    return {
        "name": "".join(filter(str.isprintable, name[:40])) if isinstance(name, str) else None,
        "evenings": await caller.read(count_evenings, owner),
        "same": owner == player,
    }


@router.post("/join", status_code=204)
async def join(body: Code, caller: Anyone) -> None:
    """The caller's player, with all their devices and data, becomes the code's."""
    device = caller.device()
    caller.services.new_codes.spend(caller.client)
    await caller.write(devices.join, device, label_of(caller), _key(body.code))


async def _new_code(caller: Caller, kind: str, groups: int) -> str:
    device = caller.device()
    caller.services.new_codes.spend(caller.client)
    code = "-".join("".join(secrets.choice(_SIGNS) for _ in range(4)) for _ in range(groups))
    await caller.write(devices.keep_code, device, label_of(caller), kind, _key(code))
    return code


def _key(typed: str) -> str:
    """The same for a code in any case and spacing, and for a link that ends in it."""
    return fingerprint("".join(filter(str.isalnum, typed.rpartition("/")[2])).upper().translate(_MISREAD))
