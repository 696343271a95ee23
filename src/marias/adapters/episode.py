"""One deal as both libraries play it: numbered moves in, rewards out."""

from dataclasses import replace
from typing import Any, NamedTuple, SupportsIndex

from marias.adapters.moves import DEFAULT_GAME, Sight, move_of, options_of
from marias.rules import GAMES, SEATS, Action, IllegalActionError, Round, Seat, apply, view
from marias.rules.encoding import Steps, encoding_of


def _checked(name: str, value: object, allowed: tuple[Any, ...]) -> Any:
    if value not in allowed:
        raise ValueError(f"{name} is {' or '.join(map(repr, allowed))}, not {value!r}")
    return allowed[allowed.index(value)]


class Options:
    def __init__(self, game: str = DEFAULT_GAME, dealer: Seat = 2, reward: str = "sheet", **own: Any) -> None:
        """`own` has the game's own options. The reward `edge` is the sheet's, less the others' mean."""
        self.game, self.rules = game, GAMES[_checked("game", game, tuple(GAMES))]
        self.dealer = _checked("dealer", dealer, SEATS)
        self.reward = _checked("reward", reward, ("sheet", "edge"))
        for name, value in own.items():
            _checked(f"an option of {game}", name, tuple(options_of(self.rules)))
            kind: Any = type(getattr(self.rules, name))
            allowed = (False, True) if kind is bool else tuple(map(str, kind))
            self.rules = replace(self.rules, **{name: _checked(name, value, allowed)})

    def rewards(self, state: Round) -> list[float]:
        """Nothing until the round is over, and nothing for a deal that all pass."""
        points = result.points if (result := state.result) else (0, 0, 0)
        return [own - (sum(points) - own) / 2 if self.reward == "edge" else float(own) for own in points]


class Episode(NamedTuple):
    round: Round
    steps: tuple[Steps, ...] = ((), (), ())  # by seat
    draft: Steps = ()  # of the seat on turn

    @classmethod
    def of(cls, state: Round) -> "Episode":
        return cls(state, tuple(Sight.of(view(state, seat)).steps for seat in SEATS))

    def sight(self, seat: Seat) -> Sight:
        return Sight(view(self.round, seat), self.steps[seat], self.draft if seat == self.round.turn else ())

    @property
    def legal(self) -> list[int]:
        return self.sight(self.round.turn or 0).legal

    def after(self, number: SupportsIndex) -> "Episode":
        """Raises `ValueError`, with the reason, for a move that is not legal."""
        state, steps, draft = self
        move, reason = move_of(number, state.rules.game), "not_legal_now"
        if isinstance(move, Action):
            try:
                if (after := apply(state, move)) and not draft:
                    return Episode(after, steps)
            except IllegalActionError as error:
                reason = error.reason
        elif number in self.legal:
            steps = tuple((*own, move) if seat == state.turn else own for seat, own in enumerate(steps))
            action = encoding_of(state.rules.game).join(draft := (*draft, move))
            return Episode(apply(state, action), steps) if action else Episode(state, steps, draft)
        raise ValueError(f"move {number}, '{move}': {reason}. The legal moves are {self.legal}")

    def __deepcopy__(self, _memo: object) -> "Episode":
        return self  # OpenSpiel clones a state by deep copies of its attributes, and this one never changes
