import pytest

from marias.clubs.errors import ClubError
from marias.clubs.lists import read_names

NAMES = ["Jan Novák", "Žofie Černá", "Jürgen O'Neil"]
ROWS = [["No.", "Name", "Club"], *([str(n), name, "Praha"] for n, name in enumerate(NAMES, 1))]


def names(text):
    return list(read_names(text.encode()).names.values())


@pytest.mark.parametrize("separator", [",", ";", "\t", "|", ", "])
@pytest.mark.parametrize("case", [str, str.upper, str.lower])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_separators_letter_case_blank_rows_and_a_title_change_nothing(separator, case, end):
    header, *rows = (separator.join(row) for row in ROWS)
    lines = [
        "\ufeffPlayers",
        "Spring cup, 2027; hall 2",
        "",
        case(header),
        separator * 2,
        rows[0],
        "",
        *rows[1:],
    ]
    found = read_names(end.join(lines).encode())
    assert list(found.names.values()) == NAMES
    assert len(found.skipped) == 2


@pytest.mark.parametrize(
    "text",
    [
        "Jan Novák\n\n  Žofie Černá \nJürgen O'Neil",
        "1. Jan Novák\n2) Žofie Černá\n- Jürgen O'Neil",
        "1\tJan Novák\n2\tŽofie Černá\n3\tJürgen O'Neil",
        "Hráči\nJMÉNO:\nJan Novák\nŽofie Černá\nJürgen O'Neil",
        "Příjmení;Jméno\nNovák;Jan\nČerná;Žofie\nPříjmení;Jméno\nO'Neil;Jürgen\nCelkem;3",
        "Name,\nJan Novák,\nŽofie Černá,\nJürgen O'Neil,",
        'Name;Note\nJan Novák;"paid\nlate"\nŽofie Černá;\nJürgen O\'Neil',
        "Name;Vorname\nNovák;Jan\nČerná;Žofie\nO'Neil;Jürgen",
        'sep=,\nPlayer,First name,last_name\n7,Jan,Novák\n8,"Žofie","Černá"\n9,Jürgen,O\'Neil',
    ],
)
def test_a_list_may_be_typed_numbered_or_split_into_given_names_and_surnames(text):
    assert names(text) == NAMES


def test_a_comma_within_a_name_stays():
    assert names("Name\nNovák, Jan") == names('Name,Club\n"Novák, Jan",Praha') == ["Novák, Jan"]


def test_a_row_without_a_name_is_reported():
    assert read_names(b"Name;Club\nAnna;Brno\n;Praha").skipped == ["Praha"]


@pytest.mark.parametrize(
    ("data", "reason", "details"),
    [
        ("Name\nŽofie".encode("cp1250"), "list_not_utf8", {}),
        ("Name\nAnna".encode("utf-16"), "list_not_utf8", {}),
        (b"Name;Club\n\n", "list_empty", {}),
        (b"\nAnna;Brno\nBert;Praha", "list_no_header", {"line": 2}),
        (b"Name,Club\nAnna,Brno\nNovak, Jan,Praha", "list_bad_line", {"line": 3}),
        (b'Name\n"Anna\nBert', "list_bad_line", {"line": 3}),
        (b'Name,Club\nAnna,"Brno\nBert,Praha\nCyril,Zlin', "list_bad_line", {"line": 4}),
        (b'"Anna\nBert\nCyril', "list_bad_line", {"line": 3}),
    ],
)
def test_a_list_that_could_be_misread_is_refused_with_its_cause(data, reason, details):
    with pytest.raises(ClubError) as refusal:
        read_names(data)
    assert (refusal.value.reason, refusal.value.details) == (reason, details)
