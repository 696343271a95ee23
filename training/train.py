"""Train a game's network by self-play.

At each decision, several moves are each rolled out on the true deal. The network learns the differences
between their results from what the seat on turn knew, so it averages over the cards that the seat could not
see. The improved network plays the next rounds.
"""

import argparse
import time
from importlib import import_module
from pathlib import Path

import numpy as np
import torch
from device import Device
from learner import Learner, random_weights
from samples import write_samples
from selfplay import SelfPlay

from marias.search.model import Model
from marias.search.network.weights import Trained, read_weights, write_weights

_SAVE_EVERY = 20
"""Seconds."""


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=["rulebook", "czech"])
    length = parser.add_mutually_exclusive_group(required=True)
    length.add_argument("--minutes", type=float, help="the length of the whole run")
    length.add_argument("--iterations", type=int, help="the same, for a run that can be repeated")
    parser.add_argument("--out", type=Path, help="the file to write. Default: trained.npz, if that is new")
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--start", type=Path, help="weights to begin a new run with")
    start.add_argument("--resume", type=Path, help="the last file that a stopped run wrote")
    parser.add_argument(
        "--device", choices=["cpu", "cuda"], default="cuda" if torch.cuda.is_available() else "cpu"
    )
    parser.add_argument("--rounds", type=int, help="in one iteration. Default: 65,536 on a GPU, else 2,048")
    parser.add_argument("--samples", type=Path, help="a folder in which to keep the samples, for refit.py")
    parser.add_argument("--rate", type=float, default=4e-3, help="the first learning rate. It falls to 0")
    parser.add_argument(
        "--explore", type=float, default=0.15, help="the first share of random bids and contracts"
    )
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if not options.out and Path("trained.npz").exists():
        parser.error("trained.npz exists. Name the file to write with --out.")
    options.rounds = options.rounds or (2048 if options.device == "cpu" else 65_536)
    return options


def main() -> None:
    options = parse()
    model: Model = import_module(f"marias.search.games.{options.network}.model")
    weights = random_weights(model.ARCHITECTURE, model.SETS, np.random.default_rng(options.seed))
    first = Trained(weights, np.zeros((len(model.VARIANTS), 3)), 0)
    if options.start or options.resume:
        first = read_weights(model, options.start or options.resume)
    progress = begun = first.progress if options.resume else 0
    torch.manual_seed(options.seed + int(begun * 1e6))

    device = Device(options.device)
    learner = Learner(model.ARCHITECTURE, first.weights, device.torch)
    selfplay = SelfPlay(model, device, options.rounds)
    selfplay.arrays.new_deal.copy_(torch.tensor(first.new_deal))
    selfplay.play(learner, 0)  # to compile before the clock starts
    started = saved = time.monotonic()
    iteration = 0
    while progress < 1:
        # Random contracts show what the rare ones are worth. Later they would mislead the defence.
        samples = selfplay.play(learner, max(0.003, options.explore * 0.5 ** (progress / 0.08)))
        losses = learner.learn(samples, options.rounds, options.rate * (1.005 - progress))
        new_deal = selfplay.arrays.new_deal.double().cpu().numpy()
        if options.samples:
            write_samples(model, options.samples, samples, new_deal)
        iteration, now = iteration + 1, time.monotonic()
        done = (
            iteration / options.iterations if options.iterations else (now - started) / 60 / options.minutes
        )
        progress = min(1, begun + done)
        if progress == 1 or now > saved + _SAVE_EVERY:
            trained, saved = Trained(learner.weights(), new_deal, progress), now
            write_weights(model, options.out or Path("trained.npz"), trained)
            print(
                f"{progress:.0%}: {iteration * options.rounds:,} rounds, {learner.report(losses)}", flush=True
            )


if __name__ == "__main__":
    main()
