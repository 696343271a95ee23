"""What a tournament's players do: find it, take their name, and write their table's result."""

from secrets import compare_digest
from typing import Annotated, Self

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field, model_validator

from marias.analysis.paper import add_up, paper_of
from marias.clubs import entrants, sittings
from marias.clubs.errors import ClubError
from marias.clubs.tournament import Result, Tournament, scores_of
from marias.clubs.views import TournamentView
from marias.i18n import Catalogue
from marias.records import read_rules
from marias.server.api.common import Anyone
from marias.server.api.shapes import MAX_ROUNDS, Body, Name
from marias.server.study.paper import ChairNumber, PaperLine, PaperSheet
from marias.server.tournaments.common import change, with_unlike_names
from marias.storage.tournaments import listed
from marias.tables.seating import tidy_name

router = APIRouter(prefix="/tournaments")

Total = Annotated[float, Field(ge=-1e7, le=1e7, multiple_of=0.01)]


class TournamentListing(BaseModel):
    id: str
    name: str
    created: float
    organiser: bool
    finished: bool


class TournamentRole(BaseModel):
    entrant: int | None
    invitation: str | None = Field(description="Only the organiser gets it")


class Joining(Body):
    invitation: str = Field(pattern=r"^[A-Za-z0-9_-]*$")
    entrant: int | Name = Field(description="The number of a name on the list, or a new name")


class TableSheet(Body):
    first_dealer: ChairNumber = 0
    lines: list[PaperLine] = Field(max_length=MAX_ROUNDS, fail_fast=True)


class TableEntry(Body):
    version: int = Field(description="Of the table, as in the view")
    sheet: TableSheet | None = None
    totals: list[Total] | None = Field(
        default=None, max_length=4, description="By chair, in place of a sheet"
    )
    hand_in: bool = Field(False, description="Totals are always handed in")
    note: str = Field(
        default="", max_length=200, pattern=r"^[^\x00-\x1f]*$", description="Why it is corrected"
    )

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        if (self.sheet is None) == (self.totals is None):
            raise ValueError("send either a sheet or totals")
        return self


@router.get("")
async def own_tournaments(caller: Anyone) -> list[TournamentListing]:
    rows = await caller.read(listed, caller.player())
    return [TournamentListing(**row) for row in rows]


@router.get("/{tournament}/role")
async def role(tournament: str, caller: Anyone) -> TournamentRole:
    player, found = caller.player(), await caller.services.tournaments.stored(tournament)
    invitation = found.invitation if found.organiser == player else None
    return TournamentRole(entrant=min(found.claimed_by(player), default=None), invitation=invitation)


@router.post("/{tournament}/join", response_model=TournamentView)
async def join(tournament: str, body: Joining, caller: Anyone) -> Response:
    player = caller.player()

    def step(found: Tournament, _now: float) -> Tournament:
        if not compare_digest(body.invitation, found.invitation):
            raise ClubError("bad_invitation")
        if isinstance(body.entrant, int):
            return entrants.claim(found, body.entrant, player)
        return with_unlike_names(entrants.join(found, tidy_name(body.entrant), player))

    return await change(caller, tournament, step)


@router.get("/{tournament}/sittings/{sitting}/tables/{number}/sheet")
async def sheet(tournament: str, sitting: int, number: int, caller: Anyone) -> TableEntry:
    """The sheet as it would be sent to change nothing. Where there is none, an empty one."""
    table = (await caller.services.tournaments.stored(tournament)).table(sitting, number)
    kept = TableSheet.model_validate(table.result.sheet or {"lines": []})
    return TableEntry(version=table.version, sheet=kept, hand_in=table.result.final)


@router.put("/{tournament}/sittings/{sitting}/tables/{number}/sheet", response_model=TournamentView)
async def enter(tournament: str, sitting: int, number: int, body: TableEntry, caller: Anyone) -> Response:
    """For the table's players until they have handed in, and for the organiser."""
    player = caller.player()

    def step(found: Tournament, now: float) -> Tournament:
        result = _added_up(found, sitting, number, body)
        return sittings.enter(found, (sitting, number), player, result, body.version, body.note, now)

    return await change(caller, tournament, step)


def _added_up(tournament: Tournament, sitting: int, number: int, entry: TableEntry) -> Result:
    table, terms = tournament.table(sitting, number), tournament.terms
    if entry.sheet is None:
        rules, scores = read_rules(terms.rules), scores_of(entry.totals or ())
        if len(scores) != len(table.entrants):
            raise ClubError("totals_missing", players=len(table.entrants))
        # Duplicate scores are rounded means, and so need not cancel out.
        exact = not (table.online and tournament.sitting(sitting).deals)
        if exact and paper_of(rules).sums_to_zero(rules) and (rest := round(sum(scores), 2)):
            raise ClubError("not_zero", sum=rest)
        return Result(scores, final=True)
    kept = entry.sheet.model_dump(exclude_none=True)
    rules, blank, lines = PaperSheet(
        names=[""] * len(table.entrants), rounds=MAX_ROUNDS, **kept, **terms.rules
    ).read()
    evening, written, fault = add_up(rules, blank, lines)
    if fault:
        raise ClubError("bad_line", line=len(written) + 1, cause=Catalogue("en").told(fault))
    scores = scores_of(evening.totals, terms.stake)
    return Result(scores if lines or entry.hand_in else None, len(lines), entry.hand_in, kept)
