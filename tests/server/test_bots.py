import asyncio
import logging
import os
import time
from concurrent.futures.process import BrokenProcessPool
from random import Random
from types import SimpleNamespace

import psutil
import pytest

from marias.bots import SEARCHING, bot, prepare
from marias.rules import Phase, view
from marias.server import logs, thinking
from marias.server.thinking import Bots
from marias.server.workers import Workers
from tests.server.guests import client, open_table, play, three, until
from tests.support.rounds import random_states
from tests.support.server import Server

VIEWS = [view(s, s.turn) for seed in range(3) for s in random_states(seed) if s.phase == Phase.PLAYING]
FORCED = next(seen for seen in VIEWS if len(seen.legal) == 1)
FREE = next(seen for seen in VIEWS if len(seen.legal) > 5)


class FakeWorkers:
    count = 1

    def __init__(self, think):
        self.think = think

    async def run(self, job, *arguments, seconds=None):
        return await self.think(*arguments) if arguments else None


def test_a_forced_card_takes_as_long_as_the_hardest_choice(monkeypatch):
    clock = SimpleNamespace(now=0)

    async def think(level, seen):
        seconds = 0 if seen is FORCED else 2
        clock.now += seconds
        return seen.legal[0], seconds

    async def sleep(seconds):
        clock.now += max(0, seconds)

    async def timed(bots, level, seen):
        began = clock.now
        await bots.move(level, seen)
        return round(clock.now - began, 6)

    async def answers(level, pacing=True):
        bots = Bots(FakeWorkers(think), pacing)
        return [await timed(bots, level, seen) for seen in (FREE, FORCED, FREE, FORCED)]

    monkeypatch.setattr(thinking, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(asyncio, "sleep", sleep)
    assert asyncio.run(answers("expert")) == [2, 2, 2, 2]
    assert asyncio.run(answers("beginner")) == [0.6] * 4
    assert asyncio.run(answers("expert", pacing=False)) == [2, 0, 2, 0]


def test_when_a_bot_fails_the_beginner_moves_and_the_log_shows_no_card(caplog):
    async def think(level, seen):
        raise ValueError(seen.hand)

    caplog.handler.setFormatter(logs.Discreet())
    action = asyncio.run(Bots(FakeWorkers(think), pacing=False).move("expert", FREE))
    assert action == bot("beginner")(FREE, Random(0))
    assert [record.levelno for record in caplog.records] == [logging.ERROR]
    assert "The expert bot failed" in caplog.text
    assert "ValueError" in caplog.text
    assert not {str(card) for card in FREE.hand} & set(caplog.text.replace(",", " ").split())


def test_while_the_kernel_compiles_the_beginner_moves(monkeypatch):
    monkeypatch.setattr(thinking, "WARM_UP_WAIT_SECONDS", 0)
    compiling = SimpleNamespace(run=lambda job, seconds: asyncio.Event().wait())
    assert asyncio.run(Bots(compiling, pacing=False).move("club", FREE)) == bot("beginner")(FREE, Random(0))


def test_jobs_share_a_fixed_number_of_processes_and_a_dead_one_is_replaced():
    async def use(workers):
        first = set(await asyncio.gather(*(workers.run(os.getpid) for _ in range(8))))
        with pytest.raises(ValueError, match="invalid literal"):
            await workers.run(int, "x")
        abandoned = asyncio.create_task(workers.run(time.sleep, 0.05))
        await asyncio.sleep(0)
        abandoned.cancel()
        assert {await workers.run(os.getpid)} == first
        with pytest.raises(BrokenProcessPool):
            await workers.run(os._exit, 1)
        assert await workers.run(os.getpid) not in {*first, os.getpid()}

    workers = Workers(1)
    try:
        asyncio.run(use(workers))
    finally:
        workers.close()


def workers_of(process):
    return [child for child in process.children() if "spawn_main" in " ".join(child.cmdline())]


def test_a_stuck_worker_holds_up_no_person_and_a_dead_one_no_bot_and_none_outlives_the_server(tmp_path):
    def searched():
        open_table(http, ["club", "human", "club"])
        time.sleep(0.5)
        return 'marias_bot_seconds_count{level="club"}' in http.get("/metrics").text

    # Fill the cache from here: on a busy machine, a worker's low priority makes compiling very slow.
    for level in SEARCHING:
        prepare(level)
    with Server(tmp_path, warm_up=True) as server, client(server) as http:
        until(searched, 240)
        process = psutil.Process(server.process.pid)
        (worker,) = workers_of(process)
        worker.suspend()
        try:
            crowd = [open_table(http, ["expert", "human", "expert"]) for _ in range(3)]
            assert play(three(http))["finished"]
            assert all(guest.look()["round"]["actions"] == [] for guest in crowd)
        finally:
            worker.kill()
        for guest in crowd:
            guest.wait(lambda snapshot: snapshot["round"]["actions"])
        assert "bot failed, and the beginner bot makes its move" in server.log
        children = until(lambda: workers_of(process) and process.children())
        server.kill()

    def has_ended(child):
        try:
            return child.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    until(lambda: all(map(has_ended, children)))
