"""The product's words: one JSON catalogue a language, shared by the terminal and the browser."""

import json
import locale
import os
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from marias.records import RecordError
from marias.rules import Text

LANGUAGES = ("en", "de", "cs")


def system_language() -> str:
    """The first of the user's languages that we speak, else English."""
    named = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    wanted = next(filter(None, named), None) or locale.getlocale()[0] or ""
    # Windows says "German_Germany" where the others say "de_DE".
    codes = (locale.normalize(name.split("_")[0]).split("_")[0] for name in wanted.split(":"))
    return next((code for code in codes if code in LANGUAGES), "en")


@cache
def entries(language: str) -> dict[str, str | dict[str, str]]:
    """Each key's text, or its texts by plural form."""
    return dict(json.loads((files(__name__) / f"{language}.json").read_bytes()))


@lru_cache
def _plural_form(language: str, count: str) -> str:
    from babel import Locale

    return Locale(language).plural_form(float(count))


class Catalogue:
    def __init__(self, language: str) -> None:
        self.language, self.entries = language, entries(language)

    def __call__(self, key: str, /, **values: object) -> str:
        text = self.entries[key]
        if isinstance(text, dict):
            text = text[_plural_form(self.language, str(values["count"]))]
        return text.format(**values)

    def __contains__(self, key: str) -> bool:
        return key in self.entries

    def suit(self, suit: object) -> str:
        """Its name in the pack that is usual for the language."""
        return self(f"suit.{self('pack.usual')}.{suit}")

    def card(self, card: str) -> str:
        """A screen may show more than the notation."""
        return card

    def told(self, text: Text, **values: object) -> str:
        """A text with its suits, cards and inner texts in words. `values` are put in as they are."""
        details = {name: self._detail(name, detail) for name, detail in text.details.items()}
        return self(text.key, **details | values)

    def _detail(self, name: str, detail: Any) -> object:
        if isinstance(detail, Text):
            return self.told(detail)
        if name in ("suit", "trump", "helper"):
            return self.suit(detail)
        if name in ("card", "cards"):
            return " ".join(map(self.card, [detail] if name == "card" else detail))
        return ", ".join(map(self.told, detail)) if isinstance(detail, list | tuple) else detail

    def reason(self, reason: str, details: dict[str, Any]) -> str:
        """Why an action or a record was refused."""
        return self.told(Text(f"reason.{reason}", details))

    def error(self, error: RecordError, line: int | None = None) -> str:
        """The cause, after the line and the action where they are known."""
        places = [] if line is None else [self("error.line", line=line)]
        if error.action is not None:
            places.append(self("error.action", index=error.action, text=error.action_text))
        cause = self.reason(error.reason, error.details)
        return f"{', '.join(places)}: {cause}" if places else cause
