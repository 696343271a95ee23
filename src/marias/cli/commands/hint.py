from itertools import count
from typing import Annotated

import typer

from marias.cli.answers import answer_each, print_json
from marias.cli.app import app
from marias.cli.options import Language, catalogue
from marias.records import Entry, RecordError, read_view, write
from marias.rules import CommonRefusal
from marias.search.errors import ImpossibleViewError
from marias.search.games import has_evaluator


@app.command()
def hint(
    file: Annotated[str, typer.Argument(metavar="FILE", help="Views, or - for standard input.")],
    as_json: Annotated[bool, typer.Option("--json", help="Write one JSON line for each view.")] = False,
    lang: Language = None,
) -> None:
    """Recommend an action from one seat's cards and what was played."""
    from marias.analysis import judgement
    from marias.analysis.board.positions import main_line
    from marias.analysis.board.sources import source_of
    from marias.terminal.advice import show_hint
    from marias.terminal.screen import Screen

    words, numbers = catalogue(lang), count(1)

    def answer(entry: Entry) -> None:
        number, seen = next(numbers), read_view(entry.value())
        main_line(source_of(seen))  # names the action that no deal allows
        if not seen.on_turn:
            raise RecordError(CommonRefusal.ROUND_OVER if seen.turn is None else CommonRefusal.NOT_YOUR_TURN)
        if not has_evaluator(seen.rules):
            raise RecordError("no_analysis")
        try:
            if as_json:
                return print_json(write(judgement.hint(seen)))
            screen = Screen(words)
            screen.open_record(entry, number)
            return show_hint(screen, seen)
        except ImpossibleViewError:
            raise RecordError("impossible_view") from None

    raise typer.Exit(answer_each(file, words, as_json, answer))
