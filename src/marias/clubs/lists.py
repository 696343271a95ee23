"""The names in a list of players, as it is typed, pasted from a spreadsheet, or saved as CSV."""

import csv
import io
import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from marias.clubs.errors import ClubError

_SEPARATORS = "\t;,|"
_HEADER_ROWS = 20
"""How far down the header may be."""

# Headings are compared without case, accents, spaces and punctuation.
_GIVEN = ("firstname", "givenname", "forename", "vorname", "krestnijmeno", "krestni")
_FAMILY = ("lastname", "surname", "familyname", "nachname", "familienname", "zuname", "prijmeni")
_WHOLE = (
    *("fullname", "playername", "spielername", "vorundnachname", "namevorname"),
    *("jmenoaprijmeni", "prijmeniajmeno", "prijmenijmeno", "jmenoprijmeni", "celejmeno", "jmenohrace"),
    *("name", "names", "namen", "jmeno", "jmena"),
    *("player", "players", "participant", "spieler", "spielerin", "teilnehmer", "hrac", "hraci", "ucastnik"),
)
_TOTALS = ("total", "sum", "summe", "gesamt", "celkem", "soucet")
_NUMBERING = re.compile(r"^(\d{1,3}[.)]|[-•*])\s+")

Row: TypeAlias = tuple[int, list[str]]
"""The number of a line, and its cells."""


class Names(NamedTuple):
    names: dict[int, str]
    """By line."""
    skipped: list[str]
    """Lines that are neither blank, the header nor a player, so that none is lost unseen."""


def read_names(data: bytes) -> Names:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise ClubError("list_not_utf8") from None
    readings = [_rows(text, separator) for separator in _SEPARATORS]
    # A title such as "Players" could be the header too, so the fullest row wins, and then the lowest.
    headers = [
        ((len(columns), sum(map(bool, cells)), index, len(cells), -rank), rows, cells)
        for rank, rows in enumerate(readings)
        for index, (_, cells) in enumerate(rows[:_HEADER_ROWS])
        if (columns := _name_columns(cells))
    ]
    if headers:
        _, rows, header = max(headers)
        found = _under(header, rows)
    else:
        found = _without_header(max(readings, key=lambda rows: sum(len(cells) > 1 for _, cells in rows)))
    if not found.names:
        raise ClubError("list_empty")
    return found


def _rows(text: str, separator: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        rows = [(reader.line_num, [cell.strip() for cell in cells]) for cells in reader]
    except csv.Error:
        raise ClubError("list_bad_line", line=reader.line_num) from None
    return [(line, cells) for line, cells in rows if "".join(cells).strip(_SEPARATORS + '" ')]


def _plain(cell: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", cell[:100]).casefold()))


def _name_columns(cells: Sequence[str]) -> list[int]:
    """Beside a surname, "name" is the given name, and beside a given name it is the surname."""
    plain = list(map(_plain, cells))
    given, whole, family = (
        [plain.index(heading) for heading in kind if heading in plain][:1]
        for kind in (_GIVEN, _WHOLE, _FAMILY)
    )
    return given + family if given and family else given + whole + family


def _under(header: list[str], rows: list[Row]) -> Names:
    columns, found, below = _name_columns(header), Names({}, []), False
    for line, cells in rows:
        name = " ".join(cells[column] for column in columns if column < len(cells))
        if cells == header:  # a printed list repeats it on each page
            below = True
        elif not below or not _is_name(name) or _plain(next(filter(None, cells))) in _TOTALS:
            found.skipped.append(" ".join(filter(None, cells)))
        elif any(cells[len(header) :]) or _swallows_rows(cells, name):
            raise ClubError("list_bad_line", line=line)
        else:
            found.names[line] = _unadorned(name)
    return found


def _without_header(rows: list[Row]) -> Names:
    found = Names({}, [])
    for line, cells in rows:
        names = list(filter(_is_name, cells))
        if _swallows_rows(cells, "".join(names)):
            raise ClubError("list_bad_line", line=line)
        if len(names) > 1:
            raise ClubError("list_no_header", line=line)
        if names and _plain(names[0]) not in _TOTALS:
            found.names[line] = _unadorned(names[0])
        else:
            found.skipped.append(" ".join(filter(None, cells)))
    return found


def _swallows_rows(cells: Sequence[str], name: str) -> bool:
    """A quotation mark that is never closed draws the next lines into its cell."""
    further = "".join(line for cell in cells for line in cell.splitlines()[1:])
    return len(name.splitlines()) > 1 or not set(further).isdisjoint(_SEPARATORS)


def _is_name(cell: str) -> bool:
    return any(map(str.isalpha, cell))


def _unadorned(name: str) -> str:
    """Without a list's numbering, or the apostrophe that marks text for a spreadsheet."""
    return _NUMBERING.sub("", name.strip()).removeprefix("'")
