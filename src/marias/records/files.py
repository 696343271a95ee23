"""Files of records, as JSON Lines or indented JSON. They are streamed, and a bad record costs only itself."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import IO, NamedTuple

from marias.records.errors import RecordError
from marias.records.rounds import read_record
from marias.rules import Round

MAX_CHARACTERS = 16_000_000
"""Of one line, or of one indented record or array. A JSON Lines file may have any number of lines."""
MAX_DEPTH = 50

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?')
_BRACKET = re.compile(r"[][{}]")
_BINARY = re.compile(r"[\x00-\x08\x0e-\x1f]")
_BETWEEN = re.compile(r"[\s,]*")


class Entry(NamedTuple):
    """One JSON value of a file, or what was wrong in its place, and the line on which it starts."""

    line: int
    data: object

    def round(self) -> Round:
        """Raises `RecordError`."""
        return read_record(self.value())

    def value(self) -> object:
        """Raises `RecordError`."""
        if isinstance(self.data, RecordError):
            raise self.data
        return self.data


def read_entries(stream: IO[str]) -> Iterator[Entry]:
    for line, text in _values(stream):
        if isinstance(text, RecordError):
            yield Entry(line, text)
        else:
            yield from _decode(line, text)


def _values(stream: IO[str]) -> Iterator[tuple[int, str | RecordError]]:
    """Group lines into whole JSON values by their brackets."""
    held: list[str] = []
    first = depth = size = number = 0
    while line := stream.readline(MAX_CHARACTERS + 1):
        number += 1
        whole = line.endswith("\n") or len(line) <= MAX_CHARACTERS
        line = line.removeprefix("\ufeff")  # on any line, since files get joined
        if held and line.startswith("{") and _cut_short(held):
            yield first, "".join(held)
            held = []
        if not held:
            if not line.strip():
                continue
            first, depth, size = number, 0, 0
        held.append(line)
        size += len(line)
        try:
            depth = _depth_after(line, depth, size)
        except RecordError as error:
            yield first, error
            if len(held) > 1 or (number == 1 and error.reason == "not_text"):
                return  # there is no telling where the next record starts
            held = []
            while not whole and (rest := stream.readline(MAX_CHARACTERS)):
                whole = rest.endswith("\n")
            continue
        if depth <= 0:
            yield first, "".join(held)
            held = []
    if held:
        yield first, "".join(held)


def _cut_short(held: list[str]) -> bool:
    """Whether an object at the start of the next line is a new record, which these lines must not swallow."""
    one_open_record = held[0].lstrip().startswith("{") and not any(map(str.strip, islice(held, 1, None)))
    last = next(line.rstrip() for line in reversed(held) if line.strip())
    return one_open_record or not last.endswith(("[", ",", ":"))


def _depth_after(line: str, depth: int, size: int) -> int:
    if _BINARY.search(line):
        raise RecordError("not_text")
    if size > MAX_CHARACTERS:
        raise RecordError("too_large", limit=MAX_CHARACTERS)
    for bracket in _BRACKET.finditer(_STRING.sub("", line)):
        depth += 1 if bracket[0] in "[{" else -1
        if depth > MAX_DEPTH:
            raise RecordError("too_deep", limit=MAX_DEPTH)
    return depth


def _decode(line: int, text: str) -> Iterator[Entry]:
    try:
        # Records hold no large numbers, and Python refuses to read very long ones.
        data = json.loads(text.rstrip(), parse_int=lambda digits: int(digits[:20]))
    except json.JSONDecodeError as error:
        yield Entry(line + error.lineno - 1, RecordError("not_json", column=error.colno, cause=error.msg))
        return
    if not isinstance(data, list):
        yield Entry(line, data)
        return
    # Walk the array once more, for the line on which each record starts.
    skip = json.JSONDecoder(parse_int=str).raw_decode
    counted, position = 0, text.index("[") + 1
    for item in data:
        gap = _BETWEEN.match(text, position)
        assert gap is not None
        line += text.count("\n", counted, gap.end())
        counted = gap.end()
        yield Entry(line, item)
        position = skip(text, counted)[1]
