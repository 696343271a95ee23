"""The routes for learning the game."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI

from marias.server.api.common import FAILURES
from marias.server.study import hints, lessons, paper, puzzles, records, reviews, statistics
from marias.server.study.tutor import Tutor


@asynccontextmanager
async def _running(app: FastAPI) -> AsyncIterator[None]:
    app.state.tutor = tutor = Tutor(app.state.house)
    try:
        yield
    finally:
        await tutor.close()


router = APIRouter(prefix="/api", tags=["study"], responses=FAILURES, lifespan=_running)
for routes in (records, lessons, paper, hints, reviews, statistics, puzzles):
    router.include_router(routes.router)
