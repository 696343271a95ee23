"""OpenSpiel's information-set MCTS, in its Python version, as a bot that is given a view and no more."""

import time
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from random import Random
from sys import maxsize

import numpy as np

from marias.adapters.moves import Sight, decide, numbers_of, options_of
from marias.adapters.openspiel import MariasGame, MariasState
from marias.bots import bot
from marias.rules import Action, Phase, View
from marias.rules.encoding import encoding_of

# isort: split
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

FEWEST = 2  # simulations, since the first only makes the root
_BATCH = 64


class _Playout(RandomRolloutEvaluator):  # type: ignore[misc]
    """Bids and declares as `beginner` does: with a random trump, hardly a hand seems worth a game."""

    def evaluate(self, state: MariasState) -> object:
        rng = Random(self._random_state.randint(2**31))
        # This changes the state, which the search does not use again.
        while not state.is_terminal() and (episode := state.episode) and not episode.draft:
            if (seen := episode.sight(state.current_player()).view).phase == Phase.PLAYING:
                break
            for number in numbers_of(bot("beginner")(seen, rng), seen.rules.game):
                state.apply_action(number)
        return super().evaluate(state)


@dataclass(frozen=True)
class Ismcts:
    """Give it one limit: `simulations` for each numbered move, or CPU `seconds` for each action."""

    simulations: int | None = None
    seconds: float | None = None
    exploration: float | None = None
    random_bids: bool = False  # leave the playouts wholly random, as in the library

    def __post_init__(self) -> None:
        if (self.simulations is None) == (self.seconds is None):
            raise ValueError("give either simulations or seconds")
        if self.simulations is not None and self.simulations < FEWEST:
            raise ValueError(f"simulations must be at least {FEWEST}, not {self.simulations}")
        for name, value in (("seconds", self.seconds), ("exploration", self.exploration)):
            if value is not None and not 0 < value < float("inf"):
                raise ValueError(f"{name} must be a number above 0, not {value}")

    def __call__(self, seen: View, rng: Random) -> Action:
        if len(seen.legal) == 1:
            return seen.legal[0]
        rules = {"game": seen.rules.game, **options_of(seen.rules)}
        game = MariasGame({**rules, "dealer": seen.dealer, "reward": "edge"})  # as the arena counts
        share = 1 / max(len(numbers_of(action, seen.rules.game)) for action in seen.legal)
        return decide(seen, lambda sight: self._search(game, sight, rng, share))

    def _search(self, game: MariasGame, sight: Sight, rng: Random, share: float) -> int:
        deadline = time.thread_time() + share * (self.seconds or float("inf"))
        states, drawn = game.resampled(sight, np.random.default_rng(rng.getrandbits(64)), _BATCH), count()
        random_state = np.random.RandomState(rng.getrandbits(32))

        def resample(_state: MariasState, _player: int) -> MariasState:
            # The library has no clock, but it asks for a deal before each simulation.
            if next(drawn) >= FEWEST and time.thread_time() >= deadline:
                raise TimeoutError
            return next(states)

        playout = (RandomRolloutEvaluator if self.random_bids else _Playout)(random_state=random_state)
        exploration = self.exploration or encoding_of(game.options.game).payoffs(game.options.rules)[2]
        search = ISMCTSBot(game, playout, exploration, self.simulations or maxsize, random_state=random_state)
        search.set_resampler(resample)
        root = next(states)
        with suppress(TimeoutError):
            search.run_search(root)
        numbers, chances = zip(*search.get_final_policy(root, search.lookup_node(root)), strict=True)
        return int(rng.choices(numbers, chances)[0])
