"""What a server says about itself."""

from dataclasses import fields
from enum import Enum

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from typing_extensions import TypedDict

from marias.bots import DEFAULT_LEVEL, FOR_PEOPLE, levels_for
from marias.rules import GAMES, Game
from marias.search.games import has_evaluator
from marias.server.api.common import FAILURES, Anyone
from marias.server.api.shapes import CLOCK_SECONDS, MAX_ROUNDS
from marias.tables.phrases import PHRASES
from marias.tables.seating import MAX_NAME
from marias.tables.table import default_level

router = APIRouter(tags=["about"], responses=FAILURES)


class GameOffer(TypedDict):
    game: str
    options: dict[str, list[str | bool]]
    levels: list[str]
    default_level: str
    hints: bool
    reviews: bool
    stakes: bool
    rounds_multiple_with_four: bool


class ServerOptions(TypedDict):
    games: list[GameOffer]
    levels: tuple[str, ...]
    default_level: str
    address: str | None
    phrases: tuple[str, ...]
    limits: dict[str, int | float]


@router.get("/api/health")
async def health(caller: Anyone) -> dict[str, str]:
    await caller.db.check()
    return {"status": "ok"}


@router.get("/api/options")
async def options(caller: Anyone) -> ServerOptions:
    settings = caller.settings
    return {
        "games": list(map(_offer, GAMES.values())),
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
            "import_bytes": settings.limits.import_bytes,
            "absent_seconds": settings.patience.absent,
            "idle_seconds": settings.patience.idle,
        },
    }


@router.get("/metrics", include_in_schema=False)
async def metrics() -> Response:
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)


def _offer(rules: Game) -> GameOffer:
    return {
        "game": rules.game,
        "options": {one.name: _values(getattr(rules, one.name)) for one in fields(rules) if one.init},
        "levels": [level for level in FOR_PEOPLE if level in levels_for(rules)],
        "default_level": default_level(rules),
        "hints": has_evaluator(rules),
        "reviews": has_evaluator(rules),
        "stakes": rules.dealer_scores,
        "rounds_multiple_with_four": not rules.dealer_scores,
    }


def _values(default: bool | Enum) -> list[str | bool]:
    """Of an option, the default first."""
    if isinstance(default, bool):
        return [default, not default]
    return [one.value for one in dict.fromkeys([default, *type(default)])]
