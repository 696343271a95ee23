"""A review, with the decisions that mattered first."""

from collections.abc import Sequence
from functools import partial

from rich import box
from rich.padding import Padding
from rich.table import Table

from marias.analysis.review import Judged, given_away, mattered, unit_of
from marias.rules import SEATS, Phase, Round, Seat, View, history
from marias.search.games import winning_value
from marias.terminal.advice import figure, in_unit, named, percent
from marias.terminal.narration import tell_result
from marias.terminal.screen import Screen, coloured, faces, grid


def show_review(
    screen: Screen, state: Round, seat: Seat | None, judged: Sequence[Judged], values: Sequence[int | None]
) -> None:
    words, worst, said = screen.words, mattered(judged), partial(in_unit, screen, state.rules)
    screen.say(words("review_text.mattered" if worst else "review_text.flawless"), "bold")
    for one in worst:
        _show_fault(screen, one)
    if judged:
        screen.show(_all_decisions(screen, judged))
        screen.say(said("review_text.legend"), "dim")
    if course := _by_trick(state, values):
        screen.say()
        screen.say(said("review_text.course", line=winning_value(state.rules)))
        screen.say(" → ".join(map(str, course)))
    if state.result:
        tell_result(screen, state)
    lost = {s: given_away([one for one in judged if one.seen.seat == s]) for s in SEATS if seat in (None, s)}
    points = " · ".join(f"{screen.names[s]}: {figure(screen, points)}" for s, points in lost.items())
    screen.say(said("review_text.given_away", points=points))


def _show_fault(screen: Screen, one: Judged) -> None:
    words, seen, verdict = screen.words, one.seen, one.verdict
    said = partial(in_unit, screen, seen.rules)
    assert seen.seat is not None
    screen.say()
    screen.say(
        f"{_when(screen, seen)} · {screen.names[seen.seat]} · {words(f'grade.{verdict.grade}')}", "bold"
    )
    rows = {"review_text.held": faces(seen.contract.arranged(seen.hand) if seen.contract else seen.hand)}
    if seen.phase == Phase.BIDDING and seen.talon:
        rows["game.talon"] = faces(seen.talon)
    if seen.trump is not None:
        rows["game.trump"] = screen.suit(seen.trump)
    if terms := seen.rules.terms(seen.board):
        rows["table.terms"] = " · ".join(map(screen.told, terms))
    if seen.trick and seen.board.leader is not None:
        rows["game.trick"] = screen.played(seen.board.leader, seen.trick)
    rows["review_text.played"] = named(screen, seen, one.action)
    rows["review_text.better"] = named(screen, seen, verdict.best)
    sentences = [screen.told(why) for why in (verdict.why, verdict.contrast) if why]
    sentences.append(said("review_text.cost", loss=figure(screen, verdict.expected_loss)))
    if one.open_loss is not None:
        sentences.append(said("review_text.open", loss=one.open_loss))
    if verdict.chance is not None and verdict.best_chance is not None:
        own, best = percent(verdict.chance), percent(verdict.best_chance)
        if own < best:
            sentences.append(words("review_text.chances", percent=own, best=best))
        elif own > best and unit_of(seen.rules) != "wins":
            sentences.append(words("review_text.chances", percent=own, best=best))
            sentences.append(said("review_text.points_count"))
    for part in (grid((words(key), line) for key, line in rows.items()), coloured(" ".join(sentences))):
        screen.show(Padding.indent(part, 2))


def _all_decisions(screen: Screen, judged: Sequence[Judged]) -> Table:
    words = screen.words
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for heading in ("game.trick", "", "review_text.played", "review_text.grade", "review_text.better"):
        table.add_column(heading and words(heading), overflow="fold")
    for heading in ("review_text.loss", "review_text.open_loss"):
        table.add_column(words(heading), justify="right", no_wrap=True)
    for one in judged:
        seen, verdict = one.seen, one.verdict
        assert seen.seat is not None
        table.add_row(
            str(len(seen.tricks) + 1) if seen.phase == Phase.PLAYING else "",
            screen.names[seen.seat],
            coloured(named(screen, seen, one.action)),
            words(f"grade.{verdict.grade}"),
            coloured("" if verdict.grade.sound else named(screen, seen, verdict.best)),
            figure(screen, verdict.expected_loss) if verdict.expected_loss else "",
            f"{'*' * one.unlucky}{one.open_loss or ''}",
            style="" if verdict.grade.sound else "bold",
        )
    return table


def _when(screen: Screen, seen: View) -> str:
    if seen.phase == Phase.PLAYING:
        return screen.words("review_text.trick", number=len(seen.tricks) + 1)
    return screen.words(f"statistics.phase.{seen.phase}")


def _by_trick(state: Round, values: Sequence[int | None]) -> list[int]:
    steps = [*(before for before, _ in history(state)), state]
    return [v for step, v in zip(steps, values, strict=True) if v is not None and not step.trick]
