"""The last tricks of a round whose earlier ones are forgotten."""

from typing import NamedTuple

from typing_extensions import TypedDict

from marias.records import Json, RecordError, parse_suit
from marias.records.errors import quoted
from marias.records.fields import read_seat
from marias.rules import HAND_SIZE, PACK, SPOUSE, Board, Cards, Seat, Suit, Trick, seat_after
from marias.rules.marriages import Announcement, marriage_points

SIZES = range(2, 9)
"""Of a hand."""


class Ending(NamedTuple):
    leader: Seat
    points: int
    """The declarer's so far, without marriages."""
    marriages: tuple[tuple[Suit, Seat], ...]


class EndingJson(TypedDict):
    leader: int
    points: int
    marriages: dict[str, int]


def read_ending(data: object) -> Ending:
    fields: Json = {"leader": None, "points": 0, "marriages": {}} | (data if isinstance(data, dict) else {})
    points, named = fields["points"], fields["marriages"]
    if type(points) is not int:
        raise RecordError("ending_points", points=quoted(points))
    if not isinstance(named, dict):
        raise RecordError("not_a_record", text=quoted(named))
    marriages = {parse_suit(suit): read_seat(named, suit) for suit in named}
    return Ending(read_seat(fields, "leader"), points, tuple(marriages.items()))


def write_ending(ending: Ending) -> EndingJson:
    marriages = {str(suit): seat for suit, seat in ending.marriages}
    return {"leader": ending.leader, "points": ending.points, "marriages": marriages}


def skip_to(ending: Ending, hands: tuple[Cards, ...], board: Board) -> Board:
    """From the first lead to the ending. The tricks between are made up: only their points are true."""
    contract, declarer, leader = board.contract, board.declarer, ending.leader
    assert contract is not None
    assert declarer is not None
    if len(set(map(len, hands))) > 1 or len(hands[0]) not in SIZES:
        raise RecordError("ending_hands", least=SIZES[0], most=SIZES[-1])
    if contract.ends_with_trick_of == ("declarer" if leader == declarer else "defenders"):
        raise RecordError("ending_leader")
    gone, sums = tuple(card for card in PACK if card not in sum(hands, ())), {0}
    for card in gone:
        sums |= {points + contract.points[card.rank] for points in sums}
    if ending.points not in sums:
        raise RecordError("ending_points", points=ending.points)
    for suit, _ in ending.marriages:
        if contract.trump is None or not any(card.suit == suit and card in SPOUSE for card in gone):
            raise RecordError("ending_marriage", suit=str(suit))

    own = ending.points if leader == declarer else max(sums) - ending.points
    rival = seat_after(declarer) if leader == declarer else declarer
    won = [(leader if contract.ends_with_trick_of else rival, max(sums) - own), (leader, own)]
    won += [(leader, 0)] * (HAND_SIZE - len(hands[0]) - len(won))
    return board._replace(
        turn=leader,
        tricks=tuple(
            Trick(seat, gone[3 * n : 3 * n + 3], seat, points) for n, (seat, points) in enumerate(won)
        ),
        marriages=tuple(
            Announcement(s, suit, marriage_points(suit, board.trump)) for suit, s in ending.marriages
        ),
    )
