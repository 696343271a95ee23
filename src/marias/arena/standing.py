"""What the deals of a match add up to."""

from collections.abc import Iterable, Sequence
from math import ceil, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from marias.arena.duplicate import PlayedDeal


class Standing(NamedTuple):
    edge: float
    """The bot's mean sheet points a round, above the mean of the other two seats."""
    interval: float | None
    """Half the width of the edge's 95% interval, over deals. One deal gives none."""
    rounds_won: float
    """The share of rounds that the bot's side won."""
    deals: int
    declared: float
    """The share of rounds in which the bot was the declarer."""
    mean_seconds: float
    slow_seconds: float
    """99% of the bot's moves took no longer."""


def interval(figures: Sequence[float]) -> float:
    """Half the width of the 95% interval of their mean, by Student's t. It takes at least two."""
    from scipy.special import stdtrit  # The workers import this module and do not need it.

    return float(stdtrit(len(figures) - 1, 0.975)) * stdev(figures) / sqrt(len(figures))


def standing(deals: Iterable[PlayedDeal]) -> Standing:
    edges: list[float] = []
    seconds: list[float] = []
    won = declared = 0
    for deal in deals:
        doubled = 0
        for seat, state in enumerate(deal.rounds):
            result = state.result
            assert result is not None
            doubled += 3 * result.points[seat] - sum(result.points)
            won += result.declarer_won == (result.declarer == seat)
            declared += result.declarer == seat
            seconds += deal.seconds[seat]
        edges.append(doubled / 6)
    count, seconds = len(edges), sorted(seconds) or [0]
    return Standing(
        edge=fmean(edges),
        interval=interval(edges) if count > 1 else None,
        rounds_won=won / (3 * count),
        deals=count,
        declared=declared / (3 * count),
        mean_seconds=fmean(seconds),
        slow_seconds=seconds[ceil(0.99 * len(seconds)) - 1],
    )
