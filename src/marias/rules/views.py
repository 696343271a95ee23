"""All that one seat may know: the board, its own cards and its own secrets."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from marias.rules.actions import Action, Play
from marias.rules.board import Board, OnBoard
from marias.rules.cards import PACK, Card, Cards, Rank
from marias.rules.prompts import Prompt
from marias.rules.refusals import CommonRefusal, IllegalActionError, Reason
from marias.rules.round import Round
from marias.rules.seats import SEATS, Seat
from marias.rules.secrets import Secrets, Transfer, after_own_action, after_picking_up, in_full

_NO_SECRETS = Secrets()


class Hindsight(NamedTuple):
    """The cards that came to light for a seat without being named in an action."""

    talons: tuple[Cards, ...]
    """That it picked up, in order."""
    chosen: Card | None
    shown: Cards
    """The kings that were shown for a marriage."""


@dataclass(frozen=True, slots=True)
class View(OnBoard):
    board: Board
    seat: Seat | None
    """None for a spectator, who holds no cards."""
    dealt: Cards = ()
    hand: Cards = ()
    secrets: Secrets = _NO_SECRETS
    knows_marriages: bool = field(default=True, compare=False)
    """False for a view read without `marriages`. Then a played queen does not tell where its king is."""

    @property
    def on_turn(self) -> bool:
        return self.seat is not None and self.seat == self.board.turn

    @property
    def legal(self) -> tuple[Action, ...]:
        return self.rules.choices(self.board, self.hand, self.secrets) if self.on_turn else ()

    @property
    def prompt(self) -> Prompt | None:
        return self.rules.prompt(self.board, self.hand, self.secrets) if self.on_turn else None

    @property
    def actions(self) -> tuple[Action, ...]:
        return in_full(self.board.actions, self.secrets)

    @property
    def talon(self) -> Cards | None:
        return self.secrets.talon

    @property
    def discard(self) -> Cards:
        """This seat's own, for as long as it lies in the talon."""
        return self.secrets.discard if self.seat == self.board.declarer else ()

    @property
    def chosen(self) -> Card | None:
        return self.secrets.chosen or self.board.chosen

    @property
    def unseen(self) -> Cards:
        """The cards that are not in this hand, not played, and not in this seat's discard."""
        seen = {*self.hand, *self.discard, *self.board.played}
        return tuple(card for card in PACK if card not in seen)

    def refusal(self, action: Action) -> Reason | None:
        """Why this seat may not do that now, or None if it may."""
        if not self.on_turn:
            over = self.board.turn is None
            return self.rules.refusals(CommonRefusal.ROUND_OVER if over else CommonRefusal.NOT_YOUR_TURN)
        reason = self.rules.refusal(self.board, self.hand, self.secrets, action)
        return reason and self.rules.refusals(reason)

    def transfer(self, action: Action, talon: Cards = ()) -> Transfer:
        """Where the next action sends cards, as far as this seat knows."""
        return (
            Transfer((action.card,))
            if isinstance(action, Play)
            else self.rules.transfer(self.board, action, talon)
        )

    @property
    def hindsight(self) -> Hindsight:
        kings = tuple(Card(marriage.suit, Rank.KING) for marriage in self.marriages)
        return Hindsight(self.secrets.picked_up or (self.talon or (),), self.chosen, kings)

    def after(self, action: Action, known: Hindsight | None = None) -> "View":
        """After a legal action as this seat sees it."""
        known, hand, secrets = known or self.hindsight, self.hand, self.secrets
        talon = next(iter(known.talons[len(secrets.picked_up) :]), ())
        # A view lists a talon in the order of the pack. Of its true order, only the chosen card matters.
        transfer = self.transfer(action, tuple(sorted(talon, key=lambda card: card != known.chosen)))
        board = self.rules.after(self.board, action, hand if self.on_turn else known.shown, known.chosen)
        if self.on_turn:
            hand, secrets = after_own_action(hand, secrets, len(self.board.actions), action, transfer)
        if transfer.picks_up and board.turn == self.seat:
            hand, secrets = after_picking_up(hand, secrets, talon)
        return View(board, self.seat, self.dealt, hand, secrets, self.knows_marriages)


def view(state: Round, seat: Seat | None) -> View:
    """The only way to learn about a live round. With no seat: what all three know."""
    if seat is None:
        return View(state.board, None)
    if seat not in SEATS:
        raise ValueError(f"a seat is 0, 1 or 2, not {seat!r}")
    return View(state.board, seat, state.deal.hands[seat], state.hands[seat], state.secrets[seat])


def follow(seen: View, actions: Iterable[Action], known: Hindsight | None = None) -> View:
    """Like `View.after`, but raises `IllegalActionError` where this seat can tell that a rule is broken."""
    for action in actions:
        others = seen.turn is not None and not seen.on_turn
        if reason := seen.rules.public_refusal(seen.board, action) if others else seen.refusal(action):
            raise IllegalActionError(action, reason)
        seen = seen.after(action, known)
    return seen
