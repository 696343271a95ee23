"""The boards that a player keeps. Whoever has a board's id can read it."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Depends
from fastapi.concurrency import run_in_threadpool
from typing_extensions import TypedDict

from marias.analysis.board.documents import Document
from marias.server.api.common import Anyone
from marias.storage import UnavailableError, boards
from marias.tables.errors import TableError
from marias.tables.keys import ID

router = APIRouter(prefix="/boards")


class KeptBoard(TypedDict):
    id: str
    own: bool
    board: Document


async def _board_id(board: str) -> str:
    if not ID.fullmatch(board):
        raise TableError("no_such_board")
    return board


BoardId = Annotated[str, Depends(_board_id)]


@router.get("")
async def own_boards(caller: Anyone) -> dict[str, list[boards.ListedBoard]]:
    """The latest first."""
    return {"boards": await caller.read(boards.list_boards, caller.player())}


@router.post("", status_code=201)
async def keep_board(body: Document, caller: Anyone) -> dict[str, str]:
    player = caller.player()
    caller.services.new_deals.spend(caller.client)
    document = await run_in_threadpool(body.checked)
    return {"id": await caller.write(boards.add_board, player, document)}


@router.get("/{board}")
async def kept_board(board: BoardId, caller: Anyone) -> KeptBoard:
    document, owner, due = await caller.read(boards.read_board, board)
    if due:
        with suppress(UnavailableError):  # a full disk can still be read
            await caller.write(boards.renew_board, board)
    return {"id": board, "own": caller.keys_if_any().player == owner, "board": Document(**document)}


@router.put("/{board}", status_code=204)
async def change_board(board: BoardId, body: Document, caller: Anyone) -> None:
    """Only its owner can. Anyone else keeps a copy."""
    player = caller.player()
    caller.services.profile_changes.spend(caller.client)
    document = await run_in_threadpool(body.checked)
    await caller.write(boards.change_board, player, board, document)


@router.delete("/{board}", status_code=204)
async def delete_board(board: BoardId, caller: Anyone) -> None:
    await caller.write(boards.delete_board, caller.player(), board)
