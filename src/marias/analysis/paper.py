"""The score sheet of an evening with real cards. Each game's form and sums are in `games/NAME/paper.py`."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, Literal, NamedTuple, Protocol, cast

from marias.rules import Chair, Evening, Game, Outcome, Settlement, Suit, Text, marriage_points, text
from marias.search.games import game_module

IN_TRUMPS = marriage_points(Suit.HEARTS, trump=Suit.HEARTS)
PLAIN = marriage_points(Suit.HEARTS, trump=None)


class Line(NamedTuple):
    """One round as it was written down. The sheet names people by chair, and a game gets them by seat."""

    declarer: int
    entry: Any
    """The game's `Entry`."""
    marriages: Sequence[tuple[int, int]] = ()
    """Who announced each, and for how many points."""
    dealer: int | None = None
    """On the sheet, None if the deal passed on as usual."""


class Question(NamedTuple):
    """A field of the form. `name` is a field of the game's `Entry`, or `marriages`."""

    name: str
    label: Text
    shows: Literal["number", "choice", "switch", "marriages"]
    options: Sequence[tuple[str | int, Text | None]] = ()
    """Each value, with its label if it is not its own."""


MARRIAGES = Question("marriages", text("game.marriages"), "marriages", ((PLAIN, None), (IN_TRUMPS, None)))


class Paper(Protocol):
    """What a game's `paper` module supplies."""

    OPTIONS: tuple[str, ...]
    """Those of the game's options that change the sums."""
    FACTS: dict[str, int]
    """Sent along with the sums."""
    COLUMNS: tuple[str, ...]
    """The keys of the headings over `cells`."""
    Entry: Any
    """A dataclass with the answers. One that is None must be given, if it is asked for."""

    def sums_to_zero(self, rules: Game) -> bool:
        """What one player wins, the others lose."""

    def questions(self, rules: Game, entry: Any) -> Iterable[Question]:
        """What matters after the answers so far. Answers to anything else are ignored."""

    def objection(self, rules: Game, line: Line) -> Text | None:
        """Why no round can have ended so."""

    def result(self, rules: Game, line: Line) -> Outcome: ...
    def settlement(self, rules: Game, line: Line) -> Settlement | None: ...
    def cells(self, rules: Game, line: Line) -> Sequence[int | str]:
        """For the CSV."""


def paper_of(rules: Game) -> Paper:
    return cast("Paper", game_module("analysis", rules, "paper"))


def objection(rules: Game, line: Line) -> Text | None:
    """What is missing from a line, or why no round can have ended so."""
    paper = paper_of(rules)
    for name, label, _, options in paper.questions(rules, line.entry):
        if name == MARRIAGES.name:
            if fault := _impossible_marriages([points for _, points in line.marriages]):
                return text(f"paper_error.{fault}")
        elif (answer := getattr(line.entry, name)) is None:
            return text("paper_error.unanswered", question=label)
        elif options and answer not in dict(options):
            return text("paper_error.not_offered", question=label)
    return paper.objection(rules, line)


def _impossible_marriages(points: list[int]) -> str | None:
    if set(points) - {IN_TRUMPS, PLAIN}:
        return "bad_marriage"
    if points.count(IN_TRUMPS) > 1:
        return "two_forties"
    return "four_twenties" if points.count(PLAIN) >= len(Suit) else None


def _by_seat(rules: Game, evening: Evening, line: Line) -> Line | None:
    """The evening's next line. None if it names the chair that sits the round out."""
    seats = {chair: seat for seat, chair in enumerate(evening.seating(evening.dealer))}
    marriages = line.marriages if MARRIAGES in paper_of(rules).questions(rules, line.entry) else ()
    if not {line.declarer, *(who for who, _ in marriages)} <= seats.keys():
        return None
    announced = [(seats[who], points) for who, points in marriages]
    return Line(seats[line.declarer], line.entry, announced, evening.dealing_seat)


class Written(NamedTuple):
    dealer: Chair
    line: Line
    """By seat."""


def add_up(
    rules: Game, evening: Evening, lines: Iterable[Line]
) -> tuple[Evening, list[Written], Text | None]:
    """The evening and its lines up to the first impossible one, and what is wrong with that one."""
    written: list[Written] = []
    for line in lines:
        if evening.finished:
            return evening, written, text("paper_error.too_many_lines")
        dealer = evening.dealer if line.dealer is None else line.dealer
        # The deal passes on from this line's dealer.
        dealt = replace(evening, first_dealer=(dealer - len(written)) % evening.chairs)
        if (seated := _by_seat(rules, dealt, line)) is None:
            return evening, written, text("paper_error.sits_out")
        if fault := objection(rules, seated):
            return evening, written, fault
        evening = dealt.after(paper_of(rules).result(rules, seated))
        written.append(Written(dealer, seated))
    return evening, written, None


def as_csv(rows: Iterable[Iterable[str | float]], decimal_comma: bool = False) -> str:
    """With the byte-order mark by which a spreadsheet knows UTF-8.

    Where decimals have a comma, spreadsheets split at semicolons, and would take 12.4 for a date.
    """
    file = io.StringIO()
    writer = csv.writer(file, delimiter=";" if decimal_comma else ",", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows((_cell(value, decimal_comma) for value in row) for row in rows)
    return "\ufeff" + file.getvalue()


def _cell(value: str | float, decimal_comma: bool) -> str | float:
    """A spreadsheet takes `=1+1` for a formula, `007` for a number and `May 5` for a date, even in quotes."""
    if not isinstance(value, str):
        return int(value) if value == int(value) else str(value).replace(".", ",") if decimal_comma else value
    # One that splits at the other separator would start a new cell there.
    value = re.sub(r',(?=[\s"]*[-+=@])', ",'", value) if decimal_comma else value.replace(";", ";'")
    plain = value[:1].isalpha() and not any(map(str.isdigit, value)) and value.casefold() not in _TRUTHS
    return value if plain or not value else f"'{value}"


_TRUTHS = ("true", "false", "wahr", "falsch", "pravda", "nepravda")
