import pytest

from marias.bots import DEFAULT_LEVEL
from marias.rules import legal_actions
from marias.storage.states import read_state, write_state
from marias.tables.absence import attend, come_back
from marias.tables.errors import TableError
from marias.tables.keys import Keys
from marias.tables.lost_seats import agree, ask_for_seat, drop_request
from marias.tables.play import make_move
from marias.tables.seating import ask_rematch, free_seat, open_table, sit_down
from tests.tables.company import KEYS, full_table, step, until

PHONE = Keys("new token", "phone")


def agreed(table, *voters, seat=2):
    for by in voters:
        table = agree(table, by, seat, table.sitters[seat].request.id, 50)
    return table


def granted(table, by=0, seat=2):
    return agreed(ask_for_seat(table, seat, PHONE), by, seat=seat)


def move(table):
    action = legal_actions(table.round)[-1]
    return (
        make_move(table, action, 60).table
        if table.bot_on_turn
        else step(table, table.round.turn, str(action)).table
    )


@pytest.mark.parametrize(("by", "seat"), [(0, 2), (1, 0)], ids=["a guest", "the host"])
@pytest.mark.parametrize("rounds", [1, 2])
def test_a_stand_in_finishes_the_round_and_only_then_is_the_seat_handed_over(by, seat, rounds):
    table = granted(step(full_table(rounds=rounds), 0, "take").table, by, seat)
    while table.round.result is None:
        assert table.find(PHONE) is None
        assert table.bot_on_turn == (DEFAULT_LEVEL if table.round.turn == seat else None)
        table = move(table)
    assert (table.find(PHONE), table.find(KEYS[seat]), table.lost_by(KEYS[seat])) == (seat, None, seat)
    assert (table.host, table.sitters[seat].plays_in_person) == (0, True)


def test_between_rounds_the_seat_is_back_at_once_and_is_waited_for_afresh():
    table = granted(until(full_table(), lambda t: t.between_rounds))
    assert (table.find(PHONE), table.awaited, table.waiting_since) == (2, (0, 1, 2), 50)


@pytest.mark.parametrize("others_ready", [False, True])
def test_a_passed_out_hand_is_never_shown_to_the_new_holder(others_ready):
    table = full_table()
    for seat in range(3):
        table = step(table, seat, "pass").table
    for action in ("grant", 0, 1) if not others_ready else (0, 1, "grant"):
        assert (table.find(PHONE), table.deal_number) == (None, 1)
        table = granted(table) if action == "grant" else step(table, action, "ready").table
    assert (table.find(PHONE), table.deal_number, table.sitters[2].stand_in) == (2, 2, False)


def lobby():
    table = open_table(["human"] * 3, "Anna", KEYS[0], full_table().options, 1, 0)
    return sit_down(table, "Bert", KEYS[1], 0)


def test_in_the_lobby_the_seat_is_back_at_once():
    assert granted(lobby(), by=1, seat=0).find(PHONE) == 0


def test_whoever_asks_for_a_seat_cannot_get_a_second_one():
    asked = ask_for_seat(lobby(), 1, PHONE)
    with pytest.raises(TableError, match="already_seated"):
        sit_down(asked, "Cyril", PHONE, 0)
    with pytest.raises(TableError, match="already_seated"):
        ask_for_seat(asked, 0, PHONE)
    assert free_seat(asked, 0, 1, 0).asked_for(PHONE) is None


def test_everybody_who_is_there_must_agree():
    table = granted(attend(full_table(), "a", {0, 1}, (), 0))
    assert not table.sitters[2].request.granted
    assert not table.sitters[2].stand_in
    assert agreed(table, 1).sitters[2].request.granted


def test_a_no_or_the_return_of_the_holder_ends_even_a_granted_request():
    table = granted(full_table(), by=1, seat=0)
    for after in (
        drop_request(table, KEYS[2], 0),
        drop_request(table, PHONE, 0),
        come_back(table, 0, 60),
        step(table, 0, "take").table,
    ):
        assert (after.asked_for(PHONE), after.find(KEYS[0])) == (None, 0)
    with pytest.raises(TableError, match="not_seated"):
        drop_request(table, Keys("a stranger's"), 0)


def test_a_yes_counts_only_for_the_request_that_was_shown():
    table = ask_for_seat(full_table(), 2, PHONE)
    with pytest.raises(TableError, match="no_such_request"):
        agree(table, 0, 2, table.sitters[2].request.id - 1, 0)


@pytest.mark.parametrize(
    ("table", "seat", "keys", "reason"),
    [
        (full_table(("human", "club", "club")), 0, PHONE, "nobody_to_agree"),
        (full_table(("human", "human", "club")), 2, PHONE, "seat_not_lost"),
        (attend(full_table(), "a", {2}, (), 0), 2, PHONE, "seat_not_lost"),
        (full_table(), 2, KEYS[0], "already_seated"),
        (ask_for_seat(full_table(), 2, Keys("other", "tablet")), 2, PHONE, "already_asked"),
    ],
)
def test_a_seat_that_is_not_to_be_had_is_refused(table, seat, keys, reason):
    with pytest.raises(TableError, match=reason):
        ask_for_seat(table, seat, keys)


def test_a_finished_table_is_no_way_into_the_hand_of_its_rematch():
    asked = ask_for_seat(until(full_table(), lambda t: t.evening.finished), 2, PHONE)
    table, _, rematch = ask_rematch(asked, 0, 0)
    assert table.asked_for(PHONE) is rematch.asked_for(PHONE) is None
    with pytest.raises(TableError, match="evening_over"):
        ask_for_seat(table, 2, PHONE)


def test_a_request_and_the_moves_of_its_stand_in_are_stored():
    table = move(granted(full_table(), by=1, seat=0)).with_sitter(1, former=Keys("old", "laptop"))
    stored = read_state(table.id, table.revision, write_state(table))
    assert (stored, stored.asked_for(PHONE), stored.lost_by(Keys("old"))) == (table, 0, 1)
    assert stored.sitters[0].missed[0].round_number == 1
