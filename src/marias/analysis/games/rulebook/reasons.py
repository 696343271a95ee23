"""Reasons for an action. Each is a fact that follows from the seat's view, however the other cards lie."""

from collections.abc import Iterator

from marias.analysis.tricks import TrickFacts
from marias.rules import Action, Pass, Play, Take, Text, View, marriage_points, married, text
from marias.rules.cards import Card, Cards, Rank, Suit, card_points
from marias.rules.games.rulebook import Declare, Marriage, Swap


def reasons(seen: View, action: Action) -> Iterator[Text]:
    """The weightiest first."""
    if len(seen.legal) == 1:
        yield text("why.forced")
    match action:
        case Take() | Pass():
            yield from _bid(tuple(sorted(seen.hand + (seen.talon or ()))), action)
        case Declare():
            yield from _declaration(seen.hand, action)
        case Marriage(card):
            yield text("why.marriage", points=marriage_points(card.suit, seen.trump))
        case Swap(card):
            yield text("why.swap", card=card)
        case Play(card):
            yield from _following(seen, card) if seen.trick else TrickFacts(seen).leading(card)


def rules_of_thumb(seen: View, action: Action) -> Iterator[Text]:
    if isinstance(action, Play):
        yield from TrickFacts(seen).saving(action.card)


def _length(cards: Cards, suit: Suit) -> int:
    return sum(card.suit == suit for card in cards)


def _bid(cards: Cards, action: Take | Pass) -> Iterator[Text]:
    longest = max(Suit, key=lambda suit: _length(cards, suit))
    length, tops = _length(cards, longest), sum(card.rank >= Rank.TEN for card in cards)
    pairs = [card.suit for card in married(cards)]
    if isinstance(action, Pass):
        if tops <= 3 and length <= 4 and not pairs:
            yield text("why.pass_weak", tops=tops, length=length)
        return
    if pairs:
        yield text("why.take_marriage", suit=max(pairs, key=lambda suit: _length(cards, suit)))
    if length >= 5:
        yield text("why.take_long", suit=longest, length=length)
    if tops >= 4:
        yield text("why.take_tops", tops=tops)


def _declaration(hand: Cards, action: Declare) -> Iterator[Text]:
    trump, kept = action.trump, tuple(card for card in hand if card not in action.discard)
    if any(card.suit == trump for card in married(kept)):
        yield text("why.declare_marriage", trump=trump)
    if all(_length(kept, trump) > _length(kept, suit) for suit in Suit if suit != trump):
        yield text("why.declare_long", trump=trump, length=_length(kept, trump))
    if card_points(action.discard) >= 10:
        yield text("why.declare_bank", points=card_points(action.discard))
    for suit in sorted({card.suit for card in action.discard}):
        if suit != trump and not _length(kept, suit) and _length(kept, trump):
            yield text("why.declare_void", suit=suit)


def _following(seen: View, card: Card) -> Iterator[Text]:
    trick, pairs = TrickFacts(seen), married(seen.hand)
    spared = [] if card in pairs else [choice for choice in trick.choices if choice in pairs]
    keeping = [text("why.keep_marriage", suit=choice.suit) for choice in spared[:1]]
    # It is the weightiest reason when every other card would break the marriage.
    if len(spared) == len(trick.choices) - 1:
        yield from (*keeping, *trick.following(card))
    else:
        yield from (*trick.following(card), *keeping)
