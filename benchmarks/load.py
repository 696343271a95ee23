"""One server process under load, with three sockets at each table. Everything runs on loopback.

    python -m benchmarks.load [--tables 300] [--seconds 20] [--postgresql]

1. Full speed, in turns: a bare FastAPI endpoint that commits one row to SQLite, the server with
   `--stored` old evenings in its database, and the server with ten times as many.
2. Each table moves once a second: the time from sending a move to both other seats having it, and memory.
"""

import argparse
import asyncio
import gc
import multiprocessing
import socket
import sqlite3
import statistics
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random

import orjson
import psutil
import uvloop
from sqlalchemy import text
from websockets.asyncio.client import connect

from marias.storage import Store
from marias.tables.keys import new_table_id
from tests.server import guests
from tests.support.postgres import Postgres
from tests.support.server import Server

MOVES_A_TURN = 12


class Line:
    """A kept-alive HTTP connection. A client library would cost more than the server that it measures."""

    async def open(self, port):
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", port)
        return self

    async def post(self, path, body, token="none", cookie=None):
        who = f"Cookie: {cookie}" if cookie else f"Authorization: Bearer {token}"
        data = orjson.dumps(body)
        head = (
            f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n{who}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(data)}\r\n\r\n"
        )
        self.writer.write(head.encode() + data)
        answer = await self.reader.readuntil(b"\r\n\r\n")
        content = await self.reader.readexactly(int(answer.split(b"content-length: ")[1].split(b"\r")[0]))
        assert answer[9:10] == b"2", content
        return content


class Table:
    async def open(self, port):
        self.line, self.rng = await Line().open(port), Random(0)
        body = {"name": "Anna", "seats": ["human"] * 3, "rounds": 12}
        self.tickets = [orjson.loads(await self.line.post("/api/tables", body))]
        self.path = f"/api/tables/{self.tickets[0]['table']}"
        for name in ("Bert", "Cyril"):
            self.tickets.append(orjson.loads(await self.line.post(f"{self.path}/seats", {"name": name})))
        self.sockets, self.seen = [], []
        for ticket in self.tickets:
            headers = {"Authorization": f"Bearer {ticket['token']}"}
            url = f"ws://127.0.0.1:{port}{self.path}/live"
            self.sockets.append(await connect(url, additional_headers=headers, proxy=None, open_timeout=60))
            self.seen.append(orjson.loads(await self.sockets[-1].recv()))
        return self

    async def move(self):
        """Returns when the answer is in and all three sockets have shown the move."""
        seat = next(seat for seat in range(3) if self.seen[seat]["legal"])
        version, action = self.seen[seat]["version"], self.rng.choice(self.seen[seat]["legal"])
        body = {"command_id": f"move-{version}", "expected_version": version, "action": action}
        await self.line.post(f"{self.path}/actions", body, self.tickets[seat]["token"])
        for other, live in enumerate(self.sockets):
            while self.seen[other]["version"] <= version:
                self.seen[other] = orjson.loads(await live.recv(decode=False))

    async def close(self):
        self.line.writer.close()
        await asyncio.gather(*(live.close() for live in self.sockets))


class Row:
    """What a table is to the server, for the bare endpoint."""

    async def open(self, port):
        self.line = await Line().open(port)
        return self

    async def move(self):
        await self.line.post("/rows", {"command_id": "move-1", "expected_version": 1, "action": "play AH"})

    async def close(self):
        self.line.writer.close()


def serve_bare(listener, path):
    import uvicorn
    from fastapi import FastAPI

    from marias.server.api.shapes import ActionCommand

    database, app = sqlite3.connect(path), FastAPI()
    database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE rows (action)")

    @app.post("/rows")
    async def add(body: ActionCommand) -> dict[str, bool]:
        with database:
            database.execute("INSERT INTO rows VALUES (?)", (body.action,))
        return {"stored": True}

    uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_keep_alive=600)).run([listener])


@contextmanager
def bare(folder):
    with socket.create_server(("127.0.0.1", 0), backlog=2048) as listener:
        process = multiprocessing.get_context("spawn").Process(
            target=serve_bare, args=(listener, folder / "bare.db"), daemon=True
        )
        process.start()
        try:
            yield listener.getsockname()[1], process.pid
        finally:
            process.kill()


def store_evenings(server, count):
    """Play one evening of six rounds, and copy it under new ids. Returns the bytes that each takes."""
    with guests.client(server) as http:
        company = guests.three(http, rounds=6)
        guests.play(company)
    store = Store(server.database)
    columns = {
        "tables": ("id", "revision, updated, due, expires, state"),
        "moves": ("table_id", "version, seat, command_id, action"),
        "rounds": ("table_id", "number, record"),
    }
    for _ in range(count // 100):
        copies = [{"new": new_table_id(), "old": company[0].table} for _ in range(100)]
        with store.database.writing() as connection:
            for name, (key, rest) in columns.items():
                copy = (
                    f"INSERT INTO {name} ({key}, {rest}) SELECT :new, {rest} FROM {name} WHERE {key} = :old"
                )
                connection.execute(text(copy), copies)
    size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    with store.database.reading() as connection:
        total = connection.scalar(
            text("SELECT pg_database_size(current_database())" if store.database.postgres else size)
        )
    store.close()
    return total / count


def megabytes(pid):
    """Resident memory: of the server itself, and with its workers."""
    process = psutil.Process(pid)
    sizes = [one.memory_info().rss / 1e6 for one in (process, *process.children(recursive=True))]
    return sizes[0], sum(sizes)


def cpu_seconds(pid):
    return sum(psutil.Process(pid).cpu_times()[:2])


async def full_speed(players, pid):
    """Moves a second, and the server's CPU milliseconds a move."""

    async def rush(player):
        for _ in range(MOVES_A_TURN):
            await player.move()

    began, cpu, count = time.perf_counter(), cpu_seconds(pid), len(players) * MOVES_A_TURN
    await asyncio.gather(*map(rush, players))
    return count / (time.perf_counter() - began), 1000 * (cpu_seconds(pid) - cpu) / count


async def compare(rivals, turns):
    print(f"full speed, median of {turns} turns")
    results = {name: [] for name in rivals}
    for _ in range(turns):
        for name, rival in rivals.items():
            results[name].append(await full_speed(*rival))
    bare_rate = statistics.median(rate for rate, _ in results["bare endpoint"])
    for name, figures in results.items():
        rates, costs = zip(*figures, strict=True)
        rate, cost = statistics.median(rates), statistics.median(costs)
        spread = f"{min(rates):.0f} to {max(rates):.0f}"
        print(f"  {name}: {rate:.0f}/s ({spread}), {rate / bare_rate:.2f} of bare, {cost:.2f} ms CPU each")


async def paced(tables, pid, seconds):
    delays, rng = [], Random(0)
    began, cpu = time.perf_counter(), cpu_seconds(pid)

    async def once_a_second(table, due):
        for _ in range(seconds):
            await asyncio.sleep(due - time.perf_counter())
            # From when it was due, so that a stall also counts against the moves that it held back.
            start = min(due, time.perf_counter())
            await table.move()
            delays.append(1000 * (time.perf_counter() - start))
            due += 1

    await asyncio.gather(*(once_a_second(table, began + rng.random()) for table in tables))
    took = time.perf_counter() - began  # longer than was asked for, if the server fell behind
    busy, (own, whole) = (cpu_seconds(pid) - cpu) / took, megabytes(pid)
    cuts = statistics.quantiles(delays, n=100, method="inclusive")
    print(f"{len(tables)} tables, {3 * len(tables)} sockets, {len(delays)} moves in {took:.1f} s")
    print(f"  seen by the others: median {cuts[49]:.1f} ms, p99 {cuts[98]:.1f}, worst {max(delays):.0f}")
    print(f"  {busy:.0%} of a core; {own:.0f} MB, and {whole:.0f} MB with the bots' worker")


async def measure(servers, options):
    rivals = {}
    for name, (kind, port, pid) in servers.items():
        rivals[name] = await asyncio.gather(*(kind().open(port) for _ in range(options.tables))), pid
    gc.disable()  # this program's own pauses would count as the server's
    await compare(rivals, options.turns)
    *others, (tables, pid) = rivals.values()
    await asyncio.gather(*(player.close() for players, _ in others for player in players))
    await asyncio.sleep(1)  # until those servers have stored that everyone left
    await paced(tables, pid, options.seconds)
    await asyncio.gather(*(table.close() for table in tables))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=300)
    parser.add_argument("--seconds", type=int, default=20, choices=range(1, 241), metavar="1..240")
    parser.add_argument("--turns", type=int, default=3, choices=range(1, 10), metavar="1..9")
    parser.add_argument("--stored", type=int, default=1000, help="a multiple of 100")
    parser.add_argument("--postgresql", action="store_true")
    options = parser.parse_args()
    limits = {"tables_an_hour": 100_000, "sockets_a_client": 10_000}  # here, all players are one client
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        postgres = stack.enter_context(Postgres(fsync=True)) if options.postgresql else None
        servers = {"bare endpoint": (Row, *stack.enter_context(bare(folder)))}
        for stored in (options.stored, 10 * options.stored):
            url = postgres and postgres.new_database()
            server = stack.enter_context(Server(folder / str(stored), url, limits=limits, warm_up=True))
            size = store_evenings(server, stored)
            servers[f"{stored} evenings stored"] = (Table, server.port, server.process.pid)
        print(f"a stored evening of six rounds takes {size / 1000:.0f} KB")
        print(f"an idle server takes {megabytes(server.process.pid)[0]:.0f} MB")
        uvloop.run(measure(servers, options))


if __name__ == "__main__":
    main()
