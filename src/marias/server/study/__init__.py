"""The routes for learning the game."""

from fastapi import APIRouter

from marias.server.api.common import FAILURES
from marias.server.study import (
    board,
    boards,
    challenges,
    hints,
    lessons,
    paper,
    pictures,
    puzzles,
    records,
    statistics,
    uploads,
)

router = APIRouter(prefix="/api", tags=["study"], responses=FAILURES)
for routes in (
    board,
    boards,
    challenges,
    uploads,
    records,
    lessons,
    paper,
    pictures,
    hints,
    statistics,
    puzzles,
):
    router.include_router(routes.router)
