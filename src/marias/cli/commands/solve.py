import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from itertools import chain, count, islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from marias.cli.answers import file_entries, print_error, print_json
from marias.cli.app import app
from marias.cli.options import AsJson, Language, RecordFile, catalogue
from marias.records import Entry, RecordError, read_names
from marias.rules import SEATS, WINNING_TOTAL, Action, Round

if TYPE_CHECKING:
    from rich.console import Console

_LONG_FILE = 100
"""The progress bar appears after so many records."""


class _Solution(NamedTuple):
    state: Round
    won: bool
    value: int | None = None
    moves: dict[Action, int] | None = None
    line: Sequence[Action] = ()


_Outcome = _Solution | RecordError


@app.command()
def solve(
    file: RecordFile,
    moves: Annotated[bool, typer.Option("--moves", help="Give the value of every legal action too.")] = False,
    won: Annotated[bool, typer.Option("--won", help="Only say whether the declarer wins. Faster.")] = False,
    workers: Annotated[int, typer.Option(min=1, max=64, help="Records to solve at once.")] = 1,
    as_json: AsJson = False,
    lang: Language = None,
) -> None:
    """Find the declarer's exact total if all play their best with open cards."""
    from marias.terminal.screen import Screen
    from marias.terminal.solution import show_solution

    if moves and won:
        raise typer.BadParameter("It gives no values, so it cannot go with --moves.", param_hint="--won")
    words = catalogue(lang)
    screen, numbers, status = Screen(words), count(1), 0

    def report(entry: Entry, outcome: _Outcome) -> None:
        nonlocal status
        number = next(numbers)
        if isinstance(outcome, RecordError):
            print_error(outcome, entry.line, words, as_json)
            status = 1
        elif as_json:
            print_json(_as_json(outcome))
        elif outcome.value is None:
            print(words("solve.won" if outcome.won else "solve.lost", line=entry.line), flush=True)
        else:
            screen.names = read_names(entry.data) or [words("game.seat", number=seat) for seat in SEATS]
            screen.heading(words("replay.title", number=number, line=entry.line))
            show_solution(screen, outcome.state, outcome.value, outcome.moves or {}, outcome.line)

    with closing(_with_progress(file_entries(file, words), file, screen.console)) as entries:
        _in_order(entries, _solving(moves, won, line=not as_json), report, workers)
    raise typer.Exit(status)


def _solving(moves: bool, won: bool, line: bool) -> Callable[[Entry], _Outcome]:
    from marias.search.solver import Solver

    this_thread = threading.local()

    def solve_entry(entry: Entry) -> _Outcome:
        try:
            state = entry.round()
        except RecordError as error:
            return error
        if state.trump is None:
            return RecordError("trump_not_declared")
        if not hasattr(this_thread, "solver"):
            this_thread.solver = Solver()
        solver: Solver = this_thread.solver
        if won:
            return _Solution(state, solver.won(state))
        value = solver.value(state)
        values = solver.moves(state) if moves else None
        return _Solution(
            state, value >= WINNING_TOTAL, value, values, solver.best_line(state) if line else ()
        )

    return solve_entry


def _in_order(
    entries: Iterator[Entry],
    work: Callable[[Entry], _Outcome],
    report: Callable[[Entry, _Outcome], None],
    workers: int,
) -> None:
    """Report each answer as soon as it is due, even while the next record is still to come through a pipe."""
    # The first record may have to wait for the compiler, which Ctrl-C can stop only in this thread.
    for entry in islice(entries, None if workers == 1 else 1):
        report(entry, work(entry))

    def report_when_done(entry: Entry, outcome: Future[_Outcome]) -> None:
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


def _with_progress(entries: Iterator[Entry], file: str, output: "Console") -> Generator[Entry, None, None]:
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


def _as_json(solution: _Solution) -> dict[str, object]:
    if solution.value is None:
        return {"won": solution.won}
    if solution.moves is None:
        return {"value": solution.value}
    moves = sorted((str(action), value) for action, value in solution.moves.items())
    return {"value": solution.value, "moves": dict(moves)}
