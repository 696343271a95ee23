"""A view in the kernel's terms: the moves so far, and where each hidden card may lie."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from marias.rules import PACK, Action, Declare, Marriage, Pass, Play, Scoring, Swap, Take, View
from marias.search.errors import ImpossibleViewError
from marias.search.game import (
    DISCARD,
    FIELDS,
    HAND,
    LACKS,
    NAME,
    PASS,
    PLAYING,
    QUIET,
    SEDMA,
    STAGE,
    SWAP,
    TAKE,
    TALON,
    WINS,
    Game,
    advance,
    legal_moves,
)
from marias.search.solver import card_set

ASIDE = 3
"""The place of the talon, and later of the discard. Places 0 to 2 are the seats, from forehand."""
LAY_AWAY = -1
"""In `moves`, for both cards of the discard, which depend on the deal."""

_WHOLE_PACK = (1 << len(PACK)) - 1


class Knowledge(NamedTuple):
    seat: int
    declarer: int | None
    """Once the discard is made."""
    talon: int
    """0 if this seat has not seen it."""
    moves: NDArray[np.int64]
    placed: list[int]
    """By place: the cards known to have been there before the first trick."""
    allowed: list[int]
    """By place: the other cards that may be there."""
    game: Game
    """The round as it stands, with only the known cards in the hands."""

    @property
    def hidden(self) -> list[int]:
        unplaced = _WHOLE_PACK ^ sum(self.placed)
        return [card for card in range(len(PACK)) if unplaced >> card & 1]

    def room(self, place: int) -> int:
        return (2 if place == ASIDE else 10) - self.placed[place].bit_count()


def moves_of(action: Action) -> list[int]:
    match action:
        case Play(card):
            return [QUIET + card.number]
        case Marriage(card):
            return [card.number]
        case Swap(card):
            return [SWAP + card.rank]
        case Declare(trump, discard):
            return [NAME + trump, *(card.number for card in discard)]
        case Take():
            return [TAKE]
        case Pass():
            return [PASS]


def knowledge_of(seen: View) -> Knowledge:
    """Raises `ImpossibleViewError` for some views that no real round gives."""
    assert seen.seat is not None
    board, talon = seen.board, card_set(seen.talon or ())
    seat = (seen.seat - board.forehand) % 3
    placed, moves, declarer = [0] * 4, [], None
    placed[seat] = card_set(seen.dealt)

    # A card belongs to the seat that showed it first: a swap moves cards, but only in the open.
    past, shown = board.opening(board.rules, board.dealer), 0
    for action in board.actions:
        assert past.turn is not None
        actor = (past.turn - board.forehand) % 3
        moves += moves_of(action)
        match action:
            case Declare():
                declarer = actor
                moves.append(LAY_AWAY)
                if actor == seat:
                    placed[ASIDE] = card_set(seen.discard)
                    placed[seat] = (placed[seat] | talon) ^ placed[ASIDE]
            case Play(card) | Marriage(card) | Swap(card):
                cards = 1 << (past.trump_seven if isinstance(action, Swap) else card).number
                if isinstance(action, Marriage):
                    cards |= 1 << (card.number ^ 1)
                placed[actor] |= cards & ~shown
                shown |= cards
        past = past.after(action)
    if declarer is None:
        placed[ASIDE] = talon
    if sum(placed) != placed[0] | placed[1] | placed[2] | placed[ASIDE]:
        raise ImpossibleViewError

    game = np.zeros(FIELDS, np.int64)
    game[SEDMA], game[WINS] = board.rules.sedma, board.rules.scoring == Scoring.WINS
    game[HAND : HAND + 3], game[TALON] = placed[:3], talon
    for move in moves:
        if move == LAY_AWAY:
            game[HAND : HAND + 3], game[DISCARD], game[STAGE] = placed[:3], placed[ASIDE], PLAYING
        elif game[STAGE] == PLAYING and not legal_moves(game) >> move % QUIET & 1:
            raise ImpossibleViewError
        else:
            advance(game, move)

    allowed = [_WHOLE_PACK & ~int(lacks) for lacks in game[LACKS : LACKS + 3]] + [_WHOLE_PACK]
    for other in range(3):
        if other != declarer:
            allowed[other] &= ~talon
            if placed[other] & talon:
                raise ImpossibleViewError
    return Knowledge(seat, declarer, talon, np.array(moves, np.int64), placed, allowed, game)
