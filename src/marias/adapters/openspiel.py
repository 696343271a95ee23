"""Importing this registers the OpenSpiel game `python_marias`. A game is one deal."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any

import numpy as np

from marias.adapters.episode import Episode, Options
from marias.adapters.moves import DEFAULT_GAME, Sight, move_of, numbers_of, options_of
from marias.adapters.observer import Observer
from marias.extras import needs
from marias.rules import GAMES, PACK, SEATS, Deal, Round, Seat, start
from marias.rules.encoding import encoding_of
from marias.search.games import game_module, has_module

with needs("openspiel"):
    import pyspiel

_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)
_GAME_OPTIONS = {name: value for rules in GAMES.values() for name, value in options_of(rules).items()}


def _game_type(zero_sum: bool) -> pyspiel.GameType:
    kind = pyspiel.GameType
    return kind(
        short_name="python_marias",
        long_name="Python Marias",
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kind.Information.IMPERFECT_INFORMATION,
        utility=kind.Utility.ZERO_SUM if zero_sum else kind.Utility.GENERAL_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        max_num_players=len(SEATS),
        min_num_players=len(SEATS),
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        provides_factored_observation_string=True,
        parameter_specification={"game": DEFAULT_GAME, **_GAME_OPTIONS, "dealer": 2, "reward": "sheet"},
    )


class MariasGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: dict[str, Any] | None = None) -> None:
        # OpenSpiel fills in the defaults of the other games' options too.
        params = {k: v for k, v in (params or {}).items() if (k, v) not in _GAME_OPTIONS.items()}
        self.options = options = Options(**params)
        lowest, highest, _ = (encoding := encoding_of(options.game)).payoffs(options.rules)
        if options.reward == "edge":
            highest += highest // 2 if lowest < 0 else 0
            lowest = -highest
        info = pyspiel.GameInfo(
            num_distinct_actions=len(encoding.moves),
            max_chance_outcomes=len(PACK),
            num_players=len(SEATS),
            min_utility=lowest,
            max_utility=highest,
            utility_sum=0 if lowest < 0 else None,
            max_game_length=encoding.longest,
        )
        shown = {} if options.game == DEFAULT_GAME else {"game": options.game}
        shown |= {**options_of(options.rules), "dealer": options.dealer, "reward": options.reward}
        super().__init__(_game_type(lowest < 0), info, shown)

    def __reduce__(self) -> tuple[object, ...]:
        return MariasGame, (self.get_parameters(),)  # OpenSpiel would pickle only the C++ half of the game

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
        return MariasObserver(Observer(private, kind.public_info, kind.perfect_recall, self.options.game))

    def state_after(self, history: Iterable[int]) -> "MariasState":
        state = self.new_initial_state()
        for number in history:
            state.apply_action(number)
        return state

    def state_of(self, state: Round) -> "MariasState":
        """A round of the rules engine, such as one read from a record, as a state of this game."""
        if (state.rules, state.dealer) != (self.options.rules, self.options.dealer):
            raise ValueError(f"the round has {state.rules}, dealer {state.dealer}, but this game is {self}")
        moves = [number for action in state.actions for number in numbers_of(action, self.options.game)]
        pack = [card.number for card in sum(state.deal.hands, ()) + state.deal.talon]
        return self.state_after(pack + moves)

    def resampled(self, sight: Sight, rng: np.random.Generator, batch: int = 1) -> Iterator["MariasState"]:
        """Without end, states that fit a sight. Each deal that fits is equally likely."""
        if not has_module("search", self.options.rules, "resampling"):
            raise NotImplementedError(f"{self.options.game} has no resampling of deals, which ISMCTS needs")
        histories = game_module("search", self.options.rules, "resampling").histories
        return map(self.state_after, histories(sight.view, sight.steps, rng, batch))


class MariasState(pyspiel.State):  # type: ignore[misc]
    """Chance deals each seat's hand in turn, and then the talon. Only then do the seats see their cards."""

    episode: Episode | None = None
    _pack = b""

    @property
    def round(self) -> Round | None:
        """With every card; None during the deal."""
        return None if self.episode is None else self.episode.round

    def current_player(self) -> int:
        turn = _CHANCE if self.episode is None else self.episode.round.board.turn
        return _TERMINAL if turn is None else turn

    def is_terminal(self) -> bool:
        return self.episode is not None and self.episode.round.board.turn is None

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(n, 1 / (len(PACK) - len(self._pack))) for n in range(len(PACK)) if n not in self._pack]

    def _legal_actions(self, player: int) -> list[int]:
        return self.episode.legal if self.episode else []

    def _apply_action(self, number: int) -> None:
        if self.episode is not None:
            self.episode = self.episode.after(number)
            return
        if not 0 <= number < len(PACK) or number in self._pack:
            raise ValueError(f"{number} is not a card that is still to be dealt")
        self._pack += bytes([number])
        if len(self._pack) == len(PACK):
            rules, dealer = self.get_game().options.rules, self.get_game().options.dealer
            deal = Deal.from_pack([PACK[number] for number in self._pack], rules.hand_sizes(dealer))
            self.episode = Episode(start(deal, rules, dealer))

    def _action_to_string(self, player: int, number: int) -> str:
        game = self.get_game().options.game
        return f"deal {PACK[number]}" if player == _CHANCE else str(move_of(number, game))

    def returns(self) -> list[float]:
        options: Options = self.get_game().options
        return [0.0] * len(SEATS) if self.episode is None else options.rewards(self.episode.round)

    def resample_from_infostate(self, player_id: Seat, sampler: Callable[[], float]) -> "MariasState":
        """A state that this seat cannot tell from this one. `sampler` gives numbers in [0, 1)."""
        rng = np.random.default_rng(int(sampler() * 2**53))
        game: MariasGame = self.get_game()
        if self.episode is None:
            return game.state_after(rng.permutation(len(PACK))[: len(self._pack)].tolist())
        state = next(game.resampled(self.episode.sight(player_id), rng))
        # All can see how many steps another seat has made of an unfinished action, though not which.
        while state.move_number() < self.move_number():
            state.apply_action(rng.choice(state.legal_actions()))
        return state

    def __str__(self) -> str:
        options, pack = self.get_game().options, (str(PACK[number]) for number in self._pack)
        sizes = enumerate(options.rules.hand_sizes(options.dealer))
        lines = [f"seat {seat}: {' '.join(islice(pack, size))}" for seat, size in sizes]
        moves = ", ".join(str(move_of(number, options.game)) for number in self.history()[len(PACK) :])
        return "\n".join(line.rstrip() for line in (*lines, f"talon: {' '.join(pack)}", f"moves: {moves}"))


class MariasObserver:
    """As `open_spiel.python.observation` wants it. During the deal there is nothing to see."""

    def __init__(self, observer: Observer) -> None:
        self._observer, self.tensor = observer, np.zeros(observer.size, np.float32)
        self.dict = observer.split(self.tensor)

    def set_from(self, state: MariasState, player: Seat) -> None:
        self.tensor[:] = 0 if state.episode is None else self._observer.tensor(state.episode.sight(player))

    def string_from(self, state: MariasState, player: Seat) -> str:
        return "dealing" if state.episode is None else self._observer.string(state.episode.sight(player))


pyspiel.register_game(_game_type(zero_sum=False), MariasGame)
