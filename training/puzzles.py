"""Find puzzles in rounds that the policy plays, and add them to a file. A second run goes on from there.

The cheap tests come first: the policy must prefer one action by far, and the solver must find every
different one worse. Only then are deals sampled, to confirm the answer from what the seat knows.
"""

import argparse
import json
import time
from collections import Counter
from collections.abc import Iterator
from itertools import takewhile
from math import prod
from pathlib import Path
from random import Random
from typing import NamedTuple

from marias.analysis.judgement import appraise
from marias.analysis.puzzle_making import (
    MOST_ANSWERS,
    best_with_open_cards,
    is_clear_fault,
    label_of,
    make_puzzle,
    write_move,
)
from marias.analysis.puzzles import Move, Puzzle, PuzzleLabel
from marias.rules import GAMES, Action, Game, Phase, Round, apply, legal_actions, new_round, view
from marias.search.evaluator import evaluator

DEALS = 300
MOST_MOVES = 3
WITH_BIDS = 0.1
"""The share of rounds whose bids are looked at. Nearly every round has a clear one, and each is costly."""
GUESS = 0.4
"""A card chosen at random may be right at most this often."""

Kind = tuple[str, int, bool]
"""The first theme, the level, and whether there are several moves."""


class Decision(NamedTuple):
    state: Round
    best: Action
    runner_up: Action | None
    """None unless the policy finds it clearly worse."""


def decisions(rng: Random, rules: Game, margin: float) -> Iterator[Decision]:
    """Of one round, where there is a choice."""
    state, with_bids = new_round(rng, rules, rng.randrange(3)), rng.random() < WITH_BIDS
    while state.turn is not None:
        best, *others = legal_actions(state)
        if others:
            (best, _), *rest = evaluator(view(state, state.turn)).policy().items()
            wanted = state.phase == Phase.PLAYING or (with_bids and len(others) < MOST_ANSWERS)
            clear = wanted and rest and rest[0][1] >= margin
            yield Decision(state, best, rest[0][0] if clear else None)
        state = apply(state, best)


def holds_with_open_cards(decision: Decision) -> bool:
    if decision.runner_up is None:
        return False
    best = best_with_open_cards(decision.state)
    return decision.best in best and decision.runner_up not in best


def candidates(made: list[Decision]) -> Iterator[list[Decision]]:
    """Each run of one seat's clear decisions about cards, and each clear bid."""
    for seat in range(3):
        own = [one for one in made if one.state.turn == seat]
        clear = [one if holds_with_open_cards(one) else None for one in own]
        for start, first in enumerate(clear):
            if first:
                length = MOST_MOVES if first.state.phase == Phase.PLAYING else 1
                yield [one for one in takewhile(bool, clear[start : start + length]) if one]


def hard_to_guess(states: list[Round]) -> bool:
    chances = (len(best_with_open_cards(state)) / len(legal_actions(state)) for state in states)
    return states[0].phase != Phase.PLAYING or prod(chances) <= GUESS


def confirmed(state: Round, best: Action) -> Move | None:
    """Every action does just the same as the best, or is a clear fault and worse with open cards too."""
    rated, open_best = appraise(view(state, state.turn), DEALS), best_with_open_cards(state)
    rated = tuple(sorted(rated, key=lambda one: one.action != best))
    same = [one.action for one in rated if one.loss == 0]
    faults = [one for one in rated if is_clear_fault(one) and one.action not in open_best]
    clear = best in same and open_best.issuperset(same) and len(same) + len(faults) == len(rated)
    return write_move(state, rated) if clear and faults and all(one.why for one in rated) else None


def confirm(run: list[Decision]) -> Puzzle | None:
    """As far as the run holds. It ends at a move with two right answers, since only one has a sequel."""
    moves: list[Move] = []
    for state, best, _ in run:
        if not (move := confirmed(state, best)):
            break
        moves.append(move)
        if move["answers"][1]["right"]:
            break
    states = [one.state for one in run[: len(moves)]]
    return make_puzzle(states, moves) if moves and hard_to_guess(states) else None


def kind_of(label: PuzzleLabel) -> Kind:
    return label["themes"][0], label["level"], label["moves"] > 1


def puzzle_in(made: list[Decision], kinds: Counter[Kind], room: int) -> Puzzle | None:
    """One of the rarest kind that has room."""
    runs = []
    for run in candidates(made):
        if hard_to_guess([one.state for one in run]) and (wrong := run[0].runner_up):
            runs.append((kinds[kind_of(label_of([one[:2] for one in run], wrong))], run))
    for count, run in sorted(runs, key=lambda pair: pair[0]):
        if count < room and (puzzle := confirm(run)) and kinds[kind_of(puzzle.label)] < room:
            return puzzle
    return None


def rechecked(puzzle: Puzzle) -> Puzzle | None:
    """With today's figures and reasons, unless the coach now judges one of its answers otherwise."""
    states, moves = [puzzle.state(number) for number in range(len(puzzle.moves))], []
    for state, old in zip(states, puzzle.moves, strict=True):
        right = [one["action"] for one in old["answers"] if one["right"]]
        rated = sorted(appraise(view(state, state.turn), DEALS), key=lambda one: str(one.action) != right[0])
        if any(one.grade.sound != (str(one.action) in right) for one in rated):
            return None
        moves.append(write_move(state, rated))
    return make_puzzle(states, moves)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("file", type=Path, help="the puzzles to add to; it is made if it is missing")
    parser.add_argument("--count", type=int, default=320, help="how many the file is to have")
    parser.add_argument("--seconds", type=float, default=600, help="stop the search after this long")
    parser.add_argument("--of-a-kind", type=int, default=12, help="the most with one theme, level and length")
    parser.add_argument("--margin", type=float, default=4, help="the policy's least lead, in its points")
    parser.add_argument("--recheck", action="store_true", help="first drop those that no longer hold")
    options = parser.parse_args()
    lines = options.file.read_text("utf-8").splitlines() if options.file.exists() else []
    found = [Puzzle(json.loads(line)) for line in lines]
    if options.recheck:
        found = list(filter(None, map(rechecked, found)))
        print(f"{len(found)} of {len(lines)} puzzles still hold")
    kinds = Counter(kind_of(puzzle.label) for puzzle in found)
    # Seeded by the last puzzle, so that a second run plays other rounds.
    rng, rounds = Random(found[-1].id if found else options.game), 0
    stop = time.monotonic() + options.seconds
    try:
        while len(found) < options.count and time.monotonic() < stop:
            rounds += 1
            made = list(decisions(rng, GAMES[options.game], options.margin))
            if puzzle := puzzle_in(made, kinds, options.of_a_kind):
                kinds[kind_of(puzzle.label)] += 1
                found.append(puzzle)
    finally:
        text = "".join(json.dumps(puzzle.data, separators=(",", ":")) + "\n" for puzzle in found)
        options.file.write_text(text, "utf-8")
    print(f"{len(found)} puzzles, after {rounds} rounds: {dict(sorted(kinds.items()))}")


if __name__ == "__main__":
    main()
