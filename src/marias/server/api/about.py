"""What a server says about itself."""

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from marias.bots import DEFAULT_LEVEL, FOR_PEOPLE
from marias.records import Json
from marias.server.api.common import FAILURES, Anyone
from marias.server.api.shapes import CLOCK_SECONDS, MAX_ROUNDS
from marias.tables.phrases import PHRASES
from marias.tables.seating import MAX_NAME

router = APIRouter(tags=["about"], responses=FAILURES)


@router.get("/api/health")
async def health(caller: Anyone) -> Json:
    await caller.house.ledger.check()
    return {"status": "ok"}


@router.get("/api/options")
async def options(caller: Anyone) -> Json:
    settings = caller.settings
    return {
        "levels": FOR_PEOPLE,
        "default_level": DEFAULT_LEVEL,
        "address": settings.address,
        "phrases": PHRASES,
        "limits": {
            "name": MAX_NAME,
            "rounds": MAX_ROUNDS,
            "clock_min": CLOCK_SECONDS[0],
            "clock_max": CLOCK_SECONDS[1],
            "body_bytes": settings.limits.body_bytes,
            "absent_seconds": settings.patience.absent,
            "idle_seconds": settings.patience.idle,
        },
    }


@router.get("/metrics", include_in_schema=False)
async def metrics() -> Response:
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)
