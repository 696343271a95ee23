"""Stepping through a record, reviewing it and sharing it.

Each is asked for with the whole record, so none can show a card that the caller did not know.
"""

from contextlib import suppress
from typing import Any

from fastapi import APIRouter
from pydantic import Field
from typing_extensions import TypedDict

from marias.analysis.review import Review
from marias.analysis.steps import StepJson, write_steps
from marias.records import read_names, read_record, write_record
from marias.records.company import company
from marias.records.shapes import RecordJson
from marias.rules import Round
from marias.server.api.common import Anyone
from marias.server.api.shapes import Body
from marias.storage import UnavailableError
from marias.tables.errors import TableError
from marias.tables.keys import ID

router = APIRouter()


class WithRecord(Body):
    record: dict[str, Any]

    def round_over(self) -> Round:
        state = read_record(self.record)
        if state.turn is not None:
            raise TableError("live_round")
        return state


class ReviewRequest(WithRecord):
    seat: int = Field(ge=0, le=2)


class SeatReview(Review):
    seat: int


class Steps(TypedDict):
    over: bool
    names: list[str] | None
    steps: list[StepJson]


class SharedDeal(TypedDict):
    id: str
    record: RecordJson


@router.post("/steps")
async def steps(body: WithRecord) -> Steps:
    """The round before each action and after the last, with open cards."""
    state = read_record(body.record)
    return {"over": state.turn is None, "names": read_names(body.record), "steps": write_steps(state)}


@router.post("/reviews")
async def review(body: ReviewRequest, caller: Anyone) -> SeatReview:
    """The review as far as it has come. Repeat the request until it is `done`."""
    return {
        "seat": body.seat,
        **await caller.services.analyses.review(body.round_over(), body.seat, caller.client),
    }


@router.post("/deals", status_code=201)
async def share(body: WithRecord, caller: Anyone) -> dict[str, str]:
    """Keeps a round that is over, for whoever is given the id."""
    record = write_record(body.round_over()) | company(body.record)
    caller.services.new_deals.spend(caller.client)
    return {"id": await caller.db.write(caller.services.study.share, record, caller.settings.limits.deals)}


@router.get("/deals/{deal}")
async def shared(deal: str, caller: Anyone) -> SharedDeal:
    study = caller.services.study
    record, due = await caller.db.read(study.deal, deal) if ID.fullmatch(deal) else (None, False)
    if record is None:
        raise TableError("no_such_deal")
    if due:
        with suppress(UnavailableError):  # a full disk can still be read
            await caller.db.write(study.renew_deal, deal)
    return {"id": deal, "record": record | company(record)}
