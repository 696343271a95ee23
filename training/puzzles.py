"""Find puzzles in rounds between bots, and add them to a file. A second run goes on from there.

The cheap tests come first: the solver must find some actions worse than the policy's choice, and the policy
must agree by far. Only then are deals sampled, to confirm the answer from what the seat knows.
"""

import argparse
import json
import time
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from math import inf, prod
from pathlib import Path
from random import Random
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
    played_out,
    sampled,
    write_move,
)
from marias.analysis.puzzles import Move, Puzzle, PuzzleLabel
from marias.bots import bot
from marias.rules import (
    GAMES,
    HAND_SIZE,
    PACK,
    Action,
    Deal,
    Game,
    Phase,
    Round,
    apply,
    legal_actions,
    new_round,
    start,
    view,
)
from marias.search.evaluator import evaluator

MOST_MOVES = 3
MOST_BETWEEN = 8
"""Actions from one move of a puzzle to its next."""
MARGIN = 2
"""The policy's points by which it must rate every wrong answer below its choice."""
GUESS = 0.4
WITH_BIDS = 0.03
"""The share of rounds whose bids are looked at. Nearly every round has a clear one, and each is costly."""
DRAWS = 2

Kind = tuple[str, int, bool]
"""The first theme, the level, and whether there are several moves."""


class Decision(NamedTuple):
    state: Round
    best: Action
    wrong: Action | None
    """The best of the wrong answers. None unless the policy and the solver agree about them."""
    matters: bool
    """With open cards, some action is worse than another."""


def usual(state: Round) -> Action:
    return bot("beginner")(view(state, state.turn), Random(0))


def tilted(rng: Random, rules: Game) -> Round:
    """A deal in which the dealer may have mostly low cards, or high ones, so that rare contracts come up."""
    dealer, tilt = rng.randrange(3), rng.choice([-1, 0, 0, 1])
    cards = sorted(PACK, key=lambda card: tilt * card.rank + rng.gauss(0, 2))
    rest = iter(rng.sample(cards[HAND_SIZE:], len(PACK) - HAND_SIZE))
    sizes = enumerate(rules.hand_sizes(dealer))
    hands = [cards[:HAND_SIZE] if seat == dealer else islice(rest, size) for seat, size in sizes]
    return start(Deal(tuple(tuple(sorted(hand)) for hand in hands), tuple(rest)), rules, dealer)


def bid(state: Round) -> Round:
    while state.turn is not None and state.phase != Phase.PLAYING:
        state = apply(state, usual(state))
    return state


def breakable(rng: Random, rules: Game, contract: str) -> Round | None:
    """A deal, if `beginner` bids this contract and the defenders can beat it."""
    state = bid(tilted(rng, rules))
    wanted = state.turn is not None and rules.contract_key(state.board) == contract
    return state if wanted and (result := played_out(state).result) and not result.declarer_won else None


def rare_contract(rng: Random, rules: Game, played: Counter[str]) -> Round:
    """Of some deals that `beginner` bids, the one with the contract played least, at its first lead."""
    found: dict[str, Round] = {}
    for draw in range(DRAWS):
        state = bid(tilted(rng, rules) if draw else new_round(rng, rules, rng.randrange(3)))
        if state.turn is not None:
            found.setdefault(rules.contract_key(state.board), state)
    contract = min(found, key=played.__getitem__, default="")
    played[contract] += 1
    return found.get(contract, state)


def decide(state: Round) -> Decision:
    """The policy costs more than the solver, so `beginner` plays where most cards will do."""
    legal, playing = legal_actions(state), state.phase == Phase.PLAYING
    right = best_with_open_cards(state) if len(legal) <= MOST_ANSWERS else frozenset(legal)
    telling = len(right) <= len(legal) / 2
    if playing and not telling and (action := usual(state)) in right:
        return Decision(state, action, None, len(right) < len(legal))
    losses = evaluator(view(state, state.turn)).policy()
    best = next(iter(losses))
    # The policy leaves out an action that can be proved worse.
    wrong = min(
        (one for one in legal if one not in right), key=lambda one: losses.get(one, inf), default=None
    )
    clear = telling and best in right and wrong and losses.get(wrong, inf) >= MARGIN
    if playing and best not in right:
        best = min(right, key=lambda one: (losses.get(one, inf), str(one)))  # an error would end the fight
    return Decision(state, best, wrong if clear else None, wrong is not None)


def decisions(state: Round) -> Iterator[Decision]:
    """To the end of the round, where there is a choice."""
    while legal := legal_actions(state):
        if len(legal) > 1:
            yield (decision := decide(state))
        state = apply(state, decision.best if len(legal) > 1 else legal[0])


def candidates(made: list[Decision]) -> Iterator[list[Decision]]:
    """Each clear bid, and each run of one seat's clear cards. A card that changes nothing is left out."""
    for seat in range(3):
        own = [one for one in made if one.state.turn == seat and one.matters]
        for place, first in enumerate(own):
            run = [first]
            for one in own[place + 1 : place + MOST_MOVES] if first.state.phase == Phase.PLAYING else ():
                if not one.wrong or len(one.state.actions) - len(run[-1].state.actions) > MOST_BETWEEN:
                    break
                run.append(one)
            if first.wrong:
                yield run


def hard_to_guess(states: list[Round]) -> bool:
    """A toss-up will do only if the rules of thumb get it wrong."""
    chance = prod(len(best_with_open_cards(state)) / len(legal_actions(state)) for state in states)
    return chance <= GUESS or usual(states[0]) not in best_with_open_cards(states[0])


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
    for state, best, *_ in run:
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
        if rated[0].loss or any(one.grade.sound != (str(one.action) in right) for one in rated):
            return None
        moves.append(write_move(found, rated))
    return make_puzzle(states, moves)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("file", type=Path, help="the puzzles to add to; it is made if it is missing")
    parser.add_argument("--count", type=int, default=320, help="how many the file is to have")
    parser.add_argument("--seconds", type=float, default=600, help="stop the search after this long")
    parser.add_argument("--of-a-kind", type=int, default=14, help="the most with one theme, level and length")
    parser.add_argument("--break", dest="contract", help="only rounds of this contract that can be beaten")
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
            if options.contract:
                state = breakable(rng, rules, options.contract)
            else:
                state = (
                    new_round(rng, rules) if rng.random() < WITH_BIDS else rare_contract(rng, rules, played)
                )
            if state and (puzzle := puzzle_in(list(decisions(state)), kinds, options.of_a_kind)):
                kinds[kind_of(puzzle.label)] += 1
                found.append(puzzle)
    finally:
        text = "".join(json.dumps(puzzle.data, separators=(",", ":")) + "\n" for puzzle in found)
        options.file.write_text(text, "utf-8")
    themes = Counter(theme for theme, *_ in kinds.elements())
    print(f"{len(found)} puzzles, after {rounds} rounds: {dict(themes)}")


if __name__ == "__main__":
    main()
