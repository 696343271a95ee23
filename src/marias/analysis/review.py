"""A review: each decision's grade, and apart from it what the action cost as the cards lay."""

from collections.abc import Sequence
from typing import NamedTuple

from marias.analysis.texts import write_text
from marias.analysis.verdicts import Verdict
from marias.records import Json
from marias.rules import WINNING_TOTAL, Action, Round, Seat, View, history, view

UNLUCKY = 5
"""An open-card loss from which a sound decision is pointed out as bad luck."""
MATTERED = 3


class Decision(NamedTuple):
    """An action that had an alternative, with all that its seat knew."""

    seen: View
    action: Action

    @property
    def place(self) -> int:
        """Its index in the record's actions."""
        return len(self.seen.board.actions)


def decisions_of(state: Round, seat: Seat | None = None) -> list[Decision]:
    """One seat's, or everybody's."""
    made = (Decision(view(before, before.turn), action) for before, action in history(state))
    return [one for one in made if seat in (None, one.seen.seat) and len(one.seen.legal) > 1]


def open_loss(decision: Decision, values: Sequence[int | None]) -> int | None:
    before, after = values[decision.place : decision.place + 2]
    if before is None or after is None:
        return None
    return before - after if decision.seen.seat == decision.seen.declarer else after - before


def write_review(
    decisions: Sequence[Decision], values: Sequence[int | None], verdicts: Sequence[Verdict]
) -> Json:
    """As far as it has come: the values are worked out first, and then the verdicts in order."""
    judged = list(zip(decisions, verdicts, strict=False))
    faults = [(verdict.expected_loss, one.place) for one, verdict in judged if not verdict.grade.sound]
    faults.sort(key=lambda fault: -fault[0])
    done = bool(values) and len(verdicts) == len(decisions)
    return {
        "done": done,
        "progress": {"done": len(verdicts), "total": len(decisions)},
        "line": WINNING_TOTAL,
        "values": list(values),
        "decisions": [_write_decision(one, verdict, open_loss(one, values)) for one, verdict in judged],
        "mattered": [place for _, place in faults[:MATTERED]],
        "given_away": round(sum(loss for loss, _ in faults), 2) if done else None,
    }


def _write_decision(decision: Decision, verdict: Verdict, lost: int | None) -> Json:
    return {
        "index": decision.place,
        "seat": decision.seen.seat,
        "action": str(decision.action),
        "best": str(verdict.best),
        "expected_loss": verdict.expected_loss,
        "noise": verdict.noise,
        "open_loss": lost,
        "grade": verdict.grade.value,
        "chance": verdict.chance,
        "best_chance": verdict.best_chance,
        "unlucky": verdict.grade.sound and (lost or 0) >= UNLUCKY,
        "why": write_text(verdict.why),
    }
