"""What the routes of tournaments share."""

import time
from collections.abc import Callable

import orjson
from fastapi import Response

from marias.clubs.tournament import Tournament
from marias.hosting.tournaments import LiveTournament
from marias.server.api.common import Caller
from marias.tables.seating import refuse_same_names


def view_of(live: LiveTournament) -> bytes:
    return orjson.dumps({**(live.sent or live.publish()), "now": time.time()})


def answer(live: LiveTournament, status: int = 200) -> Response:
    return Response(view_of(live), status, media_type="application/json")


async def change(
    caller: Caller, tournament: str, step: Callable[[Tournament, float], Tournament]
) -> Response:
    """`step` must check the caller's right. Answers with the view."""
    caller.services.tournament_changes.spend(caller.client)
    return answer(await caller.services.tournaments.change(tournament, step))


def with_unlike_names(tournament: Tournament) -> Tournament:
    refuse_same_names(entrant.name for entrant in tournament.entrants.values())
    return tournament
