"""The edge of some files of weights against two of another, without search. 10,000 deals take seconds."""

import argparse
from importlib import import_module
from pathlib import Path

import numpy as np

from marias.arena.standing import interval
from marias.search.compiler import Floats, Ints, States, for_game
from marias.search.model import ANY_MODEL, Model
from marias.search.network import Network, new_network, packed
from marias.search.network.policy import best_move, edge
from marias.search.network.weights import read_weights

game = ANY_MODEL


def _play(ours: Network, theirs: Network, seat: int, states: States, packs: Ints, edges: Floats) -> None:
    for index in range(len(states)):
        state = states[index]
        game.begin(state, packs[index])
        while state.stage < game.FINISHED:
            game.step(state, best_move(ours if state.seat == seat else theirs, state))
        if state.stage == game.FINISHED:
            edges[index] = edge(state, seat)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=["rulebook", "czech"])
    parser.add_argument("field", type=Path, help="a file of weights")
    parser.add_argument("weights", type=Path, nargs="+")
    parser.add_argument("--deals", type=int, default=10_000)
    parser.add_argument("--variant", type=int, default=0, help="an index into the model's VARIANTS")
    options = parser.parse_args()
    model: Model = import_module(f"marias.search.games.{options.network}.model")
    rules, field = list(model.VARIANTS)[options.variant], read_weights(model, options.field)
    packs = np.random.default_rng(0).random((options.deals, 32)).argsort()
    for file in options.weights:
        both = read_weights(model, file), field
        ours, theirs = (new_network(packed(model.ARCHITECTURE, one.weights)) for one in both)
        edges = np.repeat(field.new_deal[options.variant, :, None], options.deals, axis=1)
        for seat in range(3):
            states = np.repeat(model.blank(rules), options.deals)
            for_game(_play, model)(ours, theirs, seat, states, packs, edges[seat])
        found = edges.mean(0)
        print(f"{rules} {file}: {found.mean():+.2f} ± {interval(found.tolist()):.2f}")


if __name__ == "__main__":
    main()
