"""How a player has done over the evenings."""

from fastapi import APIRouter
from typing_extensions import TypedDict

from marias.server.api.common import Anyone
from marias.storage.statistics import PastRound, Played, past_rounds

router = APIRouter(prefix="/statistics")

LATEST_ROUNDS = 1000


class Wins(TypedDict):
    rounds: int
    won: int


class Statistics(TypedDict):
    declarer: Wins
    defender: Wins
    unreviewed: int
    rounds: list[PastRound]


@router.get("")
async def statistics(caller: Anyone) -> Statistics:
    past = await caller.db.read(past_rounds, caller.store.database, caller.player(), LATEST_ROUNDS)

    def wins(role: str) -> Wins:
        won = [one["won"] for one in past if one["role"] == role]
        return {"rounds": len(won), "won": sum(won)}

    unreviewed = sum(one["needs_review"] for one in past)
    return Statistics(
        declarer=wins("declarer"), defender=wins("defender"), unreviewed=unreviewed, rounds=past[::-1]
    )


@router.post("")
async def review_another(caller: Anyone) -> Statistics:
    """The same, and work starts on the latest round that has no review by today's method."""
    figures = await statistics(caller)
    if latest := next((one for one in reversed(figures["rounds"]) if one["needs_review"]), None):
        caller.services.follow_up.add(Played(latest["table"], latest["number"], latest["chair"]))
    return figures
