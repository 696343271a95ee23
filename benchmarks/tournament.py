"""A sitting of 300 online players on one server process. Everything runs on loopback.

    python -m benchmarks.tournament [--players 300] [--seconds 50] [--duplicate]

Each player has two sockets: one to the table, and one to the standings. Each table moves once a second, which
is faster than people play. A move is delivered when its answer is in and all its table's sockets have shown
it. Standings are timed for each socket, from sending the move that ends a round.
"""

import argparse
import asyncio
import gc
import statistics
import tempfile
import time
from collections import defaultdict
from random import Random

import orjson
import uvloop
from websockets.asyncio.client import connect

from benchmarks.load import Line, cpu_seconds
from tests.server.guests import client
from tests.server.organising import Person
from tests.support.server import Server


async def open_socket(port, path, person):
    url = f"ws://127.0.0.1:{port}{path}/live"
    return await connect(url, additional_headers=person.headers, proxy=None, open_timeout=60, max_queue=None)


class Table:
    async def open(self, port, number, table_id, people):
        self.number, self.path, self.people = number, f"/api/tables/{table_id}", people
        self.line, self.rng = await Line().open(port), Random(number)
        self.sockets = [await open_socket(port, self.path, person) for person in people]
        self.seen = [orjson.loads(await live.recv()) for live in self.sockets]
        return self

    async def move(self):
        chair = next(chair for chair, seen in enumerate(self.seen) if seen["legal"])
        version, legal = self.seen[chair]["version"], self.seen[chair]["legal"]
        action = self.rng.choice([action for action in legal if action != "pass"] or legal)
        body = {"command_id": f"move-{version}", "expected_version": version, "action": action}
        await self.line.post(f"{self.path}/actions", body, cookie=self.people[chair].headers["Cookie"])
        for other, live in enumerate(self.sockets):
            while self.seen[other]["version"] <= version:
                self.seen[other] = orjson.loads(await live.recv(decode=False))

    async def play(self, due, seconds, delays, round_ends):
        for _ in range(seconds):
            await asyncio.sleep(due - time.perf_counter())
            # From when it was due, so that a stall also counts against the moves that it held back.
            start, rounds = min(due, time.perf_counter()), len(self.seen[0]["sheet"])
            await self.move()
            delays.append(time.perf_counter() - start)
            if len(self.seen[0]["sheet"]) > rounds:
                round_ends[self.number, rounds + 1] = start
            due += 1


async def follow(live, arrivals):
    """All sockets get the same patches, so they are read after the run."""
    while True:
        patch = await live.recv(decode=False)
        arrivals[patch].append(time.perf_counter())


def report(name, delays):
    cuts = [1000 * cut for cut in statistics.quantiles(delays, n=100, method="inclusive")]
    quick = sum(delay <= 0.1 for delay in delays) / len(delays)
    print(f"  {len(delays)} {name}: median {cuts[49]:.1f} ms, p99 {cuts[98]:.1f}, {quick:.2%} within 100 ms")


async def measure(server, organiser, people, sitting, seconds):
    tables, rng = [], Random(0)
    for number, table in sitting.items():
        company = [people[entrant] for entrant in table["entrants"]]
        tables.append(await Table().open(server.port, number, table["live"], company))
    # Spread the tables over their first round, as in the middle of a sitting.
    for table in tables:
        for _ in range(rng.randrange(28)):
            await table.move()
    path = f"/api/tournaments/{organiser.tournament}"
    watchers = [await open_socket(server.port, path, person) for person in people.values()]
    for live in watchers:
        await live.recv()
    moves, round_ends, arrivals = [], {}, defaultdict(list)
    following = [asyncio.create_task(follow(live, arrivals)) for live in watchers]
    gc.disable()  # this program's own pauses would count as the server's
    began, cpu = time.perf_counter(), cpu_seconds(server.process.pid)
    await asyncio.gather(*(table.play(began + rng.random(), seconds, moves, round_ends) for table in tables))
    busy = (cpu_seconds(server.process.pid) - cpu) / (time.perf_counter() - began)
    await asyncio.sleep(1)
    standings = [
        arrived - round_ends[number, change["rounds"]]
        for patch, times in arrivals.items()
        for number, change in orjson.loads(patch)["sittings"]["1"]["tables"].items()
        if (number, change.get("rounds")) in round_ends
        for arrived in times
    ]
    assert len(standings) == len(round_ends) * len(watchers), "a result did not reach every socket"
    print(
        f"{len(people)} players at {len(tables)} tables for {seconds} s; the server took {busy:.0%} of a core"
    )
    report("moves", moves)
    report("standings", standings)
    for task in following:
        task.cancel()
    await asyncio.gather(*(live.close() for live in (*watchers, *(s for t in tables for s in t.sockets))))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--players", type=int, default=300)
    parser.add_argument("--seconds", type=int, default=50, choices=range(10, 241), metavar="10..240")
    parser.add_argument("--duplicate", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, client(server) as http:
        organiser = Person(http).create(online=True, duplicate=options.duplicate, clock=600)
        people = {number: organiser.invite(f"Player {number}") for number in range(1, options.players + 1)}
        uvloop.run(measure(server, organiser, people, organiser.begin(1), options.seconds))


if __name__ == "__main__":
    main()
