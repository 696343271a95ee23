"""The routes of tournaments."""

from fastapi import APIRouter

from marias.server.api.common import FAILURES
from marias.server.tournaments import organiser, players, public

router = APIRouter(prefix="/api", tags=["tournaments"], responses=FAILURES)
for routes in (organiser, players, public):
    router.include_router(routes.router)
