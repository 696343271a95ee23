"""Answering each record of a file in turn: a bad one gets its message, and the rest still get answers."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import NoReturn

import typer

from marias.i18n import Catalogue
from marias.records import Entry, RecordError, read_entries, write_error


def fail(message: str, status: int = 1) -> NoReturn:
    print(message, file=sys.stderr)
    raise typer.Exit(status)


def file_entries(file: str, words: Catalogue) -> Iterator[Entry]:
    """Stream the file. One that cannot be read, or that is empty, ends the command with a message."""
    empty = True
    try:
        with (
            nullcontext(sys.stdin)
            if file == "-"
            else Path(file).open(encoding="utf-8", errors="replace") as stream
        ):
            for entry in read_entries(stream):
                empty = False
                yield entry
    except OSError as error:
        fail(words("error.cannot_read", file=file, cause=error.strerror))
    if empty:
        fail(words("error.no_records", file=file))


def print_json(answer: object) -> None:
    # Flushed, since the reader may be a program that waits for this answer before it sends more.
    print(json.dumps(answer), flush=True)


def print_error(error: RecordError, line: int, words: Catalogue, as_json: bool) -> None:
    message = words.error(error, line)
    if as_json:
        print_json({"error": {**write_error(error, message), "line": line}})
    else:
        print(message, file=sys.stderr)


def answer_each(file: str, words: Catalogue, as_json: bool, answer: Callable[[Entry], None]) -> int:
    """Returns the exit status."""
    status = 0
    for entry in file_entries(file, words):
        try:
            answer(entry)
        except RecordError as error:
            print_error(error, entry.line, words, as_json)
            status = 1
    return status
