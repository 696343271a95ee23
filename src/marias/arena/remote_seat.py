"""Getting a bot a seat at a server's table, and getting it back after the bot has failed."""

import hashlib
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from platformdirs import user_data_path

from marias.arena.errors import ArenaError
from marias.arena.remote import RefusedError, RemoteTable

_NAMES = ("Bot", "Bot 2", "Bot 3", "Bot 4")
_TOKEN_SECONDS = 2 * 24 * 3600


@contextmanager
def seat_at(table: RemoteTable, name: str | None, say: Callable[[str], None]) -> Iterator[str]:
    """The token of an empty seat, or else of one that this computer has had and nobody is connected to."""
    folder = _token_folder(table.server)
    try:
        token = _sit_down(table, *[name] if name else _NAMES)
    except RefusedError:
        kept = (path.read_text(encoding="utf-8") for path in folder.glob("*"))
        if not (token := next((one for one in kept if _is_left(table, one, name)), "")):
            raise
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
        (folder / _digest(token)).write_text(token, encoding="utf-8")
    except OSError as error:
        say(f"If this command stops, it cannot take its seat again: {folder}: {error.strerror}.")
    try:
        yield token
    except BaseException:
        with suppress(ArenaError):
            if (own := table.ask("GET", "", token))["round"] is None:
                table.ask("DELETE", f"/seats/{own['seat']}", token)
            else:
                say("The bot keeps its seat. Run the same command to play on.")
        raise


def _sit_down(table: RemoteTable, name: str, *other_names: str) -> str:
    try:
        return str(table.ask("POST", "/seats", body={"name": name, "program": True})["token"])
    except RefusedError as error:
        if error.reason == "same_name" and other_names:
            return _sit_down(table, *other_names)
        raise


def _is_left(table: RemoteTable, token: str, name: str | None) -> bool:
    own = table.ask("GET", "/look", token)
    seat = None if own["seat"] is None else own["seats"][own["seat"]]
    return seat is not None and not seat["connected"] and name in (None, seat["name"])


def _token_folder(server: str) -> Path:
    """One for each server, so that none is sent another's tokens. Old tokens are deleted on the way."""
    folders = user_data_path("marias", appauthor=False) / "seats"
    with suppress(OSError):
        for path in folders.glob("*/*"):
            if path.stat().st_mtime < time.time() - _TOKEN_SECONDS:
                path.unlink()
    return folders / _digest(server)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]
