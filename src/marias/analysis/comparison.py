"""Two actions' rollouts of the same deals, side by side. Arrays are by action, the better first, and deal."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from marias.analysis.reasons import worded
from marias.rules import PACK, Action, Card, Play, Rank, Seat, Suit, Text, View, text
from marias.search.evaluator import NOISE, Evaluation

Flags = NDArray[np.bool_]

_LEAST = 0.02
"""A smaller difference between two shares is not worth a sentence."""


class Event(NamedTuple):
    """Something that may happen in a rollout."""

    what: Text
    happens: Flags
    worth: float
    """To the seat's side, so it is negative for a mishap."""
    balance: NDArray[Any] | None = None
    """The whole that it is a part of, in the same unit. A ten saved is no reason if the ace goes instead."""


class Comparison:
    def __init__(self, found: Evaluation, best: Action, other: Action) -> None:
        seen, rolled = found.evaluator.seen, found.rolled
        self.seen, self.best, self.other, self.weights = seen, best, other, rolled.weights
        rows = [rolled.actions.index(best), rolled.actions.index(other)]
        self.gaps = rolled.edges[rows[0]] - rolled.edges[rows[1]]
        self.ends, self.totals, self.wins = rolled.ends[rows], rolled.totals[rows], rolled.wins[rows] == 1
        self.losses = ~self.wins & (np.nan_to_num(self.totals) != 0)
        self.players, self.takers = rolled.players[rows], rolled.takers[rows]
        self.tricks, self.winners = rolled.tricks[rows], rolled.winners[rows]
        self.declarer = (self.ends["declarer"] + seen.board.forehand) % 3
        self.declares = ~np.isnan(self.totals) & (self.declarer == seen.seat)
        self.played: Flags = self.winners.max(-1) >= 0
        for row, action in enumerate((best, other)):
            if isinstance(action, Play) and isinstance(twin := found.evaluator.canonical(action), Play):
                self._exchange(row, action.card.number, twin.card.number)

    def _exchange(self, row: int, card: int, twin: int) -> None:
        """Cards that do the same share their rollouts, but a reason must name the right one."""
        for by_card in (self.players[row], self.takers[row], self.tricks[row]):
            by_card[:, [card, twin]] = by_card[:, [twin, card]]
        winners = self.winners[row]
        winners[:] = np.where(winners == card, twin, np.where(winners == twin, card, winners))

    def mean(self, values: NDArray[Any]) -> Any:
        return values @ self.weights

    def difference(self, values: NDArray[Any]) -> float:
        """By how much the better action's mean is greater."""
        return float(np.subtract(*self.mean(values)))

    def percent(self, happens: Flags, among: Flags | bool = True) -> int:
        """Of one action's deals."""
        return round(100 * float(np.average(happens, weights=self.weights * among)))

    def ours(self, seats: NDArray[Any]) -> Flags:
        own: Flags = (seats >= 0) & ((seats == self.declarer) == self.declares)
        return own

    def theirs(self, seats: NDArray[Any]) -> Flags:
        return (seats >= 0) & ~self.ours(seats)

    def accounts_for_gain(self, happens: Flags) -> bool:
        """A good part of the better action's gain comes from the deals in which the two differ in this."""
        return bool(self.mean(self.gaps * (happens[0] != happens[1])) >= self.mean(self.gaps) / 3 > 0)

    def told(self, events: Iterable[Event], least: float = 0) -> Iterator[Text]:
        """Those that explain the gain and bring more than `least`, the weightiest first, with their odds."""
        weighed = [(self._weight(event), event) for event in events]
        for weight, ((key, details), happens, *_) in sorted(weighed, key=lambda pair: -pair[0]):
            if weight > max(0, least):
                share, against = map(self.percent, happens)
                odds = text("why.vs.odds", share=share, against=against, other=named(self.seen, self.other))
                yield Text(key, details | {"odds": odds})

    def _weight(self, event: Event) -> float:
        """What the event brings the better action, or 0 if it is not clearly a reason."""
        flips = event.happens[0].astype(float) - event.happens[1]
        if abs(shift := float(self.mean(flips))) < _LEAST:
            return 0
        noise, gain = NOISE * np.linalg.norm((flips - shift) * self.weights), shift * event.worth
        kept = gain if event.balance is None else self.difference(event.balance)
        clear = abs(shift) > noise and kept >= gain / 2 and self.accounts_for_gain(event.happens)
        return min(gain, kept) if clear else 0


def named(seen: View, action: Action) -> Text:
    """An action, to be named within a sentence."""
    if isinstance(action, Play):
        return text("why.vs.card", card=action.card)
    return text("why.vs.action", action=worded(seen, action))


def points_lost(pair: Comparison, points: Sequence[int], cards: Iterable[Card] = PACK) -> NDArray[Any]:
    """To the other side, in these cards. `points` are by rank."""
    lost = [points[c.rank] * pair.theirs(pair.takers[..., c.number]) for c in cards if points[c.rank]]
    return np.where(pair.played.all(0), np.sum(lost, axis=0), 0)


def card_events(pair: Comparison, points: Sequence[int], first_leader: Seat) -> Iterator[Event]:
    """What becomes of the present trick, and of each card that counts."""
    seen = pair.seen
    leaders = np.roll(np.take_along_axis(pair.takers, pair.winners, -1), 1, -1)
    leaders[..., len(seen.tricks)] = first_leader if seen.board.leader is None else seen.board.leader
    if lying := sum(points[card.rank] for card in seen.trick):
        taken = pair.ours(pair.takers[..., seen.trick[0].number])
        yield Event(text("why.vs.trick"), taken, lying, -points_lost(pair, points))
    for suit in Suit:
        cards = [card for card in seen.hand + seen.unseen if card.suit == suit and points[card.rank]]
        balance = -points_lost(pair, points, (Card(suit, rank) for rank in Rank))
        for card in cards:
            own, takers = card in seen.hand, pair.takers[..., card.number]
            changes_sides = pair.theirs(takers) if own else pair.ours(takers)
            fate, happens = _usual_fate(pair, card, changes_sides, leaders)
            what = text(f"why.vs.{'own' if own else 'other'}.{fate}", card=card)
            yield Event(what, happens, points[card.rank] * (-1 if own else 1), balance)


def _usual_fate(pair: Comparison, card: Card, taken: Flags, leaders: NDArray[Any]) -> tuple[str, Flags]:
    """How a card is taken, if one way makes up nearly all of the difference between the two actions."""
    if abs(shift := pair.difference(taken)) < _LEAST:
        return "taken", taken
    trick = pair.tricks[..., card.number, None]
    winner = np.take_along_axis(pair.winners, trick, -1)[..., 0]
    beaten = taken & (pair.ours(pair.players[..., card.number]) != pair.ours(pair.takers[..., card.number]))
    suit, leader = slice(8 * card.suit, 8 * card.suit + 8), np.take_along_axis(leaders, trick, -1)
    led = ((pair.tricks[..., suit] == trick) & (pair.players[..., suit] == leader)).any(-1)
    ways = {
        "caught": beaten & (winner == Card(card.suit, Rank.ACE).number),
        "trumped": beaten & (winner // 8 != card.suit) & led,
    }
    return next((way for way in ways.items() if pair.difference(way[1]) / shift > 0.75), ("taken", taken))
