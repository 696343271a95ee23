"""Tables that other code opens, steers and follows. Each change may be repeated without harm."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeAlias

from marias.records import texts
from marias.rules import Deal, Evening
from marias.tables import dealing
from marias.tables.errors import TableError
from marias.tables.play import deal_if_all_set, stop_if_late
from marias.tables.seating import bot_sitter
from marias.tables.table import Deals, Options, Plan, Sitter, Table

Progress: TypeAlias = tuple[int, bool]
"""How many rounds are on the sheet, and whether the evening is over."""


def new_deals(given: Sequence[Deal] = ()) -> Deals:
    packs = tuple(" ".join(texts(sum(deal.hands, ()) + deal.talon)) for deal in given)
    return Deals(dealing.new_seed(), dealing.new_seed(), packs)


def read_deals(text: str) -> Deals:
    """From `json.dumps(deals)`."""
    seed, bot_seed, packs = json.loads(text)
    return Deals(seed, bot_seed, tuple(packs))


def arrange(
    table_id: str, sitters: Sequence[Sitter], options: Options, evening: Evening, plan: Plan, now: float
) -> Table:
    """With the first deal on the table. The names must be tidy."""
    seated = tuple(s if s.person else bot_sitter(s.bot, options.rules) for s in sitters)
    host = next((chair for chair, sitter in enumerate(seated) if sitter.person), None)
    if host is None:
        raise TableError("no_person")
    table = Table(table_id, replace(options, hints=False), seated, host, evening, now, now, plan=plan)
    return deal_if_all_set(table, now)


def release(table: Table, _now: float) -> Table:
    """Unseal the rounds, past and to come."""
    return replace(table, plan=table.plan._replace(sealed=False)) if table.plan and table.sealed else table


def set_last_deal(table: Table, at: float | None, now: float) -> Table:
    if table.plan is None or table.finished or table.plan.last_deal_at == at:
        return table
    return stop_if_late(replace(table, plan=table.plan._replace(last_deal_at=at)), now)


def abandon(table: Table, now: float) -> Table:
    """Bots finish the deal in play, so that nobody escapes a lost one, and the evening ends with it."""
    if table.finished or table.abandoned:
        return table
    sitters = tuple(sitter._replace(stand_in=sitter.person) for sitter in table.sitters)
    return stop_if_late(replace(table, sitters=sitters, abandoned=True, waiting_since=now), now)


def progress(table: Table | None) -> Progress | None:
    """It changes with the first deal, and when a round or the evening ends."""
    return (len(table.evening.sheet), table.finished) if table and table.round else None


def score_changed(before: Table | None, after: Table) -> bool:
    return before is None or (progress(before), before.sealed) != (progress(after), after.sealed)
