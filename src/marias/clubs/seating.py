"""Who sits with whom: by lot, or by rank.

A draw starts from a random plan, and swaps players until nobody meets twice (min-conflicts with a tabu list).
It then adds the later sittings one by one, so that today's tables do not force a repeat on a later sitting.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate, combinations, pairwise
from random import Random
from typing import TypeAlias

Tables: TypeAlias = list[tuple[int, ...]]
"""The players at each table of one sitting."""

_SWAPS = 1200
"""For each sitting that is added. A large field needs a few dozen."""
_CANDIDATES = 24
_TABU_SWAPS = 6


def can_seat(players: int) -> bool:
    return players >= 4 * (players % 3)


def by_rank(ranked: Sequence[int], rng: Random) -> Tables:
    """The leaders share the first table, and the tables of four come last. Chairs go by lot."""
    return [tuple(rng.sample(table, len(table))) for table in _split(ranked)]


def draw(players: Sequence[int], past: Sequence[Sequence[int]], sittings: int, rng: Random) -> Tables:
    """The next of so many `sittings` that are still to be drawn, after the tables of the `past` ones."""
    plan, best = _Plan(players, past, rng), None
    for _ in range(sittings):
        plan.add_sitting()
        repeats, first = plan.improve()
        if repeats and best is None and _has_changed(players, past):
            # Those whose turn it is at a table of four may have met. Others then go first, if that helps.
            plan.past_fours.clear()
            if not (eased := plan.improve())[0]:
                first = eased[1]
        best = first if best is None or not repeats else best
        if repeats:
            break
    return [tuple(players[index] for index in rng.sample(table, len(table))) for table in best or ()]


def _has_changed(players: Sequence[int], past: Sequence[Sequence[int]]) -> bool:
    """Somebody has come or left since the first sitting."""
    turns = Counter(player for table in past for player in table)
    return turns.keys() != set(players) or len(set(turns.values())) > 1


def _split(players: Sequence[int]) -> list[list[int]]:
    fours = len(players) % 3
    sizes = [3] * (len(players) // 3 - fours) + [4] * fours
    return [list(players[start:end]) for start, end in pairwise([0, *accumulate(sizes)])]


class _Plan:
    """The coming sittings. Players are numbered from 0."""

    def __init__(self, players: Sequence[int], past: Iterable[Sequence[int]], rng: Random) -> None:
        index = {player: number for number, player in enumerate(players)}
        self.rng, self.everyone = rng, range(len(players))
        self.met = [[0] * len(players) for _ in players]
        self.past_fours: Counter[int] = Counter()
        self.sittings: list[list[list[int]]] = []
        self.table_of: list[dict[int, list[int]]] = []
        self.repeats = 0
        """A pair's second meeting adds one, its third two, and so on. That spreads the unavoidable."""
        for table in past:
            here = [index[player] for player in table if player in index]
            self._meet(combinations(here, 2), 1)
            self.past_fours.update(here if len(table) == 4 else ())
        self.repeats = 0

    def add_sitting(self) -> None:
        """Whoever has sat least often at a table of four sits at one."""
        order = self.rng.sample(self.everyone, len(self.everyone))
        tables = _split(sorted(order, key=lambda player: -self._fours(player, len(self.sittings))))
        self.sittings.append(tables)
        self.table_of.append({player: table for table in tables for player in table})
        self._meet((pair for table in tables for pair in combinations(table, 2)), 1)

    def improve(self) -> tuple[int, Tables]:
        """The fewest repeats that were reached, and the first sitting as it was then."""
        best: tuple[int, Tables] | None = None
        tabu_until: Counter[tuple[int, int]] = Counter()
        for step in range(_SWAPS):
            if best is None or self.repeats < best[0]:
                best = self.repeats, list(map(tuple, self.sittings[0]))
            if not self.repeats:
                break
            sitting, a = self._somebody_who_repeats()
            others = self.rng.sample(self.everyone, min(_CANDIDATES, len(self.everyone)))
            others = [b for b in others if tabu_until[sitting, b] <= step and self._may_swap(sitting, a, b)]
            if others:
                b = min(others, key=lambda b: self._change(sitting, a, b))
                # A swap that makes it worse leads out of a dead end, if it is rare.
                if self._change(sitting, a, b) <= 0 or self.rng.random() < 0.05:
                    self._swap(sitting, a, b)
                    tabu_until[sitting, a] = step + _TABU_SWAPS
        assert best
        return best

    def _somebody_who_repeats(self) -> tuple[int, int]:
        while True:
            sitting = self.rng.randrange(len(self.sittings))
            a, b = self.rng.choices(self.rng.choice(self.sittings[sitting]), k=2)
            if self.met[a][b] > 1:
                return sitting, a

    def _fours(self, player: int, before: int) -> int:
        return self.past_fours[player] + sum(len(tables[player]) == 4 for tables in self.table_of[:before])

    def _may_swap(self, sitting: int, a: int, b: int) -> bool:
        one, other = self.table_of[sitting][a], self.table_of[sitting][b]
        fair = len(one) == len(other) or self._fours(a, sitting) == self._fours(b, sitting)
        return fair and one is not other

    def _tables_to_swap(self, sitting: int, a: int, b: int) -> list[dict[int, list[int]]]:
        """Two who trade a turn at a table of four trade all their later places too, which keeps it fair."""
        tables = self.table_of[sitting]
        swapped = [tables] if len(tables[a]) == len(tables[b]) else self.table_of[sitting:]
        return [tables for tables in swapped if tables[a] is not tables[b]]

    def _change(self, sitting: int, a: int, b: int) -> int:
        change, met_a, met_b = 0, self.met[a], self.met[b]
        for tables in self._tables_to_swap(sitting, a, b):
            for other in tables[a]:
                change += other != a and met_b[other] - met_a[other] + 1
            for other in tables[b]:
                change += other != b and met_a[other] - met_b[other] + 1
        return change

    def _swap(self, sitting: int, a: int, b: int) -> None:
        for tables in self._tables_to_swap(sitting, a, b):
            for leaves, comes in ((a, b), (b, a)):
                tables[leaves].remove(leaves)
                self._meet(((leaves, other) for other in tables[leaves]), -1)
                self._meet(((comes, other) for other in tables[leaves]), 1)
                tables[leaves].append(comes)
            tables[a], tables[b] = tables[b], tables[a]

    def _meet(self, pairs: Iterable[tuple[int, int]], times: int) -> None:
        for a, b in pairs:
            self.repeats += self.met[a][b] if times > 0 else 1 - self.met[a][b]
            self.met[a][b] = self.met[b][a] = self.met[a][b] + times
