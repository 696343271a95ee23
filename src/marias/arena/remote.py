"""A bot's seat at a server's table. The bot runs here: the server gets only its actions."""

import json
import re
import time
from collections.abc import Callable
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import connect

from marias.arena.errors import ArenaError
from marias.records import Json, read_view
from marias.rules import Action, View

_LINK = re.compile(r"(https?://[\w.:\[\]-]+)/t/([\w-]+)/?(?:[?#].*)?", re.ASCII | re.IGNORECASE)
_ANSWER_SECONDS = 30
"""Longer than a table holds back a pass."""
_RETRY_SECONDS = 1
_OVERTAKEN = ("stale_version", "already_ready")
"""The clock, a stand-in or a forced pass was faster than the bot."""
_REFUSALS = {
    "no_such_table": "The server has no such table. Check the link: the table may also have expired.",
    "not_seated": "The bot no longer has its seat: it was freed, or given to somebody else.",
}


class UnreachableError(ArenaError):
    """Trying again may help."""


class RefusedError(ArenaError):
    def __init__(self, reason: str, message: str = "") -> None:
        super().__init__(_REFUSALS.get(reason) or f"The table refuses ({reason}): {message}")
        self.reason = reason


class RemoteTable:
    def __init__(self, link: str) -> None:
        if not (parts := _LINK.fullmatch(link.strip())):
            raise ArenaError(f"{link!r} is not an invitation. One looks like http://HOST:PORT/t/TABLE.")
        self.server, self._url = parts[1].lower(), f"{parts[1].lower()}/api/tables/{parts[2]}"
        # Plain HTTP is a home network, which a proxy cannot reach.
        self._direct = self.server.startswith("http:")
        self._opener = build_opener(ProxyHandler({} if self._direct else None))

    def ask(self, method: str, path: str, token: str | None = None, body: Json | None = None) -> Json:
        request = Request(self._url + path, json.dumps(body).encode() if body else None, method=method)
        request.add_header("Content-Type", "application/json")
        if token:
            request.add_unredirected_header("Authorization", f"Bearer {token}")
        try:
            try:
                response = self._opener.open(request, timeout=_ANSWER_SECONDS)
            except HTTPError as refusal:
                response = refusal
            with response:
                status, text = response.status, response.read()
        except (OSError, HTTPException, ValueError) as error:
            raise self._unreachable(getattr(error, "reason", error)) from None
        if status >= 500 or status == 429:
            raise self._unreachable(f"it answers with status {status}")
        if response.url != request.full_url:
            raise ArenaError(f"{self.server} redirects to {response.url}. Use that server in the link.")
        match _json(text):
            case {"error": {"reason": reason, "message": message}}:
                raise RefusedError(reason, message)
            case {"table": _, "seat": _} as answer:
                return dict(answer)
        raise ArenaError(f"{self.server} does not answer like a marias server (status {status}).")

    def play(
        self,
        token: str,
        choose: Callable[[View], Action],
        show: Callable[[Json], None],
        say: Callable[[str], None],
        patience: float,
    ) -> None:
        """Until the evening ends, or the server has been away for `patience` seconds."""
        lost_at: float | None = None

        def handled(snapshot: Json) -> None:
            nonlocal lost_at
            if lost_at is not None:
                say("The server is back.")
            lost_at = None
            show(snapshot)

        while True:
            try:
                return self._play_while_connected(token, choose, handled)
            except UnreachableError as error:
                if lost_at is None:
                    lost_at = time.monotonic()
                    say(f"{error} Trying again for {patience:g} s.")
                if time.monotonic() - lost_at >= patience:
                    raise
                time.sleep(_RETRY_SECONDS)

    def _play_while_connected(
        self, token: str, choose: Callable[[View], Action], handled: Callable[[Json], None]
    ) -> None:
        """If a move's answer is lost, the next socket's first snapshot shows whether it was made."""
        try:
            with connect(
                f"ws{self._url.removeprefix('http')}/live",
                additional_headers={"Authorization": f"Bearer {token}"},
                proxy=None if self._direct else True,
                ping_interval=5,
                ping_timeout=10,
                close_timeout=1,
                max_queue=None,
            ) as socket:
                version = 0  # older snapshots queued up while the bot was thinking
                while not (snapshot := json.loads(socket.recv()))["finished"]:
                    if snapshot["legal"] and snapshot["version"] >= version:
                        version = self._act(token, snapshot, choose)
                    handled(snapshot)
                handled(snapshot)
        except ConnectionClosed as closed:
            if closed.rcvd and closed.rcvd.reason in _REFUSALS:
                raise RefusedError(closed.rcvd.reason) from None
            raise self._unreachable((closed.rcvd and closed.rcvd.reason) or "the connection broke") from None
        except (OSError, WebSocketException) as error:
            raise self._unreachable(error) from None

    def _act(self, token: str, snapshot: Json, choose: Callable[[View], Action]) -> int:
        """Returns the lowest version at which the bot can have something to do again."""
        version: int = snapshot["version"]
        action = "ready" if snapshot["legal"] == ["ready"] else str(choose(read_view(snapshot["round"])))
        command = {"command_id": f"bot at {version}", "expected_version": version, "action": action}
        try:
            return int(self.ask("POST", "/actions", token, command)["version"])
        except RefusedError as error:
            if error.reason not in _OVERTAKEN:
                raise
            return version + 1

    def _unreachable(self, cause: object) -> UnreachableError:
        cause = getattr(cause, "strerror", None) or cause
        return UnreachableError(f"The server {self.server} cannot be reached: {cause}.")


def _json(text: bytes) -> Any:
    try:
        return json.loads(text)
    except ValueError:
        return None
