"""A Czech round from the doubling on. Volený and licitovaný each add their own way to a contract."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from functools import cache
from itertools import combinations
from typing import Any, ClassVar

from marias.rules.actions import PLAYS, Action, Pass, Play
from marias.rules.board import Board, Phase
from marias.rules.cards import Card, Cards
from marias.rules.games.czech import actions, doubling, tricks, wording
from marias.rules.games.czech.actions import Call, Discard, Refusal
from marias.rules.games.czech.parts import CzechPhase, Hundreds, Rates, Stakes
from marias.rules.games.czech.payment import Payment, bill, ending_of, pay
from marias.rules.prompts import Prompt
from marias.rules.refusals import Reason
from marias.rules.seats import Seat
from marias.rules.secrets import Secrets
from marias.rules.settlement import Outcome, Settlement
from marias.rules.texts import Text


@dataclass(frozen=True)
class CzechRules(ABC):
    format_version: ClassVar[int] = 2
    refusals: ClassVar[type[Reason]] = Refusal
    outcome: ClassVar[type[Outcome]] = Payment
    forehand_sees_talon: ClassVar[bool] = False
    dealer_scores: ClassVar[bool] = True
    most_doublings: ClassVar[int]
    allows_against: ClassVar[bool]
    """The defenders may announce a seven or a hundred of their own."""

    read_action = staticmethod(actions.read_action)
    describe = staticmethod(wording.describe)
    announce = staticmethod(wording.announce)

    game: str = field(init=False, repr=False)
    rates: Rates = Rates.ASSOCIATION
    hundreds: Hundreds = Hundreds.ADDING

    def __post_init__(self) -> None:
        object.__setattr__(self, "rates", Rates(self.rates))
        object.__setattr__(self, "hundreds", Hundreds(self.hundreds))

    # The way to a contract: each is asked only while the board has none.

    @abstractmethod
    def bidding_choices(self, board: Board, hand: Cards, secrets: Secrets) -> tuple[Action, ...]: ...
    @abstractmethod
    def public_bidding_refusal(self, board: Board, action: Action) -> Refusal | None: ...
    @abstractmethod
    def private_bidding_refusal(
        self, board: Board, hand: Cards, secrets: Secrets, action: Action
    ) -> Refusal | None: ...
    @abstractmethod
    def after_bidding(self, board: Board, action: Action, chosen: Card | None) -> Board: ...
    @abstractmethod
    def bidding_prompt(self, board: Board, hand: Cards, secrets: Secrets) -> Prompt: ...
    @abstractmethod
    def bidding_terms(self, board: Board) -> tuple[Text, ...]: ...

    def choices(self, board: Board, hand: Cards, secrets: Secrets) -> tuple[Action, ...]:
        if board.contract is None:
            return self.bidding_choices(board, hand, secrets)
        if board.phase == Phase.PLAYING:
            return tuple([PLAYS[card] for card in tricks.playable(board, hand)])
        return doubling.calls(doubling.nameable(board, hand, self.most_doublings, self.allows_against))

    def public_refusal(self, board: Board, action: Action) -> Reason | None:
        if board.contract is None:
            return self.public_bidding_refusal(board, action)
        if board.phase == Phase.PLAYING:
            return None if isinstance(action, Play) else Refusal.MUST_PLAY_CARD
        if isinstance(action, Call):
            return doubling.public_refusal(board, action.parts, self.most_doublings, self.allows_against)
        return None if isinstance(action, Pass) else Refusal.MUST_CALL

    def refusal(self, board: Board, hand: Cards, secrets: Secrets, action: Action) -> Reason | None:
        if isinstance(action, Play) and board.phase == Phase.PLAYING:
            return tricks.refusal(board, hand, action.card)
        if reason := self.public_refusal(board, action):
            return reason
        if board.contract is not None:
            lacks = isinstance(action, Call) and doubling.lacks_seven(board, action.parts, hand)
            return Refusal.NEEDS_SEVEN if lacks else None
        if isinstance(action, Discard):
            if len(action.cards) != 2 or action.cards[0] == action.cards[1]:
                return Refusal.MUST_DISCARD_TWO
            if not set(action.cards) <= set(hand):
                return Refusal.NOT_IN_HAND
        return self.private_bidding_refusal(board, hand, secrets, action)

    def after(self, board: Board, action: Action, held: Cards, chosen: Card | None) -> Board:
        if isinstance(action, Play):
            if tricks.shows_marriage(board, held, action.card):
                board = board.with_marriage(action.card.suit)
            return board.with_card(action, action.card)
        return doubling.after(board, action) if board.contract else self.after_bidding(board, action, chosen)

    def can_take_from_trick(self, board: Board, card: Card) -> bool:
        return False

    def contract_key(self, board: Board) -> str:
        announced = [action.parts for action in board.actions if isinstance(action, actions.Announce)]
        return ".".join(announced[-1]) if announced else "fold"

    def result(self, board: Board) -> Payment:
        return pay(ending_of(board), self.rates, self.hundreds)

    def settlement(self, board: Board) -> Settlement:
        return bill(ending_of(board), self.rates, self.hundreds)

    def prompt(self, board: Board, hand: Cards, secrets: Secrets) -> Prompt:
        if board.phase == CzechPhase.DOUBLING:
            parts = doubling.nameable(board, hand, self.most_doublings, self.allows_against)
            return wording.doubling_prompt(board, parts, self.rates)
        return (
            wording.trick_prompt(board, hand) if board.contract else self.bidding_prompt(board, hand, secrets)
        )

    def terms(self, board: Board) -> tuple[Text, ...]:
        return wording.terms(board, self.rates) if board.contract else self.bidding_terms(board)

    def tally(self, board: Board, seat: Seat | None, secrets: Secrets) -> Text | None:
        return None

    def view_fields(self, board: Board, seat: Seat | None, hand: Cards, secrets: Secrets) -> dict[str, Any]:
        chosen, stakes = secrets.chosen or board.chosen, board.bidding if board.contract else Stakes(())
        return {
            "picked_up": [list(map(str, cards)) for cards in secrets.picked_up],
            "chosen": chosen and str(chosen),
            "doublings": {part.value: doublings for part, doublings in stakes.doublings},
            "promised": list(map(str, stakes.promised)),
        }


_discard = cache(Discard)


def discards(hand: Cards) -> tuple[Discard, ...]:
    return tuple(map(_discard, combinations(hand, 2)))
