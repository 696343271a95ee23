"""What all three seats know about a round. No hidden card ever enters this module's state."""

from enum import StrEnum
from typing import NamedTuple

from marias.rules.actions import Action, Declare, Marriage, Pass, Play, Swap, Take
from marias.rules.cards import Card, Cards, Rank, Suit
from marias.rules.marriages import Announcement, marriage_points
from marias.rules.options import Rules
from marias.rules.seats import Seat, seat_after
from marias.rules.tricks import Trick, best_card

HAND_SIZE = 10
_SEVENS = {suit: Card(suit, Rank.SEVEN) for suit in Suit}


class Phase(StrEnum):
    BIDDING = "bidding"
    DECLARING = "declaring"
    PLAYING = "playing"
    FINISHED = "finished"
    PASSED_OUT = "passed_out"


class Board(NamedTuple):
    rules: Rules
    dealer: Seat
    turn: Seat | None
    phase: Phase = Phase.BIDDING
    actions: tuple[Action, ...] = ()
    declarer: Seat | None = None
    trump: Suit | None = None
    trick: Cards = ()
    tricks: tuple[Trick, ...] = ()
    marriages: tuple[Announcement, ...] = ()

    @classmethod
    def opening(cls, rules: Rules, dealer: Seat) -> "Board":
        return cls(rules, dealer, turn=seat_after(dealer))

    @property
    def forehand(self) -> Seat:
        return seat_after(self.dealer)

    @property
    def leader(self) -> Seat | None:
        """Who led, or is to lead, the current trick."""
        if self.turn is None or self.phase != Phase.PLAYING:
            return None
        return seat_after(self.turn, -len(self.trick))

    @property
    def trump_seven(self) -> Card:
        assert self.trump is not None
        return _SEVENS[self.trump]

    def after(self, action: Action) -> "Board":
        """The board after an action that is known to be legal."""
        seat = self.turn
        assert seat is not None
        actions = (*self.actions, action)
        if isinstance(action, Play):  # before the `match`, whose class patterns are slow
            return self._after_card(seat, action.card, actions)
        match action:
            case Marriage(card):
                announced = Announcement(seat, card.suit, marriage_points(card.suit, self.trump))
                return self._replace(marriages=(*self.marriages, announced))._after_card(seat, card, actions)
            case Swap(taken):
                trick = tuple(self.trump_seven if card == taken else card for card in self.trick)
                return self._replace(actions=actions, trick=trick)
            case Declare(trump):
                without_discard = (*self.actions, Declare(trump))
                return self._replace(actions=without_discard, phase=Phase.PLAYING, trump=trump)
            case Take():
                return self._replace(actions=actions, phase=Phase.DECLARING, declarer=seat)
            case Pass():
                if seat == self.dealer:
                    return self._replace(actions=actions, phase=Phase.PASSED_OUT, turn=None)
                return self._replace(actions=actions, turn=seat_after(seat))

    def _after_card(self, seat: Seat, card: Card, actions: tuple[Action, ...]) -> "Board":
        # Spelt out, since `_replace` is slow and this runs thirty times a round.
        rules, dealer, _, phase, _, declarer, trump, trick, tricks, marriages = self
        trick, turn = (*trick, card), seat_after(seat)
        if len(trick) == 3:
            leader = turn
            turn = seat_after(leader, trick.index(best_card(trick, trump)))
            trick, tricks = (), (*tricks, Trick(leader, trick, turn))
        if len(tricks) == HAND_SIZE:
            return self._replace(actions=actions, trick=(), tricks=tricks, turn=None, phase=Phase.FINISHED)
        return Board(rules, dealer, turn, phase, actions, declarer, trump, trick, tricks, marriages)


class OnBoard:
    """Short ways to the board's facts, for a round and for a view."""

    __slots__ = ()
    board: Board

    @property
    def rules(self) -> Rules:
        return self.board.rules

    @property
    def dealer(self) -> Seat:
        return self.board.dealer

    @property
    def phase(self) -> Phase:
        return self.board.phase

    @property
    def turn(self) -> Seat | None:
        return self.board.turn

    @property
    def declarer(self) -> Seat | None:
        return self.board.declarer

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


def with_discard(actions: tuple[Action, ...], discard: Cards) -> tuple[Action, ...]:
    """The board's actions as told by someone who knows the discard."""
    return tuple(Declare(a.trump, discard) if isinstance(a, Declare) else a for a in actions)
