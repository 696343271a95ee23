"""A review: each decision's grade, and apart from it what the action cost as the cards lay."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Annotated, NamedTuple

from typing_extensions import TypedDict

from marias.analysis.reasons import worded
from marias.analysis.verdicts import Unit, Verdict
from marias.records import Json, write
from marias.records.shapes import Written
from marias.rules import Action, Game, Round, Seat, Text, View, history, view
from marias.search.fingerprint import fingerprint
from marias.search.games import game_module, winning_value

MATTERED = 3


@cache
def method() -> str:
    """Changes with the code and the weights that reviews come from, so that stored ones are made again."""
    return fingerprint("analysis", "bots", "search", "rules")


class Decision(NamedTuple):
    """An action that had an alternative, with all that its seat knew."""

    seen: View
    action: Action


class Judged(NamedTuple):
    seen: View
    action: Action
    verdict: Verdict
    open_loss: int | None

    @property
    def unlucky(self) -> bool:
        least: int = game_module("analysis", self.seen.rules, "grades").UNLUCKY
        return self.verdict.grade.sound and (self.open_loss or 0) >= least


def unit_of(rules: Game) -> Unit:
    """Unless the sheet counts wins, a better action can have a lower chance of winning."""
    unit: Unit = game_module("analysis", rules, "grades").unit(rules)
    return unit


def decisions_of(state: Round, seat: Seat | None = None) -> list[Decision]:
    """One seat's, or everybody's."""
    made = (Decision(view(before, before.turn), action) for before, action in history(state))
    return [one for one in made if seat in (None, one.seen.seat) and len(one.seen.legal) > 1]


def with_open_cards(decision: Decision, verdict: Verdict, values: Sequence[int | None]) -> Judged:
    seen, index = decision.seen, len(decision.seen.actions)
    before, after = values[index : index + 2]
    if before is None or after is None:
        return Judged(*decision, verdict, None)
    return Judged(*decision, verdict, before - after if seen.seat == seen.declarer else after - before)


def mattered(judged: Iterable[Judged]) -> list[Judged]:
    faults = [one for one in judged if not one.verdict.grade.sound]
    return sorted(faults, key=lambda one: -one.verdict.expected_loss)[:MATTERED]


def given_away(judged: Iterable[Judged]) -> float:
    return round(sum((one.verdict.expected_loss for one in judged if not one.verdict.grade.sound), 0.0), 2)


_DECISION = Written(
    Verdict,
    index=int,
    seat=int,
    phase=str,
    action=str,
    words=Text,
    best_words=Text,
    open_loss=int | None,
    unlucky=bool,
)


class Review(TypedDict):
    done: bool
    progress: dict[str, int]
    unit: Unit
    line: int
    values: list[int | None]
    decisions: list[Annotated[Json, _DECISION]]
    mattered: list[int]
    given_away: float | None


def write_review(
    rules: Game, judged: Sequence[Judged], values: Sequence[int | None], total: int, done: bool
) -> Review:
    """As far as it has come."""
    return {
        "done": done,
        "progress": {"done": len(judged), "total": total},
        "unit": unit_of(rules),
        "line": winning_value(rules),
        "values": list(values),
        "decisions": [_write_decision(one) for one in judged],
        "mattered": [len(one.seen.actions) for one in mattered(judged)],
        "given_away": given_away(judged) if done else None,
    }


def _write_decision(one: Judged) -> Json:
    seen, action, verdict, open_loss = one
    made = {
        "index": len(seen.actions),
        "seat": seen.seat,
        "phase": str(seen.phase),
        "action": str(action),
        **write(verdict),
    }
    words = {"words": worded(seen, action), "best_words": worded(seen, verdict.best)}
    return {**made, **write(words), "open_loss": open_loss, "unlucky": one.unlucky}
