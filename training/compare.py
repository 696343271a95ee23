"""The edge of one set of weights against two of another, without search. 20,000 deals take seconds."""

import argparse

import numba
import numpy as np
from selfplay import deal

from marias.search import game as g
from marias.search.network import best_move, new_network, packed


@numba.njit
def edges(ours, theirs, deals, wins, sedma):
    np.random.seed(0)
    found = np.zeros(deals)
    for index in range(deals):
        dealt = deal()
        dealt[g.WINS], dealt[g.SEDMA] = wins, sedma
        for seat in range(3):
            game = dealt.copy()
            while game[g.STAGE] != g.FINISHED:
                g.advance(game, best_move(ours if game[g.SEAT] == seat else theirs, game))
                if game[g.STAGE] == g.PASSED_OUT:
                    game = deal()
                    game[g.WINS], game[g.SEDMA] = wins, sedma
            found[index] += g.edge(game, seat) / 3
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("field", help="a file of weights")
    parser.add_argument("weights", nargs="+")
    parser.add_argument("--deals", type=int, default=20_000)
    parser.add_argument("--wins", action="store_true")
    parser.add_argument("--sedma", action="store_true")
    options = parser.parse_args()
    field, *rivals = (
        new_network(packed(np.load(file)["weights"])) for file in [options.field, *options.weights]
    )
    for file, rival in zip(options.weights, rivals, strict=True):
        found = edges(rival, field, options.deals, options.wins, options.sedma)
        print(f"{file}: {found.mean():+.2f} ± {1.96 * found.std() / len(found) ** 0.5:.2f}")


if __name__ == "__main__":
    main()
