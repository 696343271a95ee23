"""The network in PyTorch, and how it is fitted."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from networks import outputs_of
from numpy.typing import NDArray
from samples import Samples
from steps import TEMPERATURES
from torch import Tensor

from marias.search.network import OUTPUTS, STEP, UNIT, Architecture, layers

_WARM_UP = 100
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


def _rescaled(architecture: Architecture, weights: NDArray[Any], factor: float) -> NDArray[np.float32]:
    """The same function, with hidden units that are `factor` times as large."""
    copy, last = weights.astype(np.float32), architecture.OUTPUT_LAYERS
    first, *others = layers(architecture, copy)
    for part in (first, *(layer[:, 0] for layer in others[:-last])):
        part *= factor
    for layer in others[-last:]:
        layer[:, 1:] /= factor
    return copy


def _stored(architecture: Architecture, weights: NDArray[Any]) -> NDArray[np.int16]:
    steps = np.rint(_rescaled(architecture, weights, 1 / _HEADROOM) / STEP)
    return np.array(steps.clip(-32767, 32767), np.int16)


def random_weights(architecture: Architecture, sets: int, rng: np.random.Generator) -> NDArray[np.int16]:
    weights, last = rng.normal(size=(sets, architecture.SIZE)), architecture.OUTPUT_LAYERS
    first, *others = layers(architecture, weights)
    first *= 2 / np.sqrt(first.shape[1])
    for number, layer in enumerate(others, start=last - len(others)):
        layer *= 0.005 if number >= 0 else 1 / np.sqrt(layer.shape[1])
    return _stored(architecture, weights)


def _optimisers(layers: Sequence[Tensor], last: int) -> list[torch.optim.Optimizer]:
    """Muon needs fewer samples than AdamW, but is made for hidden layers."""
    return [
        torch.optim.Muon(layers[:-last], weight_decay=0.05, ns_steps=4, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(layers[-last:], betas=(0.9, 0.99), weight_decay=0.05, fused=True),
    ]


class Learner:
    def __init__(self, architecture: Architecture, weights: NDArray[np.int16], device: torch.device) -> None:
        self._architecture, self._steps = architecture, [0] * len(weights)
        # A processor without instructions for 16-bit floating point is faster with 32 bits.
        in_16_bits = device.type != "cpu" or torch.cpu.get_capabilities().get("avx512_bf16")
        self._precision = torch.bfloat16 if in_16_bits else torch.float32
        matrices = layers(architecture, _rescaled(architecture, weights * STEP, _HEADROOM))
        self.average = [torch.tensor(matrix, device=device).contiguous() for matrix in matrices]
        self._sets = [
            [layer[weight_set].clone().requires_grad_() for layer in self.average]
            for weight_set in range(len(weights))
        ]
        self._optimisers = [_optimisers(one, architecture.OUTPUT_LAYERS) for one in self._sets]
        self._temperatures = torch.tensor(TEMPERATURES / UNIT, dtype=torch.float32, device=device)
        self._highest_unit = torch.zeros((), device=device)
        """The size of the largest sum in a hidden unit since the last report. It must stay below 64."""

    def weights(self) -> NDArray[np.int16]:
        return _stored(
            self._architecture, torch.hstack([one.flatten(1) for one in self.average]).cpu().numpy()
        )

    def learn(self, sets: Sequence[Samples], batch: int, rate: float) -> list[float]:
        """Learn from each sample once. Returns each weight set's loss."""
        losses = [
            [self._step(weight_set, part, rate) for part in samples.batches(batch)]
            for weight_set, samples in enumerate(sets)
        ]
        return [float(torch.tensor(one).mean()) for one in losses]

    def report(self, losses: Sequence[float]) -> str:
        highest, self._highest_unit = float(self._highest_unit), torch.zeros_like(self._highest_unit)
        return f"losses {' '.join(f'{loss:.3f}' for loss in losses)}, highest unit {highest:.1f}"

    def _outputs(self, weight_set: int, planes: Tensor) -> tuple[Tensor, Tensor]:
        """With a penalty for sums that come near the most that the stored network can hold."""
        penalties = []

        def watched(sums: Tensor) -> Tensor:
            sizes = sums.abs()
            penalties.append((sizes - 6 * _HEADROOM).relu().sum() / (10 * _WATCHED))
            self._highest_unit = self._highest_unit.maximum(sizes.detach().max())
            return sums.relu()

        rounded = [layer.to(self._precision) for layer in self._sets[weight_set]]
        outputs_of(self._architecture, rounded, planes[:_WATCHED], watched)
        return outputs_of(self._architecture, rounded, planes), torch.stack(penalties).sum()

    def _step(self, weight_set: int, samples: Samples, rate: float) -> Tensor:
        """Least squares on the differences between the moves tried."""
        outputs, penalty = self._outputs(weight_set, samples.planes)
        rewards = samples.rewards.float().clamp(-_MOST_REWARD, _MOST_REWARD)
        temperatures, untried = self._temperatures[samples.kinds][:, None], rewards.isnan()
        # A move that looks hopeless counts little, or a wild betl would drown the fine differences. The
        # weight depends only on what the seat knew, so the mean that is learnt stays true.
        rated = outputs.detach().masked_fill(untried, -1e4)
        behind = (rated.amax(1, keepdim=True) - rated) / (8 * temperatures)
        weights = ~untried / (1 + behind**2)
        errors = outputs - rewards.nan_to_num()
        errors = errors - (weights * errors).sum(1, keepdim=True) / (weights.sum(1, keepdim=True) + 1e-9)
        squares = (weights * errors**2).sum(1)
        # For the same reason a sample counts less, the more noise the network expects in it.
        log_noise = outputs[:, _NOISE_OUTPUT]
        noise = log_noise.detach().clamp(-8, 10).exp()
        loss = (squares * noise.clamp(min=_LEAST_NOISE).rsqrt()).mean()
        surprise = ((squares.detach() + _LEAST_NOISE) / noise).clamp(max=30) - 1
        noise_loss = -0.05 * (surprise * log_noise).mean()

        self._steps[weight_set] += 1
        (loss + noise_loss + penalty).backward()  # type: ignore[no-untyped-call]
        steps = self._steps[weight_set]
        for optimiser in self._optimisers[weight_set]:
            optimiser.param_groups[0]["lr"] = rate * min(1, steps / _WARM_UP)
            optimiser.step()
            optimiser.zero_grad()
        with torch.no_grad():
            average = [layer[weight_set] for layer in self.average]
            torch._foreach_lerp_(average, self._sets[weight_set], max(1 / _AVERAGED, 1 / steps**0.7))
        return loss.detach()
