"""A round with all its cards: the authority's state. Seats get a `view` of it, never the round itself."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from marias.rules.actions import Action, Declare
from marias.rules.board import Board, OnBoard, with_discard
from marias.rules.cards import Cards
from marias.rules.deals import Deal
from marias.rules.options import DEFAULT_RULES, Rules
from marias.rules.refusals import IllegalActionError, Refusal
from marias.rules.scoring import Result, board_result
from marias.rules.seats import SEATS, Seat
from marias.rules.turn import choices, hand_after, refusal


@dataclass(frozen=True, slots=True)
class Round(OnBoard):
    deal: Deal
    board: Board
    hands: tuple[Cards, ...]
    discard: Cards = ()

    @property
    def actions(self) -> tuple[Action, ...]:
        return with_discard(self.board.actions, self.discard)

    @property
    def result(self) -> Result | None:
        return board_result(self.board)


def start(deal: Deal, rules: Rules = DEFAULT_RULES, dealer: Seat = 2) -> Round:
    """A round on the given cards, with forehand to bid."""
    if dealer not in SEATS:
        raise ValueError(f"the dealer is seat 0, 1 or 2, not {dealer!r}")
    return Round(deal, Board.opening(rules, dealer), deal.hands)


def new_round(rng: Random, rules: Rules = DEFAULT_RULES, dealer: Seat = 2) -> Round:
    """Shuffle and deal."""
    return start(Deal.shuffled(rng), rules, dealer)


def legal_actions(state: Round) -> tuple[Action, ...]:
    """Everything that the seat on turn may do; nothing once the round is over."""
    seat = state.board.turn
    return () if seat is None else choices(state.board, state.hands[seat])


def apply(state: Round, action: Action) -> Round:
    """The round after the seat on turn has done this. Raises `IllegalActionError`."""
    board, hands, seat = state.board, state.hands, state.board.turn
    if seat is None:
        raise IllegalActionError(action, Refusal.ROUND_OVER)
    if reason := refusal(board, hands[seat], action):
        if not isinstance(action, Action):
            raise TypeError(f"{action!r} is not an action; parse_action reads the notation")
        raise IllegalActionError(action, reason)
    after = list(hands)
    after[seat] = hand_after(board, hands[seat], action, state.deal.talon)
    discard = action.discard if isinstance(action, Declare) else state.discard
    return Round(state.deal, board.after(action), tuple(after), discard)


def history(state: Round) -> Iterator[tuple[Round, Action]]:
    """Each action so far, with the round as it stood just before."""
    before = start(state.deal, state.rules, state.dealer)
    for action in state.actions:
        yield before, action
        before = apply(before, action)
