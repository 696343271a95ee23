"""Rollouts played again by the rules engine, and what each reason claims of a round that is over."""

from functools import cached_property

from marias.records import parse_card, parse_suit
from marias.rules import PACK, SPOUSE, Card, Contract, Phase, Play, Rank, Suit, seat_after
from marias.rules.games.czech import Part, Stakes
from marias.rules.games.czech.parts import contract_for
from marias.rules.games.rulebook import Marriage, Rules


def replayed(pair, row, deal):
    """The last board of a rollout. Only the contract and who plays which card when are taken on trust."""
    seen, action = pair.seen, (pair.best, pair.other)[row]
    plays = zip(pair.tricks[row, deal].tolist(), pair.players[row, deal].tolist(), PACK, strict=True)
    cards = {(trick, seat): card for trick, seat, card in plays if trick >= 0 and card not in seen.trick}
    board = seen.board if seen.phase == Phase.PLAYING else _contract(seen.board, pair.ends[row, deal], cards)
    while board.turn is not None:
        card = cards.pop((len(board.tricks), board.turn))
        held = (card, *(other for (_, seat), other in cards.items() if seat == board.turn))
        assert card in board.contract.playable(held, board.trick)
        announces = isinstance(seen.rules, Rules) and not board.trick and SPOUSE.get(card) in held
        chosen = action if board is seen.board else Marriage(card) if announces else Play(card)
        board = seen.rules.after(board, chosen, held, None)
    return board


def _contract(board, end, cards):
    declarer = seat_after(board.forehand, int(end["declarer"]))
    if end["declarer"] < 0 or (isinstance(board.rules, Rules) and not cards):
        return board._replace(phase=Phase.PASSED_OUT, turn=None, declarer=None)
    trump = Suit(end["trump"]) if end["trump"] < len(Suit) else None
    board = board._replace(phase=Phase.PLAYING if cards else Phase.FINISHED, declarer=declarer)
    if isinstance(board.rules, Rules):
        return board._replace(turn=declarer, contract=Contract(trump))
    doublings = {part: int(n).bit_length() - 1 for part, n in zip(Part, end["factors"], strict=True) if n}
    helpers = [suit for suit in Suit if suit != trump and end["promised"] >> 8 * suit & 1]
    return board._replace(
        turn=(declarer if trump is None else board.forehand) if cards else None,
        contract=contract_for(tuple(doublings), trump) if doublings else None,
        bidding=Stakes((), *helpers).with_doublings(doublings, trump),
    )


class Ended:
    """A round that is over, from one seat."""

    def __init__(self, seen, board):
        self.seen, self.board, self.declares = seen, board, board.declarer == seen.seat

    @cached_property
    def result(self):
        return self.board.result

    def ours(self, seat):
        return seat is not None and (seat == self.board.declarer) == self.declares

    def theirs(self, seat):
        return seat is not None and not self.ours(seat)

    def trick_of(self, card):
        return next((trick for trick in self.board.tricks if card in trick.cards), None)

    def taker(self, card):
        return (trick := self.trick_of(card)) and trick.winner

    def player(self, card):
        return (trick := self.trick_of(card)) and seat_after(trick.leader, trick.cards.index(card))

    def winner(self, card):
        return (trick := self.trick_of(card)) and self.board.contract.best_card(trick.cards)

    def trumped(self, card):
        return self.trick_of(card).cards[0].suit == card.suit != self.winner(card).suit == self.board.trump

    def marriages(self, side):
        return sum(marriage.points for marriage in self.board.marriages if side(marriage.seat))

    def gain(self, part):
        """What a part brings this seat's side, or 0 if it does not stand."""
        amount = self.result.parts.get(part, 0) if self.result else 0
        return amount if self.declares else -amount

    @property
    def sign(self):
        """1 if this seat's side wins, -1 if it loses."""
        if self.result is None or not any(self.result.points):
            return 0
        return 1 if self.result.declarer_won == self.declares else -1

    def seven(self, side):
        """How the trump seven fell, if that side held it."""
        seven = Card(self.board.trump, Rank.SEVEN)
        if not side(self.player(seven)):
            return None
        if seven not in self.board.tricks[-1].cards:
            return "forced"
        return "home" if self.winner(seven) == seven else "beaten"

    def breaker(self, part):
        """The card that took the trick in which a betl or a durch failed."""
        failed = self.result and self.result.parts.get(part, 0) < 0
        return self.winner(self.board.tricks[-1].cards[0]) if failed else None


def _caught(e, card):
    return e.winner(card) == Card(card.suit, Rank.ACE)


def _captured(e, card):
    return e.ours(e.taker(card)) and e.theirs(e.player(card))


EVENTS = {
    "trick": lambda e: e.ours(e.board.tricks[len(e.seen.tricks)].winner),
    "last_trick": lambda e: len(e.board.tricks) == 10 and e.ours(e.board.tricks[-1].winner),
    "own.taken": lambda e, card: card in e.seen.hand and e.theirs(e.taker(card)),
    "own.trumped": lambda e, card: card in e.seen.hand and e.theirs(e.taker(card)) and e.trumped(card),
    "own.caught": lambda e, card: card in e.seen.hand and e.theirs(e.taker(card)) and _caught(e, card),
    "other.taken": lambda e, card: e.ours(e.taker(card)),
    "other.trumped": lambda e, card: _captured(e, card) and e.trumped(card),
    "other.caught": lambda e, card: _captured(e, card) and _caught(e, card),
    "own_marriages": lambda e, points: e.marriages(e.ours) >= points,
    "their_marriages": lambda e, points: e.marriages(e.theirs) >= points,
    "wins": lambda e: e.sign > 0,
    "part_won": lambda e, part: e.gain(part) > 0,
    "part_lost": lambda e, part: e.gain(part) < 0,
    "seven.own.home": lambda e: e.seven(e.ours) == "home",
    "seven.own.beaten": lambda e: e.seven(e.ours) == "beaten",
    "seven.own.forced": lambda e: e.seven(e.ours) == "forced",
    "seven.their.home": lambda e: e.seven(e.theirs) == "home",
    "seven.their.beaten": lambda e: e.seven(e.theirs) == "beaten",
    "seven.their.forced": lambda e: e.seven(e.theirs) == "forced",
    "betl.card": lambda e, card: e.breaker("betl") == card and e.player(card) == e.seen.seat,
    "betl.suit": lambda e, suit: bool(card := e.breaker("betl")) and card.suit == suit,
    "durch.card": lambda e, card: e.breaker("durch") == card and e.player(card) == e.seen.seat,
    "durch.suit": lambda e, suit: bool(card := e.breaker("durch")) and card.suit == suit,
}
"""The reasons that give odds, by the end of their keys."""


def read(details):
    """A reason's details as values. A part is given by its name."""
    readers = {"card": parse_card, "suit": parse_suit, "trump": parse_suit}
    readers["part"] = readers["contract"] = lambda name: name.key.removeprefix("part.")
    return {
        name: readers.get(name, int)(value)
        for name, value in details.items()
        if name not in ("odds", "other")
    }


def happened(reason, ended):
    return EVENTS[reason.key.removeprefix("why.vs.")](ended, **read(reason.details))
