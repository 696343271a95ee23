"""`random`: any legal action."""

from random import Random

from marias.rules import Action, View


def choose(seen: View, rng: Random) -> Action:
    return rng.choice(seen.legal)
