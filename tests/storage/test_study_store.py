import json
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import event, select, text, update

from marias import Voleny
from marias.records import read_record, write_record
from marias.records.rounds import write_outcome
from marias.storage import Store, Write, study
from marias.storage.database import Database
from marias.storage.profiles import PROFILE_SECONDS, change_profile, read_profile
from marias.storage.schema import DAY, deals, profiles, reviews
from marias.storage.statistics import past_rounds
from marias.storage.store import round_key
from marias.storage.study import DEAL_SECONDS, StudyStore
from marias.tables.errors import TableError
from marias.tables.keys import fingerprint
from tests.support.czech import prepared
from tests.tables.company import KEYS, full_table, steps


def played(store, now=0, practice=False):
    table = full_table(now=now)
    table = replace(table, options=replace(table.options, practice=practice))
    store.save([Write(None, table)])
    for before, (after, move, _) in steps(table):
        store.save([Write(before, replace(after, updated=now), move)])
    return after


def test_nobody_wins_a_round_in_which_nothing_changes_hands():
    said = "choose 8C,discard 8S 9S,ask,pass,pass,announce seven,call game,pass,pass"
    even = prepared(Voleny(), "7C 8C 9C JC QC 8S 9S", "7H 8H 9H JH QH KH TH AH 7D 8D", "KC TC AC JS QS", said)
    assert even.result.points == (0, 0, 0)
    assert [seat["won"] for seat in write_outcome(even)["seats"]] == [False] * 3


def test_a_review_by_another_method_is_made_again_and_only_its_figure_stays(store, monkeypatch):
    first, second = (round_key(write_record(read_record(one))) for one in store.records(played(store).id))
    for key in (first, second):
        StudyStore(store).keep_review(key, 1, {"given_away": 3})
    assert StudyStore(store).review(first, 1) == {"given_away": 3}

    monkeypatch.setattr(study, "method", lambda: "another")
    kept = StudyStore(store)
    assert kept.review(first, 1) is None
    kept.keep_review(first, 1, {"given_away": 5})
    assert (kept.review(first, 1), kept.review(second, 1)) == ({"given_away": 5}, None)
    assert [one["given_away"] for one in past_rounds(store.database, KEYS[1].player, 10)] == [3, 5]
    with store.database.reading() as connection:
        assert sorted(connection.scalars(select(reviews.c.review))) == ["", '{"given_away": 5}']


def test_past_rounds_take_two_queries_and_leave_out_practice_and_unlisted_evenings(store):
    old, new, unlisted, _ = (played(store, now, practice=now == 3) for now in range(4))
    store.unlist(KEYS[0].player, unlisted.id)
    queries = []
    event.listen(store.database.engine, "before_cursor_execute", lambda *call: queries.append(call))
    past = past_rounds(store.database, KEYS[0].player, 3)
    assert [(one["table"], one["number"]) for one in past] == [(new.id, 2), (new.id, 1), (old.id, 2)]
    assert len(queries) == 2
    result = new.evening.sheet[1]
    assert past[0]["won"] == (result.declarer_won == (result.declarer == 0))


def test_shared_deals_are_bounded_and_go_a_year_after_they_were_last_opened(store):
    kept = StudyStore(store)
    opened, forgotten = (kept.share({"deal": number}, limit=2) for number in range(2))
    with pytest.raises(TableError, match="too_many_deals"):
        kept.share({}, limit=2)
    assert kept.deal(opened) == ({"deal": 0}, False)
    with store.database.writing() as connection:
        connection.execute(update(deals).values(expires=deals.c.expires - 300 * DAY))
    assert kept.deal(opened) == ({"deal": 0}, True)
    kept.renew_deal(opened)
    store.expire(time.time() + DEAL_SECONDS - DAY)
    assert (kept.deal(opened)[0], kept.deal(forgotten)[0]) == ({"deal": 0}, None)
    assert kept.deal(kept.share({"deal": 2}, limit=2))[0] == {"deal": 2}


def test_changes_to_a_profile_at_the_same_time_are_all_made(store):
    def add(letter):
        change_profile(store.database, "Anna", lambda kept: kept + letter)

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(add, "ABCDEFGHIJKL"))
    assert sorted(read_profile(store.database, "Anna")[0][-12:]) == list("ABCDEFGHIJKL")


def test_a_profile_lasts_as_long_as_its_cookie(store):
    kept = change_profile(store.database, "Anna", str)
    store.expire(time.time() + 401 * DAY)
    assert read_profile(store.database, "Anna") == (kept, False)
    with store.database.writing() as connection:
        connection.execute(update(profiles).values(expires=profiles.c.expires - 2 * DAY))
    assert read_profile(store.database, "Anna") == (kept, True)
    store.expire(time.time() + PROFILE_SECONDS)
    assert read_profile(store.database, "Anna") == (None, False)


def test_the_first_schemas_rounds_reviews_and_deals_come_through_the_migration(database, tmp_path):
    config = Config()
    config.set_main_option("script_location", "marias.storage:migrations")
    first = Database(f"sqlite:///{shutil.copy(Path(__file__).with_name('first.db'), tmp_path)}")
    empty = Database(database)
    with first.reading() as source, empty.writing() as target:
        config.attributes["connection"] = target
        command.upgrade(config, "0001")
        for name in ("tables", "rounds", "players"):
            for row in source.execute(text(f"SELECT * FROM {name}")).mappings():
                values = {key: bool(value) if key == "listed" else value for key, value in row.items()}
                target.execute(text(f"INSERT INTO {name} VALUES (:{', :'.join(row)})"), values)
        record = json.loads(source.scalar(text("SELECT record FROM rounds WHERE number = 2")))
        target.execute(text("INSERT INTO reviews VALUES (:key, 1, 8, '{}')"), {"key": round_key(record)})
        target.execute(text("INSERT INTO deals VALUES ('old', :record)"), {"record": json.dumps(record)})
    first.engine.dispose()
    empty.engine.dispose()

    with closing(Store(database)) as store:
        kept = StudyStore(store)
        past = past_rounds(store.database, fingerprint("cookie 1"), 10)
        assert [(one["number"], one["given_away"]) for one in past] == [(2, 8), (1, None)]
        for one in past:
            result = store.load(one["table"]).evening.sheet[one["number"] - 1]
            assert (
                one.items()
                >= write_outcome(read_record(store.records(one["table"])[one["number"] - 1]))["seats"][
                    1
                ].items()
            )
            assert one["won"] == (result.declarer_won == (result.declarer == 1))
            assert (one["points"], one["contract"], one["ended"]) == (
                result.points[1],
                "game",
                one["updated"],
            )
        assert kept.review(round_key(record), 1) is None
        store.expire(time.time() + 10 * DEAL_SECONDS)
        assert kept.deal("old") == (record, False)
