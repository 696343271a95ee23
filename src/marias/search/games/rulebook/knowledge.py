"""What a view of the rulebook's game says about the hidden cards."""

from typing import ClassVar, cast

import numpy as np

from marias.rules import Play, View
from marias.rules.games.rulebook import Declare, Marriage, Swap, rules_of, trump_seven
from marias.search.beliefs import knowledge
from marias.search.beliefs.knowledge import ASIDE, Histories, discard_moves, some_of
from marias.search.cards import ALL_CARDS, card_set
from marias.search.compiler import Ints, States, jit
from marias.search.errors import ImpossibleViewError
from marias.search.model import Model

from . import model
from .moves import CARD_OF, SWAP, numbers_of
from .state import PLAYING, advance, legal_in_play

_DISCARDED = -1
"""In the moves, for each of the two cards, since they depend on the deal."""


@jit
def _replay_known(states: States, moves: Ints, placed: Ints) -> bool:
    """With only the known cards in the hands. False if a seat is known to have broken a duty."""
    state = states[0]
    for move in moves:
        if move == _DISCARDED:
            state.hands[0], state.hands[1], state.hands[2], state.discard = placed
            state.stage = PLAYING
        elif state.stage == PLAYING and not legal_in_play(state)[int(move >= SWAP)] >> CARD_OF[move] & 1:
            return False
        else:
            advance(state, move)
    return True


class Knowledge(knowledge.Knowledge):
    """Raises `ImpossibleViewError` for some views that no real round gives."""

    model: ClassVar[Model] = cast(Model, model)
    # The rows roughly fit `expert`, `plain` and `beginner`.
    styles = np.array(
        [[0.35, 0.01, 4, 2.5, 0.9, 0.6], [0.45, 0.06, 8, 5, 2, 1.8], [0.2, 0.25, 15, 7, 4, 3.5]]
    )

    def __init__(self, seen: View) -> None:
        assert seen.seat is not None
        board, talon = seen.board, card_set(seen.talon or ())
        self.seat, self._talon = (seen.seat - board.forehand) % 3, talon
        self.placed, self.sizes, self._blank = [0] * 4, [10, 10, 10, 2], model.blank(rules_of(seen))
        self.placed[self.seat], self.placed[ASIDE], moves = card_set(seen.dealt), talon, []
        self._declarer: int | None = None

        # A card belongs to the seat that showed it first, since a swap moves cards only in the open.
        past, shown = seen.rules.opening(board.dealer), 0
        for action in board.actions:
            assert past.turn is not None
            actor = (past.turn - board.forehand) % 3
            moves += numbers_of(action)
            match action:
                case Declare():
                    self._declarer, self.placed[ASIDE] = actor, card_set(seen.discard)
                    if actor == self.seat:
                        self.placed[actor] = (self.placed[actor] | talon) ^ self.placed[ASIDE]
                    else:
                        self.discarder, self.discard_at = actor, len(moves)
                    moves += [_DISCARDED] * 2
                case Play(card) | Marriage(card) | Swap(card):
                    cards = 1 << (trump_seven(past) if isinstance(action, Swap) else card).number
                    if isinstance(action, Marriage):
                        cards |= 1 << (card.number ^ 1)
                    self.placed[actor] |= cards & ~shown
                    shown |= cards
            past = past.after(action)
        self._moves, states = np.array(moves, np.int64), self._blank.copy()
        defenders = [seat for seat in range(3) if seat != self._declarer]
        if not _replay_known(states, self._moves, np.array(self.placed)):
            raise ImpossibleViewError
        self.allowed = [ALL_CARDS & ~lacks for lacks in states["lacks"][0].tolist()] + [ALL_CARDS]
        for defender in defenders:
            self.allowed[defender] &= ~talon
            if self.placed[defender] & talon:
                raise ImpossibleViewError

    def histories(self, cards: Ints, rng: np.random.Generator) -> Histories:
        deals, moves = np.repeat(self._blank, len(cards)), np.tile(self._moves, (len(cards), 1))
        deals["hands"], deals["talon"] = cards[:, :ASIDE], cards[:, ASIDE]
        if self._declarer is not None:
            twelve = cards[:, self._declarer] | cards[:, ASIDE]
            moves[:, self._moves == _DISCARDED] = discard_moves(cards[:, ASIDE])
            deals["talon"] = some_of(twelve, 2, rng, self._talon)
            deals["hands"][:, self._declarer] = twelve ^ deals["talon"]
        return Histories(deals, moves)
