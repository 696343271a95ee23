"""`club`: the network's first impression. It never looks ahead."""

from random import Random

from marias.bots.instinct import impressions
from marias.rules import Action, View
from marias.search.knowledge import knowledge_of


def choose(seen: View, rng: Random) -> Action:
    return next(iter(impressions(seen, knowledge_of(seen))))
