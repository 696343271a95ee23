"""What is kept with a player. Changes are merged, so that tabs and ports cannot undo each other's."""

import json
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import Field, FiniteFloat
from sqlalchemy import Connection

from marias.records import Json
from marias.server.api.common import FAILURES, Anyone
from marias.server.api.shapes import Body
from marias.server.study.paper import PaperSheet
from marias.storage import UnavailableError
from marias.storage.personal import PERSONAL, Personal
from marias.storage.profiles import BLANK, change_in, change_profile, read_profile, stored_profile
from marias.storage.schema import profiles
from marias.tables.errors import TableError

router = APIRouter(prefix="/api/profile", tags=["players"], responses=FAILURES)

PROGRESS = ("lessonsDone", "puzzlesDone")
MERGED_BYTES = 524_288
"""Two profiles that become one may pass the usual limit, so that nothing is lost."""

Word = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,40}$")]
Words = Annotated[list[Word], Field(max_length=5000, fail_fast=True)]


class PaperChange(Body):
    id: Word
    version: Word
    replaces: Words = Field([], description="The versions that the writer has seen and changed")
    sheet: PaperSheet | None


class _Settings(Body):
    settings: dict[Word, bool | int | FiniteFloat | str | Words] = Field({}, max_length=100)


class _WholeProfile(_Settings):
    papers: list[PaperChange] = Field(max_length=2000, fail_fast=True)


class ProfileChange(_Settings):
    paper: PaperChange | None = None
    older: bool = Field(False, description="From before the profile, so it only fills gaps")


@router.get("")
async def profile(caller: Anyone) -> Response:
    """The settings, progress and paper sheets of this cookie's player."""
    player = caller.player()
    kept, due = await caller.read(read_profile, player)
    if due:
        with suppress(UnavailableError):  # a full disk can still be read
            await caller.write(change_profile, player, str)
    return Response(kept or BLANK, media_type="application/json")


@router.patch("")
async def change(body: ProfileChange, caller: Anyone) -> Response:
    """Answers with the whole profile, once it is stored. The same change may be sent again."""
    player = caller.player()
    services, limit = caller.services, caller.settings.limits.profile_bytes
    services.profile_changes.spend(caller.client)
    if (await caller.read(read_profile, player))[0] is None:
        services.new_profiles.spend(caller.client)
    after = await caller.write(change_profile, player, lambda kept: _changed(kept, body, limit))
    return Response(after, media_type="application/json")


def _changed(before: str, change: ProfileChange, limit: int) -> str:
    kept = json.loads(before)
    kept["settings"] = _merge_settings(kept["settings"], change.settings, change.older)
    if change.paper:
        kept["papers"] = _merge_paper(kept["papers"], _plain(change.paper), change.older)
    return _written(kept, before, limit)


def _plain(paper: PaperChange) -> Json:
    return paper.model_dump() | {"sheet": paper.sheet and paper.sheet.model_dump(exclude_none=True)}


def _written(kept: Json, before: str, limit: int) -> str:
    after = json.dumps(kept, separators=(",", ":"))
    if len(after) > max(limit, len(before)):
        raise TableError("profile_full", limit=limit)
    return after


def _merge_settings(kept: Json, sent: Json, older: bool) -> Json:
    merged = sent | kept if older else kept | sent
    for name in PROGRESS:
        if lists := [side[name] for side in (kept, sent) if isinstance(side.get(name), list)]:
            merged[name] = list(dict.fromkeys(done for one in lists for done in one))
    return merged


def _merge_paper(papers: list[Json], sent: Json, older: bool) -> list[Json]:
    """The one last written comes first."""
    if any(sent["version"] in (paper["version"], *paper["replaces"]) for paper in papers):
        return papers
    if older:
        wanted = sent["sheet"] and all(paper["sheet"] != sent["sheet"] for paper in papers)
        taken = any(paper["id"] == sent["id"] for paper in papers)
        return [*papers, sent | {"id": sent["version"]} if taken else sent] if wanted else papers
    others = [paper for paper in papers if paper["version"] not in sent["replaces"]]
    if sent["sheet"] is None:
        return others
    # A version that the writer has not seen stays, as a sheet of its own.
    return [
        sent,
        *(paper | {"id": paper["version"]} if paper["id"] == sent["id"] else paper for paper in others),
    ]


def _take_in(connection: Connection, player: str, others: list[Json]) -> int:
    """Other profiles fill the gaps in the settings, and add their progress and sheets."""

    def together(before: str) -> str:
        kept = json.loads(before)
        for other in others:
            kept["settings"] = _merge_settings(kept["settings"], other["settings"], older=True)
            for paper in other["papers"]:
                kept["papers"] = _merge_paper(kept["papers"], paper, older=True)
        return _written(kept, before, MERGED_BYTES)

    before = stored_profile(connection, player)
    return int(change_in(connection, player, together) != before)


def _merge(connection: Connection, old: str, new: str) -> None:
    if (joining := stored_profile(connection, old)) and stored_profile(connection, new):
        _take_in(connection, new, [json.loads(joining)])


def _export(connection: Connection, player: str) -> list[Json]:
    return [json.loads(kept)] if (kept := stored_profile(connection, player)) else []


def _read(row: Json) -> Json:
    _written(row, "", MERGED_BYTES)
    whole = _WholeProfile.model_validate(row)
    return {"settings": whole.settings, "papers": list(map(_plain, whole.papers))}


# A file has one profile, which is merged into the one that the player may have.
PERSONAL[profiles] = Personal(merge=_merge, export=_export, read=_read, restore=_take_in, most=2)
