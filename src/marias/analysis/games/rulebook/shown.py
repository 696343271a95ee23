"""The cards whose place all three know, besides marriages."""

from marias.rules import Board, Card, Play, Seat, seat_after
from marias.rules.games.rulebook import Marriage, Swap


def shown(board: Board) -> dict[Card, Seat]:
    """A card that was swapped out of a trick is with whoever had the turn."""
    for index, action in enumerate(board.actions):
        if isinstance(action, Swap):
            before = sum(isinstance(one, Play | Marriage) for one in board.actions[:index])
            leaders = [*(trick.leader for trick in board.tricks), board.leader or 0]
            return {action.card: seat_after(leaders[before // 3], before % 3)}
    return {}
