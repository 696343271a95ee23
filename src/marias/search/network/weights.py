"""Files of weights. Each carries a fingerprint of the inputs and outputs that it was trained on."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from marias.search.cards import wide
from marias.search.compiler import Floats, Ints, States, for_game
from marias.search.model import ANY_MODEL, Model
from marias.search.network import Network, new_network, packed

game = ANY_MODEL
_ROUNDS = 400


class Trained(NamedTuple):
    weights: NDArray[np.int16]
    new_deal: Floats
    """By variant and seat, the edge that a new deal is expected to bring when all pass."""
    progress: float
    """The share of its training run that was done."""


def _digest(network: Network, states: States, packs: Ints) -> int:
    digest = game.ARCHITECTURE.SIZE
    for index in range(len(states)):
        state = states[index]
        game.begin(state, packs[index])
        while state.stage < game.FINISHED:
            size, order = game.list_moves(state, network.moves), game.observe(state, network.planes)
            for plane in network.planes:
                digest = (digest * 1_000_003 + wide(plane)) % 1_000_000_000_039
            for move in network.moves[:size]:
                digest = (digest * 1009 + game.output_of(state, wide(move), order)) % 1_000_000_000_039
            digest += game.weight_set(state) + int(1024 * game.scale(state))
            # Half of the moves are the first, or few bids would be low.
            game.step(state, wide(network.moves[digest % 2 * (digest // 2 % size)]))
    return digest


@cache
def features_fingerprint(model: Model) -> int:
    """Of all that the network is shown in some fixed rounds. So a changed comment leaves it as it is."""
    shuffles = np.random.RandomState(0)  # unlike the newer generators, it is the same in every NumPy
    packs = np.array([shuffles.permutation(32) for _ in range(_ROUNDS)], np.int64)
    states = np.resize(np.concatenate([model.blank(rules) for rules in model.VARIANTS]), _ROUNDS)
    return for_game(_digest, model)(new_network(np.zeros(0, np.int16)), states.view(model.STATE), packs)


def read_weights(model: Model, file: Path) -> Trained:
    with np.load(file) as stored:
        if stored.get("fingerprint") != features_fingerprint(model):
            raise ValueError(f"{file} was trained on other features than this code computes. Train it again")
        return Trained(stored["weights"], stored["new_deal"], float(stored["progress"]))


def write_weights(model: Model, file: Path, trained: Trained) -> None:
    """The file is whole at any moment."""
    draft = file.with_name(f"{file.name}.part")
    with draft.open("wb") as stream:
        np.savez_compressed(stream, fingerprint=features_fingerprint(model), **trained._asdict())
    draft.replace(file)


@cache
def shipped(model: Model) -> Trained:
    """With the weights packed for `new_network`."""
    trained = read_weights(model, model.WEIGHTS_FILE)
    return trained._replace(weights=packed(model.ARCHITECTURE, trained.weights))
