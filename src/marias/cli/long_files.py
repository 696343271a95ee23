"""Working through a long file of records: several at once, and with a progress bar."""

import sys
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from marias.records import Entry

if TYPE_CHECKING:
    from rich.console import Console

Outcome = TypeVar("Outcome")

_LONG_FILE = 100
"""The progress bar appears after so many records."""


def in_order(
    entries: Iterator[Entry],
    work: Callable[[Entry], Outcome],
    report: Callable[[Entry, Outcome], None],
    workers: int,
) -> None:
    """Report each answer as soon as it is due, even while the next record is still to come through a pipe."""
    # The first record may have to wait for the compiler, which Ctrl-C can stop only in this thread.
    for entry in islice(entries, None if workers == 1 else 1):
        report(entry, work(entry))

    def report_when_done(entry: Entry, outcome: Future[Outcome]) -> None:
        report(entry, outcome.result())

    reports: deque[Future[None]] = deque()
    # Threads are enough, since the kernel does not hold the interpreter's lock.
    with ThreadPoolExecutor(workers) as solvers, ThreadPoolExecutor(1) as printer:
        for entry in entries:
            reports.append(printer.submit(report_when_done, entry, solvers.submit(work, entry)))
            if len(reports) > 16 * workers:
                reports.popleft().result()
        for pending in reports:
            pending.result()


def with_progress(entries: Iterator[Entry], file: str, output: "Console") -> Generator[Entry, None, None]:
    from rich.console import Console
    from rich.progress import Progress

    yield from islice(entries, _LONG_FILE if sys.stderr.isatty() else None)
    # On one terminal the answers must go through the bar's console, to be printed above it.
    shared = sys.stdout.isatty()
    progress = Progress(
        console=output if shared else Console(stderr=True), transient=True, redirect_stdout=shared
    )
    if following := next(entries, None):
        with progress:
            task = progress.add_task("", total=_lines(file))
            for entry in chain([following], entries):
                progress.update(task, completed=entry.line)
                yield entry


def _lines(file: str) -> int | None:
    """None for a pipe, which can be read only once."""
    if file == "-" or not Path(file).is_file():
        return None
    with Path(file).open("rb") as stream:
        return sum(block.count(b"\n") for block in iter(lambda: stream.read(1 << 20), b""))
