"""Random rounds a second through the public library, on one core. Passed-out deals don't count."""

import statistics
import time
from random import Random

import marias


def rounds_per_second(rules: marias.Rules, rounds: int = 5000) -> float:
    rng = Random(1)
    played, began = 0, time.process_time()
    while played < rounds:
        state = marias.new_round(rng, rules)
        while legal := marias.legal_actions(state):
            state = marias.apply(state, rng.choice(legal))
        played += state.result is not None
    return rounds / (time.process_time() - began)


if __name__ == "__main__":
    for sedma in (False, True):
        runs = [rounds_per_second(marias.Rules(sedma=sedma)) for _ in range(3)]
        print(f"sedma={sedma}: {statistics.median(runs):,.0f} rounds a second (median of {len(runs)})")
