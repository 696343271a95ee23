"""Running the network for many states at once, in the way that is fastest on each device."""

import numpy as np
from learner import Learner
from networks import outputs_of
from numpy.typing import NDArray
from torch import Tensor

from marias.search.compiler import for_game
from marias.search.model import ANY_MODEL, Model
from marias.search.network import OUTPUTS, PLANES, STEP, Network, new_network, packed

game = ANY_MODEL
_AT_ONCE = 1 << 19


def _rate(network: Network, weight_set: int, planes: NDArray[np.int32], outputs: NDArray[np.float32]) -> None:
    for index in range(len(planes)):
        for plane in range(PLANES):
            network.planes[plane] = planes[index, plane]
        game.ARCHITECTURE.forward(network, weight_set)
        for output in range(OUTPUTS):
            outputs[index, output] = STEP * STEP * network.outputs[output]


class ProcessorPlayer:
    """The bots' own code, in whole numbers."""

    def __init__(self, model: Model, learner: Learner) -> None:
        self._rate = for_game(_rate, model)
        self._network = new_network(packed(model.ARCHITECTURE, learner.weights()))

    def rate(self, weight_set: int, planes: Tensor, outputs: Tensor) -> None:
        self._rate(self._network, weight_set, planes.numpy(), outputs.numpy())


class GpuPlayer:
    """Matrix products in 16-bit floating point."""

    def __init__(self, model: Model, learner: Learner) -> None:
        self._architecture, self._layers = model.ARCHITECTURE, [layer.half() for layer in learner.average]

    def rate(self, weight_set: int, planes: Tensor, outputs: Tensor) -> None:
        layers = [layer[weight_set] for layer in self._layers]
        for start in range(0, len(planes), _AT_ONCE):
            part = slice(start, start + _AT_ONCE)
            outputs[part] = outputs_of(self._architecture, layers, planes[part])
