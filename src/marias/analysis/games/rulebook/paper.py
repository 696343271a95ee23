"""A round of the rulebook's game on the paper sheet: the declarer's card points, and the marriages."""

from dataclasses import dataclass

from marias.analysis.paper import MARRIAGES, Line, Question
from marias.rules import HAND_SIZE, PACK, PACK_POINTS, SEATS, Card, Rank, Seat, Suit, Text, text
from marias.rules.games.rulebook import WINNING_TOTAL, Result, Rules, Scoring, score

OPTIONS = ("scoring",)
FACTS = {"line": WINNING_TOTAL}
COLUMNS = ("paper_csv.card_points", "game.marriages", "paper_csv.declarer_total")

_CHEAPEST = min(card.points for card in PACK if card.points)
_QUEEN = Card(Suit.HEARTS, Rank.QUEEN).points


@dataclass(frozen=True)
class Entry:
    card_points: int | None = None
    """In the declarer's tricks and discard."""


def sums_to_zero(rules: Rules) -> bool:
    return rules.scoring == Scoring.WINS


def questions(rules: Rules, entry: Entry) -> list[Question]:
    return [Question("card_points", text("paper.card_points"), "number"), MARRIAGES]


def objection(rules: Rules, line: Line) -> Text | None:
    points = line.entry.card_points
    if not 0 <= points <= PACK_POINTS:
        return text("paper_error.out_of_range", limit=PACK_POINTS)
    if 0 < min(points, PACK_POINTS - points) < _CHEAPEST:
        return text("paper_error.single_point")
    for seat in SEATS:
        if (points if seat == line.declarer else PACK_POINTS - points) < (least := _least_won(line, seat)):
            return text("paper_error.needs_tricks", points=least)
    return None


def _least_won(line: Line, seat: Seat) -> int:
    """Each marriage needs the lead. With few other cards, a queen or a king has to win the trick for it."""
    marriages = sum(who == seat for who, _ in line.marriages)
    tricks = marriages - (seat == line.declarer)
    return _QUEEN * max(0, tricks - (HAND_SIZE - 2 * marriages))


def result(rules: Rules, line: Line) -> Result:
    announced = [sum(points for who, points in line.marriages if who == seat) for seat in SEATS]
    return score(rules.scoring, line.declarer, line.entry.card_points, announced)


def settlement(rules: Rules, line: Line) -> None:
    """The sheet's own row says it all."""


def cells(rules: Rules, line: Line) -> list[int]:
    cards, total = line.entry.card_points, result(rules, line).declarer_total
    return [cards, total - cards, total]
