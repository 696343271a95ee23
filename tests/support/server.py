"""A real server in a process of its own, on loopback, that a test can kill and restart.

    with Server(tmp_path) as server:
        server.deal(record)          # the next shuffle gives that record's cards
        page.goto(server.url)
        server.kill(); server.start()

Run as a module, this file is that process: the product's application, with prepared deals for a shuffle.
"""

import json
import logging
import multiprocessing
import os
import signal
import socket
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

ROOT = Path(__file__).parent.parent.parent
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Server:
    """Keywords are the fields of `Settings`, with `limits` and `patience` as dicts."""

    def __init__(self, folder, database=None, **settings):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.database = database or f"sqlite:///{self.folder / 'marias.db'}"
        self.settings = {"pacing": False, "warm_up": False, "workers": 1, "follow_up": False, **settings}
        self.process = None
        # Bound and never listening, so that no other test is given this port while the server is down.
        self._reserved = _bound(0)
        self.port = self._reserved.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self._deals = self.folder / f"deals-{self.port}"
        self._deals.mkdir(exist_ok=True)
        self._log = self.folder / f"server-{self.port}.log"

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.close()
            raise

    def __exit__(self, *_):
        self.close()

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8")

    def deal(self, *records):
        """Queue the hands and talon of each round record for the next shuffles, at whichever table.

        Its dealer and actions are not used: seat 2 deals first. After the queue, shuffles are random.
        """
        for record in records:
            draft = self._deals / "draft"
            draft.write_text(json.dumps({"hands": record["hands"], "talon": record["talon"]}))
            draft.rename(self._deals / f"{time.monotonic_ns():020}.json")

    def forget_deals(self):
        for path in self._deals.glob("*.json"):
            path.unlink()

    def start(self, wait=True):
        """Start, or start again on the same port and database."""
        plan = {"port": self.port, "deals": str(self._deals), "database": self.database, **self.settings}
        self.process = self._launch(plan)
        return self.wait() if wait else self

    def _launch(self, plan):
        command = [sys.executable, "-m", "tests.support.server", json.dumps(plan)]
        with self._log.open("ab") as log:
            return subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=log, stderr=log)

    def _alive(self):
        return self.process.poll() is None

    def wait(self):
        give_up = time.monotonic() + 90
        while self._alive() and time.monotonic() < give_up:
            try:
                with _DIRECT.open(f"{self.url}/api/health", timeout=10):
                    return self
            except OSError:
                time.sleep(0.05)
        raise RuntimeError(f"the server did not start:\n{self.log}")

    def kill(self):
        """SIGKILL."""
        return self._end(signal.SIGKILL)

    def stop(self):
        """SIGTERM, a clean shutdown. Returns the exit status."""
        return self._end(signal.SIGTERM)

    def restart(self):
        self.kill()
        return self.start()

    def close(self):
        if self.process:
            self.kill()
        self._reserved.close()

    def _end(self, how):
        self.process.send_signal(how)
        status = self.process.wait(60)
        self.process.stdin.close()
        return status


class ForkedServer(Server):
    """For many restarts: each process is forked from one that has done the imports, and nothing else."""

    def _launch(self, plan):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(_IMPORTS)
        self._log.touch()
        process = context.Process(target=_forked, args=(plan, self._log))
        process.start()
        return process

    def _alive(self):
        return self.process.is_alive()

    def _end(self, how):
        if self._alive():
            os.kill(self.process.pid, how)
        self.process.join(60)
        return self.process.exitcode


# What a server needs, and what each fork would otherwise import with the main module.
_IMPORTS = ["marias.server.app", "marias.server.run", "psycopg", "sqlalchemy.dialects.postgresql"]
_IMPORTS += ["uvicorn.protocols.websockets.auto", "uvloop", "httpx", "pytest", "websockets.sync.client"]


def _forked(plan, log):
    os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND), 2)
    _main(plan, multiprocessing.parent_process().join)


def _bound(port):
    listener = socket.socket()
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    listener.bind(("127.0.0.1", port))
    return listener


def _main(plan, wait_for_the_test):
    from threading import Thread

    from marias.hosting import logs, settings
    from marias.records import parse_card
    from marias.rules import Deal
    from marias.server.app import create_app
    from marias.server.run import run
    from marias.storage import Store
    from marias.tables import dealing
    from marias.tables.absence import Patience

    def end_with_the_test():
        wait_for_the_test()
        os._exit(1)

    Thread(target=end_with_the_test, daemon=True).start()
    deals, port = Path(plan.pop("deals")), plan.pop("port")

    shuffled = dealing.next_deal

    def next_deal(table):
        if table.deals or (first := min(deals.glob("*.json"), default=None)) is None:
            return shuffled(table)
        cards = json.loads(first.read_text())
        first.unlink()
        hands = tuple(tuple(map(parse_card, hand)) for hand in cards["hands"])
        return Deal(hands, tuple(map(parse_card, cards["talon"]))), None

    dealing.next_deal = next_deal

    limits, patience = settings.Limits(**plan.pop("limits", {})), Patience(**plan.pop("patience", {}))
    logs.set_up(logging.INFO)
    chosen = settings.Settings(**plan, limits=limits, patience=patience)
    run(create_app(chosen, Store(chosen.database)), _bound(port), limits)


if __name__ == "__main__":
    _main(json.loads(sys.argv[1]), lambda: os.read(0, 1))
