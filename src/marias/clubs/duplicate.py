"""Scoring a sitting in which every table has the same deals."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from marias.rules import SEATS, Chair, Evening


class Progress(NamedTuple):
    """How far one table has come."""

    evening: Evening
    passed_out: Sequence[int]
    """The index of the round, for each deal that was passed out. That round was played with other cards."""
    finished: bool


def duplicate_scores(tables: Sequence[Progress]) -> tuple[int, list[list[float]]]:
    """How many rounds count, and the scores by table and chair.

    A hand scores its points, less the mean of that hand at the other tables. A round counts only once no
    table is still to play it, since a score would tell of its cards. Everybody gets the round's mean
    points on top, to be level with the tables that add up a sheet. In a game of payments, that is 0.
    """
    playing = [len(table.evening.sheet) for table in tables if not table.finished]
    rounds = min(playing, default=max((len(table.evening.sheet) for table in tables), default=0))
    scores, level = [[0.0] * table.evening.chairs for table in tables], 0.0
    for index in range(rounds):
        by_deal: dict[int, list[tuple[list[float], list[tuple[Chair, int]]]]] = {}
        for own, (evening, passed_out, _) in zip(scores, tables, strict=True):
            if index < len(evening.sheet):
                by_deal.setdefault(passed_out.count(index), []).append((own, _hands(evening, index)))
        level += fmean(points for played in by_deal.values() for _, hands in played for _, points in hands)
        for played in by_deal.values():
            sums = [sum(hands[position][1] for _, hands in played) for position in SEATS]
            for own, hands in played if len(played) > 1 else ():
                for (chair, points), total in zip(hands, sums, strict=True):
                    own[chair] += points - (total - points) / (len(played) - 1)
    return rounds, [[score + level for score in own] for own in scores]


def _hands(evening: Evening, index: int) -> list[tuple[Chair, int]]:
    """From forehand on, who held each hand and their points, as if no dealer had sat out and paid."""
    result, dealer = evening.sheet[index], evening.dealer_of(index)
    paid = result.points[dealer] if evening.chairs == 4 else 0
    chairs = [(dealer + 1 + position) % evening.chairs for position in SEATS]
    return [(chair, result.points[chair] + paid * (chair == result.declarer)) for chair in chairs]
