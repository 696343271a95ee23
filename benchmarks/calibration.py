"""Are the grades and the stated chances true?

python benchmarks/calibration.py [--game voleny] [--rounds 120] [--chances 1200] [--work 250]
"""

import argparse
import statistics
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from random import Random

from marias.analysis.judgement import judge
from marias.analysis.review import decisions_of
from marias.analysis.verdicts import Grade, Verdict
from marias.arena.standing import interval
from marias.bots import bot
from marias.rules import DEFAULT_RULES, GAMES, SEATS, Game, Round, apply, new_round, view
from marias.search.evaluator import Evaluation, evaluator

LEVELS = ("random", "beginner", "club", "expert")
BANDS = 5
ASKED = 1 / 8
"""The share of decisions asked about. A fixed number for each round would favour those that end early."""
GLANCE = 20
"""Deals for a first look."""
LOPSIDED = 0.05
"""The share of the one-sided positions that is kept."""

judged = cache(judge)  # two levels often meet the same decision


def play(rules: Game, levels: Sequence[str], name: str) -> Round:
    shuffle, rng = Random(f"shuffle {name}"), Random(f"moves {name}")
    while True:
        state = new_round(shuffle, rules)
        while state.turn is not None:
            state = apply(state, bot(levels[state.turn])(view(state, state.turn), rng))
        if state.result:
            return state


def review(rules: Game, level: str, deal: int, work: int) -> list[Verdict]:
    """Every level gets the same cards in the same seat, against two club bots."""
    seat = deal % len(SEATS)
    state = play(rules, [level if other == seat else "club" for other in SEATS], f"grades {deal}")
    return [judged(*decision, work) for decision in decisions_of(state, seat)]


def with_interval(figures: Sequence[float]) -> str:
    return f"{statistics.mean(figures):.1f} ± {interval(figures):.1f}"


def grades(rules: Game, levels: Sequence[str], rounds: int, work: int) -> None:
    print("| level | decisions | expected loss a round | less than the row above | mistakes and blunders |")
    print("|---|---|---|---|---|")
    above: list[float] = []
    for level in levels:
        reviews = [review(rules, level, deal, work) for deal in range(rounds // len(LEVELS))]
        losses = [sum(verdict.expected_loss for verdict in verdicts) for verdicts in reviews]
        saved = (
            with_interval([more - less for more, less in zip(above, losses, strict=True)]) if above else ""
        )
        counts = Counter(verdict.grade for verdicts in reviews for verdict in verdicts)
        faults, above = (counts[Grade.MISTAKE] + counts[Grade.BLUNDER]) / counts.total(), losses
        print(
            f"| `{level}` | {counts.total()} | {with_interval(losses)} | {saved} | {faults:.1%} |", flush=True
        )


def chances(rules: Game, level: str, rounds: int, work: int) -> None:
    bands: defaultdict[int, list[tuple[float, bool]]] = defaultdict(list)
    for number in range(rounds):
        state = play(rules, [level] * len(SEATS), f"chances {number}")
        assert state.result is not None
        rng = Random(number)
        for seen, action in [one for one in decisions_of(state) if rng.random() < ASKED]:
            # Most rounds are soon decided. The time goes to those in doubt, chosen without knowing the end.
            glance = Evaluation(decision := evaluator(seen), [action], rng, GLANCE).chance(action) or 0
            if not 0.1 < glance < 0.9 and rng.random() > LOPSIDED:
                continue
            if (stated := Evaluation(decision, [action], rng, work).chance(action)) is not None:
                # Nobody has won a round in which nothing changes hands.
                won = any(state.result.points) and state.result.declarer_won == (seen.seat == state.declarer)
                bands[min(BANDS - 1, int(stated * BANDS))].append((stated, won))
    print(f"\n| stated, among three `{level}` bots | decisions | mean stated | won |\n|---|---|---|---|")
    for index, pairs in sorted(bands.items()):
        stated, won = (statistics.mean(column) for column in zip(*pairs, strict=True))
        print(
            f"| {index / BANDS:.0%} to {(index + 1) / BANDS:.0%} | {len(pairs)} | {stated:.1%} | {won:.1%} |"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description="Check grades and chances against the bots' play.")
    parser.add_argument("--game", choices=GAMES, default=DEFAULT_RULES.game)
    parser.add_argument("--rounds", type=int, default=120, help="to grade, shared among the four levels")
    parser.add_argument("--chances", type=int, default=1200, help="rounds in which to check the chances")
    parser.add_argument("--levels", nargs="+", default=LEVELS, help="grade only these levels' share")
    parser.add_argument("--players", default="club", help="the level that plays the rounds for the chances")
    parser.add_argument(
        "--work", type=int, default=250, help="the most deals for a decision; 1000 in a review"
    )
    options = parser.parse_args()
    if options.rounds:
        grades(GAMES[options.game], options.levels, options.rounds, options.work)
    if options.chances:
        chances(GAMES[options.game], options.players, options.chances, options.work)


if __name__ == "__main__":
    main()
