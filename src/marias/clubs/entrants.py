"""Entering a tournament, claiming a name in it, and leaving."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from marias.clubs.errors import ClubError
from marias.clubs.tournament import MAX_ENTRANTS, Entrant, Tournament


def add(tournament: Tournament, names: Sequence[str]) -> Tournament:
    """Latecomers are seated at the next draw."""
    if len(tournament.entrants) + len(names) > MAX_ENTRANTS:
        raise ClubError("too_many_entrants", limit=MAX_ENTRANTS)
    first = max(tournament.entrants, default=0) + 1
    new = {number: Entrant(name, tournament.terms.online) for number, name in enumerate(names, first)}
    return replace(tournament, entrants=tournament.entrants | new)


def change(tournament: Tournament, number: int, **changes: Any) -> Tournament:
    changed = replace(tournament.entrant(number), **changes)
    return replace(tournament, entrants=tournament.entrants | {number: changed})


def remove(tournament: Tournament, number: int) -> Tournament:
    """Only somebody who has not played. A draw that seats them is void."""
    name = tournament.entrant(number).name
    if any(number in sitting.seated for sitting in tournament.started.values()):
        raise ClubError("has_played", name=name)
    return replace(
        release(tournament, number),
        entrants={other: entrant for other, entrant in tournament.entrants.items() if other != number},
        sittings={at: sitting for at, sitting in tournament.sittings.items() if number not in sitting.seated},
    )


def claim(tournament: Tournament, number: int, player: str) -> Tournament:
    name = tournament.entrant(number).name
    if tournament.players.get(number, player) != player:
        raise ClubError("name_claimed", name=name)
    if (own := tournament.claimed_by(player)) and number not in own:
        raise ClubError("already_entered", name=tournament.entrants[own[0]].name)
    return replace(tournament, players=tournament.players | {number: player})


def join(tournament: Tournament, name: str, player: str) -> Tournament:
    """A player adds their own name."""
    if not tournament.terms.joining or tournament.finished:
        raise ClubError("joining_closed")
    entered = add(tournament, [name])
    return claim(entered, max(entered.entrants), player)


def release(tournament: Tournament, number: int) -> Tournament:
    """So that another phone can claim the name."""
    return replace(
        tournament, players={other: p for other, p in tournament.players.items() if other != number}
    )
