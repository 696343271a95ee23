"""The deals of the day, and challenges. Until a player has finished, no answer depends on the cards."""

import re
import time
from datetime import UTC, date, datetime
from typing import Annotated, Literal, TypeAlias

from fastapi import APIRouter
from typing_extensions import TypedDict

from marias.analysis.departure import Course, Departure, compare
from marias.clubs.standings import places
from marias.records import Json, read_record, write_record, write_rules
from marias.records.fields import write
from marias.records.shapes import RecordJson, Written
from marias.rules import GAMES
from marias.server.api.common import Anyone, Caller, Seated
from marias.server.api.shapes import Body, Name
from marias.storage import challenges as stored
from marias.storage.challenges import Try
from marias.storage.schema import DAY
from marias.tables import challenges
from marias.tables.challenges import Challenge
from marias.tables.errors import TableError
from marias.tables.seating import tidy_name
from marias.tables.snapshots import timestamp

SHOWN_PLACES = 50
SHOWN_TRIES = 20
_KEY = re.compile(r"[0-9a-z-]{1,60}")

Progress: TypeAlias = Literal["new", "playing", "finished"]


router = APIRouter()


class Entrant(Body):
    name: Name


class PlayedEvening(Body):
    table: str


class OwnTry(TypedDict):
    id: str
    game: str
    day: str | None
    started: str | None
    progress: Progress
    total: int | None


class Today(TypedDict):
    day: str
    seconds_left: int
    streak: int
    today: list[OwnTry]
    earlier: list[OwnTry]


class Placing(TypedDict):
    place: int
    name: str
    own: bool
    challenger: bool
    points: list[int]
    total: int


class Finishers(TypedDict):
    """All who have finished. `places` has the best of them, and always the caller and the challenger."""

    places: list[Placing]
    means: list[float]


class ChallengeState(TypedDict):
    id: str
    day: str | None
    challenger: str | None
    rules: Json
    rounds: int
    bots: tuple[str | None, ...]
    finishers: int
    progress: Progress | Literal["known"]
    table: str | None
    field: Finishers | None


class ExpertRound(TypedDict):
    record: RecordJson
    seating: tuple[int, ...]
    points: int
    course: Course | None
    departure: Annotated[Json, Written(Departure)] | None


class ExpertTry(TypedDict):
    done: bool
    rounds: list[ExpertRound]


@router.get("/daily")
async def daily(caller: Anyone) -> Today:
    """Today's deals of each game, and the caller's other tries."""
    now, tried = time.time(), await caller.read(stored.tries_of, caller.player())
    day = _day_at(now)
    today = {
        (key := challenges.daily_id(day, rules)): OwnTry(
            id=key, game=game, day=str(day), started=None, progress="new", total=None
        )
        for game, rules in GAMES.items()
    }
    on_time = {str(one.day) for one in tried if one.finished and one.day == str(_day_at(one.started))}
    return {
        "day": str(day),
        "seconds_left": round(DAY - now % DAY),
        "streak": challenges.streak(on_time, day),
        "today": [
            *(today | {one.challenge: _own_try(one) for one in tried if one.challenge in today}).values()
        ],
        "earlier": [_own_try(one) for one in tried if one.challenge not in today][:SHOWN_TRIES],
    }


@router.post("/challenges", status_code=201)
async def challenge_to(body: PlayedEvening, caller: Seated) -> dict[str, str]:
    """The `id` of the challenge to a finished evening's deals, from the caller's chair."""
    table, chair = await caller.look(body.table)
    assert chair is not None
    # A second challenge on the same deals would be a second try.
    if key := challenges.played_at(table):
        return {"id": key}
    records = await caller.db.read(caller.store.records, table.id)
    challenge = challenges.of_evening(table, chair, list(map(read_record, records)))
    points = [result.points[chair] for result in table.evening.sheet]
    own = {"player": caller.player(), "name": table.sitters[chair].name, "started": table.updated}
    caller.services.new_deals.spend(caller.client)
    limit = caller.settings.limits.deals
    await caller.write(stored.add_evening, challenge, own | {"points": points}, limit, time.time())
    return {"id": challenge.id}


@router.get("/challenges/{challenge}")
async def look_at_challenge(challenge: str, caller: Anyone) -> ChallengeState:
    """The results are in `field` once the caller has finished."""
    found = await _challenge(caller, challenge)
    tried = await caller.read(stored.tries_at, found.id)
    own = next((one for one in tried if one.player == caller.player()), None)
    sat, from_any_chair = await caller.read(stored.knowledge, found, caller.player())
    finished = [one for one in tried if one.finished]
    return {
        "id": found.id,
        "day": found.day,
        "challenger": next((one.name for one in tried if one.challenger), None),
        "rules": write_rules(found.rules),
        "rounds": found.rounds,
        "bots": found.bots,
        "finishers": len(finished),
        "progress": _progress(own) if own else "known" if sat or from_any_chair else "new",
        "table": own.table if own else None,
        "field": _field(finished, own) if (own.finished if own else sat) else None,
    }


@router.post("/challenges/{challenge}/tries", status_code=201)
async def begin_try(challenge: str, body: Entrant, caller: Anyone) -> dict[str, str]:
    """The `table` of the caller's one try. Asking again gives the same."""
    found, name, now = await _challenge(caller, challenge), tidy_name(body.name), time.time()
    caller.services.new_tables.spend(caller.client)
    own = await caller.write(stored.begin_try, found, caller.player(), name, now)
    if not own.finished:
        await caller.tables.open(found.table_for(own.table, own.name, own.player, now))
        if caller.settings.follow_up:
            await caller.services.expert_tries.rounds(found)  # to be ready when the player finishes
    return {"table": own.table}


@router.get("/challenges/{challenge}/expert")
async def expert_try(challenge: str, caller: Anyone) -> ExpertTry:
    """The expert's rounds so far, each against the caller's. Repeat the request until it is `done`."""
    state, found = await look_at_challenge(challenge, caller), await _challenge(caller, challenge)
    if state["field"] is None:
        raise TableError("try_not_finished")
    own = await caller.db.read(caller.store.records, state["table"]) if state["table"] else []
    played, evening, rounds = await caller.services.expert_tries.rounds(found), found.evening, []
    for index, theirs in enumerate(played or []):
        seating, evening = evening.seating(evening.dealer), evening.after(theirs.result)
        seat = seating.index(found.chair) if found.chair in seating else None
        course, departure = compare(read_record(own[index]), theirs, seat) if own[index:] else (None, None)
        points = evening.sheet[index].points[found.chair]
        rounds.append(
            ExpertRound(
                record=write_record(theirs),
                seating=seating,
                points=points,
                course=course,
                departure=write(departure),
            )
        )
    return {"done": played is None or evening.finished, "rounds": rounds}


async def _challenge(caller: Caller, key: str) -> Challenge:
    """A day's deals are shuffled when they are first asked for."""
    if _KEY.fullmatch(key) and (found := await caller.read(stored.read_challenge, key)):
        return found
    day = _day_at(now := time.time())
    for rules in GAMES.values():
        if key == challenges.daily_id(day, rules):
            await caller.write(stored.add_day, challenges.of_the_day(day, rules), now)
            return await _challenge(caller, key)
    raise TableError("no_such_challenge")


def _day_at(seconds: float) -> date:
    return datetime.fromtimestamp(seconds, UTC).date()


def _progress(one: Try) -> Progress:
    return "finished" if one.finished else "playing"


def _own_try(one: Try) -> OwnTry:
    return {
        "id": one.challenge,
        "game": one.game,
        "day": one.day,
        "started": timestamp(one.started),
        "progress": _progress(one),
        "total": sum(one.points) if one.finished else None,
    }


def _field(finished: list[Try], own: Try | None) -> Finishers:
    finished = sorted(finished, key=lambda one: -sum(one.points))
    ranked = enumerate(zip(finished, places([(sum(one.points),) for one in finished]), strict=True))
    shown: list[Placing] = [
        {
            "place": place,
            "name": one.name,
            "own": one is own,
            "challenger": one.challenger,
            "points": one.points,
            "total": sum(one.points),
        }
        for rank, (one, place) in ranked
        if rank < SHOWN_PLACES or one is own or one.challenger
    ]
    by_round = zip(*(one.points for one in finished), strict=True)
    return {"places": shown, "means": [round(sum(points) / len(points), 2) for points in by_round]}
