"""The time of one player's statistics for 1,000 reviewed rounds over HTTP, in short and in long evenings.

    python -m benchmarks.statistics

It is a folder because a statistics.py would hide the standard module from the scripts beside it.
"""

import tempfile
import time
from contextlib import closing
from dataclasses import replace
from statistics import median

from marias.storage import Store, Write
from marias.storage.statistics import Played, keep_study
from marias.tables.keys import Keys, fingerprint
from tests.server.guests import client
from tests.support.server import Server
from tests.tables.company import full_table, steps


def store_evenings(store: Store, player: str, evenings: int, rounds: int) -> None:
    table = full_table(rounds=rounds).with_sitter(0, keys=Keys("token", player))
    ends = [made.table for before, made in steps(table) if made.table.evening != before.evening]
    for number in range(evenings):
        before = None
        for revision, end in enumerate(ends):
            after = replace(end, id=f"{rounds}-{number}", revision=revision, updated=number)
            store.save([Write(before, after)])
            keep_study(store.database, Played(after.id, revision + 1, 0), {"bidding": 2.5, "middle": 7.25})
            before = after


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        for evenings, rounds in ((1000, 1), (11, 99)):
            with closing(Store(server.database)) as store, client(server) as http:
                http.post("/api/player")
                store_evenings(store, fingerprint(http.cookies["marias_player"]), evenings, rounds)
                times = []
                for _ in range(21):
                    began = time.perf_counter()
                    answer = http.get("/api/statistics")
                    times.append(1000 * (time.perf_counter() - began))
                assert len(answer.json()["rounds"]) == 1000
            print(
                f"{evenings} evenings of {rounds}: median {median(times):.0f} ms, worst {max(times):.0f} ms"
            )
