from contextlib import closing
from dataclasses import replace
from queue import Empty, SimpleQueue
from threading import Event, Thread

import pytest
from sqlalchemy import func, select

from marias.records import read_record
from marias.storage import ConflictError, RepeatedCommandError, Store, Write
from marias.storage.schema import moves, players
from marias.storage.store import SERVER_SECONDS, TAKE_OVER_SECONDS, UNPLAYED_SECONDS
from marias.tables.absence import attend
from marias.tables.keys import Keys
from marias.tables.phrases import say
from marias.tables.seating import claim_transfer, offer_transfer
from tests.tables.company import full_table, step, steps


def opened(store, **options):
    table = full_table(**options)
    store.save([Write(None, table)])
    return table


def write(table, seat, action, **more):
    return Write(table, *step(table, seat, action, **more)[:2])


def count(store, rows):
    with store.database.reading() as connection:
        return connection.scalar(select(func.count()).select_from(rows))


def test_every_state_of_an_evening_comes_back_and_only_finished_rounds_are_records(store):
    for before, (after, move, _) in steps(opened(store, clock=30)):
        store.save([Write(before, after, move)])
        assert store.load(after.id) == after
        assert tuple(read_record(record).result for record in store.records(after.id)) == after.evening.sheet
    assert len(store.records(after.id)) == 2


def test_all_that_is_known_about_a_seat_comes_back(store):
    table = offer_transfer(say(attend(full_table(), "a", {0}, (), 5.5), 1, "oops", 6.25), 2, "code", 7)
    table = table.with_sitter(
        1, name="'; DROP TABLE tables; -- 🂡", stand_in=True, timed_out=True, arrived=False
    )
    store.save([Write(None, table)])
    assert store.load(table.id) == table
    assert store.load("no such table") is None


def test_of_two_writes_on_one_revision_the_second_fails_with_all_that_came_with_it(store):
    table, other = opened(store), opened(store)
    first = write(table, 0, "take")
    store.save([first])
    with pytest.raises(ConflictError):
        store.save([write(other, 0, "take"), write(table, 0, "pass"), Write(None, new := full_table())])
    assert [store.load(one.id) for one in (table, other, new)] == [first.after, other, None]
    assert count(store, moves) == 1


def test_a_seats_command_is_stored_once(store):
    store.save([first := write(opened(store), 0, "pass", command_id="x")])
    store.save([second := write(first.after, 1, "take", command_id="x")])
    again = next(made for _, made in steps(second.after))
    with pytest.raises(RepeatedCommandError):
        store.save([Write(second.after, again.table, again.move._replace(command_id="x"))])
    assert store.load(first.after.id) == second.after
    assert [store.has_command(first.after.id, seat, "x") for seat in range(3)] == [True, True, False]


def test_a_late_bot_and_a_clock_that_ran_out_are_due(store):
    opened(store)
    timed, with_bot = opened(store, clock=60), opened(store, seats=("club", "human", "club"))
    assert store.due(TAKE_OVER_SECONDS - 1) == []
    assert store.due(59) == [with_bot.id]
    assert store.due(10**9) == [with_bot.id, timed.id]


def test_a_table_at_which_nobody_played_expires_and_a_played_one_is_kept(store):
    unplayed, played = opened(store), opened(store)
    store.save([write(played, 0, "pass")])
    assert store.expire(UNPLAYED_SECONDS - 1) == 0
    assert store.expire(100 * UNPLAYED_SECONDS) == 1
    assert store.revisions([unplayed.id, played.id]) == {played.id: played.revision + 1}
    assert count(store, players) == 3


def test_a_players_list_follows_the_seat_and_puts_the_last_played_first(store):
    def listed(player):
        return [(table.id, seat) for table, seat in store.evenings(player, 0, 10)]

    old, new = opened(store, now=1), opened(store, now=2)
    assert listed("player 1") == [(new.id, 1), (old.id, 1)]
    store.save([write(old, 0, "pass", now=3)])
    assert listed("player 1") == [(old.id, 1), (new.id, 1)]
    moved = claim_transfer(offer_transfer(new, 1, "code", 4), "code", Keys("token", "phone"), 4)
    store.save([Write(new, replace(moved, revision=2))])
    assert (listed("player 1"), listed("phone")) == ([(old.id, 1)], [(new.id, 1)])
    assert (store.unlist("phone", old.id), store.unlist("player 1", old.id)) == (False, True)
    assert (listed("player 1"), len(listed("player 0"))) == ([], 2)


def test_a_silent_server_counts_as_dead(store):
    store.beat(0)
    store.beat(100)
    assert store.living(100 + SERVER_SECONDS) == {store.server}
    assert store.living(101 + SERVER_SECONDS) == set()


def test_postgresql_tells_the_other_processes_also_after_it_was_down(postgres):
    url, heard, stop = postgres.new_database(), SimpleQueue(), Event()

    def is_heard():
        with closing(Store(url)) as other:
            table = opened(other)
        try:
            while heard.get(timeout=0.2) != [table.id]:
                pass
        except Empty:
            return False
        return True

    with closing(Store(url)) as store:
        listener = Thread(target=store.listen, args=(heard.put, stop))
        listener.start()
        try:
            assert any(is_heard() for _ in range(200))
            postgres.crash()
            postgres.start()
            assert any(is_heard() for _ in range(200))
        finally:
            stop.set()
            listener.join()
