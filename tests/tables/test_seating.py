import pytest

from marias.tables.errors import TableError
from marias.tables.keys import Keys
from marias.tables.seating import TRANSFER_SECONDS, claim_transfer, offer_transfer, tidy_name
from tests.tables.company import KEYS, full_table


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Anna \t Marie\n", "Anna Marie"),
        ("Z\u030cofie", "Žofie"),
        ("<b>Bob</b> & 'co'", "<b>Bob</b> & 'co'"),
        ("👩\u200d👧", "👩\u200d👧"),
        ("x" * 40, "x" * 40),
    ],
)
def test_a_name_is_tidied_and_otherwise_kept(typed, name):
    assert tidy_name(typed) == name


@pytest.mark.parametrize(
    "typed", ["", "\u200b", "a\x00", "\x1b[2J", "a\u202eb", "a\ud800", "x" * 41], ids=ascii
)
def test_a_name_that_is_invisible_too_long_or_steers_the_text_is_refused(typed):
    with pytest.raises(TableError, match="bad_name"):
        tidy_name(typed)


def test_no_keys_open_no_seat_not_even_a_bots():
    table = full_table(("club", "human", "club"))
    assert table.find(Keys()) is None
    assert table.find(Keys(player="player 1")) == table.find(Keys(token="token 1")) == 1
    assert table.find(Keys("wrong", "player 1")) is None


def test_a_code_to_move_a_seat_runs_out_and_is_replaced_by_a_newer_one():
    table, phone = offer_transfer(full_table(), 1, "code", 0), Keys("new token", "phone")
    assert claim_transfer(table, "code", phone, TRANSFER_SECONDS).find(phone) == 1
    for spoiled, now in ((table, TRANSFER_SECONDS + 1), (offer_transfer(table, 1, "newer", 0), 0)):
        with pytest.raises(TableError, match="bad_code"):
            claim_transfer(spoiled, "code", phone, now)


def test_a_seat_cannot_move_to_a_browser_that_holds_another():
    with pytest.raises(TableError, match="already_seated"):
        claim_transfer(offer_transfer(full_table(), 1, "code", 0), "code", KEYS[2], 0)
