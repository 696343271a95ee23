"""Fit a network to the samples that runs of train.py kept.

Playing a round costs far more than learning from it, so a few more passes are a cheap gain.
"""

import argparse
from importlib import import_module
from pathlib import Path
from random import Random

import numpy as np
import torch
from learner import Learner, random_weights
from samples import read_samples

from marias.search.model import Model
from marias.search.network.weights import Trained, read_weights, write_weights

_AT_ONCE = 16
"""Files whose samples are shuffled together."""


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=["rulebook", "czech"])
    parser.add_argument("samples", type=Path, nargs="+", help="folders")
    parser.add_argument("--out", type=Path, required=True, help="the file to write")
    parser.add_argument("--start", type=Path, help="weights to begin with. Default: random ones")
    parser.add_argument("--passes", type=int, default=3)
    parser.add_argument("--rate", type=float, default=4e-3, help="the first learning rate. It falls to 0")
    parser.add_argument("--batch", type=int, default=4096, help="samples in one step")
    parser.add_argument(
        "--device", choices=["cpu", "cuda"], default="cuda" if torch.cuda.is_available() else "cpu"
    )
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if empty := [folder for folder in options.samples if not any(folder.glob("*.pt"))]:
        parser.error(f"{empty[0]} holds no samples. train.py keeps them with --samples.")
    return options


def main() -> None:
    options = parse()
    model: Model = import_module(f"marias.search.games.{options.network}.model")
    weights = random_weights(model.ARCHITECTURE, model.SETS, np.random.default_rng(options.seed))
    if options.start:
        weights = read_weights(model, options.start).weights
    torch.manual_seed(options.seed)
    rng, device = Random(options.seed), torch.device(options.device)
    learner = Learner(model.ARCHITECTURE, weights, device)
    files = sorted(file for folder in options.samples for file in folder.glob("*.pt"))
    order = [file for _ in range(options.passes) for file in rng.sample(files, len(files))]
    new_deal = read_samples(model, files[-1:], device)[1]
    for done in range(0, len(order), _AT_ONCE):
        samples, _ = read_samples(model, order[done : done + _AT_ONCE], device)
        losses = learner.learn(samples, options.batch, options.rate * (1 - done / len(order)))
        progress = min(1, (done + _AT_ONCE) / len(order))
        write_weights(model, options.out, Trained(learner.weights(), new_deal, progress))
        print(f"{progress:.0%}: {learner.report(losses)}", flush=True)


if __name__ == "__main__":
    main()
