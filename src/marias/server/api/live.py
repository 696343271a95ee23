"""The socket: a snapshot on connecting and after each change."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from marias.hosting import metrics
from marias.hosting.allowances import Allowance
from marias.hosting.live_table import Subscriber
from marias.hosting.settings import Limits
from marias.hosting.tasks import Tasks
from marias.server.api.common import Caller
from marias.server.errors import REASONS
from marias.storage import UnavailableError
from marias.tables.errors import TableError
from marias.tables.keys import NO_KEYS

router = APIRouter()


@router.websocket("/api/tables/{table}/live")
async def subscribe(socket: WebSocket, table: str, spectator: bool = False) -> None:
    async def watch(caller: Caller) -> str:
        # A player who has got a new id keeps the seat on the devices that are still theirs.
        while (reason := await _watch(socket, caller, table, spectator)) == "not_seated":
            if not await caller.renamed():
                break
        return reason

    await serve_socket(socket, watch)


async def serve_socket(socket: WebSocket, watch: Callable[[Caller], Awaitable[str]]) -> None:
    """`watch` returns the reason for closing the socket, or "" if the client has left."""
    # A browser cannot read why a handshake failed, but it can read a close code.
    await socket.accept()
    caller = Caller(socket)
    try:
        with _counted(caller):
            reason = await watch(await caller.identified())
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
    sockets, client, limits = caller.services.sockets_by_client, caller.client, caller.settings.limits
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
    tables, limits = caller.tables, caller.settings.limits
    _, chair = await caller.look(table_id, spectator)
    live = await tables.live(table_id)
    most = limits.spectators if chair is None else limits.sockets_a_seat
    if sum(other.chair == chair for other in live.subscribers) >= most:
        raise TableError("too_many_sockets")
    subscriber = Subscriber(chair, NO_KEYS if chair is None else caller.keys(), limits.unread_snapshots)
    live.subscribers.add(subscriber)
    try:
        if chair is not None:
            with suppress(UnavailableError):  # a full disk need not keep anyone from looking
                await tables.attend(live, arriving=subscriber.keys)
        subscriber.listening = True
        live.push(subscriber)
        return await pump(socket, subscriber, lambda: live.push(subscriber), limits)
    finally:
        live.subscribers.discard(subscriber)
        if chair is not None:
            with suppress(UnavailableError, TableError):
                await tables.attend(live)


async def pump(
    socket: WebSocket, subscriber: Subscriber, on_ping: Callable[[], object], limits: Limits
) -> str:
    """Send and listen until the subscriber is dismissed. Returns the reason."""
    tasks = Tasks()
    try:
        tasks.start(_send(socket, subscriber))
        tasks.start(_hear(socket, subscriber, on_ping, limits))
        return await subscriber.dismissed
    finally:
        for task in tasks:
            task.cancel()


async def _send(socket: WebSocket, subscriber: Subscriber) -> None:
    try:
        # uvicorn raises RuntimeError for a send after its own ping has timed out.
        with suppress(WebSocketDisconnect, RuntimeError):
            while True:
                await socket.send_text(await subscriber.unread.get())
    finally:
        subscriber.dismiss("")


async def _hear(
    socket: WebSocket, subscriber: Subscriber, on_ping: Callable[[], object], limits: Limits
) -> None:
    allowance = Allowance(limits.messages_a_minute, 60, "too_many_messages")
    try:
        while (message := await socket.receive())["type"] == "websocket.receive":
            allowance.spend("")
            if message.get("text") == "ping":
                on_ping()
    except TableError as error:
        subscriber.dismiss(error.reason)
    finally:
        subscriber.dismiss("")
