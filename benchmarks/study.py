"""The processor time of a hint and of one seat's review, once the kernel is loaded.

python benchmarks/study.py [--rounds 6]
"""

import argparse
import statistics
import time
from collections.abc import Callable
from functools import partial

from calibration import play

from marias import bots
from marias.analysis.judgement import hint, judge
from marias.analysis.open_cards import open_values
from marias.analysis.review import decisions_of
from marias.rules import SEATS, Round, Seat


def seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def review(state: Round, seat: Seat) -> None:
    open_values(state)
    for decision in decisions_of(state, seat):
        judge(*decision)


def main() -> None:
    parser = argparse.ArgumentParser(description="Time hints and reviews.")
    parser.add_argument("--rounds", type=int, default=6)
    # A beginner's faults are confirmed on fresh deals, so these are slower to review than good play.
    rounds = [play(["beginner"] * 3, f"study {number}") for number in range(parser.parse_args().rounds)]
    bots.prepare("expert")
    open_values(rounds[0])
    timings = {
        "hint": [seconds(partial(hint, one.seen)) for state in rounds for one in decisions_of(state)],
        "one seat's review": [seconds(partial(review, state, seat)) for state in rounds for seat in SEATS],
    }
    print("| | count | median | slowest |\n|---|---|---|---|")
    for name, times in timings.items():
        print(f"| {name} | {len(times)} | {statistics.median(times):.2f} s | {max(times):.2f} s |")


if __name__ == "__main__":
    main()
