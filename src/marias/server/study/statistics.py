"""How a player has done over the evenings."""

from datetime import UTC, datetime

from fastapi import APIRouter

from marias.records import Json, read_record
from marias.server.api.common import Anyone, Caller
from marias.server.study.tutor import TheTutor, Tutor
from marias.storage.study import PastRound
from marias.tables.errors import TableError

router = APIRouter(prefix="/statistics")

LATEST_ROUNDS = 1000


@router.get("")
async def statistics(caller: Anyone, tutor: TheTutor) -> Json:
    return _figures(await _past_rounds(caller, tutor))


@router.post("")
async def review_another(caller: Anyone, tutor: TheTutor) -> Json:
    """The same, and work starts on the latest round that has no review."""
    past = await _past_rounds(caller, tutor)
    if wanting := next((one for one in past if one.given_away is None), None):
        await tutor.review(read_record(wanting.record), wanting.seat, caller.client)
    return _figures(past)


async def _past_rounds(caller: Caller, tutor: Tutor) -> list[PastRound]:
    if not caller.player:
        raise TableError("no_credentials")
    return await caller.house.ledger.read(tutor.shelf.past_rounds, caller.player, LATEST_ROUNDS)


def _figures(past: list[PastRound]) -> Json:
    rounds = [_round(one) for one in reversed(past)]
    outcomes = {role: [r["won"] for r in rounds if r["role"] == role] for role in ("declarer", "defender")}
    return {
        **{role: {"rounds": len(won), "won": sum(won)} for role, won in outcomes.items()},
        "unreviewed": sum(one.given_away is None for one in past),
        "rounds": rounds,
    }


def _round(past: PastRound) -> Json:
    result = past.table.evening.sheet[past.number - 1]
    declared = result.declarer == past.seat
    return {
        "table": past.table.id,
        "number": past.number,
        "seat": past.seat,
        "updated": datetime.fromtimestamp(past.table.updated, UTC).isoformat(timespec="seconds"),
        "scoring": past.table.options.rules.scoring.value,
        "role": "declarer" if declared else "defender",
        "won": result.declarer_won == declared,
        "given_away": past.given_away,
    }
