"""What the network learns from, and how it is kept on disk."""

import os
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor

from marias.search.compiler import Floats
from marias.search.model import Model
from marias.search.network import OUTPUTS
from marias.search.network.weights import features_fingerprint


class Samples(NamedTuple):
    """Decisions of one weight set, by row."""

    planes: Tensor
    rewards: Tensor
    """By output. NaN for a move that was not tried."""
    kinds: Tensor

    def batches(self, size: int) -> Iterator["Samples"]:
        """Each row once, in a random order. Rows drawn with replacement would leave a third unused."""
        rows = torch.randperm(len(self.kinds), device=self.kinds.device)
        for part in rows.tensor_split(-(-len(rows) // size)) if len(rows) else ():
            yield Samples(*(column[part] for column in self))


def write_samples(model: Model, folder: Path, sets: Sequence[Samples], new_deal: Floats) -> None:
    """Add a file, which is whole or absent. Few moves are tried, so only their rewards are stored."""
    stored = []
    for planes, rewards, kinds in sets:
        tried = (~rewards.isnan()).flatten().nonzero().flatten()
        stored.append((planes.clone(), tried.int(), rewards.flatten()[tried].half(), kinds.byte()))
    folder.mkdir(parents=True, exist_ok=True)
    draft = folder / f"{time.time_ns()}-{os.getpid()}.part"
    torch.save((features_fingerprint(model), torch.tensor(new_deal), stored), draft)
    draft.replace(draft.with_suffix(".pt"))


def read_samples(model: Model, files: Sequence[Path], device: torch.device) -> tuple[list[Samples], Floats]:
    """By weight set, the rows of all the files. And the last file's value of a new deal."""

    def whole(planes: Tensor, tried: Tensor, values: Tensor, kinds: Tensor) -> Samples:
        rewards = torch.full((len(planes), OUTPUTS), torch.nan, dtype=values.dtype, device=device)
        rewards.view(-1)[tried] = values
        return Samples(planes, rewards, kinds.long())

    by_file = []
    for file in files:
        fingerprint, new_deal, stored = torch.load(file, device)
        if fingerprint != features_fingerprint(model):
            raise ValueError(f"{file} holds other features than this code computes")
        by_file.append([whole(*one) for one in stored])
    sets = [Samples(*map(torch.cat, zip(*parts, strict=True))) for parts in zip(*by_file, strict=True)]
    return sets, new_deal.cpu().numpy()
