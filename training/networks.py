"""The architectures of `marias.search.network` in PyTorch. Tests hold both versions to the same outputs."""

from collections.abc import Callable, Sequence
from functools import cache

import torch
from torch import Tensor

from marias.search.network import Architecture, perceptron, suitwise

Rectify = Callable[[Tensor], Tensor]


@cache
def _bits(device: torch.device, dtype: torch.dtype) -> Tensor:
    """For each byte, the eight inputs that it stands for."""
    return (torch.arange(256)[:, None] >> torch.arange(8) & 1).to(device, dtype)


def _inputs(parts: Tensor, dtype: torch.dtype) -> Tensor:
    return _bits(parts.device, dtype).index_select(0, parts.flatten().int()).view(*parts.shape[:-1], -1)


def _through(layer: Tensor, units: Tensor) -> Tensor:
    return torch.nn.functional.linear(units, layer[1:].T, layer[0])


def _perceptron(layers: Sequence[Tensor], planes: Tensor, rectify: Rectify) -> Tensor:
    sums = _inputs(planes.view(torch.uint8), layers[0].dtype) @ layers[0]
    for layer in layers[1:]:
        sums = _through(layer, rectify(sums))
    return sums


def _suitwise(layers: Sequence[Tensor], planes: Tensor, rectify: Rectify) -> Tensor:
    first, summary, overview, context, own, hidden, cards, general = layers
    parts, size = planes.view(torch.uint8).view(len(planes), -1, 4), len(planes)
    shared = parts[:, suitwise.BY_SUIT :].flatten(1).expand(4, -1, -1)
    is_first = (torch.arange(4, device=planes.device) == 0).byte().view(4, 1, 1).expand(-1, size, -1)
    inputs = _inputs(
        torch.cat([parts[:, : suitwise.BY_SUIT].permute(2, 0, 1), shared, is_first], 2), first.dtype
    )
    first = torch.nn.functional.pad(first, (0, 0, 0, inputs.shape[2] - len(first)))
    summaries = rectify(_through(summary, rectify(inputs @ first)))
    one, *others = summaries.unbind()
    seen = rectify(_through(overview, torch.cat([one, others[0] + others[1] + others[2]], 1)))
    for_first, for_others = _through(context, seen).chunk(2, 1)
    units = rectify(_through(own, summaries) + torch.stack([for_first, *[for_others] * 3]))
    rated = _through(cards, rectify(_through(hidden, units)))
    unused = rated.new_zeros(size, suitwise.GENERAL_OUTPUTS - 32)
    return torch.cat([*rated.unbind(), unused, _through(general, seen)], 1)


def outputs_of(
    architecture: Architecture, layers: Sequence[Tensor], planes: Tensor, rectify: Rectify = torch.relu
) -> Tensor:
    """By row of `planes`, for the layers of one weight set."""
    run: dict[object, Callable[..., Tensor]] = {perceptron: _perceptron, suitwise: _suitwise}
    return run[architecture](layers, planes, rectify).float()
