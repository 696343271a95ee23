"""The course of a round: the bid, the declaration and the tricks."""

from dataclasses import dataclass
from functools import cache
from itertools import chain, combinations
from typing import ClassVar

from marias.rules.actions import PLAYS, Action, Pass, Play, Take
from marias.rules.board import Board, OnBoard, Phase
from marias.rules.cards import HAND_SIZE, Card, Cards, Suit
from marias.rules.contracts import Contract
from marias.rules.games.rulebook import actions, scoring, wording
from marias.rules.games.rulebook.actions import Declare, Marriage, Refusal, Swap, trump_seven
from marias.rules.games.rulebook.scoring import Result, Scoring, discard_points, score
from marias.rules.marriages import married
from marias.rules.refusals import Reason
from marias.rules.seats import Seat, seat_after
from marias.rules.secrets import Secrets, Transfer
from marias.rules.settlement import Outcome


@dataclass(frozen=True, slots=True)
class Rules:
    game: ClassVar[str] = "rulebook"
    format_version: ClassVar[int] = 1
    refusals: ClassVar[type[Reason]] = Refusal
    outcome: ClassVar[type[Outcome]] = Result
    forehand_sees_talon: ClassVar[bool] = True
    dealer_scores: ClassVar[bool] = False

    read_action = staticmethod(actions.read_action)
    settlement = staticmethod(scoring.settlement)
    prompt = staticmethod(wording.prompt)
    describe = staticmethod(wording.describe)
    announce = staticmethod(wording.announce)
    terms = staticmethod(wording.terms)
    tally = staticmethod(wording.tally)
    view_fields = staticmethod(wording.view_fields)

    sedma: bool = False
    scoring: Scoring = Scoring.POINTS

    def __post_init__(self) -> None:
        # A misspelt scoring must fail here, not be scored as the other one.
        object.__setattr__(self, "scoring", Scoring(self.scoring))

    def hand_sizes(self, dealer: Seat) -> tuple[int, ...]:
        return (HAND_SIZE,) * 3

    def opening(self, dealer: Seat) -> Board:
        return Board(self, dealer, turn=seat_after(dealer))

    def choices(self, board: Board, hand: Cards, secrets: Secrets) -> tuple[Action, ...]:
        if contract := board.contract:
            legal: list[Action] = [PLAYS[card] for card in contract.playable(hand, board.trick)]
            if not board.trick:
                legal += map(Marriage, married(hand))
            elif self.sedma and trump_seven(board) in hand:
                legal += [Swap(card) for card in board.trick if card.suit == contract.trump]
            return tuple(legal)
        if board.phase == Phase.BIDDING:
            return (Take(), Pass())
        return tuple(chain.from_iterable(map(_declarations, combinations(hand, 2))))

    def public_refusal(self, board: Board, action: Action) -> Reason | None:
        if board.phase == Phase.BIDDING:
            return None if isinstance(action, Take | Pass) else Refusal.MUST_BID
        if board.phase == Phase.DECLARING:
            return None if isinstance(action, Declare) else Refusal.MUST_DECLARE
        if isinstance(action, Swap):
            return None if self.sedma else Refusal.SEDMA_OFF
        return None if isinstance(action, Play | Marriage) else Refusal.MUST_PLAY

    def refusal(self, board: Board, hand: Cards, secrets: Secrets, action: Action) -> Reason | None:
        if isinstance(action, Play) and board.contract:
            return board.contract.broken_duty(action.card, hand, board.trick)
        if reason := self.public_refusal(board, action):
            return reason
        match action:
            case Declare(_, discard):
                if len(discard) != 2 or discard[0] == discard[1]:
                    return Refusal.MUST_DISCARD_TWO
                return None if set(discard) <= set(hand) else Refusal.NOT_IN_HAND
            case Marriage(card):
                if card not in hand:
                    return Refusal.NOT_IN_HAND
                if board.trick:
                    return Refusal.MARRIAGE_NEEDS_LEAD
                return None if card in married(hand) else Refusal.MARRIAGE_NEEDS_PAIR
            case Swap(card):
                if trump_seven(board) not in hand:
                    return Refusal.SWAP_NEEDS_SEVEN
                return None if card in board.trick and card.suit == board.trump else Refusal.SWAP_NEEDS_TRUMP
        return None

    def after(self, board: Board, action: Action, held: Cards, chosen: Card | None) -> Board:
        if isinstance(action, Play):  # before the `match`, whose class patterns are slow
            return board.with_card(action, action.card)
        assert board.turn is not None
        match action:
            case Marriage(card):
                return board.with_marriage(card.suit).with_card(action, card)
            case Swap(taken):
                trick = tuple(trump_seven(board) if card == taken else card for card in board.trick)
                return board.with_action(action, trick=trick)
            case Declare(trump):
                return board.with_action(action, phase=Phase.PLAYING, contract=Contract(trump))
            case Take():
                return board.with_action(action, phase=Phase.DECLARING, declarer=board.turn)
        if board.turn == board.dealer:
            return board.with_action(action, phase=Phase.PASSED_OUT, turn=None)
        return board.with_action(action, turn=seat_after(board.turn))

    def transfer(self, board: Board, action: Action, talon: Cards) -> Transfer:
        match action:
            case Marriage(card):
                return Transfer(plays=(card,))
            case Swap(card):
                return Transfer(plays=(trump_seven(board),), takes=(card,))
            case Declare(_, discard):
                return Transfer(lays_away=discard)
        return Transfer(picks_up=isinstance(action, Take))

    def can_take_from_trick(self, board: Board, card: Card) -> bool:
        return self.sedma and card == trump_seven(board)

    def contract_key(self, board: Board) -> str:
        return "game"

    def result(self, board: Board) -> Result:
        assert board.declarer is not None
        cards = board.trick_points()[board.declarer] + discard_points(board)
        return score(self.scoring, board.declarer, cards, board.marriage_points())


def rules_of(played: Board | OnBoard) -> Rules:
    """The options of a board, a round or a view of this game."""
    assert isinstance(played.rules, Rules)
    return played.rules


@cache
def _declarations(discard: Cards) -> tuple[Declare, ...]:
    return tuple(Declare(trump, discard) for trump in Suit)
