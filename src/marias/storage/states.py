"""A table as the JSON in its row. Old rows must stay readable: only add fields, each with a default."""

from dataclasses import fields
from functools import cache
from typing import Any, get_type_hints

import orjson
from pydantic import TypeAdapter

from marias.records import read_record, read_rules, write_record, write_rules
from marias.rules import Evening
from marias.tables.table import Options, Sitter, Table

_APART = ("id", "revision", "options", "rules", "sitters", "evening", "round")
_NOBODY = Sitter()
_TYPES = get_type_hints(Table)
_reader = cache(TypeAdapter[Any])


def write_state(table: Table) -> str:
    evening = table.evening
    state = {
        "rules": write_rules(table.options.rules),
        "options": _plain_fields(table.options),
        "sitters": [
            {
                name: value
                for name, value, default in zip(s._fields, s, _NOBODY, strict=True)
                if value != default
            }
            for s in table.sitters
        ],
        "rounds": evening.rounds,
        "first_dealer": evening.first_dealer,
        "sheet": [list(_plain_fields(result).values()) for result in evening.sheet],
        "round": table.round and write_record(table.round),
    }
    return orjson.dumps(state | _plain_fields(table), default=tuple).decode()


def read_state(table_id: str, revision: int, text: str) -> Table:
    state = orjson.loads(text)
    rules, sitters = read_rules(state["rules"]), _reader(tuple[Sitter, ...]).validate_python(state["sitters"])
    lines = [dict(zip(_plain_names(rules.outcome), line, strict=True)) for line in state["sheet"]]
    sheet = tuple(map(_reader(rules.outcome).validate_python, lines))
    return Table(
        id=table_id,
        revision=revision,
        options=Options(rules, **state["options"]),
        sitters=sitters,
        evening=Evening(state["rounds"], state["first_dealer"], sheet, len(sitters)),
        round=state["round"] and read_record(state["round"]),
        **{name: _field(name, state[name]) for name in _plain_names(Table) if name in state},
    )


def _field(name: str, value: object) -> Any:
    return _reader(_TYPES[name]).validate_python(value) if isinstance(value, list) else value


@cache
def _plain_names(kind: Any) -> list[str]:
    return [field.name for field in fields(kind) if field.name not in _APART]


def _plain_fields(value: Any) -> dict[str, object]:
    return {name: getattr(value, name) for name in _plain_names(value.__class__)}
