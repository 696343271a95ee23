"""Lessons: prepared deals that are played through the rules engine. Each game's are in its `lessons.toml`."""

import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache, reduce
from importlib.resources import files
from typing import TypeVar

from marias.records import Json, parse_action, read_record, refusal_details, texts
from marias.records.rounds import ROUND_FORMAT
from marias.rules import GAMES, Action, Game, Round, Text, View, apply, text, view

T = TypeVar("T")

LEARNER = 0
_FOLDERS = files("marias.analysis.games")


@dataclass(frozen=True)
class Step:
    """Both tables are keyed by patterns of actions, such as `play ?H`. The first that fits counts."""

    right: Mapping[str, list[str]]
    """The other seats' replies."""
    wrong: Mapping[str, str]
    """The name of the explanation."""


@dataclass(frozen=True)
class Lesson:
    id: str
    extra: bool
    start: Round
    steps: tuple[Step, ...]

    @property
    def game(self) -> str:
        return self.start.rules.game


@dataclass(frozen=True)
class Standing:
    """A learner part of the way through a lesson."""

    lesson: Lesson
    state: Round
    accepted: tuple[Action, ...] = ()

    @property
    def seen(self) -> View:
        return view(self.state, LEARNER)

    @property
    def done(self) -> bool:
        return len(self.accepted) == len(self.lesson.steps)

    @property
    def solution(self) -> Action | None:
        legal = () if self.done else self.seen.legal
        return next((action for action in legal if _fitting(self._step.right, action) is not None), None)

    @property
    def task(self) -> Text:
        return self._text("done" if self.done else str(len(self.accepted) + 1))

    def mistake(self, action: Action) -> Text | None:
        """Why this action is not accepted now, or None if it is."""
        if self.done:
            return text("lesson.over")
        if refusal := self.seen.refusal(action):
            return text(f"reason.{refusal}", **refusal_details(self.state.board, refusal))
        if _fitting(self._step.right, action) is not None:
            return None
        return self._text(f"{len(self.accepted) + 1}.{_fitting(self._step.wrong, action)}")

    def after(self, action: Action) -> "Standing":
        """After an action that is no mistake, and the replies to it."""
        replies = (parse_action(r, rules=self.state.rules) for r in _fitting(self._step.right, action) or ())
        return Standing(self.lesson, reduce(apply, [action, *replies], self.state), (*self.accepted, action))

    @property
    def _step(self) -> Step:
        return self.lesson.steps[len(self.accepted)]

    def _text(self, name: str) -> Text:
        """A text may name the trump, the suit that is or should be led, and the solution's cards."""
        seen, solution = self.seen, self.solution
        card = getattr(solution, "card", seen.chosen)
        led = seen.trick[0] if seen.trick else card
        trumps = (getattr(solution, "trump", None), seen.trump, seen.chosen and seen.chosen.suit)
        details = {
            "trump": next((suit for suit in trumps if suit is not None), None),
            "suit": led and led.suit,
            "card": card,
            "cards": texts(getattr(solution, "cards", ())) or None,
        }
        return text(f"lesson.{self.lesson.id}.{name}", **{k: v for k, v in details.items() if v is not None})


def attempt(lesson: Lesson, actions: Iterable[Action]) -> tuple[Standing, Text | None]:
    """How far these actions get, and what is wrong with the first that is not accepted."""
    standing = Standing(lesson, lesson.start)
    for action in actions:
        if mistake := standing.mistake(action):
            return standing, mistake
        standing = standing.after(action)
    return standing, None


@cache
def lessons() -> dict[str, Lesson]:
    """By id, in the order of teaching."""
    return {
        name: _read_lesson(name, rules, fields)
        for game, rules in GAMES.items()
        for name, fields in tomllib.loads((_FOLDERS / game / "lessons.toml").read_text("utf-8")).items()
    }


def course(game: str) -> list[str]:
    """The ids of one game's lessons. They build on those of the games before it."""
    return [name for name, lesson in lessons().items() if lesson.game == game]


def _read_lesson(name: str, rules: Game, fields: Json) -> Lesson:
    record = {
        "format": f"{ROUND_FORMAT}/{rules.format_version}",
        "rules": {"game": rules.game, **fields.get("rules", {})},
        "dealer": fields["dealer"],
        "hands": [hand.split() for hand in fields["hands"]],
        "talon": fields["talon"].split(),
        "actions": fields["actions"],
    }
    steps = tuple(Step(step["right"], step.get("wrong", {})) for step in fields["steps"])
    return Lesson(name, fields.get("extra", False), read_record(record), steps)


def _fitting(patterns: Mapping[str, T], action: Action) -> T | None:
    return next((value for pattern, value in patterns.items() if fnmatchcase(str(action), pattern)), None)
