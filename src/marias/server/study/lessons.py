"""Lessons. The server keeps nothing: each request replays the learner's actions."""

from collections.abc import Iterable
from typing import Any

from fastapi import APIRouter
from pydantic import Field
from typing_extensions import TypedDict

from marias.analysis.lessons import Lesson, attempt, course, lessons
from marias.records import parse_action, texts, write, write_view
from marias.records.shapes import TextJson, ViewJson
from marias.rules import DEFAULT_RULES
from marias.server.api.shapes import Body
from marias.tables.errors import TableError

router = APIRouter(prefix="/lessons")


class Attempt(Body):
    actions: list[str] = Field([], max_length=20)


class LessonLabel(TypedDict):
    id: str
    game: str
    title: str
    extra: bool


class LessonAnswer(LessonLabel):
    actions: list[str]
    step: int
    steps: int
    done: bool
    view: ViewJson
    text: TextJson
    mistake: TextJson | None
    solution: str | None
    next: str | None


@router.get("")
async def all_lessons(game: str = DEFAULT_RULES.game) -> dict[str, list[LessonLabel]]:
    """One game's lessons, in the order of teaching."""
    if not (names := course(game)):
        raise TableError("no_such_lesson")
    return {"lessons": [_label(lessons()[name]) for name in names]}


@router.post("/{lesson}")
async def learn(lesson: str, body: Attempt) -> LessonAnswer:
    """Where these actions of the learner lead, and what is wrong with the first that is not accepted."""
    if not (found := lessons().get(lesson)):
        raise TableError("no_such_lesson")
    standing, mistake = attempt(found, (parse_action(text, rules=found.start.rules) for text in body.actions))
    at_rest: Any = {"legal": [], "offers": {}, "refused": {}, "prompt": None} if standing.done else {}
    return {
        **_label(found),
        "actions": texts(standing.accepted),
        "step": len(standing.accepted),
        "steps": len(standing.lesson.steps),
        "done": standing.done,
        "view": write_view(standing.seen) | at_rest,
        "text": write(standing.task),
        "mistake": write(mistake),
        "solution": write(standing.solution),
        "next": following(lesson, course(found.game)),
    }


def following(name: str, names: Iterable[str]) -> str | None:
    order = [*names, None]
    return order[order.index(name) + 1]


def _label(lesson: Lesson) -> LessonLabel:
    return {"id": lesson.id, "game": lesson.game, "title": f"lesson.{lesson.id}.title", "extra": lesson.extra}
