import pytest
from sqlalchemy import update

from marias.analysis.board.documents import Document
from marias.storage import accounts, boards
from marias.storage.personal import PERSONAL
from marias.tables.errors import TableError

BOARD = Document(source={"actions": ["take"]}, comments={"take": "Odvážné"}, title="Pub").checked()


def test_boards_are_bounded_for_a_player_and_for_the_server_and_old_ones_make_room(store, monkeypatch):
    monkeypatch.setattr(boards, "MOST_A_PLAYER", 1)
    monkeypatch.setattr(boards, "MOST_IN_ALL", 2)
    first = boards.add_board(store.database, "anna", BOARD)
    with pytest.raises(TableError, match="too_many_own_boards"):
        boards.add_board(store.database, "anna", BOARD)
    boards.add_board(store.database, "ben", BOARD)
    with pytest.raises(TableError, match="too_many_boards"):
        boards.add_board(store.database, "cyril", BOARD)
    imported = PERSONAL[boards.boards].read({"board": BOARD.model_dump_json()})
    with pytest.raises(TableError, match="too_many_boards"):
        accounts.restore(store.database, boards.boards, "cyril", [imported])
    store.database.change(update(boards.boards).values(expires=0))
    boards.renew_board(store.database, first)
    boards.add_board(store.database, "cyril", BOARD)
    assert boards.read_board(store.database, first) == (BOARD.model_dump(), "anna", False)
    assert boards.list_boards(store.database, "ben") == []


def test_an_imported_board_is_checked_like_a_sent_one():
    read = PERSONAL[boards.boards].read
    assert read({"board": BOARD.model_dump_json()})["title"] == "Pub"
    again = read({"board": read({"board": BOARD.model_dump_json()})["board"]})
    assert {name: again[name] for name in again.keys() - PERSONAL[boards.boards].hidden} == {
        "title": "Pub",
        "board": BOARD.model_dump_json(),
    }
    with pytest.raises(ValueError, match="at most"):
        read({"board": " " * 200_000})
    with pytest.raises(ValueError, match="must_bid"):
        read({"board": '{"source": {"actions": ["play AH"]}}'})
