import json
from contextlib import closing
from dataclasses import replace

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import delete, insert, select, update

from marias.analysis.puzzles import puzzles
from marias.rules import GAMES
from marias.storage import Store, Write, statistics
from marias.storage.database import Database
from marias.storage.mistakes import keep_mistake, mistakes_of, note_answer
from marias.storage.schema import DAY, players, rounds, tables
from marias.storage.statistics import Played, keep_study, past_rounds, unstudied_round
from marias.tables.table import Table
from tests.storage.test_study_store import played
from tests.tables.company import KEYS, full_table, steps

ANNA, BERT = KEYS[0].player, KEYS[1].player


def evening(store, game, chairs=3, seed=0) -> Table:
    table = full_table(["human"] * chairs, rounds=4, rules=GAMES[game])
    store.save([Write(None, table)])
    for _, (after, *_) in steps(table, seed):
        if after.evening != table.evening:
            after = replace(after, updated=DAY * len(after.evening.sheet))
            store.save([Write(table, after)])
            table = after
    return table


@pytest.mark.parametrize("game", ["voleny", "licitovany"])
def test_a_czech_round_counts_with_its_day_its_contract_and_the_stakes_on_the_sheet(store, game):
    table = evening(store, game, chairs=4)
    past = past_rounds(store.database, ANNA, 10)
    assert len(past) == 3
    for one in past:
        result = table.evening.sheet[one["number"] - 1]
        assert (one["points"], one["scoring"]) == (result.points[0], "stakes")
        assert one["ended"].startswith(f"1970-01-0{one['number'] + 1}")
        assert set(one["contract"].split(".")) <= set(result.parts)
    (sat_out,) = {1, 2, 3, 4} - {one["number"] for one in past}
    assert unstudied_round(store.database, Played(table.id, sat_out, 0)) is None


def test_the_migration_gives_older_rounds_the_contract_and_points_that_new_ones_have(database, tmp_path):
    config, older = Config(), Database(database)
    config.set_main_option("script_location", "marias.storage:migrations")
    with closing(Store(f"sqlite:///{tmp_path}/today.db")) as today, older.writing() as connection:
        for seed, game in enumerate([*GAMES, *GAMES]):
            evening(today, game, chairs=3 + seed % 2, seed=seed)
        config.attributes["connection"] = connection
        command.upgrade(config, "0002")
        for rows in (tables, rounds, players):
            connection.execute(insert(rows), [row._asdict() for row in today.database.rows(select(rows))])
        for table_id, number, outcome in connection.execute(
            select(*rounds.c["table_id", "number", "outcome"])
        ).all():
            old = {name: json.loads(outcome)[name] for name in ("scoring", "seats", "game", "seating")}
            connection.execute(
                update(rounds).filter_by(table_id=table_id, number=number).values(outcome=json.dumps(old))
            )
        expected = [one | {"ended": one["updated"]} for one in past_rounds(today.database, ANNA, 99)]
    older.engine.dispose()
    with closing(Store(database)) as store:
        found = past_rounds(store.database, ANNA, 99)
    assert sorted(found, key=str) == sorted(expected, key=str)
    assert len({one["contract"] for one in found}) >= 4


def test_the_phases_of_a_round_are_its_players_alone_and_stay_when_the_method_changes(store, monkeypatch):
    def figures(player):
        return [
            (r["given_away"], r["phases"], r["needs_review"]) for r in past_rounds(store.database, player, 9)
        ]

    table, phases = played(store), {"bidding": 2.5, "late": 10}
    keep_study(store.database, Played(table.id, 1, 0), phases)
    keep_study(store.database, Played(table.id, 2, 0), {})
    assert figures(ANNA) == [(0, {}, False), (12.5, phases, False)]
    assert figures(BERT) == [(None, None, True)] * 2
    monkeypatch.setattr(statistics, "method", lambda: "another")
    assert figures(ANNA) == [(0, {}, True), (12.5, phases, True)]


def test_a_practice_round_is_not_followed_up(store):
    assert unstudied_round(store.database, Played(played(store, practice=True).id, 1, 0)) is None


@pytest.fixture
def mistake(store):
    keep_mistake(store.database, Played(played(store).id, 1, 0), next(iter(puzzles().values())), now=0)
    return mistakes_of(store.database, ANNA)[0]


def test_a_mistake_comes_back_after_1_3_7_and_21_days_and_a_wrong_answer_starts_that_anew(store, mistake):
    days = []
    for correct in (True, True, False, True, True, True, True):
        now, mistake = mistake.due, note_answer(store.database, mistake, correct, mistake.due)
        assert mistakes_of(store.database, ANNA) == [mistake]
        days.append(round((mistake.due - now) / DAY))
    assert days == [1, 3, 1, 1, 3, 7, 21]
    mastered = note_answer(store.database, mistake, True, mistake.due)
    keep_mistake(store.database, mistake.played, mistake.puzzle, now=0)
    assert mistakes_of(store.database, ANNA) == []
    assert mistakes_of(store.database, ANNA, mistake.puzzle.id) == [mastered]


def test_a_second_try_at_a_mistake_on_the_same_day_does_not_count(store, mistake):
    missed = note_answer(store.database, mistake, False, 100)
    assert note_answer(store.database, missed, True, 200) == missed
    note_answer(store.database, mistake, True, 100)  # from a second tab
    assert mistakes_of(store.database, ANNA) == [missed]


def test_a_mistake_goes_with_its_evening(store, mistake):
    assert mistakes_of(store.database, BERT, mistake.puzzle.id) == []
    store.unlist(ANNA, mistake.played.table_id)
    assert mistakes_of(store.database, ANNA) == []
    assert store.database.change(delete(tables)) == 1
