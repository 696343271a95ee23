"""The draw of every field from 6 to 320 players, over six sittings.

python -m benchmarks.draws [--step 1]
"""

import argparse
import time
from collections import Counter
from itertools import combinations
from random import Random

from marias.clubs.seating import draw

SITTINGS = 6


def measure(size, rng):
    """The seconds for all sittings, the repeated meetings, and the spread in turns at a table of four."""
    past, began = [], time.process_time()
    for done in range(SITTINGS):
        past += draw(range(size), past, SITTINGS - done, rng)
    seconds = time.process_time() - began
    meetings = Counter(pair for table in past for pair in combinations(sorted(table), 2))
    fours = [sum(len(table) == 4 for table in past if player in table) for player in range(size)]
    return seconds, meetings.total() - len(meetings), max(fours) - min(fours)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--step", type=int, default=1)
    found = {size: measure(size, Random(size)) for size in range(6, 321, parser.parse_args().step)}
    slowest = max(found, key=lambda size: found[size][0])
    print(f"slowest: {slowest} players, {found[slowest][0]:.2f} s of CPU for all {SITTINGS} sittings")
    print(f"from 30 players up: {max(found[size][0] for size in found if size >= 30):.2f} s at most")
    print(
        "repeated meetings, by field:", {size: repeats for size, (_, repeats, _) in found.items() if repeats}
    )
    print("turns at a table of four differ by at most", max(spread for *_, spread in found.values()))


if __name__ == "__main__":
    main()
