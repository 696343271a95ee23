"""The routes of tournaments."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI

from marias.hosting.tournaments import Tournaments
from marias.server.api.common import FAILURES
from marias.server.tournaments import organiser, players, public


@asynccontextmanager
async def _running(app: FastAPI) -> AsyncIterator[None]:
    app.state.tournaments = Tournaments(app.state.services.tables, app.state.services.settings)
    app.state.tournaments.start()
    yield


router = APIRouter(prefix="/api", tags=["tournaments"], responses=FAILURES, lifespan=_running)
for routes in (organiser, players, public):
    router.include_router(routes.router)
