"""A fixed number of processes for work that computes: it never runs on the event loop or in its threads."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from enum import Enum
from functools import partial
from typing import Any, TypeVar

from marias.hosting import metrics
from marias.hosting.kernels import PreparingError, run_if_prepared
from marias.hosting.tasks import Tasks, settle
from marias.processes import serve_the_parent
from marias.rules import Round, View
from marias.tables.errors import TableError
from marias.tables.snapshots import Readiness

log = logging.getLogger(__name__)

T = TypeVar("T")

JOB_SECONDS = 120
"""A job that takes longer has hung, and its process is replaced."""
START_SECONDS = 900
ASK_AGAIN_SECONDS = 0.25
RESTART_SECONDS = (0.25, 0.5, 1, 2, 4, 8, 15)
"""The pauses between failed starts. The last one is repeated."""


class Urgency(Enum):
    """Seconds from a job's arrival until it is due. The job due first runs first, so none waits for ever."""

    HINT = 0.0
    MOVE = 0.4
    REVIEW = 0.8
    BACKGROUND = 30.0


@dataclass(order=True)
class _Job:
    due: float
    call: Callable[[], object] = field(compare=False)
    done: asyncio.Future[Any] = field(compare=False)


class Workers:
    """A job is never interrupted, so long work should come as several short jobs."""

    def __init__(self, count: int, prepare: Callable[[], None]) -> None:
        """Each process runs `prepare` before its first job."""
        self.count, self._prepare = count, prepare
        self._queue: asyncio.PriorityQueue[_Job] = asyncio.PriorityQueue()
        self._states: dict[int, Readiness] = {}
        self.preparing: Counter[str | None] = Counter()
        """By game, the jobs that wait for its code to be compiled."""
        self.tasks = Tasks()
        # The first to start compiles if need be, and the others load what it has cached.
        self._starting = asyncio.Lock()
        metrics.WORK_WAITING.set_function(self._queue.qsize)

    @property
    def readiness(self) -> Readiness:
        """`ready` as soon as one process is."""
        best_first = ("ready", "preparing", "failed")
        return min(self._states.values() or ["ready"], key=best_first.index)

    @property
    def backlog(self) -> float:
        """The jobs that wait, for each process."""
        return self._queue.qsize() / self.count

    def start(self) -> None:
        if not self._states:
            self._states = dict.fromkeys(range(self.count), "preparing")
            for number in self._states:
                self.tasks.start(self._keep_running(number))

    async def run(self, urgency: Urgency, job: Callable[..., T], *arguments: object) -> T:
        """`job` is a module's function, and it and its arguments can be pickled. Raises what it raises.

        If its process dies it runs again. If no process can run it, this raises `TableError`.
        A job that is given a view or a round waits until that game's code is compiled.
        """
        self.start()
        game = next((one.rules.game for one in arguments if isinstance(one, View | Round)), None)
        due, call = time.monotonic() + urgency.value, partial(run_if_prepared, game, job, *arguments)
        with suppress(PreparingError):
            return await self._run(due, call)
        self.preparing[game] += 1
        try:
            while True:
                await asyncio.sleep(ASK_AGAIN_SECONDS)
                with suppress(PreparingError):
                    return await self._run(due, call)
        finally:
            self.preparing[game] -= 1

    async def _run(self, due: float, call: Callable[[], T]) -> T:
        # Every process may have died while idle. A job that kills fresh ones too is given up.
        for _ in range(self.count + 2):
            if self.readiness == "failed":
                break
            done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
            self._queue.put_nowait(_Job(due, call, done))
            with suppress(BrokenProcessPool):
                return await done
        raise TableError("bots_unavailable")

    async def _keep_running(self, number: int) -> None:
        failed_starts = 0
        while True:
            try:
                with _process() as process:
                    async with self._starting:
                        await _call(process, partial(_initialise, self._prepare), START_SECONDS)
                    self._states[number], failed_starts = "ready", 0
                    await self._serve(process)
                log.warning("A worker died or hung. It is started again, and its job is repeated.")
            except Exception as error:
                log.error("A worker could not be started, and is tried again: %r", error)
                failed_starts += 1
            metrics.WORKER_FAILURES.inc()
            self._states[number] = "failed" if failed_starts > 1 else "preparing"
            while self.readiness == "failed" and not self._queue.empty():
                settle(self._queue.get_nowait().done, BrokenProcessPool())
            if failed_starts:
                await asyncio.sleep(RESTART_SECONDS[:failed_starts][-1])

    async def _serve(self, process: ProcessPoolExecutor) -> None:
        """Until the process dies or hangs."""
        while True:
            job = await self._queue.get()
            if job.done.cancelled():
                continue
            try:
                settle(job.done, await _call(process, job.call, JOB_SECONDS))
            except (BrokenProcessPool, TimeoutError):
                return settle(job.done, BrokenProcessPool())
            except Exception as error:
                settle(job.done, error)


@contextmanager
def _process() -> Iterator[ProcessPoolExecutor]:
    """A pool of one, so that a process that dies takes no other's job with it."""
    pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), serve_the_parent)
    try:
        yield pool
    finally:
        # `kill_workers` comes only with Python 3.14.
        for process in list(pool._processes.values()):
            process.kill()
        pool.shutdown(cancel_futures=True)


async def _call(process: ProcessPoolExecutor, call: Callable[[], T], seconds: float) -> T:
    with _ctrl_c_blocked():
        result = process.submit(call)
    async with asyncio.timeout(seconds):
        return await asyncio.wrap_future(result)


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """A new process inherits the block, which protects it until it has set itself to ignore Ctrl-C."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _initialise(prepare: Callable[[], None]) -> None:
    prepare()
    if sys.platform != "win32":
        os.nice(10)  # so that the server's own process gets the CPU first
