"""A position with open cards, as the kernel sees it, and the moves that lead on from it."""

from typing import NamedTuple

from marias.search.jit import jit
from marias.search.tricks import card_points, marriage_bonus, playable, trick_winner

# A move is a card to play, or SWAP + the card to take for the trump seven.
SWAP = 32
MOVES = 64


class Position(NamedTuple):
    """Seats count from the declarer (0) in the order of play. Every field is a plain `int`."""

    hand0: int
    hand1: int
    hand2: int
    trump: int
    sedma: int = 0
    seat: int = 0
    lying: int = 0
    first: int = 0
    second: int = 0


@jit
def hand_to_play(position: Position) -> int:
    return position.hand0 if position.seat == 0 else position.hand1 if position.seat == 1 else position.hand2


@jit
def legal_cards(position: Position) -> int:
    return playable(hand_to_play(position), position.trump, position.lying, position.first, position.second)


@jit
def legal_swaps(position: Position) -> int:
    """The cards in the trick that the seat to play may take for the trump seven."""
    _, _, _, trump, sedma, _, lying, first, second = position
    if not sedma or lying == 0 or not hand_to_play(position) >> (trump * 8) & 1:
        return 0
    return (1 << first | (1 << second if lying == 2 else 0)) & 0xFF << (trump * 8)


@jit
def after(position: Position, move: int) -> tuple[Position, int]:
    """The position after a legal move, and what the declarer gains by it, announcing where possible."""
    hand0, hand1, hand2, trump, sedma, seat, lying, first, second = position
    card, seven, gain = move & 31, trump * 8, 0
    change = 1 << card | (1 << seven if move >= SWAP else 0)
    if move < SWAP and lying == 0 and seat == 0:
        gain = marriage_bonus(hand0, card, trump)
    if seat == 0:
        hand0 ^= change
    elif seat == 1:
        hand1 ^= change
    else:
        hand2 ^= change

    if move >= SWAP:
        first, second = (seven, second) if card == first else (first, seven)
    elif lying < 2:
        first, second = (first, card) if lying else (card, 0)
        seat, lying = (seat + 1) % 3, lying + 1
    else:
        seat = (seat + 1 + trick_winner(first, second, card, trump)) % 3
        if seat == 0:
            gain = card_points(first) + card_points(second) + card_points(card)
        lying = first = second = 0
    return Position(hand0, hand1, hand2, trump, sedma, seat, lying, first, second), gain
