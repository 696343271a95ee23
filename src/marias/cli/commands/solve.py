import threading
from collections.abc import Callable, Sequence
from contextlib import closing
from itertools import count
from typing import Annotated, NamedTuple

import typer

from marias.cli.answers import file_entries, print_error, print_json
from marias.cli.app import app
from marias.cli.long_files import in_order, with_progress
from marias.cli.options import AsJson, Language, RecordFile, catalogue
from marias.records import Entry, RecordError
from marias.rules import Action, Phase, Round, text
from marias.search.games import game_module, winning_value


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
    """Find the exact total or payment with open cards."""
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
            lost = game_module("search", outcome.state.rules, "objective").NOT_WON
            print(words.told(text("solve.won") if outcome.won else lost, line=entry.line), flush=True)
        else:
            screen.open_record(entry, number)
            show_solution(screen, outcome.state, outcome.value, outcome.moves or {}, outcome.line)

    with closing(with_progress(file_entries(file, words), file, screen.console)) as entries:
        in_order(entries, _solving(moves, won, line=not as_json), report, workers)
    raise typer.Exit(status)


def _solving(moves: bool, won: bool, line: bool) -> Callable[[Entry], _Outcome]:
    from marias.search.solver import Solver

    this_thread = threading.local()

    def solve_entry(entry: Entry) -> _Outcome:
        try:
            state = entry.round()
        except RecordError as error:
            return error
        if state.phase not in (Phase.PLAYING, Phase.FINISHED):
            return RecordError("doubling_not_over" if state.contract else "trump_not_declared")
        if not hasattr(this_thread, "solver"):
            this_thread.solver = Solver()
        solver: Solver = this_thread.solver
        if won:
            return _Solution(state, solver.won(state))
        value = solver.value(state)
        values = solver.moves(state) if moves else None
        best_line = solver.best_line(state) if line else ()
        return _Solution(state, value >= winning_value(state.rules), value, values, best_line)

    return solve_entry


def _as_json(solution: _Solution) -> dict[str, object]:
    if solution.value is None:
        return {"won": solution.won}
    if solution.moves is None:
        return {"value": solution.value}
    moves = sorted((str(action), value) for action, value in solution.moves.items())
    return {"value": solution.value, "moves": dict(moves)}
