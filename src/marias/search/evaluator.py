"""A view in, each action's value and chance out: for bots, hints and reviews.

A value is an expected edge: the seat's sheet points less the mean of the other two seats'. Two methods
estimate it on sampled deals. In a rollout every seat knows only its own cards, but late in a round few deals
are left, and one error of the policy recurs in all of them. The solver never errs, but sees all the cards.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from random import Random
from typing import ClassVar, NamedTuple, TypeAlias, cast

import numpy as np

from marias.rules import HAND_SIZE, Action, Card, View
from marias.rules.encoding import Step, encoding_of
from marias.search.beliefs.knowledge import ASIDE, Knowledge
from marias.search.beliefs.likelihood import likely_states, replayed
from marias.search.compiler import Floats, Ints, States, for_game
from marias.search.games import game_module
from marias.search.network import MOST_MOVES, new_network
from marias.search.network.policy import Ends, fill_values, roll_out, scale_of
from marias.search.network.weights import shipped
from marias.search.outcomes import Outcomes, Places, holders

CANDIDATES = 16
"""The most actions that the policy proposes for a search."""
NOISE = 3
"""In standard errors."""
LAST_TRICKS = 3
"""In these, all deals that fit a view are few enough to solve."""
SOLVED_FROM = 4
"""The number of tricks played from which the solver is asked too, about a quarter of the deals."""
_FAR_BEHIND = 40
"""In the policy's points. An action of several moves is not followed up once it has lost so many."""
_LIKINGS = np.random.RandomState(0).gumbel(size=(1024, 32))
"""By deal and card. All actions meet the same, so they add little noise to a comparison."""

Whereabouts: TypeAlias = dict[Card, tuple[float, ...]]
"""For each card that a seat has not seen: its probability at seats 0, 1 and 2, and in the talon."""


class Belief(NamedTuple):
    """Sampled deals, as the game's compiled states, and how likely each is."""

    states: States
    weights: Floats


class Evaluator(ABC):
    """For the decision of the seat on turn. A game supplies it as `evaluator.Evaluator`."""

    knowledge: ClassVar[type[Knowledge]]
    temperature: ClassVar[float] = 0
    """Of the cards played in rollouts, in the policy's points. Close choices then vary from deal to deal."""
    solved_share: ClassVar[float] = 1 / 2
    """The solver's weight beside the rollouts."""

    def __init__(self, seen: View) -> None:
        self.seen, self.known = seen, self.knowledge(seen)
        self._model, self._encoding = self.known.model, encoding_of(seen.rules.game)
        self._network = new_network(shipped(self._model).weights)
        # The network is shown only what the seat knows, so any deal that fits will do.
        self._now = replayed(self.known, self.known.uniform(1, np.random.default_rng(0)))

    @cached_property
    def scale(self) -> float:
        """The policy's points to one point of edge."""
        return for_game(scale_of, self._model)(self._now)

    @cached_property
    def dominated(self) -> set[Action]:
        """Actions worse than another on some deal, and better on none. The policy leaves them out."""
        legal, found = self.seen.legal, set()
        if len(self.seen.tricks) >= HAND_SIZE - LAST_TRICKS and len(legal) > 1:
            for values in self.measures(replayed(self.known, self.known.every()), legal):
                gains = values[:, None] - values
                found |= {legal[worse] for _, worse in np.argwhere((gains >= 0).all(2) & (gains > 0).any(2))}
        return found

    @abstractmethod
    def measures(self, states: States, actions: Sequence[Action]) -> list[Ints]:
        """What the seat wants to raise, with open cards. Each is by action and state."""

    @abstractmethod
    def canonical(self, action: Action) -> Action:
        """Of the actions that do just the same as this one, the one that a person would choose."""

    @abstractmethod
    def solved(self, states: States, rolled: Outcomes) -> Outcomes:
        """The same outcomes with open cards."""

    @abstractmethod
    def loss(self, outcomes: Outcomes, best: Action, action: Action) -> tuple[float, float]:
        """Like `Outcomes.gain`, in the points that players count."""

    @abstractmethod
    def decided(self, action: Action) -> bool:
        """Whether the winner is certain after this action."""

    def calibrated(self, share: float) -> float:
        """The chance to state if the seat's side wins this share of the sampled deals."""
        return share

    def policy(self) -> dict[Action, float]:
        """The points that each sensible action loses according to the network, best first."""
        least: dict[Action, float] = {}
        for action, loss in sorted(self._rated((), 0), key=lambda item: item[1]):
            if action not in self.dominated:
                least.setdefault(self.canonical(action), loss)
        return {action: loss - min(least.values()) for action, loss in least.items()}

    def candidates(self) -> dict[Action, float]:
        return dict(islice(self.policy().items(), CANDIDATES))

    def _rated(self, path: tuple[int, ...], loss: float) -> Iterator[tuple[Action, float]]:
        """The actions that begin with these moves, each with the sum of what its moves lose."""
        values, named = np.empty(MOST_MOVES), self._encoding.moves
        size = for_game(fill_values, self._model)(
            self._network, self._now.copy(), np.array(path, int), values
        )
        losses = loss + self.scale * (values[:size].max() - values[:size])
        for move, lost in zip(self._network.moves[:size].tolist(), losses.tolist(), strict=True):
            # A move without a name is one that only the network has.
            parts = [named[number] for number in (*path, move) if number < len(named)]
            steps = tuple(part for part in parts if isinstance(part, Step))
            if action := self._encoding.join(steps) if steps else next(iter(parts), None):
                yield cast(Action, action), lost
            elif lost < _FAR_BEHIND:
                yield from self._rated((*path, move), lost)

    def belief(self, rng: Random, size: int) -> Belief:
        generator = np.random.default_rng(rng.getrandbits(128))
        return Belief(*likely_states(self._network, self.known, size, generator))

    def roll_out(self, belief: Belief, actions: Sequence[Action]) -> Outcomes:
        canonical, size = list(map(self.canonical, actions)), len(belief.states)
        rows = {action: row for row, action in enumerate(dict.fromkeys(canonical))}
        states, figures = np.tile(belief.states, (len(rows), 1)), np.full((4, len(rows), size), np.nan)
        cards = np.full((4, len(rows), size, 32), -1, np.int8)
        run, likings = for_game(roll_out, self._model), self.temperature * _LIKINGS[:size]
        for action, row in rows.items():
            moves = np.array([self._encoding.numbers[move] for move in self._encoding.split(action)])
            ends = Ends(*figures[:, row], *cards[:, row])
            run(self._network, states[row], moves, likings, self.seen.board.forehand, ends)
        asked = [rows[action] for action in canonical]
        edges, points, totals, wins = figures[:, asked]
        players, takers, tricks, winners = cards[:, asked]
        new_deal = shipped(self._model).new_deal[
            list(self._model.VARIANTS).index(self.seen.rules), self.known.seat
        ]
        return Outcomes(
            actions,
            belief.weights / belief.weights.sum(),
            np.nan_to_num(edges, nan=new_deal),
            points,
            totals,
            wins,
            holders(self.seen, belief.states),
            players,
            takers,
            tricks,
            winners[..., :HAND_SIZE],
            states[asked],
        )

    def solve(self, states: States, rolled: Outcomes) -> Outcomes | None:
        """Some of the same deals with open cards, or None if it is too early in the round for that."""
        size = max(1, len(states) // 4)
        return (
            self.solved(states[:size], rolled.first(size)) if len(self.seen.tricks) >= SOLVED_FROM else None
        )

    def edges(self, belief: Belief, actions: Sequence[Action]) -> Floats:
        """By action and deal. Their weighted mean blends both methods, where both apply."""
        rolled = self.roll_out(belief, actions)
        edges = rolled.edges.copy()
        if solved := self.solve(belief.states, rolled):
            part = slice(len(solved.weights))  # these deals' corrections stand for all the others
            edges[:, part] += (solved.edges - edges[:, part]) * self.solved_share / rolled.weights[part].sum()
        return edges


def evaluator(seen: View) -> Evaluator:
    if not seen.on_turn:
        raise ValueError("only the view of the seat on turn can be evaluated")
    return _any_evaluator(seen)


def _any_evaluator(seen: View) -> Evaluator:
    found: Evaluator = game_module("search", seen.rules, "evaluator").Evaluator(seen)
    return found


def whereabouts(seen: View, rng: Random, size: int) -> Whereabouts:
    """What any seat believes, while the round is not over."""
    states, weights = _any_evaluator(seen).belief(rng, size)
    return _whereabouts(seen, holders(seen, states), weights)


def _whereabouts(seen: View, places: Places, weights: Floats) -> Whereabouts:
    chances = [weights @ (places == place) for place in range(ASIDE + 1)]
    return {card: tuple(float(row[card.number]) for row in chances) for card in seen.unseen}


class Evaluation:
    """Some actions compared on the same `size` deals, by both methods."""

    def __init__(self, evaluator: Evaluator, actions: Iterable[Action], rng: Random, size: int) -> None:
        self.evaluator, self.actions = evaluator, list(dict.fromkeys(actions))
        belief = evaluator.belief(rng, size)
        self.rolled = rolled = evaluator.roll_out(belief, self.actions)
        self._methods = [
            outcomes for outcomes in (rolled, evaluator.solve(belief.states, rolled)) if outcomes
        ]
        self.best = max(self.actions, key=lambda a: (a not in evaluator.dominated, self.value(a)))

    def _blend(self, figures: Iterable[float]) -> float:
        """Of the rollouts' figure and the solver's, if there is one."""
        rolled, *solved = figures
        return rolled + sum(self.evaluator.solved_share * (one - rolled) for one in solved)

    def value(self, action: Action) -> float:
        """Only differences between values mean anything."""
        return self._blend(outcomes.value(action) for outcomes in self._methods)

    def expected(self, action: Action) -> float:
        """The seat's points on the sheet, if the deal is played. 0 if it never is."""
        return self._blend(outcomes.mean(outcomes.points, action) or 0 for outcomes in self._methods)

    def whereabouts(self) -> Whereabouts:
        return _whereabouts(self.evaluator.seen, self.rolled.holders, self.rolled.weights)

    def chance(self, action: Action) -> float | None:
        """That the seat's side wins, if the deal is played. A sample alone never makes it 0 or 1."""
        chances = [chance for outcomes in self._methods if (chance := outcomes.chance(action)) is not None]
        if not chances:
            return None
        doubt = 0 if self.evaluator.decided(action) else 0.001
        return round(min(max(self.evaluator.calibrated(min(self._blend(chances), 1)), doubt), 1.0 - doubt), 3)

    def loss(self, best: Action, action: Action) -> tuple[float, float]:
        """What the action costs against `best`, by the method that blames it less, and the noise in that."""
        loss, error = min(self.evaluator.loss(outcomes, best, action) for outcomes in self._methods)
        return round(max(0.0, loss), 2), round(NOISE * error, 2)


def evaluate(seen: View, rng: Random, size: int, also: Iterable[Action] = ()) -> Evaluation:
    """The policy's candidates, the other legal actions unless they are many, and `also`."""
    decision, legal = evaluator(seen), seen.legal
    actions = [*decision.candidates(), *(legal if len(legal) <= 2 * CANDIDATES else ()), *also]
    return Evaluation(decision, actions, rng, size)
