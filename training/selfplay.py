"""Many rounds played at once by the network, to make samples for it to learn from."""

from functools import partial
from types import ModuleType
from typing import Any

import numpy as np
import steps
import torch
from device import Device
from learner import Learner
from players import GpuPlayer, ProcessorPlayer
from samples import Samples

from marias.search.model import Model
from marias.search.network import MOST_MOVES, OUTPUTS, PLANES

_BRANCHES = 80
"""Room for so many for each round."""
_SAMPLES = 24
"""Each weight set has room for so many for each round."""


class SelfPlay:
    def __init__(self, model: Model, device: Device, rounds: int) -> None:
        self._rounds, self._sets = rounds, model.SETS
        self._size = size = rounds * _BRANCHES
        game = ModuleType(f"{model.__name__}.{device.torch}")
        vars(game).update({**vars(model), "__name__": game.__name__, "claim": device.claim})
        self._deal, self._explore, self._advance, self._score = (
            device.for_each(step, game) for step in (steps.deal, steps.explore, steps.advance, steps.score)
        )
        kept, blanks = (model.SETS, rounds * _SAMPLES), np.concatenate(list(map(model.blank, model.VARIANTS)))
        shapes: dict[str, tuple[torch.dtype, *tuple[int, ...]]] = {
            "moves": (torch.uint8, size, MOST_MOVES),
            "asked": (torch.int64, size, 4),
            "planes": (torch.int32, model.SETS, size, PLANES),
            "outputs": (torch.float32, model.SETS, size, OUTPUTS),
            "counts": (torch.int64, 2 * model.SETS + 1),
            "tried": (torch.int64, size, 5),
            "scales": (torch.float32, size),
            "sample_planes": (torch.int32, *kept, PLANES),
            "sample_rewards": (torch.float32, *kept, OUTPUTS),
            "sample_kinds": (torch.int64, *kept),
            "new_deal": (torch.float32, len(blanks), 3),
            "variants": (torch.int64, rounds),
            "packs": (torch.int64, rounds, 32),
            "styles": (torch.float32, rounds, 4),
            "draws": (torch.float32, rounds, steps.DRAWS),
            "edges": (torch.float32, rounds, 3),
        }
        tensors = {
            name: torch.zeros(shape, dtype=kind, device=device.torch)
            for name, (kind, *shape) in shapes.items()
        }
        self.arrays: Any = steps.Pool(states=None, words=None, blanks=None, **tensors)  # type: ignore[arg-type]
        states = device.copied(np.zeros(size, model.STATE))
        self._pool = steps.Pool(
            states=states,
            words=states.view(np.int64),
            blanks=device.copied(blanks.view(model.STATE)),
            **{name: device.shared(tensor) for name, tensor in tensors.items()},
        )
        self._shares = torch.tensor(list(model.VARIANTS.values()), device=device.torch)
        self._new_player = partial(GpuPlayer if device.is_gpu else ProcessorPlayer, model)

    def play(self, learner: Learner, at_random: float) -> list[Samples]:
        """Play new rounds, with this share of the bids and contracts made at random.

        The samples are by weight set, and the next call overwrites them.
        """
        self._player = self._new_player(learner)
        arrays, rounds = self.arrays, self._rounds
        arrays.variants.copy_(torch.multinomial(self._shares, rounds, replacement=True))
        arrays.packs.copy_(torch.rand_like(arrays.packs, dtype=torch.float32).argsort())
        # Seats differ in care, so that the network also meets players who are unlike itself.
        arrays.styles.uniform_().square_().mul_(1.8).add_(0.2)
        arrays.counts.zero_()
        arrays.styles[:, 3], arrays.counts[-1] = at_random, rounds
        self._deal(rounds, self._pool)
        while self._answer(rounds):
            arrays.draws.uniform_()
            self._explore(rounds, self._pool)
        size = min(int(arrays.counts[-1]), self._size)
        while self._answer(size):
            pass
        self._score(size, self._pool)
        self._follow_edges()
        columns = arrays.sample_planes, arrays.sample_rewards, arrays.sample_kinds
        return [
            Samples(*(column[weight_set, :made] for column in columns))
            for weight_set, made in enumerate(arrays.counts[self._sets : -1].tolist())
        ]

    def _answer(self, size: int) -> bool:
        """Take the first `size` states to their next choice, and rate its moves. False if all are over."""
        arrays = self.arrays
        arrays.counts[: self._sets] = 0
        self._advance(size, self._pool)
        waiting = arrays.counts[: self._sets].tolist()
        for weight_set, count in enumerate(waiting):
            self._player.rate(
                weight_set, arrays.planes[weight_set, :count], arrays.outputs[weight_set, :count]
            )
        return any(waiting)

    def _follow_edges(self) -> None:
        """A deal that all pass is worth what the rounds that are played bring on average."""
        edges, new_deal = self.arrays.edges, self.arrays.new_deal
        counted = torch.nn.functional.one_hot(self.arrays.variants, len(new_deal)).T * edges[:, 0].isfinite()
        new_deal.lerp_(counted.float() @ edges.nan_to_num() / counted.sum(1, keepdim=True).clamp(min=1), 0.1)
