"""In a worker: compiling a game's code when it is first needed, while the other games' jobs go on."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from marias.bots import SEARCHING, is_ready, prepare
from marias.rules import DEFAULT_RULES, GAMES, Game

T = TypeVar("T")

_COMPILER = ThreadPoolExecutor(1, "marias-compile")
_PREPARATIONS: dict[str, Future[None]] = {}


class PreparingError(Exception):
    """The job has not been started. Ask again."""


def prepare_levels(rules: Game = DEFAULT_RULES) -> None:
    """This also compiles nearly all that hints and reviews need."""
    for level in SEARCHING:
        prepare(level, rules)


def run_if_prepared(game: str | None, job: Callable[..., T], *arguments: object) -> T:
    """If the preparation fails, one job gets its error and the next starts it again."""
    if game and not all(is_ready(level, GAMES[game]) for level in SEARCHING):
        if game not in _PREPARATIONS:
            _PREPARATIONS[game] = _COMPILER.submit(prepare_levels, GAMES[game])
        if not _PREPARATIONS[game].done():
            raise PreparingError
        _PREPARATIONS.pop(game).result()
    return job(*arguments)
