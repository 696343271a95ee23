"""Spreading the deals of a match over this computer's cores or over a Dask cluster."""

import logging
import multiprocessing
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, CancelledError, Executor, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from itertools import islice

from marias import bots
from marias.arena.duplicate import Match, PlayedDeal, play_deal
from marias.arena.errors import ArenaError
from marias.extras import needs
from marias.processes import serve_the_parent

_FRESH_STARTS = 3
"""Of the local workers, with no deal finished in between."""
_MOST_ON_WINDOWS = 61
"""Python cannot wait for more processes there."""
_ON_A_CLUSTER = 2000
"""Deals handed to the scheduler at a time."""


def play_deals(
    match: Match,
    numbers: Iterable[int],
    keep: Callable[[PlayedDeal], None],
    workers: int | None = None,
    scheduler: str | None = None,
) -> None:
    """Play these deals, and hand each to `keep` as it ends. A lost worker's deal is played again."""
    waiting = dict.fromkeys(numbers)
    if not waiting:
        return

    def finished(deal: PlayedDeal) -> None:
        keep(deal)
        del waiting[deal.number]

    if scheduler is not None:
        with _cluster(scheduler) as executor:
            _feed(executor, _ON_A_CLUSTER, match, list(waiting), finished)
        return

    # Compile once here, not once in every worker.
    for level in {match.bot, match.field}.intersection(bots.SEARCHING):
        bots.prepare(level, match.rules)
    size, failures = min(workers or _cores(), len(waiting)), 0
    if sys.platform == "win32":
        size = min(size, _MOST_ON_WINDOWS)
    while waiting:
        before = len(waiting)
        try:
            with ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), serve_the_parent) as pool:
                _feed(pool, size, match, list(waiting), finished, patient=True)
        except BrokenProcessPool:
            failures = failures + 1 if len(waiting) == before else 0
            if failures == _FRESH_STARTS:
                raise ArenaError("The worker processes keep dying. Is there enough memory?") from None


def _feed(
    executor: Executor,
    at_once: int,
    match: Match,
    numbers: list[int],
    finished: Callable[[PlayedDeal], None],
    patient: bool = False,
) -> None:
    rest = iter(numbers)
    running: set[Future[PlayedDeal]] = set()
    try:
        while True:
            running.update(executor.submit(play_deal, match, n) for n in islice(rest, at_once - len(running)))
            if not running:
                return
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                running.remove(future)
                finished(future.result())
    finally:
        # Whatever stopped the match, the deals that end all the same are kept.
        for future in wait(running, None if patient else 0).done:
            if not future.cancelled() and future.exception() is None:
                finished(future.result())


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _cluster(scheduler: str) -> Iterator[Executor]:
    try:
        with needs("dask"):
            from distributed import Client, KilledWorker
            from distributed.client import ClosedClientError
            from distributed.utils import silence_logging_cmgr
    except ImportError as error:
        raise ArenaError(str(error)) from None
    try:
        client = Client(scheduler, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise ArenaError(f"Cannot reach a Dask scheduler at {scheduler}: {error}") from None
    # Dask logs pages of tracebacks when its scheduler goes away.
    with silence_logging_cmgr(logging.CRITICAL), client:
        try:
            yield client.get_executor(pure=False)  # type: ignore[no-untyped-call]
        except KilledWorker:
            raise ArenaError(f"The workers of {scheduler} keep dying. Is there enough memory?") from None
        except (CancelledError, ClosedClientError, OSError):
            raise ArenaError(f"The scheduler at {scheduler} was lost before the match ended.") from None
