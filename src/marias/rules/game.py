"""What a game must supply. The games are in `marias.rules.games`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Protocol

from marias.rules.actions import Action
from marias.rules.cards import Card, Cards, Suit
from marias.rules.prompts import Prompt
from marias.rules.refusals import Reason
from marias.rules.seats import Seat
from marias.rules.secrets import Secrets, Transfer
from marias.rules.settlement import Outcome, Settlement
from marias.rules.texts import Text

if TYPE_CHECKING:
    from marias.rules.board import Board


class Reader(NamedTuple):
    """How to read the words of an action. `card` and `suit` raise an error for a word that is none."""

    card: Callable[[str], Card]
    suit: Callable[[str], Suit]
    as_seen: bool
    """The action may lack what the other seats do not see."""


class Game(Protocol):
    """A game with its options: a frozen dataclass whose fields are the `rules` of a record.

    No method is given a hidden card but those of the seat that it is asked about.
    """

    __dataclass_fields__: ClassVar[dict[str, Any]]
    format_version: ClassVar[int]
    """Of its records and views."""
    refusals: ClassVar[type[Reason]]
    outcome: ClassVar[type[Outcome]]
    forehand_sees_talon: ClassVar[bool]
    dealer_scores: ClassVar[bool]
    """A dealer who sits out pays or is paid. If not, an evening of four needs a multiple of four rounds."""

    @property
    def game(self) -> str:
        """Its name in options and records, and the name of its folders."""

    def hand_sizes(self, dealer: Seat) -> tuple[int, ...]:
        """As dealt, by seat. The rest of the pack is the talon."""

    def opening(self, dealer: Seat) -> Board: ...

    def read_action(self, verb: str, words: Sequence[str], read: Reader) -> Action | str | None:
        """An action other than `play`, `take` and `pass`, or the code of a fault, or None if unknown."""

    def choices(self, board: Board, hand: Cards, secrets: Secrets) -> tuple[Action, ...]:
        """The legal actions of the seat on turn."""

    def refusal(self, board: Board, hand: Cards, secrets: Secrets, action: Action) -> Reason | None:
        """Why an action is not among the `choices`."""

    def public_refusal(self, board: Board, action: Action) -> Reason | None:
        """Why an action, as the others see it, is illegal with any hand."""

    def after(self, board: Board, action: Action, held: Cards, chosen: Card | None) -> Board:
        """The board after a legal action, which may show one of the cards `held` or the chosen card."""

    def transfer(self, board: Board, action: Action, talon: Cards) -> Transfer:
        """Where an action other than `play` sends cards. `talon` is empty for a seat that does not get it."""

    def can_take_from_trick(self, board: Board, card: Card) -> bool:
        """Whoever holds this card could take another out of a trick, so no lead is sure to win."""

    def result(self, board: Board) -> Outcome:
        """Of a finished round."""

    def settlement(self, board: Board) -> Settlement:
        """Of a finished round."""

    def contract_key(self, board: Board) -> str:
        """What a finished round was played for. Its text is `part.` and this."""

    def prompt(self, board: Board, hand: Cards, secrets: Secrets) -> Prompt: ...

    def describe(self, action: Action) -> Text:
        """An action as something to do."""

    def announce(self, before: Board, action: Action, after: Board) -> tuple[Text, Text | None]:
        """A sentence about what the seat on turn did, and the words that it called out, if any."""

    def terms(self, board: Board) -> tuple[Text, ...]:
        """What is being played for, besides the trump. It stays in sight at the table."""

    def tally(self, board: Board, seat: Seat | None, secrets: Secrets) -> Text | None:
        """What only this seat knows and keeps in sight, such as a running score."""

    def view_fields(self, board: Board, seat: Seat | None, hand: Cards, secrets: Secrets) -> dict[str, Any]:
        """What the game adds to a view's JSON."""
