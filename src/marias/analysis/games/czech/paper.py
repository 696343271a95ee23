"""A Czech round on the paper sheet. The answers become an `Ending`, which the rules then pay."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from marias.analysis.paper import MARRIAGES, Line, Question
from marias.rules import Settlement, Text, text
from marias.rules.games.czech import CzechRules, Ending, Part, Payment, Stakes
from marias.rules.games.czech.doubling import PAID_WITHOUT_PLAY
from marias.rules.games.czech.parts import PROMISING_SEVEN, TRICK_POINTS
from marias.rules.games.czech.payment import LastSeven, Side, bill, pay

OPTIONS = ("rates", "hundreds")
FACTS: dict[str, int] = {}
FOLD = "fold"
_PAID = (*Part, "silent-seven", FOLD)
COLUMNS = (*(f"part.{part}" for part in _PAID), "bill.total")

_NO_TRUMP = {Part.BETL, Part.DURCH}
_COUNTING_POINTS = {Part.GAME, Part.HUNDRED, Part.HUNDRED_AGAINST}
_SILENT_SEVENS = {
    "none": None,
    "declarer-won": LastSeven(declarers=True, took_the_trick=True),
    "declarer-lost": LastSeven(declarers=True, took_the_trick=False),
    "defender-won": LastSeven(declarers=False, took_the_trick=True),
    "defender-lost": LastSeven(declarers=False, took_the_trick=False),
}


@dataclass(frozen=True)
class Entry:
    contract: str | None = None
    """As it is announced, such as `hundred seven`, or `fold`."""
    hearts: bool = False
    seven_against: bool = False
    hundred_against: bool = False
    doubled_game: int = 0
    doubled_hundred: int = 0
    doubled_seven: int = 0
    doubled_two_sevens: int = 0
    doubled_hundred_against: int = 0
    doubled_seven_against: int = 0
    doubled_betl: int = 0
    doubled_durch: int = 0
    trick_points: int | None = None
    """The declarer's, with the last trick."""
    made: bool | None = None
    """Of the one part that points do not decide: a promised seven, betl or durch."""
    silent_seven: str = "none"


def _field(part: Part) -> str:
    return part.name.lower()


def _announced(entry: Entry) -> tuple[Part, ...]:
    return tuple(Part(word) for word in (entry.contract or "").split() if word != FOLD)


def has_trump(entry: Entry) -> bool:
    return bool(set(_announced(entry)) - _NO_TRUMP)


def _open_to_defenders(rules: CzechRules, entry: Entry) -> list[Part]:
    """The parts that they can announce: those that the declarer has not."""
    against = {Part.SEVEN: Part.SEVEN_AGAINST, Part.HUNDRED: Part.HUNDRED_AGAINST}
    allowed = rules.allows_against and has_trump(entry)
    return [theirs for own, theirs in against.items() if allowed and own not in _announced(entry)]


def _doublings(rules: CzechRules, entry: Entry) -> dict[Part, int]:
    """Each standing part, with how often it was doubled."""
    parts = {part for part, _ in Stakes.announced(_announced(entry), None).doublings}
    parts.update(part for part in _open_to_defenders(rules, entry) if getattr(entry, _field(part)))
    if Part.HUNDRED_AGAINST in parts:
        parts.remove(Part.GAME)
    return {part: getattr(entry, f"doubled_{_field(part)}") for part in Part if part in parts}


def _played(doublings: dict[Part, int]) -> bool:
    return bool(doublings) and tuple(doublings.items()) not in PAID_WITHOUT_PLAY


def sums_to_zero(rules: CzechRules) -> bool:
    return True


def questions(contracts: Sequence[str], rules: CzechRules, entry: Entry) -> Iterator[Question]:
    named = [(contract, text(f"part.{contract.replace(' ', '.')}")) for contract in contracts]
    yield Question("contract", text("paper.contract"), "choice", named)
    if entry.contract not in contracts:
        return
    if has_trump(entry):
        yield Question("hearts", text("paper.hearts"), "switch")
    for part in _open_to_defenders(rules, entry):
        yield Question(_field(part), text(f"part.{part}"), "switch")
    doublings = _doublings(rules, entry)
    levels = [(times, text(f"say.doubling.{times}")) for times in range(1, rules.most_doublings + 1)]
    for part in doublings:
        label = text("paper.doubled", part=text(f"part.{part}"))
        yield Question(f"doubled_{_field(part)}", label, "choice", [(0, text("paper.undoubled")), *levels])
    if _played(doublings):
        yield from _about_the_play(set(doublings))


def _about_the_play(parts: set[Part]) -> Iterator[Question]:
    if parts & _COUNTING_POINTS:
        tens = [(points, None) for points in range(0, TRICK_POINTS + 1, 10)]
        yield Question("trick_points", text("paper.trick_points"), "choice", tens)
        yield MARRIAGES
    if promised := parts - _COUNTING_POINTS:
        label = text("paper.made", part=text(f"part.{promised.pop()}"))
        yield Question("made", label, "choice", [(True, text("bill.made")), (False, text("bill.failed"))])
    else:
        fates = [(fate, text(f"paper.silent_seven.{fate}")) for fate in _SILENT_SEVENS]
        yield Question("silent_seven", text("paper.silent_seven"), "choice", fates)


def _ending(rules: CzechRules, line: Line) -> Ending:
    entry: Entry = line.entry
    doublings = _doublings(rules, entry)
    played, seven = _played(doublings), None
    if PROMISING_SEVEN & doublings.keys():
        seven = LastSeven(Part.SEVEN_AGAINST not in doublings, took_the_trick=True) if entry.made else None
    elif played and has_trump(entry):
        seven = _SILENT_SEVENS[entry.silent_seven]
    points = entry.trick_points or 0
    return Ending(
        line.declarer,
        tuple(doublings.items()),
        hearts=entry.hearts and has_trump(entry),
        played=played,
        declarers=Side(points, tuple(value for who, value in line.marriages if who == line.declarer)),
        defenders=Side(
            TRICK_POINTS - points, tuple(value for who, value in line.marriages if who != line.declarer)
        ),
        last_seven=seven if played else None,
        made=bool(entry.made),
    )


def objection(rules: CzechRules, line: Line) -> Text | None:
    """The side that took the last trick has points, and the trump seven may tell which side that was."""
    ending = _ending(rules, line)
    if not (seven := ending.last_seven) or _COUNTING_POINTS.isdisjoint(dict(ending.doublings)):
        return None
    if seven.declarers and seven.took_the_trick:
        return None if ending.declarers.trick_points else text("paper_error.last_trick.declarer")
    # A defender's seven that lost may have been beaten by either side.
    defenders_took_it = seven.declarers or seven.took_the_trick
    return (
        text("paper_error.last_trick.defenders")
        if defenders_took_it and not ending.defenders.trick_points
        else None
    )


def result(rules: CzechRules, line: Line) -> Payment:
    return pay(_ending(rules, line), rules.rates, rules.hundreds)


def settlement(rules: CzechRules, line: Line) -> Settlement:
    return bill(_ending(rules, line), rules.rates, rules.hundreds)


def cells(rules: CzechRules, line: Line) -> list[int | str]:
    parts = result(rules, line).parts
    return [*(parts.get(part, "") for part in _PAID), settlement(rules, line).total.amount]
