"""People at a running server, as its API sees them."""

import itertools
import json
import re
import time
from random import Random

import httpx
from websockets.sync.client import connect

_commands = itertools.count()
_NO_TLS = {"verify": False, "trust_env": False}  # loading the certificates would take longer than most tests


def client(server):
    return httpx.Client(base_url=server.url, timeout=60, **_NO_TLS)


def reason(response, status):
    assert response.status_code == status, response.text
    error = response.json()["error"]
    assert {"kind", "reason", "action", "message"} <= set(error)
    return error["reason"]


def without_ids(text, table):
    """Two tables differ in their id, and in the commitment to a deal that is still to come."""
    return re.sub(r'"commitment":"[0-9a-f]{64}"', "COMMITMENT", text.replace(table, "TABLE"))


def until(look, seconds=60):
    """The first thing that `look` returns that is true."""
    give_up = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.01)
    return found


def socket(http, table, headers=None, query="", **options):
    url = f"ws://127.0.0.1:{http.base_url.port}/api/tables/{table}/live{query}"
    return connect(
        url, additional_headers=headers, proxy=None, open_timeout=60, **{"max_queue": None} | options
    )


def heard(live, wanted=lambda _: True):
    """The next snapshot on this socket that is `wanted`."""
    while not wanted(snapshot := json.loads(live.recv(60))):
        pass
    return snapshot


class Guest:
    def __init__(self, http, ticket):
        self.http, self.ticket = http, ticket
        self.table, self.seat, self.token = ticket["table"], ticket["seat"], ticket["token"]
        self.headers = {"Authorization": f"Bearer {self.token}"}

    def via(self, http):
        return Guest(http, self.ticket)

    def ask(self, method, path="", body=None):
        return self.http.request(method, f"/api/tables/{self.table}{path}", json=body, headers=self.headers)

    def look(self):
        return self.ask("GET").raise_for_status().json()

    def wait(self, wanted):
        return until(lambda: wanted(snapshot := self.look()) and snapshot)

    def send(self, action, version=None, command_id=None):
        body = {
            "command_id": command_id or f"c{next(_commands)}",
            "expected_version": self.look()["version"] if version is None else version,
            "action": action,
        }
        return self.ask("POST", "/actions", body)

    def do(self, action, version=None, command_id=None):
        response = self.send(action, version, command_id)
        assert response.status_code == 200, response.text
        return response.json()

    def records(self):
        return [json.loads(line) for line in self.ask("GET", "/record").raise_for_status().text.splitlines()]

    def socket(self, **options):
        return socket(self.http, self.table, self.headers, **options)


def seated(response, http):
    assert response.status_code == 201, response.text
    return Guest(http, response.json())


def open_table(http, seats=("human", "human", "human"), rounds=1, name="Anna", **more):
    body = {"name": name, "seats": list(seats), "rounds": rounds, **more}
    return seated(http.post("/api/tables", json=body), http)


def join(http, table, name):
    return seated(http.post(f"/api/tables/{table}/seats", json={"name": name}), http)


def three(http, **more):
    anna = open_table(http, **more)
    return anna, join(http, anna.table, "Bert"), join(http, anna.table, "Cyril")


def play(guests, stop=lambda snapshot: snapshot["finished"], seed=0):
    """Random legal actions for these people, who never pass, until `stop` holds for one of them."""
    rng = Random(seed)

    def move():
        for guest in guests:
            snapshot = guest.look()
            while not stop(snapshot) and (legal := [a for a in snapshot["legal"] if a != "pass"]):
                answer = guest.send(rng.choice(legal), snapshot["version"])
                # Where the table is about to pass, it may be faster.
                late = answer.status_code == 409 and snapshot["pass_in"] is not None
                snapshot = guest.look() if late else answer.raise_for_status().json()
            if stop(snapshot):
                return snapshot
        return None

    return until(move, 120)
