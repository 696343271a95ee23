"""Where each card may lie, given what is remembered.

A round has stages: the deal, and one more each time the talon is picked up or laid away. A path is one place
for each stage. So what a late trick shows about a card also tells where it was dealt.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from random import Random

from marias.records import RecordError
from marias.rules import HAND_SIZE, PACK, Card, Cards, Seat

TALON = 3
"""The other places are the seats."""
PLACES = range(4)

Path = tuple[int, ...]

_PACK = frozenset(PACK)
_GROUPS = [group for size in (1, 2, 3) for group in combinations(PLACES, size)]


@dataclass(frozen=True)
class Places:
    paths: dict[Path, frozenset[Card]]
    """The cards that may take each path."""
    sizes: tuple[tuple[int, ...], ...]
    """By stage and place."""

    @classmethod
    def dealt(cls, hand_sizes: Iterable[int], known: Iterable[Cards]) -> "Places":
        sizes = tuple(hand_sizes)
        places = cls({(place,): _PACK for place in PLACES}, ((*sizes, len(PACK) - sum(sizes)),))
        for place, cards in enumerate(known):
            places = places.having(cards, place)
        return places

    @cached_property
    def possible(self) -> list[list[frozenset[Card]]]:
        """By stage and place."""
        found = [[frozenset[Card]()] * len(PLACES) for _ in self.sizes]
        for path, cards in self.paths.items():
            for stage, place in enumerate(path):
                found[stage][place] |= cards
        return found

    def certain(self, place: int, stage: int = -1) -> frozenset[Card]:
        return self._only_in((place,), stage)

    def known(self, place: int, stage: int = -1) -> bool:
        return len(self.possible[stage][place]) == self.sizes[stage][place]

    def having(self, cards: Iterable[Card], place: int, stage: int = -1) -> "Places":
        return self._excluding(cards, [path for path in self.paths if path[stage] != place])

    def lacking(self, cards: Iterable[Card], place: int) -> "Places":
        return self._excluding(cards, [path for path in self.paths if path[-1] == place])

    def picked_up(self, seat: Seat) -> "Places":
        paths = {(*path, seat if path[-1] == TALON else path[-1]): one for path, one in self.paths.items()}
        return self._next_stage(paths, seat, HAND_SIZE + 2, 0)

    def laid_away(self, seat: Seat) -> "Places":
        paths = {(*path, path[-1]): cards for path, cards in self.paths.items()}
        paths |= {(*path, TALON): cards for path, cards in self.paths.items() if path[-1] == seat}
        return self._next_stage(paths, seat, HAND_SIZE, 2)

    def until(self, stages: int) -> "Places":
        """The first stages, with all that the later ones have shown."""
        paths: dict[Path, frozenset[Card]] = {}
        for path, cards in self.paths.items():
            paths[path[:stages]] = cards.union(paths.get(path[:stages], ()))
        return self if stages == len(self.sizes) else Places(paths, self.sizes[:stages])

    def drawn(self, rng: Random) -> "Places":
        """With one path for each card. It can run into a dead end, and then raises `RecordError`."""
        places = self
        for card in rng.sample(PACK, len(PACK)):
            paths = [path for path, cards in places.paths.items() if card in cards]
            paths.remove(rng.choice(paths))
            places = places._excluding([card], paths)
        return places

    def _next_stage(self, paths: dict[Path, frozenset[Card]], seat: Seat, hand: int, talon: int) -> "Places":
        sizes = (*(hand if place == seat else self.sizes[-1][place] for place in range(TALON)), talon)
        return Places(paths, (*self.sizes, sizes))

    def _only_in(self, group: tuple[int, ...], stage: int) -> frozenset[Card]:
        return _PACK.difference(*(self.possible[stage][place] for place in PLACES if place not in group))

    def _excluding(self, cards: Iterable[Card], paths: list[Path]) -> "Places":
        gone = frozenset(cards)
        if all(gone.isdisjoint(self.paths[path]) for path in paths):
            return self
        return Places(self.paths | {path: self.paths[path] - gone for path in paths}, self.sizes)._deduced()

    def _deduced(self) -> "Places":
        """Hall's condition: some places must have room for all the cards that can lie only there.

        If those cards fill the places, no other card lies there.
        """
        paths = dict(self.paths)
        for stage, sizes in enumerate(self.sizes):
            for group in _GROUPS:
                confined, room = self._only_in(group, stage), sum(sizes[place] for place in group)
                if len(confined) > room or self._only_in((), stage):
                    raise RecordError("no_deal_fits")
                if len(confined) == room:
                    paths |= {path: cards & confined for path, cards in paths.items() if path[stage] in group}
        return self if paths == self.paths else Places(paths, self.sizes)._deduced()
