"""Thousands of rounds at once, in compiled code, with the moves and the tensor of the other adapters."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from marias.adapters.episode import Episode, Options
from marias.adapters.observer import Observer
from marias.rules import PACK, Deal, Round, start
from marias.rules.encoding import encoding_of
from marias.search.batch import DEALER, kernel_for, new_logs, pick_evenly
from marias.search.games import game_module

LARGEST = 100_000


class TimeStep(NamedTuple):
    """One row for each round. Later steps leave these arrays as they are."""

    observations: NDArray[np.int8]
    """The tensor of the seat on turn."""
    masks: NDArray[np.bool_]
    """Its legal moves."""
    seats: NDArray[np.int64]
    rewards: NDArray[np.float32]
    """By seat, for the round that this step ended."""
    ended: NDArray[np.bool_]
    """Where this is true, the observation, the mask and the seat already belong to a new deal."""


class BatchEnv:
    def __init__(self, size: int, *, seed: int | None = None, recall: bool = True, **options: Any) -> None:
        """The options are those of the other adapters, but seat 2 always deals."""
        self._options = Options(**options)
        if self._options.dealer != DEALER:
            raise ValueError(f"in a batch the dealer is always seat {DEALER}")
        if not 1 <= size <= LARGEST:
            raise ValueError(f"a batch has 1 to {LARGEST} rounds, not {size}")
        self.size, self.rules, self._rng = size, self._options.rules, np.random.default_rng(seed)
        self.observer = Observer(recall=recall, game=self.rules.game)
        self._encoding = encoding_of(self.rules.game)
        game = game_module("search", self.rules, "batch")
        self._kernel, self._blank = kernel_for(game), game.blank(self.rules)
        self._states, self._logs = np.repeat(self._blank, size), new_logs(size, self._encoding.longest)
        whole = Observer(game=self.rules.game)  # the tensor without recall is the first part of this one
        starts = {name: piece.flat[0] for name, piece in whole.split(np.arange(whole.size)).items()}
        self._pieces = np.array([(*starts.values(),)], [(name, np.int64) for name in starts])[0]
        self._masks: NDArray[np.bool_] | None = None

    def reset(self, deals: Sequence[Deal] | None = None) -> TimeStep:
        """Begin a new round in every row, on these deals or on shuffled ones."""
        packs = None
        if deals is not None:
            if len(deals) != self.size:
                raise ValueError(f"this batch needs {self.size} deals, not {len(deals)}")
            checked = (start(deal, self.rules, DEALER).deal for deal in deals)
            packs = np.array([[card.number for card in sum(deal.hands, ()) + deal.talon] for deal in checked])
        self._begin(np.arange(self.size), packs)
        return self._observed(np.zeros((self.size, 3), np.float32), np.zeros(self.size, np.bool_))

    def step(self, moves: ArrayLike) -> TimeStep:
        """Make one move in every round. If any is not legal, raises `ValueError` and changes nothing."""
        masks, numbers = self._legal(), np.asarray(moves)
        if numbers.shape != (self.size,) or numbers.dtype.kind not in "iu":
            raise ValueError(
                f"a step needs {self.size} whole numbers, not {numbers.dtype} of shape {numbers.shape}"
            )
        inside = numbers.astype(np.int64).clip(0, masks.shape[1] - 1)
        for row in np.flatnonzero((inside != numbers) | ~masks[np.arange(self.size), inside])[:1]:
            legal = np.flatnonzero(masks[row]).tolist()
            raise ValueError(f"move {numbers[row]} is not legal in row {row}. The legal moves are {legal}")
        rewards, ended = np.zeros((self.size, 3), np.float32), np.empty(self.size, np.bool_)
        self._kernel.advance(self._states, self._logs, inside, rewards, ended)
        rows = np.flatnonzero(ended)
        if self._options.reward == "edge":
            rewards[rows] = 1.5 * rewards[rows] - rewards[rows].sum(1, keepdims=True) / 2
        self._begin(rows)
        return self._observed(rewards, ended)

    def random_moves(self) -> NDArray[np.int64]:
        """For each round, one of its legal moves, all equally likely."""
        moves = np.empty(self.size, np.int64)
        pick_evenly(self._legal().view(np.int64), self._rng.random(self.size), moves)
        return moves

    def round(self, row: int) -> Round:
        """The rules engine's round in this row, with every card. An unfinished action is not in it."""
        self._legal()
        log = self._logs[row]
        deal = Deal.from_pack([PACK[number] for number in log["pack"]], self.rules.hand_sizes(DEALER))
        episode = Episode(start(deal, self.rules, DEALER))
        for move in log["moves"][: log["length"]].tolist():
            episode = episode.after(move)
        return episode.round

    def _legal(self) -> NDArray[np.bool_]:
        if self._masks is None:
            raise RuntimeError("call reset() first")
        return self._masks

    def _begin(self, rows: NDArray[np.int64], packs: NDArray[np.int64] | None = None) -> None:
        if packs is None:
            packs = self._rng.permuted(np.tile(np.arange(len(PACK)), (len(rows), 1)), axis=1)
        self._kernel.begin(self._states, self._logs, self._blank, rows, packs)

    def _observed(self, rewards: NDArray[np.float32], ended: NDArray[np.bool_]) -> TimeStep:
        tensors = np.empty((self.size, self.observer.size), np.int8)
        width = len(self._encoding.moves)
        self._masks = np.zeros((self.size, width + -width % 8), np.bool_)  # whole words, for `pick_evenly`
        self._kernel.observe(
            self._states, self._logs, self._pieces, self.observer.recall, tensors, self._masks
        )
        # The masks are copied since compiled code trusts them, and a caller may write to its own.
        return TimeStep(tensors, self._masks[:, :width].copy(), self._states["seat"].copy(), rewards, ended)
