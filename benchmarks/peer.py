"""What the expert gives away with open cards, at the choices of card that another program faced.

FILE has that program's rounds, one a line: records, or objects with a `record`.
"""

import argparse
import json
from pathlib import Path
from random import Random

import numpy as np

from marias.arena.standing import interval
from marias.bots import expert
from marias.records import read_record
from marias.rules import Phase, history, view
from marias.search.solver import Solver


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--work", type=int, default=expert.WORK, help="0 is the network alone")
    options = parser.parse_args()
    solver, rounds, choices = Solver(), [], 0
    for line in options.file.read_text().splitlines():
        lost = np.zeros(2)
        for state, played in history(read_record((fields := json.loads(line)).get("record", fields))):
            if state.phase == Phase.PLAYING and len((seen := view(state, state.turn)).legal) > 1:
                values, choices = solver.moves(state), choices + 1
                chosen = expert.choose(seen, Random(choices), options.work)
                lost += [abs(solver.value(state) - values[action]) for action in (played, chosen)]
        rounds.append(lost)
    theirs, ours = np.sum(rounds, axis=0)
    margin = len(rounds) * interval(np.diff(rounds).ravel().tolist())
    print(f"{choices} choices in {len(rounds)} rounds: they gave away {theirs:.0f}, the expert {ours:.0f}")
    print(f"That is {ours / theirs:.2f} as much; the difference is {ours - theirs:+.0f} ± {margin:.0f}")


if __name__ == "__main__":
    main()
