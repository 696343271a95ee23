"""Reading the notation. `str` of a card or an action writes it."""

from functools import lru_cache

from marias.records.errors import RecordError, quoted
from marias.rules import PACK, Action, Card, Declare, Marriage, Pass, Play, Suit, Swap, Take

_SUITS = {str(suit): suit for suit in Suit}
_CARDS = {str(card): card for card in PACK}
# Phones follow a suit sign with an invisible emoji selector.
_SIGNS = str.maketrans("♣♠♥♦♧♤♡♢", "CSHDCSHD", "\ufe0e\ufe0f")


def _plain(text: object) -> str:
    return "".join(text.translate(_SIGNS).split()).upper() if isinstance(text, str) else ""


def parse_suit(text: object) -> Suit:
    if (suit := _SUITS.get(_plain(text))) is None:
        raise RecordError("unknown_suit", text=quoted(text))
    return suit


def parse_card(text: object) -> Card:
    if isinstance(text, str) and text in _CARDS:
        return _CARDS[text]
    if (card := _CARDS.get(_plain(text).replace("10", "T"))) is None:
        raise RecordError("unknown_card", text=quoted(text))
    return card


def parse_action(text: object, *, as_seen: bool = False) -> Action:
    """Read one action. With `as_seen`, a declaration may lack its discard, as in a defender's view."""
    if not isinstance(text, str) or len(text) > 200:
        raise RecordError("unknown_action", text=quoted(text))
    return _parse_action(text, as_seen)


@lru_cache(maxsize=4096)
def _parse_action(text: str, as_seen: bool) -> Action:
    verb, *words = text.split() or [""]
    verb = verb.lower()
    match verb, words:
        case "take", []:
            return Take()
        case "pass", []:
            return Pass()
        case "play", [card]:
            return Play(parse_card(card))
        case "marriage", [card]:
            return Marriage(parse_card(card))
        case "swap", [card]:
            return Swap(parse_card(card))
        case "declare", [suit] if as_seen:
            return Declare(parse_suit(suit))
        case "declare", [_, _, _]:
            # In any order: the suit is the word of one sign.
            suit, *cards = sorted(words, key=lambda word: len(_plain(word)) != 1)
            trump, discard = parse_suit(suit), tuple(map(parse_card, cards))
            if discard[0] != discard[1]:
                return Declare(trump, discard)
    if verb == "declare":
        raise RecordError("bad_declare")
    raise RecordError("unknown_action", text=quoted(text))
