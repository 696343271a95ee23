"""The organiser's steps: the terms, and each sitting's draw, start and close. And the tables' results."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from random import Random

from marias.clubs import seating
from marias.clubs.errors import ClubError
from marias.clubs.standings import standings
from marias.clubs.tournament import Correction, Result, Sitting, SittingTable, Terms, Tournament

MAX_CORRECTIONS = 1000


def set_terms(tournament: Tournament, terms: Terms) -> Tournament:
    """Fewer sittings end a tournament early, and more take a finished one up again."""
    old, started = tournament.terms, len(tournament.started)
    if started and (terms.rules, terms.stake) != (old.rules, old.stake):
        raise ClubError("rules_fixed")
    if terms.sittings < started:
        raise ClubError("too_few_sittings", started=started)
    kept = {number: sitting for number, sitting in tournament.sittings.items() if number <= terms.sittings}
    return replace(tournament, terms=terms, sittings=kept)


def draw(tournament: Tournament, number: int, rng: Random) -> Tournament:
    """Those with real cards and those online are drawn apart. Until the sitting starts, it can be redrawn."""
    terms, started = tournament.terms, tournament.started.values()
    if number != len(started) + 1 or number > terms.sittings or any(sitting.running for sitting in started):
        raise ClubError("not_next_sitting")
    by_rank = terms.last_by_rank and 1 < number == terms.sittings
    by_lot = max(1, terms.sittings - terms.last_by_rank - len(started))
    past = [table.entrants for sitting in started for table in sitting.tables.values()]
    places = {row.entrant: row.place for row in standings(tournament)}
    tables = []
    for online in (False, True):
        field = [n for n, one in tournament.entrants.items() if one.present and one.online == online]
        if not seating.can_seat(len(field)):
            raise ClubError("cannot_seat_online" if online else "cannot_seat", players=len(field))
        if by_rank:
            field.sort(key=lambda entrant: (places.get(entrant, len(places) + 1), rng.random()))
        plan = seating.by_rank(field, rng) if by_rank else seating.draw(field, past, by_lot, rng)
        tables += [SittingTable(entrants, online) for entrants in plan]
    if not tables:
        raise ClubError("cannot_seat", players=0)
    sitting = Sitting(dict(enumerate(tables, 1)), by_rank)
    return replace(tournament, sittings=tournament.sittings | {number: sitting})


def start(
    tournament: Tournament, number: int, now: float, new_id: Callable[[], str], deals: str
) -> Tournament:
    """`deals` is kept if the sitting is duplicate, which takes two online tables."""
    sitting, entrants = tournament.sitting(number), tournament.entrants
    if sitting.ends is not None:
        return tournament
    seats = [(entrant, table.online) for table in sitting.tables.values() for entrant in table.entrants]
    if moved := [n for n, online in seats if not entrants[n].present or entrants[n].online != online]:
        raise ClubError("draw_outdated", names=_some(entrants[n].name for n in moved))
    # Otherwise a player could claim a second name, and see another hand.
    if unclaimed := [n for n, online in seats if online and n not in tournament.players]:
        raise ClubError("not_joined", names=_some(entrants[n].name for n in unclaimed))
    tables = {
        n: replace(table, live=new_id()) if table.online else table for n, table in sitting.tables.items()
    }
    duplicate = tournament.terms.duplicate and sum(table.online for table in tables.values()) > 1
    ends = now + 60 * tournament.terms.minutes
    return tournament.with_sitting(number, tables=tables, deals=deals if duplicate else None, ends=ends)


def set_clock(tournament: Tournament, number: int, ends: float, stop: bool) -> Tournament:
    if not (sitting := tournament.sitting(number)).running:
        raise ClubError("not_running")
    return tournament.with_sitting(number, ends=ends, stopped=sitting.stopped or stop)


def close(tournament: Tournament, number: int) -> Tournament:
    """A sheet that has not been handed in counts as it stands."""
    sitting = tournament.sitting(number)
    if sitting.ends is None:
        raise ClubError("not_running")
    if missing := [n for n, table in sitting.tables.items() if not table.online and not table.result.scores]:
        raise ClubError("results_missing", tables=_some(map(str, missing)))
    if playing := [n for n, table in sitting.tables.items() if table.online and not table.result.final]:
        raise ClubError("still_playing", tables=_some(map(str, playing)))
    tables = {n: replace(t, result=replace(t.result, final=True)) for n, t in sitting.tables.items()}
    return tournament.with_sitting(number, tables=tables, closed=True)


def call_off(tournament: Tournament) -> Tournament:
    """Close the latest sitting as it stands."""
    return tournament.with_sitting(len(tournament.started), closed=True) if tournament.started else tournament


def with_online_results(tournament: Tournament, results: Mapping[str, Result]) -> Tournament:
    """By the ids of the running sitting's tables. What the organiser has entered for a table stands."""
    number, lost = len(tournament.started), Result(final=True)
    tables = {
        n: replace(table, result=results.get(table.live, lost)) if table.live and not table.version else table
        for n, table in tournament.sittings[number].tables.items()
    }
    return tournament.with_sitting(number, tables=tables)


def enter(
    tournament: Tournament,
    place: tuple[int, int],
    player: str,
    result: Result,
    version: int,
    note: str,
    now: float,
) -> Tournament:
    """A table's players write until they hand in. The organiser may always, and then it is a correction."""
    sitting, table = tournament.sitting(place[0]), tournament.table(*place)
    sits_here = not table.online and not set(table.entrants).isdisjoint(tournament.claimed_by(player))
    if not sits_here and player != tournament.organiser:
        raise ClubError("not_your_table")
    if sitting.ends is None:
        raise ClubError("not_running")
    if result == table.result:  # sent again, after a lost answer
        return tournament
    if table.result.final and player != tournament.organiser:
        raise ClubError("handed_in")
    if version != table.version:
        raise ClubError("stale_sheet")
    corrections = tournament.corrections
    if table.result.final or table.online or not (sits_here or _only_adds(table.result, result)):
        if len(corrections) >= MAX_CORRECTIONS:
            raise ClubError("too_many_corrections", limit=MAX_CORRECTIONS)
        corrections += (Correction(*place, table.result.scores, result.scores, note, now),)
    result = replace(result, final=result.final or table.result.final)
    tables = sitting.tables | {place[1]: replace(table, result=result, version=version + 1)}
    return replace(tournament.with_sitting(place[0], tables=tables), corrections=corrections)


def _only_adds(old: Result, new: Result) -> bool:
    if not (old.scores and old.sheet and new.sheet):
        return old.scores is None
    return bool(old.sheet == new.sheet | {"lines": new.sheet["lines"][: old.rounds]})


def _some(names: Iterable[str], most: int = 10) -> str:
    listed = list(names)
    return ", ".join(listed[:most]) + ("…" if len(listed) > most else "")
