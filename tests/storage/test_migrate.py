import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

import marias.server.app  # noqa: F401  (each module adds its tables to `metadata`)
from marias.records import read_record
from marias.storage import DatabaseError, Store, Write
from marias.storage.schema import metadata
from marias.tables.keys import Keys, fingerprint
from tests.tables.company import full_table, steps

# Each loads everything, says so, and waits for the word, so that they really meet.
STARTER = """
import sys, psycopg
from marias.storage import Store
print(flush=True); sys.stdin.read()
Store(sys.argv[1]).beat(1)
"""


def test_the_migrations_give_the_schema_that_the_code_uses(store):
    with store.database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_several_processes_can_start_at_once_on_an_empty_database(database):
    command = [sys.executable, "-c", STARTER, database]
    starters = [subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) for _ in range(3)]
    for starter in starters:
        with starter.stdout:
            starter.stdout.readline()
    for starter in starters:
        starter.stdin.close()
    assert [starter.wait() for starter in starters] == [0, 0, 0]
    with closing(Store(database)) as store:
        assert len(store.living(1)) == 3


def test_a_database_from_a_newer_release_is_refused(store, database):
    store.save([Write(None, table := full_table())])
    with store.database.writing() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(DatabaseError, match=r"newer release \(schema 9999\)"):
        Store(database)
    assert store.load(table.id) == table


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('9999')", "newer"),
        ("CREATE TABLE recipes (name)", "neither empty nor"),
    ],
)
def test_a_file_that_is_not_for_this_release_keeps_every_byte(tmp_path, script, cause):
    with closing(sqlite3.connect(path := tmp_path / "other.db")) as connection:
        connection.executescript(script)
    before = path.read_bytes()
    with pytest.raises(DatabaseError, match=cause):
        Store(f"sqlite:///{path}")
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("marias.db", "not a URL"),
        ("mysql:///marias", "not on mysql"),
        ("sqlite://", "would lose every evening"),
        ("sqlite:///{folder}/notes.txt", "file is not a database"),
        ("sqlite:///{folder}/notes.txt/marias.db", "File exists"),
    ],
)
def test_a_database_that_cannot_be_used_is_refused_with_the_cause(tmp_path, url, cause):
    (tmp_path / "notes.txt").write_text("Bring the cards on Friday. " * 50)
    with pytest.raises(DatabaseError, match=cause):
        Store(url.format(folder=tmp_path))


def test_sqlite_waits_for_the_disk_and_keeps_its_file_private(tmp_path):
    path = tmp_path / "new folder" / "marias.db"
    with closing(Store(f"sqlite:///{path}")) as store, store.database.reading() as connection:
        settings = [
            connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("journal_mode", "synchronous")
        ]
    assert settings == ["wal", 2]
    assert path.stat().st_mode & 0o077 == 0


def test_a_database_of_the_first_schema_opens_for_good(tmp_path):
    """Never make `first.db` anew: it stands for the evenings that people have kept."""
    path = shutil.copy(Path(__file__).with_name("first.db"), tmp_path)
    with closing(Store(f"sqlite:///{path}")) as store:
        (live, seat), (over, _) = store.evenings(fingerprint("cookie 1"), 0, 10)
        assert seat == live.find(Keys(token=fingerprint("token 1"))) == 1
        assert [sitter.name for sitter in over.sitters] == ["Anna", "Žofie", "Cyril"]
        assert (over.evening.finished, over.evening.totals, over.rematch) == (True, (185, 159, 121), live.id)
        assert tuple(read_record(record).result for record in store.records(over.id)) == over.evening.sheet
        assert (len(live.round.trick), live.options.clock, live.options.rules.sedma) == (2, 60, True)
        for before, (after, move, _) in steps(live):
            store.save([Write(before, after, move)])
        assert len(store.records(live.id)) == 2
