"""Importing this registers the OpenSpiel game `python_marias`. A game is one deal."""

from collections.abc import Callable, Iterable
from dataclasses import asdict
from typing import Any

import numpy as np

from marias.adapters.episode import Episode, Options
from marias.adapters.moves import MOVES, move_of, numbers_of
from marias.adapters.observer import Observer
from marias.adapters.resampling import histories
from marias.extras import needs
from marias.records import texts
from marias.rules import PACK, SEATS, Deal, Phase, Round, Seat, start

with needs("openspiel"):
    import pyspiel

_LONGEST = 3 + 3 + 30 + 1
"""Bids, the declaration, the cards and one swap."""
_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


def _game_type(options: Options) -> pyspiel.GameType:
    kind = pyspiel.GameType
    return kind(
        short_name="python_marias",
        long_name="Python Marias",
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kind.Information.IMPERFECT_INFORMATION,
        utility=kind.Utility.ZERO_SUM if options.zero_sum else kind.Utility.GENERAL_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        max_num_players=len(SEATS),
        min_num_players=len(SEATS),
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        provides_factored_observation_string=True,
        parameter_specification=asdict(Options()),
    )


class MariasGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: dict[str, Any] | None = None) -> None:
        options = Options(**params or {})
        info = pyspiel.GameInfo(
            num_distinct_actions=len(MOVES),
            max_chance_outcomes=len(PACK),
            num_players=len(SEATS),
            min_utility=-options.highest_reward if options.zero_sum else 0,
            max_utility=options.highest_reward,
            utility_sum=0 if options.zero_sum else None,
            max_game_length=_LONGEST,
        )
        super().__init__(_game_type(options), info, asdict(options))
        self.options = options

    def __reduce__(self) -> tuple[object, ...]:
        # OpenSpiel's own pickling brings back the C++ half of the game alone.
        return MariasGame, (asdict(self.options),)

    def new_initial_state(self) -> "MariasState":
        return MariasState(self)

    def max_chance_nodes_in_history(self) -> int:
        return len(PACK)

    def make_py_observer(self, kind: Any = None, params: dict[str, Any] | None = None) -> "MariasObserver":
        if params:
            raise ValueError(f"the observer takes no parameters, but got {params}")
        kind = kind or pyspiel.IIGObservationType(perfect_recall=False)
        if kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise ValueError("an observer sees one seat's cards at most; `state.round` has them all")
        private = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        return MariasObserver(Observer(private, kind.public_info, kind.perfect_recall))

    def state_after(self, history: Iterable[int]) -> "MariasState":
        state = self.new_initial_state()
        for number in history:
            state.apply_action(number)
        return state

    def state_of(self, state: Round) -> "MariasState":
        """A round of the rules engine, such as one read from a record, as a state of this game."""
        if (state.rules, state.dealer) != (self.options.rules, self.options.dealer):
            raise ValueError(
                f"the round has {state.rules} and dealer {state.dealer}, but this game is {self}"
            )
        pack = [card.number for card in sum(state.deal.hands, ()) + state.deal.talon]
        return self.state_after(pack + [number for action in state.actions for number in numbers_of(action)])


class MariasState(pyspiel.State):  # type: ignore[misc]
    """Chance deals ten cards to each seat in turn and two to the talon. Then the seats look at them."""

    def __init__(self, game: MariasGame) -> None:
        super().__init__(game)
        self._options = game.options
        self._pack = b""
        self.episode: Episode | None = None

    @property
    def round(self) -> Round | None:
        """With every card; None during the deal."""
        return None if self.episode is None else self.episode.round

    def current_player(self) -> int:
        if self.episode is None:
            return _CHANCE
        turn = self.episode.round.board.turn
        return _TERMINAL if turn is None else turn

    def is_terminal(self) -> bool:
        return self.episode is not None and self.episode.round.board.turn is None

    def chance_outcomes(self) -> list[tuple[int, float]]:
        left = [number for number in range(len(PACK)) if number not in self._pack]
        return [(number, 1 / len(left)) for number in left]

    def _legal_actions(self, player: int) -> list[int]:
        assert self.episode is not None
        return self.episode.legal

    def _apply_action(self, number: int) -> None:
        if self.episode is not None:
            self.episode = self.episode.after(number)
            return
        if not 0 <= number < len(PACK) or number in self._pack:
            raise ValueError(f"{number} is not a card that is still to be dealt")
        self._pack += bytes([number])
        if len(self._pack) == len(PACK):
            deal = Deal.from_pack([PACK[number] for number in self._pack])
            self.episode = Episode(start(deal, self._options.rules, self._options.dealer))

    def _action_to_string(self, player: int, number: int) -> str:
        return f"deal {PACK[number]}" if player == _CHANCE else str(move_of(number))

    def returns(self) -> list[float]:
        return [0.0] * len(SEATS) if self.episode is None else self._options.rewards(self.episode.round)

    def resample_from_infostate(self, player_id: Seat, sampler: Callable[[], float]) -> "MariasState":
        """A state that this seat cannot tell from this one. `sampler` gives numbers in [0, 1)."""
        rng = np.random.default_rng(int(sampler() * 2**53))
        game: MariasGame = self.get_game()
        if self.episode is None:
            return game.state_after(rng.permutation(len(PACK))[: len(self._pack)].tolist())
        state, draft = self.episode
        # All can see how many moves the declarer has made, though not which.
        drafting = state.phase == Phase.DECLARING and draft.trump is not None
        made = 1 + len(draft.discard) if drafting else 0
        return game.state_after(next(histories(self.episode.sight(player_id), rng, hidden_moves=made)))

    def __str__(self) -> str:
        pack = texts(PACK[number] for number in self._pack)
        names = ("seat 0", "seat 1", "seat 2", "talon")
        lines = [f"{name}: {' '.join(pack[10 * i : 10 * i + 10])}" for i, name in enumerate(names)]
        moves = ", ".join(str(MOVES[number]) for number in self.history()[len(PACK) :])
        return "\n".join(line.rstrip() for line in (*lines, f"moves: {moves}"))


class MariasObserver:
    """As `open_spiel.python.observation` wants it. During the deal there is nothing to see."""

    def __init__(self, observer: Observer) -> None:
        self._observer = observer
        self.tensor = np.zeros(observer.size, np.float32)
        self.dict = observer.split(self.tensor)

    def set_from(self, state: MariasState, player: Seat) -> None:
        self.tensor[:] = 0 if state.episode is None else self._observer.tensor(state.episode.sight(player))

    def string_from(self, state: MariasState, player: Seat) -> str:
        return "dealing" if state.episode is None else self._observer.string(state.episode.sight(player))


pyspiel.register_game(_game_type(Options()), MariasGame)
