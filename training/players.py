"""Running the network for many states at once, in the way that is fastest on each device."""

from types import ModuleType

import numpy as np
import torch
from device import Device
from learner import Learner
from numpy.typing import NDArray
from torch import Tensor

from marias.search.compiler import Ints, jit
from marias.search.network.perceptron import (
    INPUTS,
    OUTPUTS,
    PLANES,
    STEP,
    Network,
    forward,
    new_network,
    packed,
)

_AT_ONCE = 1 << 19


@jit
def _rate(network: Network, weight_set: int, planes: NDArray[np.int32], outputs: NDArray[np.float32]) -> None:
    for index in range(len(planes)):
        for plane in range(PLANES):
            network.planes[plane] = planes[index, plane]
        forward(network, weight_set)
        for output in range(OUTPUTS):
            outputs[index, output] = STEP * STEP * network.outputs[output]


class ProcessorPlayer:
    """The bots' own code, in whole numbers."""

    def follow(self, learner: Learner) -> None:
        self._network = new_network(packed(learner.weights()))

    def rate(self, weight_set: int, planes: Tensor, outputs: Tensor) -> None:
        _rate(self._network, weight_set, planes.numpy(), outputs.numpy())


def unpack(index: int, arrays: tuple[NDArray[np.uint8], Ints, Ints]) -> None:
    """Four bits of the planes become four 16-bit inputs, by a table."""
    planes, inputs, table = arrays
    inputs[index] = table[planes[index >> 1] >> 4 * (index & 1) & 15]


class GpuPlayer:
    """Matrix products in 16-bit floating point."""

    def __init__(self, device: Device) -> None:
        self._device, self._unpack = device, device.for_each(unpack, ModuleType("unpack"))
        self._inputs = torch.zeros(_AT_ONCE, INPUTS, dtype=torch.float16, device=device.torch)
        table = (torch.arange(16)[:, None] >> torch.arange(4) & 1).to(self._inputs)
        self._shared = [device.shared(tensor.view(torch.int64).ravel()) for tensor in (self._inputs, table)]

    def follow(self, learner: Learner) -> None:
        self._layers = [layer.half() for layer in learner.average]
        self._no_bias = torch.zeros_like(self._layers[0][0, 0])

    def rate(self, weight_set: int, planes: Tensor, outputs: Tensor) -> None:
        first, *hidden, last = (layer[weight_set] for layer in self._layers)
        for start in range(0, len(planes), _AT_ONCE):
            part = planes[start : start + _AT_ONCE].view(torch.uint8)
            self._unpack(2 * part.numel(), (self._device.shared(part.ravel()), *self._shared))
            # This private function adds the bias and rectifies in the same pass over the memory.
            units = torch._addmm_activation(self._no_bias, self._inputs[: len(part)], first)
            for layer in hidden:
                units = torch._addmm_activation(layer[0], units, layer[1:])
            outputs[start : start + _AT_ONCE] = torch.addmm(last[0], units, last[1:])
