from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest
from sqlalchemy import update

from marias.rules import DEFAULT_RULES
from marias.storage import challenges as stored
from marias.tables.challenges import of_the_day
from marias.tables.errors import TableError

DAY = date(2030, 1, 1)


def test_a_day_keeps_its_first_deals_and_a_player_the_first_try(store):
    database, day = store.database, of_the_day(DAY, DEFAULT_RULES)
    stored.add_day(database, day, 0)
    stored.add_day(database, of_the_day(DAY, DEFAULT_RULES), 0)
    assert stored.read_challenge(database, day.id) == day
    with ThreadPoolExecutor() as pool:
        (table,) = set(pool.map(lambda now: stored.begin_try(database, day, "a", "A", now).table, range(4)))
    stored.begin_try(database, day, "b", "B", 9)
    assert len(database.rows(stored.tries.select())) == 2
    database.change(update(stored.tries).values(player="b"))
    assert [one.table for one in stored.tries_at(database, day.id) + stored.tries_of(database, "b")] == [
        table
    ] * 2


def test_challenges_are_limited_and_old_ones_make_room(store):
    def add(key, now):
        challenge = of_the_day(DAY, DEFAULT_RULES)._replace(id=key, day=None, source=f"table {key}")
        challenger = {"player": "a", "name": "A", "started": now, "points": [1, 2, 3]}
        stored.add_evening(store.database, challenge, challenger, 1, now)

    add("first", 0)
    with pytest.raises(TableError, match="too_many_deals"):
        add("second", 1)
    add("third", stored.CHALLENGE_SECONDS)
    assert [(one.challenge, one.points) for one in stored.tries_of(store.database, "a")] == [
        ("third", [1, 2, 3])
    ]
