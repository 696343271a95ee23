"""A table's state. People and bots have chairs; the seats are those of the round that is dealt."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any, NamedTuple

from marias.bots import DEFAULT_LEVEL, FOR_PEOPLE, SEARCHING, levels_for
from marias.records.shuffles import Shuffle
from marias.rules import GAMES, Chair, Evening, Game, Phase, Round, Seat
from marias.tables.errors import TableError
from marias.tables.keys import NO_KEYS, Keys

PASS_WINDOW = 10


@cache
def levels_of(game: str) -> tuple[str, ...]:
    return levels_for(GAMES[game])


def default_level(rules: Game) -> str:
    """For a seat with no level named, a stand-in and the clock."""
    return next(level for level in (DEFAULT_LEVEL, *FOR_PEOPLE) if level in levels_of(rules.game))


@dataclass(frozen=True, slots=True)
class Options:
    rules: Game
    clock: int | None = None
    hints: bool = False
    practice: bool = False
    stake: float | None = None
    """The money value of one stake."""
    pass_window: float = PASS_WINDOW
    """The seconds for a choice that only some hands have. See `marias.tables.passes`."""
    link: str | None = None
    """The page to go on to after the evening."""


class Deals(NamedTuple):
    """What several tables play alike. All of it is secret."""

    seed: str
    """For the rounds without a pack, and for the deals that replace passed-out ones."""
    bot_seed: str
    packs: tuple[str, ...] = ()
    """By round: the cards in the order of the seats, then the talon."""


class Plan(NamedTuple):
    """What the code that has opened a table asks of it. See `marias.tables.plans`."""

    owner: str
    """Any name under which that code looks for the scores."""
    deals: Deals | None = None
    sealed: bool = False
    """Nobody is shown the cards of a finished round."""
    last_deal_at: float | None = None


class Phrase(NamedTuple):
    code: str
    id: int
    said_at: float


class TransferCode(NamedTuple):
    fingerprint: str
    until: float


class Request(NamedTuple):
    """Somebody asks for a seat whose keys they have lost."""

    id: int
    keys: Keys
    agreed: tuple[Chair, ...] = ()
    granted: bool = False


class Missed(NamedTuple):
    """A move that a bot made for a person."""

    round_number: int
    action: str
    by_clock: bool


class Sitter(NamedTuple):
    """A person, a bot, or nobody yet."""

    name: str | None = None
    bot: str | None = None
    keys: Keys = NO_KEYS
    arrived: bool = True
    """False at a rematch, until this person turns up."""
    ready: bool = False
    stand_in: bool = False
    timed_out: bool = False
    servers: tuple[str, ...] = ()
    """The server processes that hold a socket of this person."""
    left_at: float = 0
    phrase: Phrase | None = None
    transfer: TransferCode | None = None
    request: Request | None = None
    former: Keys = NO_KEYS
    """Whose seat this was before it last moved, so that they can be told."""
    missed: tuple[Missed, ...] = ()
    """Since this person's own last action."""
    program: bool = False
    """A visitor's bot, which takes its seat as a person does."""
    cut: str | None = None
    """This person's randomness for the next shuffle."""

    @property
    def person(self) -> bool:
        return self.name is not None

    @property
    def empty(self) -> bool:
        return self.name is None and self.bot is None

    @property
    def plays_in_person(self) -> bool:
        return self.name is not None and not self.stand_in

    def handed_to(self, keys: Keys) -> "Sitter":
        return self._replace(keys=keys, former=self.keys, transfer=None, request=None)


@dataclass(frozen=True, slots=True)
class Table:
    id: str
    options: Options
    sitters: tuple[Sitter, ...]
    host: Chair
    evening: Evening
    updated: float
    """When the game last took a step."""
    waiting_since: float
    round: Round | None = None
    deal_number: int = 0
    version: int = 1
    """Counts the steps of the game."""
    revision: int = 1
    """Counts every change, also presence and phrases."""
    ended_version: int = 0
    """The version at which the last deal ended."""
    played: bool = False
    """A person has made a move."""
    rematch: str | None = None
    is_rematch: bool = False
    extended_version: int = 0
    """The version at which the person on turn last asked for more time."""
    claimed_at: int | None = None
    """The index of the first action that a claim made in this round."""
    plan: Plan | None = None
    stopped: bool = False
    """The evening ended before all its rounds were played."""
    abandoned: bool = False
    passed_out: tuple[int, ...] = ()
    """For each passed-out deal, the index of the round that it was dealt for."""
    seed: str | None = None
    """Of the next shuffle. Only its hash may be shown."""
    shuffle: Shuffle | None = None
    """Of `round`. It gives all the cards."""
    decisions: tuple[int, ...] = ()
    """The indexes of this round's actions that can be taken back."""
    taken_back: tuple[int, ...] = ()
    """The numbers of the rounds in which a move was taken back."""

    @property
    def finished(self) -> bool:
        return self.stopped or self.evening.finished

    @property
    def deals(self) -> Deals | None:
        return self.plan.deals if self.plan else None

    @property
    def sealed(self) -> bool:
        return self.plan is not None and self.plan.sealed

    @property
    def allows_take_backs(self) -> bool:
        """Only with hints, or a take-back could turn a rated evening that is going badly into practice."""
        return self.options.hints and self.people == 1

    @property
    def can_take_back(self) -> bool:
        return bool(self.decisions) and self.on_turn is not None

    def is_practice(self, round_number: int) -> bool:
        return self.options.practice or round_number in self.taken_back

    @property
    def people(self) -> int:
        return sum(sitter.person for sitter in self.sitters)

    @property
    def worth_keeping(self) -> bool:
        """Somebody has played here, or a finished evening links to it."""
        return self.played or bool(self.evening.sheet) or self.is_rematch or self.stopped

    @property
    def seating(self) -> tuple[Chair, ...]:
        """The chair in each seat of `round`."""
        on_the_sheet = self.round is not None and self.round.phase == Phase.FINISHED
        return self.evening.seating(self.evening.dealer_of(len(self.evening.sheet) - on_the_sheet))

    def seat_of(self, chair: Chair | None) -> Seat | None:
        """None for a spectator, and for a dealer who sits out."""
        if self.evening.chairs == 3:
            return chair
        return self.seating.index(chair) if chair in self.seating else None

    @property
    def on_turn(self) -> Chair | None:
        turn = self.round.turn if self.round else None
        return turn if turn is None or self.evening.chairs == 3 else self.seating[turn]

    @property
    def between_rounds(self) -> bool:
        return self.round is not None and self.round.turn is None and not self.finished

    @property
    def hides_cards(self) -> bool:
        """The round is in play, or was passed out."""
        return self.round is not None and self.round.phase != Phase.FINISHED

    @property
    def shows_all_cards(self) -> bool:
        return self.round is not None and not self.hides_cards and not self.sealed

    @property
    def awaited(self) -> tuple[Chair, ...]:
        """The people whom the table waits for."""
        if self.between_rounds:
            return tuple(chair for chair, s in enumerate(self.sitters) if s.plays_in_person and not s.ready)
        turn = self.on_turn
        return (turn,) if turn is not None and self.sitters[turn].plays_in_person else ()

    @property
    def bot_on_turn(self) -> str | None:
        """The level of the bot or the stand-in that is to move."""
        if (turn := self.on_turn) is None:
            return None
        return default_level(self.options.rules) if self.sitters[turn].stand_in else self.sitters[turn].bot

    @property
    def needs_search(self) -> bool:
        """A searching bot may have to move here: in its own seat, as a stand-in, or for the clock."""
        default, clock = default_level(self.options.rules), self.options.clock
        levels = {default if s.stand_in or (s.person and clock) else s.bot for s in self.sitters}
        return not self.finished and not levels.isdisjoint(SEARCHING)

    def chair(self, number: int) -> Chair:
        if number >= len(self.sitters):
            raise TableError("bad_request", field="seat", cause=f"This table has {len(self.sitters)} seats")
        return number

    def find(self, keys: Keys) -> Chair | None:
        return next((chair for chair, s in enumerate(self.sitters) if keys.open(s.keys)), None)

    def asked_for(self, keys: Keys) -> Chair | None:
        return next((c for c, s in enumerate(self.sitters) if s.request and keys.open(s.request.keys)), None)

    def lost_by(self, keys: Keys) -> Chair | None:
        return next((chair for chair, s in enumerate(self.sitters) if keys.open(s.former)), None)

    def chair_of(self, keys: Keys) -> Chair:
        if (chair := self.find(keys)) is None:
            raise TableError("not_seated")
        return chair

    def admit_watchers(self) -> None:
        """Raises `TableError` if others may still have to play this table's deals."""
        if self.deals or self.sealed:
            raise TableError("no_watchers")

    def refuse_if_planned(self) -> None:
        if self.plan:
            raise TableError("arranged_table")

    def with_sitter(self, chair: Chair, **fields: Any) -> "Table":
        """Returns this very table if nothing differs, and then nothing is stored."""
        return self.with_chair(chair, self.sitters[chair]._replace(**fields))

    def with_chair(self, chair: Chair, sitter: Sitter) -> "Table":
        if sitter == self.sitters[chair]:
            return self
        return replace(self, sitters=(*self.sitters[:chair], sitter, *self.sitters[chair + 1 :]))


class Move(NamedTuple):
    chair: Chair
    action: str
    command_id: str | None = None
    """None for a bot's move and a time-out."""


class Step(NamedTuple):
    """A table after a change, and what is stored together with it or not at all."""

    table: Table
    move: Move | None = None
    opened: Table | None = None
