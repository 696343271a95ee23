"""A player's strength at one game, by openskill's Thurstone-Mosteller model, on a scale like Elo's."""

from collections.abc import Sequence
from math import hypot, sqrt
from typing import NamedTuple

from openskill.models import ThurstoneMostellerFull

ANCHORS = {
    "rulebook": {"beginner": 1000, "club": 1084, "expert": 1130},
    "voleny": {"beginner": 1000, "club": 1088, "expert": 1159},
    "licitovany": {"beginner": 1000, "club": 1155, "expert": 1285},
}
"""The bots' fixed ratings, as `python -m benchmarks.anchors` prints them."""

USUAL_ROUNDS = 6
LUCK = 200
"""The standard deviation of a player's performance over an evening of the usual length."""
DRIFT = 5
"""How far a player's strength may move from one evening to the next."""


class Rating(NamedTuple):
    mu: float = 1000
    sigma: float = 150


class Finish(NamedTuple):
    """How one chair ended an evening."""

    rating: Rating
    points: int
    left: bool = False


class Duel(NamedTuple):
    opponent: Rating
    won: bool


def anchor(game: str, level: str) -> Rating | None:
    return Rating(ANCHORS[game][level], 0) if level in ANCHORS.get(game, ()) else None


def duels(own: Finish, others: Sequence[Finish]) -> list[Duel]:
    """Whoever left is behind all who stayed. A tie counts for nothing."""
    ranks = [(not one.left, one.points) for one in (own, *others)]
    return [
        Duel(other.rating, ranks[0] > rank)
        for other, rank in zip(others, ranks[1:], strict=True)
        if rank != ranks[0]
    ]


def after(rating: Rating, played: Sequence[Duel], rounds: int) -> Rating:
    """The rating after an evening. A longer one holds less luck, and so counts for more."""
    # One player's duels share that player's cards, so two tell only 3/4 as much as separate ones would.
    weight = sqrt(3 / (len(played) + 2))
    # By default openskill shrinks sigma more slowly than the evidence allows.
    model = ThurstoneMostellerFull(beta=LUCK * sqrt(USUAL_ROUNDS / rounds), tau=0, gamma=lambda *_: 1)
    own = model.rating(rating.mu, hypot(rating.sigma, DRIFT) * weight)
    for opponent, won in played:
        # openskill divides by each sigma, and an anchor's is zero.
        other = model.rating(opponent.mu, max(opponent.sigma, 1e-3))
        [own], _ = model.rate([[own], [other]], ranks=[0, 1] if won else [1, 0])
    return Rating(own.mu, own.sigma / weight)
