"""The open-card solver for a `Round`. Every value here is the declarer's final total under best play."""

from collections.abc import Iterable

import numpy as np

from marias.rules import (
    SEATS,
    WINNING_TOTAL,
    Action,
    Card,
    Marriage,
    Play,
    Round,
    Swap,
    announced_points,
    apply,
    card_points,
    legal_actions,
    seat_after,
    trick_points,
)
from marias.search import kernel, table
from marias.search.position import MOVES, SWAP, Position
from marias.search.tricks import marriage_bonus


def card_set(cards: Iterable[Card]) -> int:
    return sum(1 << card.number for card in cards)


def position_of(state: Round) -> tuple[Position, int]:
    """The position for the kernel, and the points that the declarer has already."""
    declarer, trump = state.declarer, state.trump
    if declarer is None or trump is None:
        raise ValueError("a round can be solved only once trump is declared")
    hand0, hand1, hand2 = (card_set(state.hands[seat_after(declarer, seat)]) for seat in SEATS)
    seat = 0 if state.turn is None else (state.turn - declarer) % 3
    trick = (card.number for card in state.trick)
    position = Position(
        hand0, hand1, hand2, int(trump), int(state.rules.sedma), seat, len(state.trick), *trick
    )
    banked = trick_points(state.board)[declarer] + announced_points(state.board)[declarer]
    return position, banked + card_points(state.discard)


class Solver:
    """It keeps what it has learned, in a table of fixed size. One thread at a time may use it."""

    def __init__(self) -> None:
        self._table = table.new_table()

    @property
    def nodes(self) -> int:
        return table.nodes(self._table)

    def forget(self) -> None:
        table.forget(self._table)

    def value(self, state: Round) -> int:
        position, banked = position_of(state)
        return banked + kernel.value(self._table, position, kernel.NO_GUESS)

    def won(self, state: Round) -> bool:
        """Whether the value wins. Several times cheaper than the value."""
        return self._reaches(state, WINNING_TOTAL)

    def moves(self, state: Round) -> dict[Action, int]:
        """The value after each legal action."""
        position, banked = position_of(state)
        if state.turn is None:
            return {}
        values = np.empty(MOVES, np.int64)
        kernel.move_values(self._table, position, kernel.NO_GUESS, values)
        found: dict[Action, int] = {}
        for action in legal_actions(state):
            assert isinstance(action, Play | Marriage | Swap)
            card = action.card.number
            found[action] = banked + int(values[SWAP + card if isinstance(action, Swap) else card])
            if isinstance(action, Play) and position.seat == position.lying == 0:
                found[action] -= marriage_bonus(position.hand0, card, position.trump)
        return found

    def best_line(self, state: Round) -> list[Action]:
        """Actions to the end of the round, none of which gives a point away."""
        value, line = self.value(state), []
        while state.turn is not None:
            # A defender's marriage leaves the value as it is, but nobody would leave it unannounced.
            actions = sorted(legal_actions(state), key=lambda action: not isinstance(action, Marriage))
            for action in actions:
                following = apply(state, action)
                if state.turn == state.declarer:
                    holds = self._reaches(following, value)
                else:
                    holds = not self._reaches(following, value + 1)
                if holds:
                    break
            line.append(action)
            state = following
        return line

    def _reaches(self, state: Round, total: int) -> bool:
        position, banked = position_of(state)
        return kernel.reaches(self._table, position, total - banked)
