"""What can be said of a card in any game, however the unseen cards lie."""

from collections.abc import Iterator

from marias.analysis.memory import ruled_out
from marias.rules import Card, Play, Rank, Seat, Suit, Text, View, seat_after, text


class TrickFacts:
    """The present trick, as the seat on turn can work it out."""

    def __init__(self, seen: View) -> None:
        assert seen.seat is not None
        assert seen.contract is not None
        self.seen, self.seat, self.trump = seen, seen.seat, seen.trump
        self.contract, self.voids, self.unseen = seen.contract, seen.board.voids(), seen.unseen
        self.lacks = ruled_out(seen)
        self.later = [seat_after(self.seat, steps) for steps in range(1, 3 - len(seen.trick))]
        self.choices = [action.card for action in seen.legal if isinstance(action, Play)]

    def leading(self, card: Card) -> Iterator[Text]:
        suit, declarer = card.suit, self.seen.declarer
        rivals = [seat for seat in self.later if not self._friend(seat)]
        if self._stands(card, against=rivals):
            draws = suit == self.trump and any(self._may_hold(seat, suit) for seat in rivals)
            yield text("why.draw_trumps" if draws else "why.sure_lead")
        elif self._is_top(card) and not any(suit in self.voids[seat] for seat in rivals):
            yield text("why.top_card", suit=suit)
        trumping = [s for s in self.later if suit in self.voids[s] and self._may_hold(s, self.trump)]
        if declarer in trumping and card.rank < Rank.TEN:
            yield text("why.force_declarer", suit=suit)
        elif self.seat != declarer and trumping and declarer not in trumping:
            yield text("why.partner_trumps", suit=suit)

    def following(self, card: Card) -> Iterator[Text]:
        trick = self.seen.trick
        best = self.contract.best_card(trick)
        ours = self._friend(seat_after(self.seat, trick.index(best) - len(trick)))
        rivals = [seat for seat in self.later if not self._friend(seat)]
        winners = [choice for choice in self.choices if self.contract.beats(choice, best)]
        worth = [self.contract.points[choice.rank] for choice in self.choices]
        least, points, most = min(worth), self.contract.points[card.rank], max(worth)
        if card in winners:
            if not self._stands(card, against=rivals):
                if self._is_top(card):
                    yield text("why.top_card", suit=card.suit)
            elif not ours and not self.later and card == winners[0] and len(winners) > 1:
                yield text("why.cheap_win")
            elif points >= 10:
                yield text("why.bring_home", card=card)
            elif not ours:
                yield text("why.win_trick")
        elif ours:
            if least < points == most and self._stands(best, against=rivals):
                yield text("why.feed_partner", card=card)
        elif not winners and least == points < most:
            partner = [seat for seat in self.later if self._friend(seat)]
            lost = self._stands(best, against=partner) and len(self.choices) == len(self.seen.legal)
            yield text("why.trick_lost") if lost else text("why.cannot_beat", card=best)

    def saving(self, card: Card) -> Iterator[Text]:
        """What the card keeps for later, which one of the other choices would spend."""
        hand, points = self.seen.hand, self.contract.points
        trumps = [own for own in hand if own.suit == self.trump]
        if trumps and card not in trumps and sum(own.suit == card.suit for own in hand) == 1:
            yield text("why.last_of_suit", suit=card.suit)
        if not points[card.rank] and any(points[other.rank] >= 10 for other in self.choices):
            yield text("why.risks_nothing")
        top = self.contract.arranged(other for other in self.choices if other.suit == card.suit)[-1]
        if top != card:
            yield text("why.keep_higher", card=top)
        if card not in trumps and any(other in trumps for other in self.choices):
            yield text("why.keep_trumps")

    def _friend(self, seat: Seat) -> bool:
        return self.seen.declarer not in (seat, self.seat)

    def _may_hold(self, seat: Seat, suit: Suit | None) -> bool:
        return any(card.suit == suit and card not in self.lacks[seat] for card in self.unseen)

    def _is_top(self, card: Card) -> bool:
        """In a plain suit, with no higher card of it among the others."""
        return card.suit != self.trump and not any(
            c.suit == card.suit and self.contract.beats(c, card) for c in self.unseen
        )

    def _stands(self, best: Card, against: list[Seat]) -> bool:
        """None of those seats can beat this card, and no later seat can swap it away."""
        swappable = any(self.seen.rules.can_take_from_trick(self.seen.board, card) for card in self.unseen)
        if swappable and best.suit == self.trump and any(self._may_hold(s, self.trump) for s in self.later):
            return False
        stronger = [card for card in self.unseen if self.contract.beats(card, best)]
        return all(card in self.lacks[seat] for seat in against for card in stronger)
