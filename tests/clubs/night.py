"""Tournaments without a server."""

from marias.clubs import entrants
from marias.clubs.tournament import Result, Sitting, SittingTable, Tournament
from marias.server.tournaments.organiser import NewTerms


def entered(names, **terms):
    """Each name is also the player who has claimed it."""
    tournament = Tournament(
        "T" * 22, "secret", 0, NewTerms(name="Cup", **terms).read(), organiser="organiser"
    )
    for name in names:
        tournament = entrants.join(tournament, name, name)
    return tournament


def played(*sittings, **terms):
    """Each sitting gives the scores by name, as if all sat at one table."""
    names = list(dict.fromkeys(name for scores in sittings for name in scores))
    tournament = entered(names, **terms)
    for number, scores in enumerate(sittings, 1):
        seated = tuple(names.index(name) + 1 for name in scores)
        table = SittingTable(seated, False, result=Result(tuple(scores.values()), final=True))
        tournament.sittings[number] = Sitting({1: table}, ends=0, closed=True)
    return tournament
