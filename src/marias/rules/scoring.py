"""The 61 line, and what goes on the sheet."""

from collections.abc import Sequence
from dataclasses import dataclass

from marias.rules.board import Board, Phase
from marias.rules.cards import PACK_POINTS
from marias.rules.options import Scoring
from marias.rules.seats import SEATS, Seat

WINNING_TOTAL = 61


@dataclass(frozen=True, slots=True)
class Result:
    declarer: Seat
    declarer_total: int
    declarer_won: bool
    points: tuple[int, ...]
    """As they go on the sheet, by seat."""


def score(scoring: Scoring, declarer: Seat, declarer_cards: int, marriages: Sequence[int]) -> Result:
    """Score a round from the declarer's card points (tricks and discard) and each seat's marriage points."""
    total = declarer_cards + marriages[declarer]
    won = total >= WINNING_TOTAL
    if scoring == Scoring.WINS:
        stake = 1 if won else -1
        points = [2 * stake if seat == declarer else -stake for seat in SEATS]
    else:
        points = [
            total if seat == declarer else PACK_POINTS - declarer_cards + marriages[seat] for seat in SEATS
        ]
    return Result(declarer, total, won, tuple(points))


def trick_points(board: Board) -> list[int]:
    """The card points in each seat's tricks so far."""
    return [sum(trick.points for trick in board.tricks if trick.winner == seat) for seat in SEATS]


def announced_points(board: Board) -> list[int]:
    """Each seat's marriage points so far."""
    return [sum(marriage.points for marriage in board.marriages if marriage.seat == seat) for seat in SEATS]


def board_result(board: Board) -> Result | None:
    if board.phase != Phase.FINISHED or board.declarer is None:
        return None
    # What the defenders did not win lies in the declarer's tricks or in the discard.
    defended = sum(trick.points for trick in board.tricks if trick.winner != board.declarer)
    return score(board.rules.scoring, board.declarer, PACK_POINTS - defended, announced_points(board))
