"""The socket: a snapshot on connecting and after each change."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from marias.server import metrics
from marias.server.api.common import Caller
from marias.server.errors import REASONS
from marias.server.limits import Allowance
from marias.server.rooms import Room, Watcher
from marias.storage import UnavailableError
from marias.tables.errors import TableError
from marias.tables.keys import NO_KEYS

router = APIRouter()


@router.websocket("/api/tables/{table}/live")
async def live(socket: WebSocket, table: str, spectator: bool = False) -> None:
    # A browser cannot read why a handshake failed, but it can read a close code.
    await socket.accept()
    caller = Caller(socket)
    try:
        with _counted(caller):
            reason = await _watch(socket, caller, table, spectator)
    except TableError as error:
        reason = error.reason
    except UnavailableError:
        reason = "database_unavailable"
    if reason:
        metrics.SOCKETS_CLOSED.labels(reason).inc()
        # A reader that has stalled will not take the close frame either.
        with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
            await asyncio.wait_for(socket.close(4000 + REASONS[reason][0], reason), 1)


@contextmanager
def _counted(caller: Caller) -> Iterator[None]:
    sockets, client, limits = caller.house.sockets, caller.client, caller.settings.limits
    if sockets[client] >= limits.sockets_a_client or sockets.total() >= limits.sockets:
        raise TableError("too_many_sockets")
    sockets[client] += 1
    try:
        with metrics.SOCKETS.track_inprogress():
            yield
    finally:
        sockets[client] -= 1
        if not sockets[client]:
            del sockets[client]


async def _watch(socket: WebSocket, caller: Caller, table_id: str, spectator: bool) -> str:
    """Until the client leaves, or with the reason for which it has to."""
    hall, limits = caller.hall, caller.settings.limits
    _, seat = await caller.look(table_id, spectator)
    room = await hall.room(table_id)
    most = limits.spectators if seat is None else limits.sockets_a_seat
    if sum(other.seat == seat for other in room.watchers) >= most:
        raise TableError("too_many_sockets")
    watcher = Watcher(seat, NO_KEYS if seat is None else caller.keys(), limits.unread_snapshots)
    room.watchers.add(watcher)
    pumps: list[asyncio.Task[None]] = []
    try:
        if seat is not None:
            with suppress(UnavailableError):  # a full disk need not keep anyone from looking
                await hall.attend(room, arriving=watcher.keys)
        watcher.listening = True
        room.tell(watcher)
        pings = Allowance(limits.messages_a_minute, 60, "too_many_messages")
        pumps = [
            asyncio.create_task(_send(socket, watcher)),
            asyncio.create_task(_hear(socket, room, watcher, pings)),
        ]
        return await watcher.dismissed
    finally:
        for pump in pumps:
            pump.cancel()
        room.watchers.discard(watcher)
        if seat is not None:
            with suppress(UnavailableError, TableError):
                await hall.attend(room)


async def _send(socket: WebSocket, watcher: Watcher) -> None:
    try:
        # uvicorn raises RuntimeError for a send after its own ping has timed out.
        with suppress(WebSocketDisconnect, RuntimeError):
            while True:
                await socket.send_text(await watcher.unread.get())
    finally:
        watcher.dismiss("")


async def _hear(socket: WebSocket, room: Room, watcher: Watcher, allowance: Allowance) -> None:
    try:
        while (message := await socket.receive())["type"] == "websocket.receive":
            allowance.spend("")
            if message.get("text") == "ping":
                room.tell(watcher)
    except TableError as error:
        watcher.dismiss(error.reason)
    finally:
        watcher.dismiss("")
