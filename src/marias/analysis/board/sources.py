"""What a board starts from: a round record in which cards may be missing."""

from functools import lru_cache
from typing import NamedTuple, NotRequired

from typing_extensions import TypedDict

from marias.analysis.board.endings import Ending, EndingJson, read_ending, write_ending
from marias.records import Json, RecordError, parse_action, parse_card, read_rules, texts, write_rules
from marias.records.errors import quoted
from marias.records.fields import read_cards, read_list, read_seat, require_distinct
from marias.records.shapes import extensible
from marias.rules import PACK, SEATS, SPOUSE, Action, Cards, Game, Play, Seat, View

MOST_MOVES = 100
"""In one line. The longest auction with every doubling has fewer."""


class Move(NamedTuple):
    """An action, and the cards that came to light with it. It is written as `take +7C +8D`."""

    action: Action
    shown: Cards = ()

    def __str__(self) -> str:
        return " +".join(map(str, (self.action, *self.shown)))


Line = tuple[Move, ...]


class Source(NamedTuple):
    rules: Game
    dealer: Seat
    piles: tuple[Cards, ...]
    """The known cards of the three hands and the talon: as dealt, or as they are held in the ending."""
    moves: Line = ()
    """What was played."""
    seat: Seat | None = None
    """Whose memory it is. This seat is asked for each card that it has seen."""
    ending: Ending | None = None
    knows_marriages: bool = True
    """If not, a queen that shows no marriage may still have been played from beside its king."""

    @property
    def sizes(self) -> tuple[int, ...]:
        hands = self.rules.hand_sizes(self.dealer)
        return (*hands, len(PACK) - sum(hands))


@extensible
class SourceJson(TypedDict):
    rules: Json
    dealer: int
    hands: list[list[str]]
    talon: list[str]
    actions: list[str]
    seat: NotRequired[int | None]
    ending: NotRequired[EndingJson | None]
    names: NotRequired[list[str]]
    bots: NotRequired[list[str | None]]


@lru_cache(maxsize=1024)
def is_whole(action: Action) -> bool:
    """False for an action without what the other seats do not see of it, such as `declare H`."""
    try:
        return parse_action(str(action)) == action
    except RecordError:
        return False


def read_move(text: object, rules: Game) -> Move:
    action, *shown = text.split("+", 5) if isinstance(text, str) else [text]
    return Move(parse_action(action, as_seen=True, rules=rules), tuple(map(parse_card, shown)))


def read_line(texts: object, rules: Game) -> Line:
    if len(listed := read_list(texts, "actions")) > MOST_MOVES:
        raise RecordError("round_over")
    return tuple(read_move(text, rules) for text in listed)


def read_source(data: object) -> Source:
    """A round record is a source too. Raises `RecordError`."""
    if not isinstance(data, dict):
        raise RecordError("not_a_record", text=quoted(data))
    data = {"dealer": 2, "hands": [[], [], []], "talon": [], "actions": []} | data
    rules, listed = read_rules(data.get("rules")), [*read_list(data["hands"], "hands", 3), data["talon"]]
    source = Source(
        rules,
        read_seat(data, "dealer"),
        tuple(read_cards(cards, "hands", None) for cards in listed),
        read_line(data["actions"], rules),
        None if data.get("seat") is None else read_seat(data, "seat"),
        None if data.get("ending") is None else read_ending(data["ending"]),
    )
    require_distinct(sum(source.piles, ()))
    for cards, size in zip(source.piles, source.sizes, strict=True):
        if len(cards) > size and not source.ending:
            raise RecordError("pile_full", count=size)
    return source


def write_source(source: Source) -> SourceJson:
    *hands, talon = map(texts, source.piles)
    return {
        "rules": write_rules(source.rules),
        "dealer": source.dealer,
        "hands": hands,
        "talon": talon,
        "actions": texts(source.moves),
        "seat": source.seat,
        "ending": source.ending and write_ending(source.ending),
    }


def source_of(seen: View) -> Source:
    """All that a seat knows, and no more."""
    assert seen.seat is not None
    before, moves = View(seen.rules.opening(seen.dealer), seen.seat, seen.dealt, seen.dealt), []
    for action in seen.actions:
        after = before.after(action, seen.hindsight)
        shown: Cards = ()
        if after.secrets.picked_up != before.secrets.picked_up:
            shown = tuple(sorted(after.talon or (), key=lambda card: card != seen.chosen))
        elif after.chosen != before.chosen:
            shown = (after.chosen,) if after.chosen else ()
        elif after.marriages != before.marriages and isinstance(action, Play):
            shown = (SPOUSE[action.card],)
        before = after
        moves.append(Move(action, shown))
    sees_talon = seen.rules.forehand_sees_talon and seen.seat == seen.board.forehand
    hands = (seen.dealt if seat == seen.seat else () for seat in SEATS)
    piles = (*hands, (sees_talon and seen.talon) or ())
    return Source(seen.rules, seen.dealer, piles, tuple(moves), seen.seat, None, seen.knows_marriages)
