"""What an attentive player remembers of the open cards."""

from marias.records import Json, texts
from marias.rules import SEATS, Board, Cards, Suit, View, seat_after


def gone(board: Board) -> Cards:
    return tuple(sorted(sum((trick.cards for trick in board.tricks), board.trick)))


def voids(board: Board) -> list[set[Suit]]:
    """By seat, the suits that the duties have shown it to lack."""
    lacks: list[set[Suit]] = [set() for _ in SEATS]
    if board.trump is None:
        return lacks
    tricks = [(trick.leader, trick.cards) for trick in board.tricks]
    if board.leader is not None:
        tricks.append((board.leader, board.trick))
    for leader, cards in tricks:
        for place, card in enumerate(cards):
            if card.suit != cards[0].suit:
                lacks[seat_after(leader, place)] |= {cards[0].suit, board.trump} - {card.suit}
    return lacks


def write_memory(seen: View) -> Json:
    return {
        "gone": texts(gone(seen.board)),
        "unseen": texts(seen.unseen),
        "voids": [texts(sorted(suits)) for suits in voids(seen.board)],
    }
