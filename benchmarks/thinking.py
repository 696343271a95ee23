"""How long each level thinks when it has a choice, by the clock and in processor time."""

import argparse
import time
from collections import defaultdict
from itertools import product
from random import Random

import numpy as np

from marias import bots
from marias.rules import apply, new_round, view
from marias.rules.games import GAMES


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", default=bots.SEARCHING)
    parser.add_argument("--rounds", type=int, default=20, help="of each game")
    options = parser.parse_args()
    print(f"{'':32} moves   processor: mean   99%   most   clock: 99%")
    for level, (name, rules) in product(options.levels, GAMES.items()):
        bots.prepare(level, rules)
        rng, times = Random(0), defaultdict(list)
        for _ in range(options.rounds):
            state = new_round(rng, rules)
            while state.turn is not None:
                seen = view(state, state.turn)
                began = np.array([time.process_time(), time.perf_counter()])
                action = bots.bot(level)(seen, rng)
                took = np.array([time.process_time(), time.perf_counter()]) - began
                if len(seen.legal) > 1:
                    times["all"].append(took)
                    times[state.phase].append(took)
                state = apply(state, action)
        for phase, taken in times.items():
            used, clock = np.transpose(taken)
            print(
                f"{level:8} {name:11} {phase:11} {len(used):5} {used.mean():17.3f}"
                f" {np.quantile(used, 0.99):5.2f} {used.max():6.2f} {np.quantile(clock, 0.99):12.2f}"
            )


if __name__ == "__main__":
    main()
