"""Which player a browser's cookie stands for, and the codes that join a browser to one. Every call blocks.

A device is the fingerprint of a cookie. One that has no row here is a player of its own, with that id.
"""

import secrets
import time
from typing import NamedTuple

from sqlalchemy import (
    Column,
    Connection,
    Double,
    Table,
    Text,
    bindparam,
    delete,
    func,
    insert,
    select,
    update,
)

from marias.storage import accounts
from marias.storage.database import Database
from marias.storage.personal import PERSONAL, Personal, one_at_a_time
from marias.storage.schema import DAY, metadata
from marias.storage.seats import revoke_tokens
from marias.storage.store import upsert
from marias.tables.errors import TableError

MAX_DEVICES = 20
JOIN_SECONDS = 600
RECOVERY_SECONDS = 3650 * DAY
COOKIE_SECONDS = 400 * DAY
"""The most that browsers allow. Each visit renews it."""

devices = Table(
    "devices",
    metadata,
    Column("device", Text, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column("label", Text, nullable=False),
    Column("joined", Double, nullable=False),
    Column("seen", Double, nullable=False, index=True),
)
PERSONAL[devices] = Personal(hidden=("device",))

# `device` is the one that made the code, or `_SEVERAL` once another has used it.
codes = Table(
    "codes",
    metadata,
    Column("code", Text, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column("device", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("made", Double, nullable=False),
    Column("expires", Double, nullable=False, index=True),
)
PERSONAL[codes] = Personal(hidden=("code", "device"))

_SEVERAL = ""
_PLAYER = select(devices.c.player).where(devices.c.device == bindparam("device"))


class Device(NamedTuple):
    id: str
    label: str
    joined: float
    seen: float


def player_of(database: Database, device: str) -> str:
    with database.reading() as connection:
        return _player_of(connection, device)


def devices_of(database: Database, player: str) -> list[Device]:
    query = select(devices).filter_by(player=player).order_by(devices.c.joined)
    return [Device(row.device, row.label, row.joined, row.seen) for row in database.rows(query)]


def recovery_made(database: Database, player: str) -> float | None:
    query = select(func.max(codes.c.made)).filter_by(player=player, kind="recovery")
    made: float | None = database.rows(query.where(codes.c.expires > time.time()))[0][0]
    return made


def note_visit(database: Database, device: str, label: str) -> None:
    """Writes at most once an hour, and nothing for a device that is a player of its own."""
    now = time.time()
    outdated = (devices.c.device == device) & (devices.c.seen < now - 3600)
    if database.rows(select(devices.c.device).where(outdated)):
        database.change(update(devices).where(outdated).values(seen=now, label=label))


def keep_code(database: Database, device: str, label: str, kind: str, code: str) -> None:
    """`code` is a fingerprint. It replaces the player's last one of its kind, "join" or "recovery"."""
    now = time.time()
    with one_at_a_time(database) as connection:
        connection.execute(delete(devices).where(devices.c.seen < now - COOKIE_SECONDS - DAY))
        connection.execute(delete(codes).where(codes.c.expires <= now))
        player = _enrol(connection, device, label)
        connection.execute(delete(codes).filter_by(player=player, kind=kind))
        expires = now + (JOIN_SECONDS if kind == "join" else RECOVERY_SECONDS)
        row = {"code": code, "player": player, "device": device, "kind": kind, "made": now}
        connection.execute(insert(codes).values(**row, expires=expires))


def code_owner(database: Database, code: str) -> str:
    with database.reading() as connection:
        return _code_owner(connection, code)


def join(database: Database, device: str, label: str, code: str) -> None:
    """The device's player, with all their devices and data, becomes the code's."""
    with one_at_a_time(database) as connection:
        owner, joining = _code_owner(connection, code), _enrol(connection, device, label)
        if joining == owner:
            return
        accounts.merge(connection, joining, owner)
        connection.execute(delete(codes).filter_by(code=code, kind="join"))
        connection.execute(update(codes).filter_by(code=code).values(device=_SEVERAL))
        # Refusing here would lock out a player whose every place is taken by a lost device.
        latest = select(devices.c.device).filter_by(player=owner).order_by(devices.c.seen.desc())
        if surplus := connection.scalars(latest.offset(MAX_DEVICES)).all():
            _remove(connection, owner, *surplus)


def remove(database: Database, by: str, device: str) -> None:
    """The device is a stranger again, and no code or token that it may have got works any more."""
    with one_at_a_time(database) as connection:
        player = _player_of(connection, by)
        own = connection.scalars(select(devices.c.device).filter_by(player=player)).all() or [by]
        if device not in own:
            raise TableError("no_such_device")
        if len(own) == 1:
            raise TableError("last_device")
        _remove(connection, player, device)


def delete_player(database: Database, device: str) -> None:
    with one_at_a_time(database) as connection:
        accounts.forget(connection, _player_of(connection, device))


def _remove(connection: Connection, player: str, *removed: str) -> None:
    connection.execute(delete(devices).where(devices.c.device.in_(removed)))
    connection.execute(delete(codes).filter_by(player=player).where(codes.c.device.in_([*removed, _SEVERAL])))
    revoke_tokens(connection, player)
    # Under a new id, the player is out of reach of every socket that is open, in any process.
    accounts.merge(connection, player, secrets.token_hex(16))


def _player_of(connection: Connection, device: str) -> str:
    return connection.scalar(_PLAYER, {"device": device}) or device


def _code_owner(connection: Connection, code: str) -> str:
    query = select(codes.c.player).filter_by(code=code).where(codes.c.expires > time.time())
    if (player := connection.scalar(query)) is None:
        raise TableError("unknown_code")
    return str(player)


def _enrol(connection: Connection, device: str, label: str) -> str:
    visit = {"label": label, "seen": (now := time.time())}
    upsert(connection, devices, {"device": device, "player": device, "joined": now, **visit}, changes=visit)
    return _player_of(connection, device)
