"""A puzzle's answer is clearly best from what the seat knows, and as good as any with open cards."""

import hashlib
import json
from collections.abc import Sequence
from functools import cache, lru_cache, reduce
from random import Random

from marias.analysis.contrast import explain
from marias.analysis.judgement import appraisals_of
from marias.analysis.puzzles import Move, Puzzle, PuzzleLabel, RatedAnswer
from marias.analysis.themes import themes
from marias.analysis.verdicts import Appraisal, Grade
from marias.bots import bot
from marias.records import parse_action, write, write_record, write_view
from marias.rules import Action, Phase, Round, apply, history, legal_actions, text, view
from marias.search.evaluator import Evaluation, evaluate, evaluator
from marias.search.solver import Solver

DEALS = 200
PLAIN_REASON = "puzzle.why.average"
"""It stands in where the coach has no reason."""
_NO_REASONS = ("why.vs.equal", "why.vs.same", "why.vs.close")
MOST_ANSWERS = 32
"""A discard has more, and too many of them are about as good as the best."""
_IDENTITY = ("format", "rules", "dealer", "seat", "hand", "talon", "actions")

_solver = cache(Solver)


@lru_cache(64)
def played_out(state: Round) -> Round:
    """The policy bids and doubles, and the solver plays the cards."""
    while state.turn is not None and state.phase != Phase.PLAYING:
        state = apply(state, next(iter(evaluator(view(state, state.turn)).policy())))
    return state if state.turn is None else reduce(apply, _solver().best_line(state), state)


@lru_cache(64)
def best_with_open_cards(state: Round) -> frozenset[Action]:
    assert state.turn is not None
    if state.phase == Phase.PLAYING:
        sign = 1 if state.turn == state.declarer else -1
        values = {action: sign * value for action, value in _solver().moves(state).items()}
    else:
        results = {action: played_out(apply(state, action)).result for action in legal_actions(state)}
        # Twice the edge, and 0 if all pass.
        values = {a: 3 * r.points[state.turn] - sum(r.points) if r else 0 for a, r in results.items()}
    return frozenset(action for action, value in values.items() if value == max(values.values()))


def sampled(state: Round, deals: int) -> Evaluation:
    """From the view alone, and on other deals than a review's."""
    seen = view(state, state.turn)
    return evaluate(seen, Random(" ".join(map(str, ("puzzle", seen.dealt, *seen.actions)))), deals)


def is_clear_fault(rated: Appraisal) -> bool:
    return rated.grade in (Grade.MISTAKE, Grade.BLUNDER)


def write_move(found: Evaluation, rated: Sequence[Appraisal]) -> Move:
    """Whatever a review would not fault is right. The first right one in `rated` counts as the best."""
    runner_up = next(one for one in rated if not one.grade.sound)

    def answer(one: Appraisal) -> RatedAnswer:
        right, why, contrast = one.grade.sound, one.why, one.contrast
        if right:
            why, contrast = explain(found, one.action, over=runner_up.action)
        if why is None or why.key in _NO_REASONS:
            why = text(PLAIN_REASON, action=(runner_up if right else one).words)
        texts = write(why), write(contrast)
        return RatedAnswer(
            action=str(one.action), right=right, loss=one.loss, why=texts[0], contrast=texts[1]
        )

    answers = [answer(one) for one in sorted(rated, key=lambda one: not one.grade.sound)]
    chance = next(one.chance for one in rated if one.grade.sound)
    return {"index": len(found.evaluator.seen.actions), "chance": chance, "answers": answers}


def label_of(steps: Sequence[tuple[Round, Action]], wrong: Action) -> PuzzleLabel:
    """Each step is a position and its best action. `wrong` is the next best in the first one."""
    state, best = steps[0]
    seen = write_view(view(state, state.turn))
    identity = json.dumps({field: value for field, value in seen.items() if field in _IDENTITY})
    playing, role = state.phase == Phase.PLAYING, "declarer" if state.turn == state.declarer else "defender"
    beyond_rules_of_thumb = any(
        bot("beginner")(view(one, one.turn), Random(0)) not in best_with_open_cards(one) for one, _ in steps
    )
    return {
        "id": hashlib.sha256(identity.encode()).hexdigest()[:8],
        "game": state.rules.game,
        "task": "bid" if not playing else "follow" if state.trick else "lead",
        "role": None if state.declarer is None else role,
        "themes": themes(state, best, played_out(apply(state, best)), played_out(apply(state, wrong))),
        "level": 1 + beyond_rules_of_thumb + (len(steps) > 1),
        "moves": len(steps),
    }


def make_puzzle(states: Sequence[Round], moves: list[Move]) -> Puzzle:
    def action(answer: RatedAnswer) -> Action:
        return parse_action(answer["action"], rules=states[0].rules)

    steps = [(state, action(move["answers"][0])) for state, move in zip(states, moves, strict=True)]
    wrong = action(next(one for one in moves[0]["answers"] if not one["right"]))
    return Puzzle(
        {"label": label_of(steps, wrong), "record": write_record(apply(*steps[-1])), "moves": moves}
    )


def from_mistake(played: Round, index: int, deals: int = DEALS) -> Puzzle | None:
    state, mistake = list(history(played))[index]
    if len(legal_actions(state)) > MOST_ANSWERS:
        return None
    rated = appraisals_of(found := sampled(state, deals))
    clear = any(one.action == mistake and is_clear_fault(one) for one in rated)
    if not clear or rated[0].action not in best_with_open_cards(state):
        return None
    puzzle = make_puzzle([state], [write_move(found, rated)])
    puzzle.label["id"] = f"own-{puzzle.id}"
    return puzzle
