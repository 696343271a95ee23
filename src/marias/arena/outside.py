"""Bots that are programs of their own, and speak the bot protocol."""

import json
import os
import shlex
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from queue import Empty, SimpleQueue
from random import Random

from marias import bots
from marias.arena.errors import ArenaError, BotError
from marias.records import RecordError, parse_action, write_view
from marias.records.errors import quoted
from marias.rules import Action, Game, Seat, View

PREFIX = "cmd:"
_LONGEST_ANSWER = 1000
_GRACE_SECONDS = 0.5


def command_of(name: str) -> list[str] | str:
    """No shell reads it, but quotes group words. Windows programs split their own command line."""
    command = name.removeprefix(PREFIX)
    try:
        words = shlex.split(command, posix=sys.platform != "win32")
    except ValueError as error:
        raise ArenaError(f"The command of {name} cannot be read: {error}.") from None
    if not words:
        raise ArenaError(f"{PREFIX} needs a command after it.")
    return command if sys.platform == "win32" else words


def check_bot(name: str, rules: Game, timeout: float) -> None:
    """Raises `ArenaError` unless `name` is a command, or a level that plays this game."""
    if not 0 < timeout <= 86_400:
        raise ArenaError(f"The time for an answer must be above 0 and at most a day, not {timeout:g} s.")
    if name.startswith(PREFIX):
        command_of(name)
    elif name not in (levels := bots.levels_for(rules)):
        fault = f"does not play {rules.game}" if name in bots.LEVELS else "is not a bot"
        raise ArenaError(f"{name!r} {fault}. Choose {', '.join(levels)} or {PREFIX}COMMAND.")


@contextmanager
def started(name: str, rules: Game, timeout: float) -> Iterator[bots.Bot]:
    """A level or a command for one evening. A command that ends at once fails here, before anyone waits."""
    if not name.startswith(PREFIX):
        bots.prepare(name, rules)
        yield bots.bot(name)
        return
    with closing(OutsideBot(name, timeout)) as bot:
        if (status := bot.exit_status()) is not None:
            raise ArenaError(f"The bot {name} exited with status {status} before it was given a view.")
        yield bot


class OutsideBot:
    def __init__(self, name: str, timeout: float) -> None:
        self._name, self._timeout = name, timeout
        try:
            # In a group of its own, so that whatever it starts can be ended with it.
            self._process = subprocess.Popen(
                command_of(name), stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
        except OSError as error:
            raise ArenaError(f"The bot {name} cannot be started: {error.strerror}.") from None
        self._views: SimpleQueue[bytes] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        # Writing can block as well as reading, so a thread does both and we wait for that.
        threading.Thread(target=self._relay, daemon=True).start()

    def _relay(self) -> None:
        stdin, stdout = self._process.stdin, self._process.stdout
        assert stdin
        assert stdout
        with suppress(OSError), stdout, stdin:
            for line in iter(self._views.get, b""):
                stdin.write(line)
                stdin.flush()
                self._answers.put(stdout.readline(_LONGEST_ANSWER))
        self._answers.put(b"")

    def __call__(self, seen: View, _rng: Random) -> Action:
        given = write_view(seen)
        self._views.put(json.dumps(given).encode() + b"\n")
        try:
            line = self._answers.get(timeout=self._timeout)
        except Empty:
            fault = f"gave no answer in {self._timeout:g} s (does it flush its output?)"
            raise BotError(self._name, fault, given) from None
        if not line:
            status = self.exit_status()
            fault = "closed its input or output" if status is None else f"exited with status {status}"
            raise BotError(self._name, fault, given)
        answer = line.decode("utf-8-sig", errors="replace").strip()
        try:
            action = parse_action(answer, rules=seen.rules)
        except RecordError:
            raise BotError(self._name, f"answered {quoted(answer)}, which is not an action", given) from None
        if reason := seen.refusal(action):
            raise BotError(self._name, f"answered {quoted(answer)}, which is illegal ({reason})", given)
        return action

    def exit_status(self) -> int | None:
        """None if it is still running after a moment."""
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_GRACE_SECONDS)
        return self._process.returncode

    def close(self) -> None:
        """End its input, give it a moment to leave, and then end it."""
        self._views.put(b"")
        self.exit_status()
        if sys.platform == "win32":
            self._process.kill()
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()


# Starting a program for each deal would be slow, and a worker is never told that the match is over. So a bot
# waits here between deals, and is closed if no deal comes for it.
_WAITING: dict[tuple[str, float, Seat, int], tuple[OutsideBot, threading.Timer]] = {}


@contextmanager
def outside_bot(name: str, timeout: float, seat: Seat) -> Iterator[OutsideBot]:
    """Each seat has a process of its own, so that none sees a deal from two sides."""
    key = (name, timeout, seat, threading.get_ident())

    def dismiss() -> None:
        if idle := _WAITING.pop(key, None):
            idle[0].close()

    if waiting := _WAITING.pop(key, None):
        bot, timer = waiting
        timer.cancel()
    else:
        bot = OutsideBot(name, timeout)
    try:
        yield bot
    except BaseException:
        bot.close()
        raise
    timer = threading.Timer(_GRACE_SECONDS, dismiss)
    _WAITING[key] = bot, timer
    timer.start()
