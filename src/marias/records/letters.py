"""Cards as people write them: in English, German or Czech letters or words, or with suit signs."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from marias.rules import Card, Cards, Rank, Suit

Reading = tuple[Cards, ...]
"""For each card of a text, the cards that it may mean."""

_SIGNS = "♣♧", "♠♤", "♥♡", "♦♢"
_NOTATION = "7", "8", "9", "j", "q", "k", "t 10", "a"


class _Alphabet:
    def __init__(self, ranks: str, suits: str) -> None:
        """The names of each rank from the seven up, and of each suit. One name may stand for two."""
        named = zip(Rank, ranks.split(","), _NOTATION, strict=True)
        self.ranks = {rank: f"{names} {letters}".split() for rank, names, letters in named}
        self.suits = {suit: [*suits.split(",")[suit].split(), *_SIGNS[suit]] for suit in Suit}

    def readings(self, text: str) -> Iterator[tuple[Reading, str]]:
        """Each with the rest of the text that it cannot read. The suit comes after its ranks, or before."""
        signs = f"[{''.join(_SIGNS)}]"
        rank, suit = _any_of(self.ranks), signs if re.search(signs, text) else _any_of(self.suits)
        # A suit has eight ranks. Without that bound, "viiix" again and again could be read in too many ways.
        yield self._read(text, rf"(?P<ranks>(?:{rank} ?){{1,8}}?)(?P<suit>{suit})")
        yield self._read(text, rf"(?P<ranks>{rank}{{1,8}})(?P<suit>{suit})")
        yield (tight := self._read(text, rf"(?P<suit>{suit})(?P<ranks>{rank}{{1,8}})"))
        if tight[1]:
            yield self._read(text, rf"(?P<suit>{suit})(?P<ranks>(?: ?{rank}){{1,8}})")
            yield self._read(text, rf"(?P<suit>{suit}) ?(?P<ranks>{rank})")

    def _read(self, text: str, group: str) -> tuple[Reading, str]:
        cards: list[Cards] = []
        while found := re.match(group, text):
            suits = [suit for suit in Suit if found["suit"] in self.suits[suit]]
            for name in re.findall(_any_of(self.ranks), found["ranks"]):
                cards.append(tuple(Card(s, rank) for s in suits for rank in Rank if name in self.ranks[rank]))
            text = text[found.end() :].lstrip()
        return tuple(cards), text


def _any_of(names: dict[Rank, list[str]] | dict[Suit, list[str]]) -> str:
    words = sorted({word for some in names.values() for word in some}, key=len, reverse=True)
    return f"(?:{'|'.join(words)})"


_ALPHABETS = {
    "en": [
        _Alphabet(
            "seven,eight,nine,jack unter,queen ober,king,ten,ace",
            "c clubs acorns,s spades leaves,h hearts,d diamonds bells",
        )
    ],
    "de": [
        _Alphabet(
            "sieben,acht,neun,b bube,d dame,könig koenig,z zehn,ass", "k kr kreuz,p pik,h herz,k ka karo"
        ),
        _Alphabet(
            "sieben,acht,neun,u unter,o ober,könig koenig,z zehn,ass d daus sau",
            "e eichel,g grün gruen l laub b blatt,h herz r rot,s schellen",
        ),
    ],
    "cs": [
        _Alphabet(
            "vii sedma,viii osma,ix devítka,s sp spodek,s sv svršek f filek,král kral,x desítka,e eso",
            "ž žaludy zaludy žaludová žaludové žaludový,z zelené zelená zelený zelene,"
            "č c červené červená červený cervene,k kule kulová kulové kulový",
        )
    ],
}


class Readings(NamedTuple):
    readings: list[Reading]
    rest: str
    """What no reading can read."""


def read_written(text: str, language: str) -> Readings:
    """The ways to read as much of the text as possible. The notation and the writer's language come first."""
    plain = unicodedata.normalize("NFC", text).lower()
    plain = re.sub(r"(?:\bof\b|[\s,.:\-\ufe0e\ufe0f])+", " ", plain).strip()
    found = [
        (len(rest), spoken not in ("en", language), reading, rest)
        for spoken, alphabets in _ALPHABETS.items()
        for alphabet in alphabets
        for reading, rest in alphabet.readings(plain)
    ]
    best = min(found)
    return Readings(list(dict.fromkeys(one[2] for one in found if one[:2] == best[:2])), best[3])
