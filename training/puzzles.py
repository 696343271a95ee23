"""Find puzzles in rounds that the policy plays, and add them to a file. A second run goes on from there.

The cheap tests come first: the solver must find some actions worse than the policy's choice, and the policy
must agree by far. Only then are deals sampled, to confirm the answer from what the seat knows.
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
from statistics import median_high
from typing import NamedTuple

from marias.analysis.judgement import appraisals_of
from marias.analysis.puzzle_making import (
    DEALS,
    MOST_ANSWERS,
    PLAIN_REASON,
    best_with_open_cards,
    is_clear_fault,
    label_of,
    make_puzzle,
    sampled,
    write_move,
)
from marias.analysis.puzzles import Move, Puzzle, PuzzleLabel
from marias.bots import bot
from marias.rules import GAMES, Action, Game, Phase, Round, apply, legal_actions, new_round, view
from marias.search.evaluator import evaluator

MOST_MOVES = 3
MARGIN = 3
"""The policy's points by which it must rate every wrong answer below its choice."""
GUESS = 0.4
"""A card chosen at random may be right at most this often."""
WITH_BIDS = 0.1
"""The share of rounds whose bids are looked at. Nearly every round has a clear one, and each is costly."""
DRAWS = 12

Kind = tuple[str, int, bool]
"""The first theme, the level, and whether there are several moves."""


class Decision(NamedTuple):
    state: Round
    best: Action
    wrong: Action | None
    """The best of the wrong answers. None unless the policy and the solver agree about them."""


def rare_contract(rng: Random, rules: Game, played: Counter[str]) -> Round:
    """Of some deals that `beginner` bids, one with the contract played least so far, at its first lead."""
    found: dict[str, Round] = {}
    for _ in range(DRAWS):
        state = new_round(rng, rules, rng.randrange(3))
        while state.turn is not None and state.phase != Phase.PLAYING:
            state = apply(state, bot("beginner")(view(state, state.turn), rng))
        if state.turn is not None:
            found[rules.contract_key(state.board)] = state
    contract = min(found, key=played.__getitem__, default="")
    played[contract] += 1
    return found.get(contract, state)


def decisions(state: Round, with_bids: bool) -> Iterator[Decision]:
    """To the end of the round, where there is a choice."""
    while state.turn is not None:
        best, *others = legal_actions(state)
        if others:
            losses = evaluator(view(state, state.turn)).policy()
            best, wrong = next(iter(losses)), None
            wanted = state.phase == Phase.PLAYING or (with_bids and len(others) < MOST_ANSWERS)
            if wanted and median_high(losses.values()) >= MARGIN:
                right = best_with_open_cards(state)
                wrong = next((one for one in losses if one not in right), None)
            yield Decision(state, best, wrong if wrong and losses[wrong] >= MARGIN else None)
        state = apply(state, best)


def candidates(made: list[Decision]) -> Iterator[list[Decision]]:
    """Each run of one seat's clear decisions about cards, and each clear bid."""
    for seat in range(3):
        own = [one for one in made if one.state.turn == seat]
        for start, first in enumerate(own):
            length = MOST_MOVES if first.state.phase == Phase.PLAYING else 1
            if run := list(takewhile(lambda one: one.wrong, own[start : start + length])):
                yield run


def hard_to_guess(states: list[Round]) -> bool:
    chances = (len(best_with_open_cards(state)) / len(legal_actions(state)) for state in states)
    return states[0].phase != Phase.PLAYING or prod(chances) <= GUESS


def confirmed(state: Round, best: Action) -> Move | None:
    """What is best with open cards is sound, all else is a clear fault, and each has a reason."""
    found, right = sampled(state, DEALS), best_with_open_cards(state)
    rated = sorted(appraisals_of(found), key=lambda one: one.action != best)
    if rated[0].loss or not all(
        one.grade.sound if one.action in right else is_clear_fault(one) for one in rated
    ):
        return None
    move = write_move(found, rated)
    return None if any(one["why"]["key"] == PLAIN_REASON for one in move["answers"]) else move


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
        if hard_to_guess([one.state for one in run]) and (wrong := run[0].wrong):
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
        rated = sorted(
            appraisals_of(found := sampled(state, DEALS)), key=lambda one: str(one.action) != right[0]
        )
        if any(one.grade.sound != (str(one.action) in right) for one in rated):
            return None
        moves.append(write_move(found, rated))
    return make_puzzle(states, moves)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("file", type=Path, help="the puzzles to add to; it is made if it is missing")
    parser.add_argument("--count", type=int, default=320, help="how many the file is to have")
    parser.add_argument("--seconds", type=float, default=600, help="stop the search after this long")
    parser.add_argument("--of-a-kind", type=int, default=12, help="the most with one theme, level and length")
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
    rules, played = GAMES[options.game], Counter[str]()
    stop = time.monotonic() + options.seconds
    try:
        while len(found) < options.count and time.monotonic() < stop:
            rounds += 1
            state = rare_contract(rng, rules, played) if rounds % 2 else new_round(rng, rules, rounds % 3)
            made = list(decisions(state, rng.random() < WITH_BIDS))
            if puzzle := puzzle_in(made, kinds, options.of_a_kind):
                kinds[kind_of(puzzle.label)] += 1
                found.append(puzzle)
    finally:
        text = "".join(json.dumps(puzzle.data, separators=(",", ":")) + "\n" for puzzle in found)
        options.file.write_text(text, "utf-8")
    print(
        f"{len(found)} puzzles, after {rounds} rounds: {dict(Counter(theme for theme, *_ in kinds.elements()))}"
    )


if __name__ == "__main__":
    main()
