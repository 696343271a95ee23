"""Merging, removing, deleting, exporting and importing, on each kind of database."""

import json
from dataclasses import replace
from random import Random

import pytest
from sqlalchemy import Column, Integer, MetaData, Table, Text, func, insert, select, update

import marias.server.app  # noqa: F401 (it loads every stored table)
from marias.records import read_rules, write_record
from marias.storage import Write, accounts, devices
from marias.storage.personal import PERSONAL, Personal
from marias.storage.profiles import change_profile, read_profile
from marias.storage.schema import metadata, moves, players, tables
from marias.tables import plans
from marias.tables.errors import TableError
from marias.tables.keys import NO_KEYS, Keys
from marias.tables.seating import offer_transfer
from marias.tables.table import Plan
from tests.support.rounds import redraw
from tests.tables.company import full_table, steps

ANNA, BERT = "player 0", "player 1"


def stored(store, table=None, stop=lambda table: False):
    """The table, played in the store to its end or until `stop`. Only a round's last move is stored."""
    store.save([Write(None, table := table or full_table())])
    for _, made in steps(table):
        if made.table.round.turn is None or stop(made.table):
            store.save([Write(table, table := made.table)])
        if stop(table):
            break
    return table


def join(store, device, by, kind="join"):
    devices.keep_code(store.database, by, "", kind, f"{by}'s {kind} code")
    devices.join(store.database, device, "", f"{by}'s {kind} code")


def evenings(store, device):
    found = store.evenings(devices.player_of(store.database, device), 0, 100)
    return {table.id: chair for table, chair in found}


def refusal(call, *arguments):
    with pytest.raises(TableError) as raised:
        call(*arguments)
    return raised.value.reason


def mentions(store, text):
    return {
        table.name for table in metadata.tables.values() if text in repr(store.database.rows(select(table)))
    }


def bring(store, player, data):
    checked = [PERSONAL[players].read(row) for row in json.loads(json.dumps(data["evenings"]))]
    return accounts.restore(store.database, players, player, checked)


def test_every_table_with_a_player_says_how_it_is_merged_exported_and_deleted():
    personal = {table.name for table in metadata.tables.values() if "player" in table.c}
    assert personal == {table.name for table in PERSONAL} >= {"players", "profiles", "ratings", "devices"}
    assert len(accounts.sections()) == len(PERSONAL)


def test_of_two_rows_with_one_key_the_joining_players_is_dropped(store, monkeypatch):
    columns = Column("player", Text, primary_key=True), Column("day", Integer, primary_key=True)
    goes = Table("goes", MetaData(), *columns, Column("started", Integer))
    monkeypatch.setitem(PERSONAL, goes, Personal())
    rows = [("a", 1, 5), ("b", 1, 9), ("a", 2, 9), ("b", 2, 5), ("a", 3, 7), ("c", 1, 1)]
    with store.database.writing() as connection:
        goes.create(connection)
        connection.execute(insert(goes).values(rows))
        accounts.merge(connection, "a", "b")
    assert sorted(store.database.rows(select(goes))) == [("b", 1, 9), ("b", 2, 5), ("b", 3, 7), ("c", 1, 1)]


def test_two_players_at_one_table_merge_only_once_it_rests_and_keep_one_seat(store):
    table = full_table(now=2e9)
    store.save([Write(None, table)])
    assert refusal(join, store, BERT, ANNA) == "same_table"
    assert evenings(store, BERT) == {table.id: 1}
    store.save([Write(table, replace(table, updated=0, revision=table.revision + 1))])
    join(store, BERT, ANNA)
    assert evenings(store, BERT) == evenings(store, ANNA) == {table.id: 0}
    assert [sitter.keys.player for sitter in store.load(table.id).sitters] == [ANNA, None, "player 2"]


def test_removing_the_first_device_leaves_nothing_under_its_id_and_ends_tokens_and_codes(store):
    table = offer_transfer(full_table(), 0, "a code", 0)
    store.save([Write(None, table)])
    change_profile(store.database, ANNA, str)
    assert refusal(devices.remove, store.database, ANNA, ANNA) == "last_device"
    join(store, "phone", ANNA)
    devices.keep_code(store.database, ANNA, "", "recovery", "seen by the laptop")
    devices.keep_code(store.database, "phone", "", "join", "seen by the phone")
    assert refusal(devices.remove, store.database, BERT, ANNA) == "no_such_device"
    devices.remove(store.database, "phone", ANNA)
    player, after = devices.player_of(store.database, "phone"), store.load(table.id)
    assert mentions(store, ANNA) == set()
    assert (after.sitters[0].keys, after.sitters[0].transfer) == (Keys(None, player), None)
    assert after.sitters[1:] == table.sitters[1:]
    assert read_profile(store.database, player)[0]
    assert refusal(devices.code_owner, store.database, "seen by the laptop") == "unknown_code"
    assert devices.code_owner(store.database, "seen by the phone") == player


def test_a_recovery_code_works_again_until_a_device_that_used_it_is_removed(store):
    join(store, "phone", ANNA, "recovery")
    devices.join(store.database, "thief", "", f"{ANNA}'s recovery code")
    devices.remove(store.database, ANNA, "thief")
    assert refusal(devices.join, store.database, "thief", "", f"{ANNA}'s recovery code") == "unknown_code"


def test_a_link_ends_after_ten_minutes_and_a_profile_lasts_as_long_as_a_recovery_code(store, monkeypatch):
    now = devices.time.time()
    for kind in ("join", "recovery"):
        devices.keep_code(store.database, ANNA, "", kind, kind)
    change_profile(store.database, ANNA, str)
    change_profile(store.database, BERT, str)
    store.expire(now + 2 * devices.COOKIE_SECONDS)
    assert [bool(read_profile(store.database, player)[0]) for player in (ANNA, BERT)] == [True, False]
    monkeypatch.setattr(devices.time, "time", lambda: now + 700)
    assert refusal(devices.code_owner, store.database, "join") == "unknown_code"
    assert devices.code_owner(store.database, "recovery") == ANNA


def test_one_device_too_many_replaces_the_one_that_was_away_longest(store, monkeypatch):
    monkeypatch.setattr(devices, "MAX_DEVICES", 2)
    join(store, "old", ANNA)
    store.database.change(
        update(devices.devices).filter_by(device="old").values(seen=devices.time.time() - 9)
    )
    join(store, "new", ANNA)
    found = devices.devices_of(store.database, devices.player_of(store.database, "new"))
    assert {device.id for device in found} == {ANNA, "new"}


def test_deleting_leaves_no_trace_but_the_evenings_of_others(store):
    shared = stored(store, full_table(rounds=1))
    alone = full_table(rounds=1)
    alone = stored(store, alone.with_sitter(1, keys=NO_KEYS).with_sitter(2, keys=NO_KEYS))
    change_profile(store.database, ANNA, str)
    join(store, "phone", ANNA, "recovery")
    devices.delete_player(store.database, "phone")
    assert mentions(store, ANNA) == mentions(store, "Anna") == mentions(store, alone.id) == set()
    assert evenings(store, BERT) == {shared.id: 1}
    assert store.load(shared.id).evening == shared.evening


def test_an_export_does_not_change_when_the_hidden_cards_do(store):
    live = stored(store, stop=lambda table: table.evening.sheet and len(table.round.board.actions) == 9)
    data = accounts.export(store.database, ANNA)
    other = replace(live, round=redraw(live.round, 0, Random(1)), seed="2" * 64, revision=live.revision + 1)
    assert write_record(other.round)["hands"] != write_record(live.round)["hands"]
    store.save([Write(live, other)])
    assert accounts.export(store.database, ANNA) == data
    assert [len(evening["played"]) for evening in data["evenings"]] == [1]
    assert not any(secret in json.dumps(data) for secret in ("token ", "player ", live.id))


def test_sealed_rounds_are_exported_only_once_they_are_released(store):
    sealed = stored(store, replace(full_table(rounds=1), plan=Plan("test", sealed=True)))
    assert "evenings" not in accounts.export(store.database, ANNA)
    store.save([Write(sealed, replace(plans.release(sealed, 0), revision=sealed.revision + 1))])
    assert len(accounts.export(store.database, ANNA)["evenings"]) == 1


@pytest.mark.parametrize(("game", "chairs"), [("rulebook", 3), ("licitovany", 4)])
def test_an_imported_evening_is_the_same_and_opens_no_other_seat(store, game, chairs):
    played = stored(store, full_table(["human"] * chairs, rules=read_rules({"game": game})))
    data = accounts.export(store.database, BERT)
    assert [bring(store, "new", data), bring(store, "new", data), bring(store, BERT, data)] == [1, 0, 0]
    ((copy, chair),) = store.evenings("new", 0, 9)
    assert (copy.evening, copy.round, copy.options, chair) == (
        played.evening,
        played.round,
        played.options,
        1,
    )
    assert store.records(copy.id) == store.records(played.id)
    assert [sitter.keys for sitter in copy.sitters if sitter.keys != NO_KEYS] == [Keys(player="new")]
    assert accounts.export(store.database, "new") == data


def test_a_later_file_with_more_of_an_evening_takes_the_place_of_the_shorter_copy(store):
    stored(store)
    whole = accounts.export(store.database, ANNA)
    half = {"evenings": [evening | {"played": evening["played"][:1]} for evening in whole["evenings"]]}
    assert [bring(store, "new", data) for data in (half, whole, half)] == [1, 1, 0]
    assert [table.finished for table, _ in store.evenings("new", 0, 9)] == [True]
    assert store.database.rows(select(func.count()).where(tables.c.due.is_not(None)))[0][0] == 0


@pytest.mark.parametrize("joining", [ANNA, "phone"])
def test_joining_a_device_that_has_opened_the_players_file_lists_no_evening_twice(store, joining):
    played = stored(store, full_table(rounds=1))
    store.database.change(insert(moves).values(table_id=played.id, version=1, seat=0, action="take"))
    assert bring(store, "phone", accounts.export(store.database, ANNA)) == 1
    join(store, joining, ANNA if joining == "phone" else "phone")
    assert evenings(store, ANNA) == evenings(store, "phone") == {played.id: 0}


def test_an_evening_that_time_has_ended_does_not_hold_up_a_merge(store):
    store.save([Write(None, table := replace(full_table(now=2e9), stopped=True))])
    join(store, BERT, ANNA)
    assert evenings(store, BERT) == {table.id: 0}
