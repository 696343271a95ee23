"""The fields that a round record and a view share."""

from collections.abc import Iterable
from typing import Any, TypeAlias

from marias.records.errors import RecordError, quoted
from marias.records.notation import parse_card
from marias.rules import SEATS, Cards, Result, Rules, Scoring, Seat

Json: TypeAlias = dict[str, Any]


def texts(things: Iterable[object]) -> list[str]:
    return list(map(str, things))


def write_rules(rules: Rules) -> Json:
    return {"sedma": rules.sedma, "scoring": rules.scoring.value}


def write_result(result: Result | None) -> Json | None:
    if result is None:
        return None
    return {
        "declarer": result.declarer,
        "declarer_total": result.declarer_total,
        "declarer_won": result.declarer_won,
        "points": list(result.points),
    }


def read_format(data: object, expected: str, fields: Iterable[str]) -> Json:
    if not isinstance(data, dict):
        raise RecordError("not_a_record", text=quoted(data))
    if "format" in data and _word(data["format"]) != expected:
        raise RecordError("unknown_format", text=quoted(data["format"]), expected=expected)
    for field in ("format", *fields):
        if field not in data:
            raise RecordError("missing_field", field=field)
    return data


def read_rules(data: object) -> Rules:
    if data is None:
        return Rules()
    if not isinstance(data, dict):
        raise RecordError("bad_rules", text=quoted(data))
    if unknown := [name for name in data if name not in ("sedma", "scoring")]:
        raise RecordError("unknown_rule", text=quoted(unknown[0]))
    sedma, scoring = data.get("sedma", False), data.get("scoring", Scoring.POINTS)
    if not isinstance(sedma, bool):
        raise RecordError("bad_rules", text=quoted(sedma))
    if _word(scoring) not in list(Scoring):
        raise RecordError("bad_rules", text=quoted(scoring))
    return Rules(sedma, Scoring(_word(scoring)))


def _word(value: object) -> str:
    return value.strip().lower() if isinstance(value, str) else ""


def read_seat(data: Json, field: str) -> Seat:
    seat = data[field]
    if type(seat) is not int or seat not in SEATS:
        raise RecordError("bad_seat", field=field, text=quoted(seat))
    return seat


def read_list(value: object, field: str, size: int | None = None) -> list[object]:
    if not isinstance(value, list):
        raise RecordError("not_a_list", field=field, text=quoted(value))
    if size is not None and len(value) != size:
        raise RecordError("wrong_count", field=field, expected=size, found=len(value))
    return value


def read_cards(value: object, field: str, size: int) -> Cards:
    return tuple(sorted(map(parse_card, read_list(value, field, size))))


def require_distinct(cards: Cards) -> None:
    if len(set(cards)) != len(cards):
        raise RecordError("card_dealt_twice", card=str(next(c for c in cards if cards.count(c) > 1)))
