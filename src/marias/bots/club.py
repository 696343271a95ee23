"""`club`: follows the beginner's rules of thumb, unless the network sees something clearly better."""

from random import Random

from marias.bots import beginner
from marias.bots.instinct import impressions, stand_in
from marias.rules import Action, View

CLEARLY = 5.0
"""Points. At 0 it would be nearly as strong as the expert, and no step on the way there."""


def choose(seen: View, rng: Random) -> Action:
    losses, habit = impressions(seen), stand_in(seen, beginner.choose(seen, rng))
    return habit if losses.get(habit, CLEARLY) < CLEARLY else next(iter(losses))
