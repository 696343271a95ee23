"""Reasons for an action. Each is a fact that follows from the seat's view, however the other cards lie."""

from collections.abc import Iterator

from marias.analysis.tricks import TrickFacts
from marias.rules import Action, Card, Cards, Play, Rank, Suit, Text, View, married, text
from marias.rules.cards import SEVENS
from marias.rules.games.czech import Announce, Call, Choose, Discard, Part

_LONG = 4


def reasons(seen: View, action: Action) -> Iterator[Text]:
    """The weightiest first."""
    if len(seen.legal) == 1:
        yield text("why.forced" if isinstance(action, Play) else "why.no_choice")
    match action:
        case Choose(card):
            yield from _choice(seen.hand, card)
        case Announce(parts, trump):
            yield from _announcement(seen.hand, parts, seen.chosen.suit if seen.chosen else trump)
        case Call(parts) if seen.seat != seen.declarer:
            yield from _call(_of(seen.trump, seen.hand), parts)
        case Play(card) if seen.trump is not None:
            yield from _with_trump(seen, card)
        case Play(card):
            yield from _without_trump(seen, card)


def rules_of_thumb(seen: View, action: Action) -> Iterator[Text]:
    match action:
        case Discard(cards):
            for suit in sorted({card.suit for card in cards}):
                if set(_of(suit, seen.hand)) <= set(cards):
                    yield text("why.throw_later", suit=suit)
        case Play(card) if seen.trump is not None:
            yield from TrickFacts(seen).saving(card)
        case Play(card) if Part.DURCH in dict(seen.board.bidding.doublings):
            yield from _in_a_durch(seen, card)
        case Play(card):
            yield from _in_a_betl(seen, card)


def _of(suit: Suit | None, cards: Cards) -> Cards:
    return tuple(card for card in cards if card.suit == suit)


def _choice(hand: Cards, card: Card | None) -> Iterator[Text]:
    lengths = sorted(len(_of(suit, hand)) for suit in Suit)
    if card is None:
        if lengths[-1] == 2 and not married(hand):
            yield text("why.choose_blind")
        return
    if married(trumps := _of(card.suit, hand)):
        yield text("why.choose_marriage", trump=card.suit)
    if len(trumps) > lengths[-2]:
        yield text("why.declare_long", trump=card.suit, length=len(trumps))


def _announcement(hand: Cards, parts: tuple[Part, ...], trump: Suit | None) -> Iterator[Text]:
    trumps = _of(trump, hand)
    if Part.HUNDRED in parts and married(hand):
        points = 40 if married(trumps) else 20
        yield text("why.hundred_needs", points=points, spare=points - 10)
    if Part.SEVEN in parts and len(trumps) > _LONG:
        yield text("why.seven_long", length=len(trumps))


def _call(trumps: Cards, parts: tuple[Part, ...]) -> Iterator[Text]:
    """A defender's."""
    if Part.HUNDRED in parts and (half := [c for c in trumps if c.rank in (Rank.QUEEN, Rank.KING)]):
        yield text("why.call_hundred", card=half[0])
    if {Part.SEVEN, Part.TWO_SEVENS} & set(parts) and len(trumps) >= _LONG:
        yield text("why.call_seven", length=len(trumps))
    if Part.GAME in parts and married(trumps):
        yield text("why.call_marriage")


def _with_trump(seen: View, card: Card) -> Iterator[Text]:
    assert seen.trump is not None
    if seen.trick:
        yield from TrickFacts(seen).following(card)
        return
    for fact in TrickFacts(seen).leading(card):
        guards = Part.SEVEN in dict(seen.board.bidding.doublings) and SEVENS[seen.trump] in seen.unseen
        yield text("why.force_seven", suit=card.suit) if guards and fact.key == "why.force_declarer" else fact
    higher = [other for other in _of(card.suit, seen.unseen) if other > card]
    if (
        higher == [Card(card.suit, Rank.ACE)]
        and card.rank < Rank.TEN
        and Card(card.suit, Rank.TEN) in seen.hand
    ):
        yield text("why.draw_ace", suit=card.suit)


def _without_trump(seen: View, card: Card) -> Iterator[Text]:
    """A declarer knows the talon, and so which cards the defenders hold between them."""
    contract = seen.contract
    assert contract is not None
    if seen.seat != seen.declarer:
        return
    if Part.DURCH in dict(seen.board.bidding.doublings):
        if not any(contract.beats(other, card) for other in seen.unseen):
            yield text("why.sure_lead")
    elif seen.trick and not contract.beats(card, contract.best_card(seen.trick)):
        own = contract.arranged(_of(card.suit, seen.hand))
        if card == own[-1] and any(contract.beats(card, other) for other in seen.unseen):
            yield text("why.betl_shed", suit=card.suit)


def _in_a_durch(seen: View, card: Card) -> Iterator[Text]:
    if not _lower(seen, card, seen.unseen) and seen.trick and not _lower(seen, card, seen.trick[:1]):
        yield text("why.stops_nothing")
    yield from TrickFacts(seen).saving(card)


def _in_a_betl(seen: View, card: Card) -> Iterator[Text]:
    if not seen.trick and not _lower(seen, card, seen.unseen) and _of(card.suit, seen.unseen):
        yield text("why.lowest_out", suit=card.suit)
    if lower := _lower(seen, card, seen.hand):
        yield text("why.keep_lower", card=lower[0])
    elif len(_of(card.suit, seen.hand)) == 1:
        yield text("why.throw_later", suit=card.suit)


def _lower(seen: View, card: Card, among: Cards) -> Cards:
    """The cards of its suit that it beats, from the lowest."""
    assert seen.contract is not None
    suit = seen.contract.arranged([card, *(other for other in _of(card.suit, among) if other != card)])
    return tuple(suit[: suit.index(card)])
