"""Tables without a server: the test sets the time."""

from dataclasses import replace
from random import Random

import pytest

from marias.rules import Evening, legal_actions
from marias.rules.games.rulebook import Rules
from marias.tables import dealing
from marias.tables.keys import Keys, new_table_id
from marias.tables.passes import pass_time
from marias.tables.plans import arrange
from marias.tables.play import Command, act
from marias.tables.seating import open_table, sit_down
from marias.tables.table import Deals, Options, Plan, Sitter

SEDMA = Rules(sedma=True)
DEALS = Deals("deals", "bots")
KEYS = [Keys(f"token {seat}", f"player {seat}") for seat in range(4)]


@pytest.fixture(autouse=True)
def same_shuffle(monkeypatch):
    monkeypatch.setattr(dealing, "new_seed", lambda: "1" * 64)


def full_table(seats=("human", "human", "human"), rounds=2, clock=None, now=0, rules=SEDMA):
    host = seats.index("human")
    table = open_table(seats, "Anna", KEYS[host], Options(rules, clock), rounds, now)
    for seat in range(host + 1, len(seats)):
        if seats[seat] == "human":
            table = sit_down(table, f"Gäst {seat}", KEYS[seat], now)
    return table


def planned(evening=None, rules=SEDMA, deals=DEALS, **plan):
    evening = evening or Evening(2)
    sitters = [Sitter(f"Gäst {chair}", keys=KEYS[chair]) for chair in range(evening.chairs)]
    return arrange(
        new_table_id(), sitters, Options(rules, hints=True), evening, Plan("owner", deals, **plan), 0
    )


def step(table, seat, action, now=0, command_id=None):
    """With the next revision, as the server would store it."""
    made = act(table, seat, Command(command_id or f"c{table.version}", table.version, action), now)
    return made._replace(table=replace(made.table, revision=table.revision + 1))


def steps(table, seed=0):
    """Random actions of the people to the end of the evening: each table, with the step that follows it."""
    rng = Random(seed)
    while not table.finished:
        action = "ready" if table.between_rounds else str(rng.choice(legal_actions(table.round)))
        made = step(table, table.awaited[0], action, pass_time(table) or 0)
        made = made._replace(table=replace(made.table, waiting_since=0))
        yield table, made
        table = made.table


def until(table, wanted):
    return next(made.table for _, made in steps(table) if wanted(made.table))
