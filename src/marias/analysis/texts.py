"""What to tell a person, short of the words: those are in `marias.i18n`."""

from dataclasses import dataclass

from marias.records import Json
from marias.rules import Card, Suit


@dataclass(frozen=True)
class Text:
    key: str
    details: Json
    """For the placeholders. `card`, `suit` and `trump` are in the notation."""


def text(key: str, **details: object) -> Text:
    return Text(key, {name: str(v) if isinstance(v, Card | Suit) else v for name, v in details.items()})


def write_text(said: Text | None) -> Json | None:
    return None if said is None else {"key": said.key, "details": said.details}


def read_text(data: Json | None) -> Text | None:
    return None if data is None else Text(data["key"], data["details"])
