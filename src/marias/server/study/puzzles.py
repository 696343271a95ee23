"""Puzzles: a view goes out, and the solution and the hidden cards only in answer to an attempt."""

import time

from fastapi import APIRouter
from pydantic import Field
from typing_extensions import TypedDict

from marias.analysis.puzzles import Puzzle, PuzzleLabel, RatedAnswer, puzzles
from marias.analysis.reasons import worded
from marias.records import parse_action, refused, write, write_view
from marias.records.shapes import RecordJson, TextJson, ViewJson
from marias.rules import apply, view
from marias.server.api.common import Anyone, Caller
from marias.server.api.shapes import Body
from marias.storage.mistakes import Mistake, mistakes_of, note_answer
from marias.tables.errors import TableError
from marias.tables.snapshots import timestamp

router = APIRouter()


class Answer(Body):
    action: str
    move: int = Field(0, ge=0, description="Which of the puzzle's moves, from 0")


class OwnMistake(PuzzleLabel):
    table: str
    number: int
    due: str | None
    ready: bool
    streak: int


class PosedPuzzle(PuzzleLabel):
    view: ViewJson
    next: str | None


class WordedAnswer(RatedAnswer):
    words: TextJson


class PuzzleVerdict(TypedDict):
    correct: bool
    best: str
    best_words: TextJson
    gain: float
    loss: float
    chance: float | None
    why: TextJson
    contrast: TextJson | None
    answers: list[WordedAnswer]
    view: ViewJson
    sequel: ViewJson | None
    record: RecordJson | None
    mistake: OwnMistake | None


@router.get("/puzzles")
async def all_puzzles(game: str | None = None) -> dict[str, list[PuzzleLabel]]:
    return {"puzzles": [one.label for one in puzzles().values() if game in (None, one.label["game"])]}


@router.get("/mistakes")
async def own_mistakes(caller: Anyone) -> dict[str, list[OwnMistake]]:
    """The puzzles from this player's own rounds that are not mastered yet, in the order of their dates."""
    found = await caller.db.read(mistakes_of, caller.store.database, caller.player())
    return {"mistakes": [_write_mistake(one) for one in sorted(found, key=lambda one: one.due or 0)]}


@router.get("/puzzles/{puzzle}")
async def pose(puzzle: str, caller: Anyone) -> PosedPuzzle:
    found, mistake = await _find(puzzle, caller)
    ids = [] if mistake else list(puzzles())
    following = ids[ids.index(puzzle) + 1] if puzzle in ids[:-1] else None
    return {**found.label, "view": write_view(found.seen()), "next": following}


@router.post("/puzzles/{puzzle}")
async def answer(puzzle: str, body: Answer, caller: Anyone) -> PuzzleVerdict:
    found, mistake = await _find(puzzle, caller)
    if body.move >= len(found.moves):
        raise TableError("no_such_puzzle")
    state, move, last = found.state(body.move), found.moves[body.move], body.move + 1 == len(found.moves)
    rules, seen = state.rules, view(state, state.turn)
    action = parse_action(body.action, rules=rules)
    if refusal := seen.refusal(action):
        raise refused(state.board, refusal)
    answers: list[WordedAnswer] = [
        {**one, "words": write(worded(seen, parse_action(one["action"], rules=rules)))}
        for one in move["answers"]
    ]
    best, given = answers[0], next(one for one in answers if one["action"] == str(action))
    if mistake:
        mistake = await caller.db.write(
            note_answer, caller.store.database, mistake, given["right"], time.time()
        )
    after = apply(state, action if given["right"] else parse_action(best["action"], rules=rules))
    return {
        "correct": given["right"],
        "best": best["action"],
        "best_words": best["words"],
        "gain": min(one["loss"] for one in answers if not one["right"]),
        "loss": given["loss"],
        "chance": move["chance"],
        "why": given["why"],
        "contrast": given["contrast"],
        "answers": answers,
        "view": write_view(view(after, seen.seat)),
        "sequel": None if last else write_view(found.seen(body.move + 1)),
        "record": found.data["record"] if last else None,
        "mistake": mistake and _write_mistake(mistake),
    }


async def _find(puzzle: str, caller: Caller) -> tuple[Puzzle, Mistake | None]:
    if puzzle in puzzles():
        return puzzles()[puzzle], None
    if puzzle.startswith("own-") and puzzle.isprintable():
        for mistake in await caller.db.read(mistakes_of, caller.store.database, caller.player(), puzzle):
            return mistake.puzzle, mistake
    raise TableError("no_such_puzzle")


def _write_mistake(mistake: Mistake) -> OwnMistake:
    played, puzzle, due, streak = mistake
    return {
        **puzzle.label,
        "table": played.table_id,
        "number": played.number,
        "due": None if due is None else timestamp(due),
        "ready": due is not None and due <= time.time(),
        "streak": streak,
    }
