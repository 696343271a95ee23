import asyncio
import logging
import os
import time
from collections import Counter
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families

from marias.analysis import judgement
from marias.bots import expert
from marias.hosting import analyses, bot_moves, logs, workers
from marias.hosting.bot_moves import BotMoves
from marias.hosting.coordinator import Coordinator
from marias.hosting.settings import Limits, Settings
from marias.hosting.workers import Urgency, Workers
from marias.rules import Phase, view
from marias.tables.errors import TableError
from tests.server.guests import client, open_table, play, reason, three, until
from tests.support.rounds import random_states
from tests.support.server import Server
from tests.tables.company import DEALS, full_table
from tests.tables.test_passes import auction

VIEWS = [view(s, s.turn) for seed in range(3) for s in random_states(seed) if s.phase == Phase.PLAYING]
FORCED = next(seen for seen in VIEWS if len(seen.legal) == 1)
FREE = next(seen for seen in VIEWS if len(seen.legal) > 5)
HOLDING = [view(auction(has_sevens), 0) for has_sevens in (True, False)]


class Inline:
    """Workers that run each job in this process."""

    count = 1

    def __init__(self, backlog=0):
        self.backlog = backlog

    async def run(self, urgency, job, *arguments):
        await asyncio.sleep(0)
        return job(*arguments)


@pytest.mark.parametrize(("queueing", "backlog"), [(0, 0), (5, 0), (5, 40)])
@pytest.mark.parametrize(("free", "forced"), [(FREE, FORCED), HOLDING], ids=["a card", "a pass"])
def test_a_forced_move_takes_as_long_as_the_hardest_choice_however_long_it_queues(
    monkeypatch, queueing, backlog, free, forced
):
    clock = SimpleNamespace(now=0)

    async def run(urgency, job, level, seen, quick, rng):
        seconds = 0 if seen is forced else 2
        clock.now += queueing + seconds
        return seen.legal[0], seconds

    async def sleep(seconds):
        clock.now += max(0, seconds)

    async def timed(bots, level, seen):
        began = clock.now
        await bots.move(level, seen)
        return round(clock.now - began, 6)

    async def answers(level, pacing=True):
        bots = BotMoves(SimpleNamespace(run=run, backlog=backlog), pacing)
        return [await timed(bots, level, seen) for seen in (free, forced, free, forced)]

    monkeypatch.setattr(bot_moves, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(asyncio, "sleep", sleep)
    assert asyncio.run(answers("expert")) == [queueing + 2] * 4
    assert asyncio.run(answers("beginner")) == [0.6] * 4
    assert asyncio.run(answers("expert", pacing=False)) == [queueing + 2, queueing] * 2


def test_the_clocks_move_is_paced_like_a_bots(monkeypatch):
    pauses = []

    async def run(urgency, job, level, seen, quick, rng):
        return seen.legal[0], 0

    async def sleep(seconds):
        pauses.append(seconds)

    async def save(*writes):
        pass

    async def time_out(table):
        bots = BotMoves(
            SimpleNamespace(run=run, backlog=0, readiness="ready", preparing=Counter()), pacing=True
        )
        tables = Coordinator(SimpleNamespace(store=None, save=save), bots, Settings(""))
        await tables.open(table)
        live = await tables.live(table.id)
        await live.driver
        return live.table

    monkeypatch.setattr(asyncio, "sleep", sleep)
    after = asyncio.run(time_out(full_table(clock=600)))
    assert len(pauses) == len(after.sitters[0].missed) == 1


def test_when_a_bot_fails_no_other_moves_for_it_and_the_log_shows_no_card(caplog, monkeypatch):
    def fail(seen, rng):
        raise ValueError(seen.hand)

    monkeypatch.setattr(expert, "choose", fail)
    monkeypatch.setattr(bot_moves, "FAULT_SECONDS", 0)
    caplog.handler.setFormatter(logs.SecretlessFormatter())
    with pytest.raises(TableError):
        asyncio.run(BotMoves(Inline(), pacing=False).move("expert", FREE))
    assert [record.levelno for record in caplog.records] == [logging.ERROR]
    assert "The expert bot failed" in caplog.text
    assert "ValueError" in caplog.text
    assert not {str(card) for card in FREE.hand} & set(caplog.text.replace(",", " ").split())


def test_the_expert_searches_less_only_when_the_queue_is_long_and_no_other_table_has_the_deal(monkeypatch):
    works = []
    monkeypatch.setattr(expert, "choose", lambda seen, rng, work=None: works.append(work) or seen.legal[0])
    for backlog in (0, bot_moves.LONG_QUEUE - 1, bot_moves.LONG_QUEUE):
        asyncio.run(BotMoves(Inline(backlog), pacing=False).move("expert", FREE))
    asyncio.run(BotMoves(Inline(bot_moves.LONG_QUEUE), pacing=False).move("expert", FREE, DEALS))
    assert works == [None, None, bot_moves.QUICK_WORK, None]


def test_a_hint_is_shortened_only_behind_a_crowd_of_hints_and_then_says_so():
    views = [*VIEWS[-2 * analyses.MANY_HINTS :], FREE]

    async def ask():
        teacher = analyses.Analyses(Inline(backlog=1000), None, None, Limits())
        crowded = await asyncio.gather(*(teacher.hint(seen, "a client") for seen in views))
        return crowded, await teacher.hint(FREE, "a client")

    crowded, alone = asyncio.run(ask())
    assert [quick for _, quick in crowded] == [False] * analyses.MANY_HINTS + [True] * (
        analyses.MANY_HINTS + 1
    )
    assert crowded[-1] == (judgement.hint(FREE, judgement.WORK // 10), True)
    assert alone == (judgement.hint(FREE), False)


def with_workers(use, count=1, prepare=os.getpid):
    async def main():
        pool = Workers(count, prepare)
        try:
            await use(pool, partial(pool.run, Urgency.MOVE))
        finally:
            await pool.tasks.cancel()

    asyncio.run(main())


def test_jobs_share_a_fixed_number_of_processes_and_one_that_kills_them_is_given_up():
    async def use(pool, run):
        (first,) = set(await asyncio.gather(*(run(os.getpid) for _ in range(8))))
        with pytest.raises(ValueError, match="invalid literal"):
            await run(int, "x")
        abandoned = asyncio.create_task(run(time.sleep, 0.05))
        await asyncio.sleep(0.01)
        abandoned.cancel()
        assert await run(os.getpid) == first
        with pytest.raises(TableError, match="bots_unavailable"):
            await run(os._exit, 1)
        assert await run(os.getpid) not in {first, os.getpid()}

    with_workers(use)


def test_a_job_is_run_again_when_every_idle_worker_was_killed():
    async def use(pool, run):
        killed = set()
        while len(killed) < 2:
            killed.add(await run(os.getpid))
        for pid in killed:
            psutil.Process(pid).kill()
        assert await run(os.getpid) not in killed

    with_workers(use, count=2)


def test_hints_go_before_moves_and_moves_before_reviews_but_not_for_ever(monkeypatch):
    clock, order = SimpleNamespace(now=0), []
    monkeypatch.setattr(workers, "time", SimpleNamespace(monotonic=lambda: clock.now))

    async def use(pool, _):
        async def ask(now, urgency):
            clock.now = now
            order.append(await pool.run(urgency, str, f"{urgency.name} {now}"))

        early = [ask(0, urgency) for urgency in reversed(Urgency)]
        await asyncio.gather(*early, ask(1, Urgency.HINT))

    with_workers(use)
    assert order == ["HINT 0", "MOVE 0", "REVIEW 0", "HINT 1", "BACKGROUND 0"]


def test_workers_that_cannot_start_say_so_and_why_and_keep_trying(tmp_path, caplog):
    needed = tmp_path / "needed"

    async def use(pool, run):
        pool.start()
        assert pool.readiness == "preparing"
        for _ in range(2):  # one that was waiting, and one that comes later
            with pytest.raises(TableError, match="bots_unavailable"):
                await run(os.getpid)
        assert pool.readiness == "failed"
        needed.touch()
        async with asyncio.timeout(60):
            while pool.readiness != "ready":
                await asyncio.sleep(0.01)
        assert await run(abs, -1) == 1

    with_workers(use, prepare=partial(Path.read_text, needed))
    assert "FileNotFoundError" in caplog.text


def workers_of(server):
    children = psutil.Process(server.process.pid).children()
    return [child for child in children if child.is_running() and "spawn_main" in " ".join(child.cmdline())]


def counted(http, name, **labels):
    families = text_string_to_metric_families(http.get("/metrics").text)
    return sum(s.value for family in families for s in family.samples if (s.name, s.labels) == (name, labels))


def test_with_no_kernel_cached_and_a_worker_killed_in_mid_round_every_move_is_the_experts(
    tmp_path, monkeypatch
):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    with Server(tmp_path, warm_up=True) as server, client(server) as http:
        anna = open_table(http, ["expert", "human", "expert"])
        until(lambda: anna.look()["legal"], 600)
        play([anna], lambda snapshot: len(snapshot["round"]["tricks"]) >= 3 and snapshot["legal"])
        (worker,) = workers_of(server)
        worker.suspend()
        play([anna], lambda snapshot: not snapshot["legal"])
        worker.kill()
        assert play([anna])["finished"]
        made = counted(http, "marias_moves_total", by="bot")
        assert counted(http, "marias_bot_seconds_count", level="expert") == made >= 20
        assert counted(http, "marias_worker_failures_total") == 1


def test_after_an_idle_worker_is_killed_a_hint_is_the_same_as_before(tmp_path):
    with Server(tmp_path) as server, client(server) as http:
        anna = open_table(http, ["human", "beginner", "beginner"], hints=True)
        before = anna.ask("GET", "/hint").raise_for_status().json()
        workers_of(server)[0].kill()
        assert anna.ask("GET", "/hint").json() == before


def test_without_a_kernel_no_other_bot_moves_and_play_goes_on_once_there_is_one(tmp_path, monkeypatch):
    (broken := tmp_path / "numba.py").write_text("raise ImportError('no compiler here')")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")]))
    with Server(tmp_path, warm_up=True) as server, client(server) as http:
        anna = open_table(http, ["club", "human", "club"])
        bert = open_table(http, ["human", "beginner", "beginner"], hints=True)
        assert reason(bert.ask("GET", "/hint"), 503) == "bots_unavailable"
        assert play([bert])["finished"]
        review = {"record": bert.records()[0], "seat": 0}
        refused = until(lambda: (answer := http.post("/api/reviews", json=review)).is_error and answer)
        assert reason(refused, 503) == "bots_unavailable"
        assert anna.look()["round"]["actions"] == []
        assert "no compiler here" in server.log
        broken.unlink()
        until(lambda: anna.look()["round"]["actions"], 600)


def test_a_stuck_worker_holds_up_no_person_and_a_dead_one_no_bot_and_none_outlives_the_server(tmp_path):
    with Server(tmp_path, warm_up=True) as server, client(server) as http:
        first = open_table(http, ["club", "human", "club"])
        until(lambda: first.look()["legal"], 600)
        (worker,) = workers_of(server)
        worker.suspend()
        try:
            crowd = [open_table(http, ["expert", "human", "expert"]) for _ in range(3)]
            assert play(three(http))["finished"]
            assert all(guest.look()["round"]["actions"] == [] for guest in crowd)
        finally:
            worker.kill()
        for guest in crowd:
            guest.wait(lambda snapshot: snapshot["round"]["actions"])
        assert "A worker died or hung" in server.log
        children = psutil.Process(server.process.pid).children()
        server.kill()

    def has_ended(child):
        try:
            return child.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    until(lambda: all(map(has_ended, children)))
