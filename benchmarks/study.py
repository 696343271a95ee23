"""How many hints give a reason, and the processor time of a hint and of a review.

python benchmarks/study.py [--game voleny] [--rounds 12] [--reviews 4] [--show]
"""

import argparse
import statistics
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from calibration import play

from marias.analysis.judgement import hint, judge
from marias.analysis.open_cards import open_values
from marias.analysis.review import decisions_of
from marias.analysis.verdicts import Hint
from marias.i18n import Catalogue
from marias.rules import DEFAULT_RULES, GAMES, Round

T = TypeVar("T")

KINDS = ("a fact", "a contrast", "both", "a slight reason and a tie", "equal cards", "only a tie", "nothing")
TIES = ("why.vs.same", "why.vs.close")


def timed(work: Callable[[], T]) -> tuple[float, T]:
    began = time.process_time()
    result = work()
    return time.process_time() - began, result


def review(state: Round) -> None:
    open_values(state)
    for decision in decisions_of(state):
        judge(*decision)


def kind(advice: Hint) -> str:
    fact, contrast, both, slight, equal, tie, nothing = KINDS
    if advice.why is None:
        return nothing
    if advice.why.key == "why.vs.equal":
        return equal
    if advice.contrast and advice.contrast.key in TIES:
        return slight
    if advice.why.key.startswith("why.vs."):
        return tie if advice.why.key in TIES else contrast
    return both if advice.contrast else fact


def main() -> None:
    parser = argparse.ArgumentParser(description="Count the reasons of hints, and time hints and reviews.")
    parser.add_argument("--game", choices=GAMES, default=DEFAULT_RULES.game)
    parser.add_argument("--rounds", type=int, default=12, help="in which every decision gets a hint")
    parser.add_argument("--reviews", type=int, default=4, help="of these rounds, to review")
    parser.add_argument("--show", action="store_true", help="print each hint")
    options = parser.parse_args()
    # Beginners play every other round. Their faults are confirmed on fresh deals, which takes longer.
    tables = [[("beginner", "club")[number % 2]] * 3 for number in range(options.rounds)]
    rounds = [play(GAMES[options.game], levels, f"study {number}") for number, levels in enumerate(tables)]
    played = [state for state in rounds if state.tricks]
    review(played[0])  # loads the kernel
    hints = [timed(partial(hint, one.seen)) for state in rounds for one in decisions_of(state)]
    for _, advice in hints if options.show else ():
        print(
            *map(Catalogue("en").told, filter(None, (advice.words, advice.why, advice.contrast))), sep=" | "
        )
    kinds = Counter(kind(advice) for _, advice in hints)
    print("| the hint gives | hints | share |\n|---|---|---|")
    for name in KINDS:
        print(f"| {name} | {kinds[name]} | {kinds[name] / len(hints):.1%} |")
    reviews = [timed(partial(review, state)) for state in played[: options.reviews]]
    print("\n| | count | median | slowest |\n|---|---|---|---|")
    for name, timings in (("a hint", hints), ("a round's review, for all seats", reviews)):
        if times := [seconds for seconds, _ in timings]:
            print(f"| {name} | {len(times)} | {statistics.median(times):.2f} s | {max(times):.2f} s |")


if __name__ == "__main__":
    main()
