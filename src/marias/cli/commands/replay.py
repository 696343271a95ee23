from collections import Counter
from itertools import count

import typer

from marias.cli.answers import answer_each, print_json
from marias.cli.app import app
from marias.cli.options import AsJson, Language, RecordFile, catalogue
from marias.i18n import Catalogue
from marias.records import Entry, texts, write_result
from marias.records.shuffles import check_shuffle
from marias.rules import Phase, legal_actions


@app.command()
def replay(file: RecordFile, as_json: AsJson = False, lang: Language = None) -> None:
    """Check recorded rounds and show them trick by trick."""
    words = catalogue(lang)
    raise typer.Exit(answer_each(file, words, True, _state_as_json) if as_json else _show(file, words))


def _state_as_json(entry: Entry) -> None:
    state = entry.round()
    legal = sorted(texts(legal_actions(state)))
    answer = {"phase": state.phase, "turn": state.turn, "legal": legal, "result": write_result(state.result)}
    proof = check_shuffle(entry.data, state)
    print_json(answer | ({"commitment": proof["commitment"]} if proof else {}))


def _show(file: str, words: Catalogue) -> int:
    from marias.terminal.narration import by_name, sheet_line
    from marias.terminal.replay import show_round
    from marias.terminal.screen import Screen

    screen, numbers, finished = Screen(words), count(1), 0
    # By name, since people change seats at a table of four. The number keeps namesakes apart.
    totals: Counter[tuple[str, int]] = Counter()

    def show(entry: Entry) -> None:
        nonlocal finished
        number, state = next(numbers), entry.round()
        proof = check_shuffle(entry.data, state)
        with screen.page():
            screen.open_record(entry, number)
            show_round(screen, state)
            if proof:
                screen.say(words("replay.shuffle"), "dim")
                screen.say(proof["commitment"], "dim")
        if state.phase == Phase.FINISHED:
            finished += 1
            for seat, (name, points) in enumerate(sheet_line(screen, state)):
                totals[name, screen.names[:seat].count(name)] += points

    status = answer_each(file, words, False, show)
    if finished > 1:
        screen.heading(words("replay.totals", count=finished))
        screen.say(by_name((name, points) for (name, _), points in totals.items()), "bold")
    return status
