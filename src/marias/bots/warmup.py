"""Getting the searching levels compiled, before their first move is asked for."""

import atexit
import logging
import threading
from functools import cache
from random import Random

from marias.bots.levels import SEARCHING, bot
from marias.rules import DEFAULT_RULES, HAND_SIZE, Game, apply, history, new_round, view

_READY: set[tuple[str, str]] = set()
_EXITING = threading.Event()


def is_ready(level: str, rules: Game = DEFAULT_RULES) -> bool:
    return level not in SEARCHING or (level, rules.game) in _READY


def prepare(level: str, rules: Game = DEFAULT_RULES) -> None:
    """Compile what the level needs in this game, or load it from the cache, by making a few moves."""
    choose, rng = bot(level), Random(0)
    while not is_ready(level, rules):
        state = new_round(rng, rules)
        while state.turn is not None:
            state = apply(state, bot("beginner")(view(state, state.turn), rng))
        if len(state.tricks) == HAND_SIZE:
            # The first decision and the last tricks. The moves between need no other code.
            rounds = [before for before, _ in history(state)]
            for before in (rounds[0], *rounds[-15:-3]):
                choose(view(before, before.turn), rng)
            _READY.add((level, rules.game))


@cache
def prepare_in_background(level: str, rules: Game = DEFAULT_RULES) -> None:
    if is_ready(level, rules):
        return
    thread = threading.Thread(
        target=_prepare_until_exit, args=[level, rules], name=f"prepare {level}", daemon=True
    )
    thread.start()
    # Exiting while LLVM is at work in another thread can crash, so let the compiler finish its present step.
    atexit.register(thread.join)
    atexit.register(_EXITING.set)


def _prepare_until_exit(level: str, rules: Game) -> None:
    try:
        from marias.search.compiler.interrupt import interruptible

        with interruptible(_EXITING):
            prepare(level, rules)
    except Exception:
        if not _EXITING.is_set():
            logging.getLogger(__name__).exception("the %s bot could not be compiled", level)
