"""The cards whose place all three know, besides marriages."""

from marias.rules import Board, Card, Seat, seat_after
from marias.rules.games.czech import Announce, Call, Part


def shown(board: Board) -> dict[Card, Seat]:
    """The chosen card and the promised sevens."""
    if board.contract is None or board.declarer is None:
        return {}
    promiser = board.declarer
    if Part.SEVEN_AGAINST in dict(board.bidding.doublings):
        # The defenders speak in turn after the announcement, and one of the two promised it at once.
        first = board.actions[[isinstance(one, Announce) for one in board.actions].index(True) + 1]
        promiser = seat_after(
            promiser, 1 if isinstance(first, Call) and Part.SEVEN_AGAINST in first.parts else 2
        )
    chosen = {board.chosen: board.declarer} if board.chosen else {}
    return chosen | dict.fromkeys(board.bidding.promised, promiser)
