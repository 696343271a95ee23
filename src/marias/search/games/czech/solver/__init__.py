"""The open-card solver of the Czech games."""

from collections.abc import Sequence

import numpy as np

from marias.rules import Action, Phase, Play, Round, legal_actions
from marias.rules.games.czech.payment import LIMIT
from marias.search.cards import ALL_CARDS
from marias.search.compiler import Ints, States, jit

from ..state import state_of
from .memory import Memory, new_memory
from .values import value


class Solver:
    def __init__(self) -> None:
        self._memory = new_memory()

    @property
    def nodes(self) -> int:
        return int(self._memory.nodes)

    def forget(self) -> None:
        self._memory.entries[:] = self._memory.nodes = 0

    def value(self, state: Round, low: int = -LIMIT, high: int = LIMIT) -> int:
        if result := state.result:
            return result.points[result.declarer] // 2
        if state.phase != Phase.PLAYING:
            raise ValueError("a round can be solved only once the doubling is over")
        return value(self._memory, state_of(state), ALL_CARDS, low, high)

    def reaches(self, state: Round, value: int) -> bool:
        return self.value(state, value - 1, value) >= value

    def moves(self, state: Round) -> dict[Action, int]:
        best = self.value(state)
        if state.turn is None:
            return {}
        compiled, window = state_of(state), (-LIMIT, best) if state.turn == state.declarer else (best, LIMIT)
        plays = (action for action in legal_actions(state) if isinstance(action, Play))
        return {play: value(self._memory, compiled, 1 << play.card.number, *window) for play in plays}


@jit
def _solve_states(memory: Memory, states: States, cards: Ints, payments: Ints) -> None:
    for index in range(len(states)):
        for row, card in enumerate(cards):
            payments[row, index] = value(memory, states[index], 1 << card, -LIMIT, LIMIT)


def solve_states(states: States, actions: Sequence[Action]) -> Ints:
    """By card played and sampled state, what each defender pays under best play."""
    cards = np.array([action.card.number for action in actions if isinstance(action, Play)])
    payments = np.zeros((len(cards), len(states)), np.int64)
    _solve_states(new_memory(), states, cards, payments)
    return payments
