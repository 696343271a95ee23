"""A sitting's online tables: what the tournament wants of them, and what they give it."""

from collections.abc import Mapping, Sequence

from marias.clubs.duplicate import Progress, duplicate_scores
from marias.clubs.sittings import with_online_results
from marias.clubs.tournament import Result, Sitting, SittingTable, Tournament, scores_of
from marias.records import read_rules
from marias.rules import Evening
from marias.tables import plans
from marias.tables.keys import Keys
from marias.tables.table import Options, Plan, Sitter, Table


def owner(tournament_id: str) -> str:
    return f"tournament/{tournament_id}"


def latest(tournament: Tournament) -> Sitting:
    """The last sitting that has started."""
    return tournament.sittings.get(len(tournament.started)) or Sitting({})


def opened(tournament: Tournament, place: SittingTable, pass_window: float, now: float) -> Table:
    assert place.live
    terms, sitting, link = tournament.terms, latest(tournament), f"/#/tournament/{tournament.id}/tables"
    sitters = [Sitter(tournament.entrants[entrant].name) for entrant in place.entrants]
    options = Options(
        read_rules(terms.rules), terms.clock, stake=terms.stake, pass_window=pass_window, link=link
    )
    # With four, each sits out every fourth round, and so needs more rounds to play as many.
    rounds = terms.rounds + (terms.rounds // 3 if len(sitters) == 4 and not sitting.deals else 0)
    deals = plans.read_deals(sitting.deals) if sitting.deals else None
    plan = Plan(owner=owner(tournament.id), deals=deals, sealed=bool(deals), last_deal_at=sitting.ends)
    table = plans.arrange(
        place.live, sitters, options, Evening(rounds, len(sitters) - 1, chairs=len(sitters)), plan, now
    )
    return steered(tournament, place, table, now)


def steered(tournament: Tournament, place: SittingTable, table: Table, now: float) -> Table:
    """The very same table, if it agrees with the tournament already."""
    sitting = latest(tournament)
    holders = [tournament.players.get(entrant) for entrant in place.entrants]
    for chair, player in enumerate(holders if sitting.running else ()):
        # Two players of one table who were merged keep one chair.
        table = table.with_sitter(chair, keys=Keys(player=None if player in holders[:chair] else player))
    table = plans.set_last_deal(table, sitting.ends, now)
    if sitting.stopped or sitting.closed or place.version:
        table = plans.abandon(table, now)
    return plans.release(table, now) if sitting.closed else table


def with_results(tournament: Tournament, tables: Mapping[str, Table]) -> Tournament:
    """While a sitting runs, its online results are read from the tables. Closing it stores them."""
    sitting = latest(tournament)
    if not sitting.running:
        return tournament
    played = list(tables.values())
    totals: Sequence[Sequence[float]] = [table.evening.totals for table in played]
    counted = None
    if sitting.deals:
        # Nobody waits for a table whose result the organiser has entered.
        entered = {place.live for place in sitting.tables.values() if place.version}
        progress = [Progress(t.evening, t.passed_out, t.finished or t.id in entered) for t in played]
        counted, totals = duplicate_scores(progress)
    results = {}
    for table, own in zip(played, totals, strict=True):
        rounds = len(table.evening.sheet)
        scores = scores_of(own, tournament.terms.stake) if (rounds if counted is None else counted) else None
        results[table.id] = Result(scores, rounds, table.finished)
    return with_online_results(tournament, results)
