"""Reviews. One is asked for with the whole record, so it cannot show a card that the caller did not know."""

from fastapi import APIRouter
from pydantic import Field

from marias.records import Json
from marias.server.api.common import Anyone
from marias.server.study.records import WithRecord
from marias.server.study.tutor import TheTutor

router = APIRouter()


class ReviewRequest(WithRecord):
    seat: int = Field(ge=0, le=2)


@router.post("/reviews")
async def review(body: ReviewRequest, caller: Anyone, tutor: TheTutor) -> Json:
    """The review as far as it has come. Repeat the request until it is `done`."""
    return {"seat": body.seat, **await tutor.review(body.round_over(), body.seat, caller.client)}
