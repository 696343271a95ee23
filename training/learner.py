"""The network in PyTorch, with all of a game's weight sets side by side, and how it is fitted."""

from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from steps import TEMPERATURES
from torch import Tensor

from marias.search.network.perceptron import OUTPUTS, SHAPES, STEP, UNIT, layers

_WARM_UP = 200
"""Steps until the learning rate is whole."""
_AVERAGED = 100
"""The weights that play are a moving average over about so many steps."""
_NOISE_OUTPUT = OUTPUTS - 1
"""No move has this output. It learns the logarithm of a sample's mean squared error."""
_LEAST_NOISE = 0.2
_MOST_REWARD = 25
"""In units of output. Only a rare chain of doublings goes beyond it."""
_WATCHED = 128
"""The samples of a batch whose hidden units are kept small."""
_HEADROOM = 4
"""Stored hidden units are so many times smaller, since the whole numbers hold only up to 16."""


class Samples(NamedTuple):
    """By weight set and row."""

    planes: Tensor
    rewards: Tensor
    kinds: Tensor
    made: Tensor
    """By weight set, so far. Only the latest are kept."""


def _rescaled(weights: NDArray[Any], factor: float) -> NDArray[np.float32]:
    """The same function, with hidden units that are `factor` times as large."""
    copy = weights.astype(np.float32)
    first, *hidden, last = layers(copy)
    for part in (first, *(layer[:, 0] for layer in hidden)):
        part *= factor
    last[:, 1:] /= factor
    return copy


def _stored(weights: NDArray[Any]) -> NDArray[np.int16]:
    return np.array(np.rint(_rescaled(weights, 1 / _HEADROOM) / STEP).clip(-32767, 32767), np.int16)


def random_weights(sets: int, rng: np.random.Generator) -> NDArray[np.int16]:
    deviations = (0.08, *(np.sqrt(2 / rows) for rows, _ in SHAPES[1:-1]), 0.005)
    parts = [
        rng.normal(0, size, (sets, rows * width))
        for size, (rows, width) in zip(deviations, SHAPES, strict=True)
    ]
    return _stored(np.hstack(parts))


class Learner:
    def __init__(self, weights: NDArray[np.int16], device: torch.device) -> None:
        self._device, self._steps = device.type, 0
        # A processor without instructions for 16-bit floating point is faster with 32 bits.
        self._in_16_bits = device.type != "cpu" or bool(torch.cpu.get_capabilities().get("avx512_bf16"))
        matrices = layers(_rescaled(weights * STEP, _HEADROOM))
        self.average = [torch.tensor(matrix, device=device).contiguous() for matrix in matrices]
        self._layers = [layer.clone().requires_grad_() for layer in self.average]
        self._optimiser = torch.optim.AdamW(self._layers, betas=(0.9, 0.99), weight_decay=0.05, fused=True)
        self._temperatures = torch.tensor(TEMPERATURES / UNIT, dtype=torch.float32, device=device)
        self._bits = 1 << torch.arange(8, dtype=torch.uint8, device=device)
        self.highest_unit = torch.zeros((), device=device)
        """The size of the largest sum in a hidden unit at a recent step. It must stay below 64."""

    def weights(self) -> NDArray[np.int16]:
        return _stored(torch.hstack([layer.flatten(1) for layer in self.average]).cpu().numpy())

    def _outputs(self, planes: Tensor) -> tuple[Tensor, Tensor]:
        """With a penalty for sums that come near the most that the stored network can hold."""
        inputs, penalty = (planes.view(torch.uint8)[..., None] & self._bits).flatten(2) != 0, torch.zeros(())
        with torch.autocast(self._device, torch.bfloat16, enabled=self._in_16_bits):
            sums = inputs.to(torch.bfloat16 if self._in_16_bits else torch.float32) @ self._layers[0]
            for layer in self._layers[1:]:
                sizes = sums[:, :_WATCHED].abs()
                penalty = penalty + (sizes - 6 * _HEADROOM).relu().sum() / (10 * _WATCHED)
                self.highest_unit = self.highest_unit.maximum(sizes.detach().max())
                sums = torch.baddbmm(layer[:, :1], sums.relu(), layer[:, 1:])
        return sums.float(), penalty

    def learn(self, samples: Samples, batch: int, rate: float) -> Tensor:
        """One step of least squares on the differences between the moves tried. Returns each set's loss."""
        self._steps += 1
        kept = samples.made.clamp(1, samples.kinds.shape[1])[:, None]
        sets = torch.arange(len(kept), device=kept.device)[:, None]
        rows = sets, torch.randint(1 << 40, (len(kept), batch), device=kept.device) % kept
        outputs, penalty = self._outputs(samples.planes[rows])
        rewards = samples.rewards[rows].clamp(-_MOST_REWARD, _MOST_REWARD)
        temperatures, untried = self._temperatures[samples.kinds[rows]][..., None], rewards.isnan()
        # A move that looks hopeless counts little, or a wild betl would drown the fine differences. The
        # weight depends only on what the seat knew, so the mean that is learnt stays true.
        rated = outputs.detach().masked_fill(untried, -1e4)
        behind = (rated.amax(2, keepdim=True) - rated) / (8 * temperatures)
        weights = ~untried / (1 + behind**2)
        errors = outputs - rewards.nan_to_num()
        errors = errors - (weights * errors).sum(2, keepdim=True) / (weights.sum(2, keepdim=True) + 1e-9)
        squares = (weights * errors**2).sum(2)
        # For the same reason a sample counts less, the more noise the network expects in it.
        log_noise = outputs[..., _NOISE_OUTPUT]
        noise = log_noise.detach().clamp(-8, 10).exp()
        losses = (squares * noise.clamp(min=_LEAST_NOISE).rsqrt()).mean(1)
        surprise = ((squares.detach() + _LEAST_NOISE) / noise).clamp(max=30) - 1
        noise_loss = -0.05 * (surprise * log_noise).mean(1)

        self._optimiser.param_groups[0]["lr"] = rate * min(1, self._steps / _WARM_UP)
        self._optimiser.zero_grad()
        ((losses + noise_loss).sum() + penalty).backward()  # type: ignore[no-untyped-call]
        self._optimiser.step()
        with torch.no_grad():
            torch._foreach_lerp_(self.average, self._layers, max(1 / _AVERAGED, 1 / self._steps**0.7))
        return losses.detach()
