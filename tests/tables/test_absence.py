import pytest

from marias.bots import DEFAULT_LEVEL
from marias.rules import Pass
from marias.tables.absence import (
    Patience,
    attend,
    come_back,
    deadline,
    let_stand_in,
    overdue,
    replaceable,
    time_out,
)
from marias.tables.errors import TableError
from marias.tables.play import make_move
from marias.tables.seating import ask_rematch
from marias.tables.snapshots import common_part, own_part
from tests.tables.company import full_table, step, until

PASSED = {"action": "pass", "words": {"key": "game.pass", "details": {}}, "card": None}
PATIENCE = Patience(absent=30, idle=120)


def late(table, now):
    return replaceable(table, now, PATIENCE)


def test_someone_without_a_socket_is_waited_for_briefly_and_someone_with_one_for_long():
    gone = full_table()
    there = attend(gone, "a", {0}, (), 0)
    assert (late(gone, 29.9), late(gone, 30)) == ((), (0,))
    assert (late(there, 119.9), late(there, 120)) == ((), (0,))


def test_the_wait_counts_from_leaving_but_reconnecting_cannot_stall_the_table_for_good():
    table = attend(attend(full_table(), "a", {0}, (), 0), "a", (), (), 50)
    assert (late(table, 79), late(table, 80)) == ((), (0,))
    table = attend(come_back(attend(table, "a", {0}, (), 110), 0, 110), "a", (), (), 119)
    assert late(table, 120) == (0,)


def test_a_seat_is_connected_while_any_living_server_holds_its_socket():
    table = attend(attend(full_table(), "a", {0}, (), 0), "b", {0, 1}, (), 0)
    table = attend(table, "a", (), (), 1)
    assert [sitter.servers for sitter in table.sitters] == [("b",), ("b",), ()]
    assert attend(table, "a", (), (), 2) is table
    assert not any(sitter.servers for sitter in attend(table, "a", (), {"b"}, 3).sitters)


def test_nobody_playing_alone_is_ever_replaceable():
    assert late(full_table(("human", "club", "club")), 10_000) == ()


@pytest.mark.parametrize(("by", "seat", "now"), [(1, 0, 29), (0, 0, 99), (0, 1, 99)])
def test_a_stand_in_is_only_for_another_seat_that_has_kept_the_table_waiting(by, seat, now):
    with pytest.raises(TableError, match="not_replaceable"):
        let_stand_in(full_table(), by, seat, now, PATIENCE)


def test_a_stand_in_makes_no_move_stale_and_leaves_when_the_owner_acts():
    before = full_table()
    table = let_stand_in(before, 1, 0, 30, PATIENCE)
    assert (table.version, table.bot_on_turn, table.awaited) == (before.version, DEFAULT_LEVEL, ())
    assert step(table, 0, "take").table.awaited == come_back(table, 0, 31).awaited == (0,)


def test_a_stand_in_for_the_last_one_missing_brings_the_next_deal():
    table = until(full_table(), lambda t: t.between_rounds)
    table = step(step(table, 0, "ready").table, 2, "ready", now=20).table
    dealt = let_stand_in(table, 0, 1, 30, PATIENCE)
    assert (dealt.deal_number, dealt.version) == (table.deal_number + 1, table.version + 1)


def test_two_people_cannot_leave_the_table_to_the_bots():
    table = let_stand_in(full_table(("human", "human", "club")), 1, 0, 30, PATIENCE)
    table = time_out(come_back(table, 0, 30), Pass(), 30).table.with_sitter(0, stand_in=True)
    table = let_stand_in(table, 0, 1, 60, PATIENCE)
    assert [sitter.plays_in_person for sitter in table.sitters] == [True, False, False]


def test_the_clock_starts_afresh_with_each_move_and_never_runs_for_a_bot():
    table = full_table(("human", "human", "club"), clock=10)
    assert (overdue(table, 9.9), overdue(table, 10)) == (False, True)
    table = step(table, 0, "pass", now=4).table
    assert deadline(table) == 14
    assert deadline(step(table, 1, "pass", now=5).table) is None
    assert deadline(full_table()) is None


def test_the_clock_leaves_time_to_read_the_result_and_then_says_ready_for_the_rest():
    table = until(full_table(clock=5), lambda t: t.between_rounds)
    table = step(table, 1, "ready", now=9).table
    assert deadline(table) == 20
    after = time_out(time_out(table, None, 20).table, None, 20).table
    assert after.deal_number == table.deal_number + 1
    assert [sitter.timed_out for sitter in after.sitters] == [True, False, True]


def test_an_evening_that_everyone_has_left_does_not_play_itself():
    table = full_table(clock=10)
    for now in (10, 20, 30):
        assert overdue(table, now)
        table = time_out(table, Pass(), now).table
    assert deadline(table) is None
    back = attend(table, "a", {2}, (), 1000)
    assert deadline(back) == 1020
    assert late(back, 1000) == (0, 1)


def test_at_a_rematch_the_clock_waits_for_each_person_to_turn_up():
    table = ask_rematch(until(full_table(clock=10), lambda t: t.evening.finished), 0, 0).opened
    assert (table.awaited, deadline(table), late(table, 30)) == ((1,), None, (1,))
    assert deadline(come_back(table, 1, 25)) == 35


def told(table, seat):
    return common_part(table, 0, PATIENCE)["seats"][seat]["timed_out"], own_part(table, seat)["missed"]


def test_an_automatic_ready_is_no_move_that_was_made_for_anyone():
    table = until(full_table(clock=5), lambda t: t.between_rounds)
    assert told(time_out(table, None, 20).table, 0) == (False, [])


def test_a_move_of_the_clock_is_told_to_its_seat_alone_until_that_seat_acts():
    table = time_out(full_table(clock=5), Pass(), 5).table
    table = step(step(come_back(table, 0, 6), 1, "pass").table, 2, "pass").table
    assert told(table, 0) == (True, [{"round_number": 1, **PASSED, "by_clock": True}])
    assert own_part(table, 1)["missed"] == own_part(table, None)["missed"] == []
    assert told(step(table, 0, "ready").table, 0) == (False, [])


def test_whoever_comes_back_is_told_the_moves_of_the_stand_in():
    table = make_move(let_stand_in(full_table(), 1, 0, 30, PATIENCE), Pass(), 31).table
    assert told(come_back(table, 0, 40), 0) == (
        False,
        [{"round_number": 1, **PASSED, "by_clock": False}],
    )
