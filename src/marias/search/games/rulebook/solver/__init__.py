"""The open-card solver: a null-window alpha-beta search on bit sets."""

from collections.abc import Sequence

import numpy as np

from marias.rules import Action, Round, legal_actions
from marias.rules.games.rulebook import rules_of, running_total
from marias.search.cards import card_set
from marias.search.compiler import Ints, States, jit

from ..moves import MOVES, NUMBERS
from ..state import declarer_total
from .position import Position
from .transpositions import Memory, clear, new_memory
from .values import NO_GUESS, move_values, reaches, value


def position_of(state: Round) -> tuple[Position, int]:
    """With the points that the declarer has already."""
    declarer, trump = state.declarer, state.trump
    if declarer is None or trump is None:
        raise ValueError("a round can be solved only once trump is declared")
    hand0, hand1, hand2 = (card_set(state.hands[(declarer + step) % 3]) for step in range(3))
    seat = 0 if state.turn is None else (state.turn - declarer) % 3
    trick = [card.number for card in state.trick]
    position = Position(hand0, hand1, hand2, int(trump), int(rules_of(state).sedma), seat, len(trick), *trick)
    return position, running_total(state.board, state.discard)


class Solver:
    def __init__(self) -> None:
        self._memory = new_memory()

    @property
    def nodes(self) -> int:
        return int(self._memory.nodes)

    def forget(self) -> None:
        clear(self._memory)

    def value(self, state: Round) -> int:
        position, total = position_of(state)
        return total + value(self._memory, position, NO_GUESS)

    def reaches(self, state: Round, value: int) -> bool:
        position, total = position_of(state)
        return reaches(self._memory, position, value - total)

    def moves(self, state: Round) -> dict[Action, int]:
        (position, total), values = position_of(state), np.empty(MOVES, np.int64)
        move_values(self._memory, position, NO_GUESS, values)
        return {action: total + int(values[NUMBERS[action]]) for action in legal_actions(state)}


@jit
def _solve_states(memory: Memory, states: States, totals: Ints) -> None:
    guess = NO_GUESS
    for index in range(len(states)):
        s = states[index]
        hands = s.hands[s.declarer], s.hands[(s.declarer + 1) % 3], s.hands[(s.declarer + 2) % 3]
        position = Position(*hands, s.trump, s.sedma, (s.seat - s.declarer) % 3, s.lying, s.first, s.second)
        guess = move_values(memory, position, guess, totals[index])
        for move in range(totals.shape[1]):
            totals[index, move] += declarer_total(s)


def solve_states(states: States, actions: Sequence[Action]) -> Ints:
    """By action and sampled state, the declarer's final total under best play."""
    totals = np.zeros((len(states), MOVES), np.int64)
    _solve_states(new_memory(), states, totals)
    return totals.T[[NUMBERS[action] for action in actions]]
