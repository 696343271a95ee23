import asyncio
import json
from collections import Counter
from random import Random
from types import SimpleNamespace

import pytest

from marias.hosting.live_table import LiveTable, Subscriber
from marias.records import write_view
from marias.rules import view
from marias.tables.absence import Patience
from tests.support.czech import CZECH
from tests.tables.company import KEYS, SEDMA, full_table, steps


@pytest.mark.parametrize(
    ("table", "told"),
    [
        (full_table(("human", "beginner", "expert")), ["preparing", "failed", "ready"]),
        (full_table(clock=20), ["preparing", "failed", "ready"]),
        (full_table().with_sitter(1, stand_in=True), ["preparing", "failed", "ready"]),
        (full_table(("human", "human", "beginner")), ["ready"]),
    ],
    ids=["a bot", "a clock", "a stand-in", "no search"],
)
def test_a_table_that_needs_the_bots_hears_of_each_change_in_their_readiness(table, told):
    async def listen():
        bots, subscriber = (
            SimpleNamespace(readiness="preparing", preparing=Counter()),
            Subscriber(0, KEYS[0], 10),
        )
        live = LiveTable(table, Patience(absent=float("inf"), idle=float("inf")), bots)
        live.subscribers.add(subscriber)
        subscriber.listening = True
        live.push(subscriber)
        for bots.readiness in ("preparing", "failed", "failed", "ready"):
            live.push_unstored_changes(0)
        return [json.loads(subscriber.unread.get_nowait())["bots"] for _ in range(subscriber.unread.qsize())]

    assert asyncio.run(listen()) == told


@pytest.mark.parametrize("skipping", [0, 0.6])
@pytest.mark.parametrize("rules", [SEDMA, *CZECH])
def test_views_that_are_written_move_by_move_equal_those_written_whole(skipping, rules):
    rng, tables = Random(0), [made.table for _, made in steps(full_table(rounds=6, rules=rules))]
    live = LiveTable(
        full_table(rules=rules), Patience(), SimpleNamespace(readiness="ready", preparing=Counter())
    )
    # Going back is what a restored database does.
    for table in [*tables, *tables[20:30], *tables[10:15]]:
        live.publish(table)
        for chair in (chair for chair in (0, 1, 2, None) if rng.random() >= skipping):
            assert json.loads(live.snapshot(chair))["round"] == write_view(view(table.round, chair))
