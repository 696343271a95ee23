"""The commands of docs/hosting.md, on a database that is in use."""

import sqlite3
import subprocess
from contextlib import closing

from marias.storage import Store, Write
from tests.support.postgres import program
from tests.tables.company import full_table, steps


def test_a_backup_taken_in_mid_evening_plays_on(store, database, tmp_path, request):
    store.save([Write(None, table := full_table())])
    writes = [Write(before, after, move) for before, (after, move, _) in steps(table)]
    for write in writes[:50]:
        store.save([write])
    if store.database.postgres:
        restored, dump = request.getfixturevalue("postgres").new_database(), tmp_path / "marias.dump"
        subprocess.run([program("pg_dump"), "--format=custom", f"--file={dump}", database], check=True)
        subprocess.run([program("pg_restore"), f"--dbname={restored}", dump], check=True)
    else:
        restored = f"sqlite:///{tmp_path / 'backup.db'}"
        with closing(sqlite3.connect(tmp_path / "marias.db")) as connection:
            connection.execute("VACUUM INTO ?", [str(tmp_path / "backup.db")])
    with closing(Store(restored)) as copy:
        assert copy.load(table.id) == writes[49].after
        for write in writes[50:]:
            copy.save([write])
        assert len(copy.records(table.id)) == 2
