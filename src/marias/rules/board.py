"""What all three seats know about a round. No hidden card is ever part of a board."""

from enum import StrEnum, auto
from typing import Any, NamedTuple

from marias.rules.actions import Action
from marias.rules.cards import HAND_SIZE, Card, Cards, Suit
from marias.rules.contracts import Contract, Trick
from marias.rules.game import Game
from marias.rules.marriages import Announcement, marriage_points
from marias.rules.seats import SEATS, Seat, seat_after
from marias.rules.settlement import Outcome


class Phase(StrEnum):
    """A game may have phases of its own before `PLAYING`."""

    BIDDING = auto()
    DECLARING = auto()
    PLAYING = auto()
    FINISHED = auto()
    PASSED_OUT = auto()


class Board(NamedTuple):
    rules: Game
    dealer: Seat
    turn: Seat | None
    phase: str = Phase.BIDDING
    actions: tuple[Action, ...] = ()
    """As every seat saw them."""
    trick: Cards = ()
    tricks: tuple[Trick, ...] = ()
    declarer: Seat | None = None
    contract: Contract | None = None
    marriages: tuple[Announcement, ...] = ()
    chosen: Card | None = None
    """The card that set the trump, once it is shown."""
    bidding: Any = None
    """Whatever else the game keeps of the bidding. It is immutable, and only the game reads it."""

    @property
    def forehand(self) -> Seat:
        return seat_after(self.dealer)

    @property
    def trump(self) -> Suit | None:
        return None if self.contract is None else self.contract.trump

    @property
    def leader(self) -> Seat | None:
        """Who led, or is to lead, the current trick."""
        if self.turn is None or self.phase != Phase.PLAYING:
            return None
        return seat_after(self.turn, -len(self.trick))

    @property
    def result(self) -> Outcome | None:
        return self.rules.result(self) if self.phase == Phase.FINISHED else None

    @property
    def played(self) -> Cards:
        """The cards in all tricks, the current one too."""
        return sum((trick.cards for trick in self.tricks), self.trick)

    def trick_points(self) -> list[int]:
        """So far, by seat."""
        points = [0, 0, 0]
        for trick in self.tricks:
            points[trick.winner] += trick.points
        return points

    def marriage_points(self) -> list[int]:
        """So far, by seat."""
        points = [0, 0, 0]
        for marriage in self.marriages:
            points[marriage.seat] += marriage.points
        return points

    def voids(self) -> list[set[Suit]]:
        """By seat, the suits that it has shown to lack by not following or not trumping."""
        lacks: list[set[Suit]] = [set() for _ in SEATS]
        for leader, cards in (*(trick[:2] for trick in self.tricks), (self.leader or 0, self.trick)):
            for place, card in enumerate(cards):
                if card.suit != cards[0].suit:
                    owed = {cards[0].suit} if self.trump is None else {cards[0].suit, self.trump}
                    lacks[seat_after(leader, place)] |= owed - {card.suit}
        return lacks

    def after(self, action: Action) -> "Board":
        """The board after a legal action that shows no hidden card."""
        return self.rules.after(self, action, (), None)

    def with_action(self, action: Action, **changes: Any) -> "Board":
        return self._replace(actions=(*self.actions, action.public()), **changes)

    def with_marriage(self, suit: Suit) -> "Board":
        """With a marriage of the seat on turn."""
        assert self.turn is not None
        announced = Announcement(self.turn, suit, marriage_points(suit, self.trump))
        return self._replace(marriages=(*self.marriages, announced))

    def with_card(self, action: Action, card: Card) -> "Board":
        """With a card of the seat on turn in the trick. A complete trick goes to its winner."""
        rules, dealer, seat, phase, actions, trick, tricks, declarer, contract = self[:9]
        assert seat is not None
        assert contract is not None
        trick = (*trick, card)
        turn: Seat | None = (seat + 1) % 3
        if len(trick) == 3:
            leader, last, worth = (seat + 1) % 3, len(tricks) == HAND_SIZE - 1, contract.points
            turn = (leader + trick.index(contract.best_card(trick))) % 3
            points = worth[trick[0].rank] + worth[trick[1].rank] + worth[card.rank]
            tricks = (*tricks, Trick(leader, trick, turn, points + last * contract.last_trick_points))
            trick = ()
            if last or contract.ends_with_trick_of == ("declarer" if turn == declarer else "defenders"):
                turn, phase = None, Phase.FINISHED
        # This runs thirty times a round, and `_replace` would take three times as long.
        changed = (rules, dealer, turn, phase, (*actions, action), trick, tricks)
        return tuple.__new__(Board, changed + self[7:])


class OnBoard:
    """Short ways to the board's facts, for a round and for a view."""

    __slots__ = ()
    board: Board

    @property
    def rules(self) -> Game:
        return self.board.rules

    @property
    def dealer(self) -> Seat:
        return self.board.dealer

    @property
    def phase(self) -> str:
        return self.board.phase

    @property
    def turn(self) -> Seat | None:
        return self.board.turn

    @property
    def declarer(self) -> Seat | None:
        return self.board.declarer

    @property
    def contract(self) -> Contract | None:
        return self.board.contract

    @property
    def trump(self) -> Suit | None:
        return self.board.trump

    @property
    def trick(self) -> Cards:
        return self.board.trick

    @property
    def tricks(self) -> tuple[Trick, ...]:
        return self.board.tricks

    @property
    def marriages(self) -> tuple[Announcement, ...]:
        return self.board.marriages

    @property
    def result(self) -> Outcome | None:
        return self.board.result
