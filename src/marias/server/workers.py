"""A fixed number of processes for work that computes: it never runs on the event loop or in its threads."""

import asyncio
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import TypeVar

from marias.processes import serve_the_parent
from marias.server import metrics

T = TypeVar("T")

JOB_SECONDS = 120
"""A job that takes longer has hung, and its process is replaced."""


class Workers:
    """Jobs are served in order of arrival, so long work should come as several short jobs."""

    def __init__(self, count: int) -> None:
        self.count = count
        self._all = [_Worker() for _ in range(count)]
        self._idle = list(self._all)
        self._free = asyncio.Semaphore(count)

    async def run(self, job: Callable[..., T], *arguments: object, seconds: float | None = JOB_SECONDS) -> T:
        """`job` is a module's function, and it and its arguments can be pickled. Raises what it raises."""
        with metrics.WORK_WAITING.track_inprogress():
            await self._free.acquire()
        worker = self._idle.pop()
        task = asyncio.create_task(worker.run(job, arguments, seconds))

        def release(_: object) -> None:
            self._idle.append(worker)
            self._free.release()
            task.cancelled() or task.exception()

        # A caller that gives up does not free the process: that is busy until the job ends.
        task.add_done_callback(release)
        return await asyncio.shield(task)

    def close(self) -> None:
        for worker in self._all:
            worker.stop()


class _Worker:
    """One process, started on first use and again after it has died, without harm to the others' jobs."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, job: Callable[..., T], arguments: tuple[object, ...], seconds: float | None) -> T:
        if self._pool is None:
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _settle_in)
        try:
            with _deaf_to_ctrl_c():
                result = self._pool.submit(job, *arguments)
            async with asyncio.timeout(seconds):
                return await asyncio.wrap_future(result)
        except (BrokenProcessPool, TimeoutError):
            self.stop()
            raise

    def stop(self) -> None:
        if pool := self._pool:
            self._pool = None
            # `kill_workers` comes only with Python 3.14.
            for process in list(pool._processes.values()):
                process.kill()
            pool.shutdown(cancel_futures=True)


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A process that is started in here inherits this, for the time before it can settle in."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _settle_in() -> None:
    serve_the_parent()
    if sys.platform != "win32":
        os.nice(10)  # people's moves come first
