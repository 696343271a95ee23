"""All that one seat may know: the board and its own cards."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from marias.rules.actions import Action, Declare
from marias.rules.board import Board, OnBoard, with_discard
from marias.rules.cards import PACK, Cards, card_points
from marias.rules.refusals import IllegalActionError, Refusal
from marias.rules.round import Round
from marias.rules.scoring import Result, announced_points, board_result, trick_points
from marias.rules.seats import SEATS, Seat
from marias.rules.turn import choices, hand_after, refusal


@dataclass(frozen=True, slots=True)
class View(OnBoard):
    board: Board
    seat: Seat | None
    """None for a spectator, who holds no cards."""
    dealt: Cards = ()
    hand: Cards = ()
    talon: Cards | None = None
    """Known to forehand and to the declarer."""
    discard: Cards = ()
    """Known to the declarer."""

    @property
    def on_turn(self) -> bool:
        return self.seat is not None and self.seat == self.board.turn

    @property
    def legal(self) -> tuple[Action, ...]:
        return choices(self.board, self.hand) if self.on_turn else ()

    @property
    def actions(self) -> tuple[Action, ...]:
        return with_discard(self.board.actions, self.discard)

    @property
    def result(self) -> Result | None:
        return board_result(self.board)

    @property
    def total(self) -> int | None:
        """The declarer's total so far. It gives away the discard, so no other seat has it."""
        if self.seat is None or not self.discard:
            return None
        won = trick_points(self.board)[self.seat] + announced_points(self.board)[self.seat]
        return won + card_points(self.discard)

    @property
    def unseen(self) -> Cards:
        """The cards that are not in this hand, not played, and not in a discard that this seat made."""
        seen = {*self.hand, *self.discard, *self.trick}.union(*(trick.cards for trick in self.tricks))
        return tuple(card for card in PACK if card not in seen)

    def refusal(self, action: Action) -> Refusal | None:
        """Why this seat may not do that now, or None if it may."""
        if self.board.turn is not None and not self.on_turn:
            return Refusal.NOT_YOUR_TURN
        return refusal(self.board, self.hand, action)


def view(state: Round, seat: Seat | None) -> View:
    """The only way to learn about a live round. With no seat: what all three know."""
    board = state.board
    if seat is None:
        return View(board, None)
    if seat not in SEATS:
        raise ValueError(f"a seat is 0, 1 or 2, not {seat!r}")
    return View(
        board,
        seat,
        dealt=state.deal.hands[seat],
        hand=state.hands[seat],
        talon=state.deal.talon if seat in (board.forehand, board.declarer) else None,
        discard=state.discard if seat == board.declarer else (),
    )


def follow(seen: View, actions: Iterable[Action]) -> View:
    """Carry a view on through the actions that its seat saw. Only its own can be held to the duties."""
    for action in actions:
        hand, discard = seen.hand, seen.discard
        reason = refusal(seen.board, hand, action)
        if reason and (seen.on_turn or reason in _PLAIN_TO_ALL):
            raise IllegalActionError(action, reason)
        if seen.on_turn:
            hand = hand_after(seen.board, hand, action, seen.talon or ())
            discard = action.discard if isinstance(action, Declare) else discard
        seen = replace(seen, board=seen.board.after(action), hand=hand, discard=discard)
    return seen


# Refusals that do not depend on the hand.
_PLAIN_TO_ALL = (
    Refusal.ROUND_OVER,
    Refusal.MUST_BID,
    Refusal.MUST_DECLARE,
    Refusal.MUST_PLAY,
    Refusal.SEDMA_OFF,
)
