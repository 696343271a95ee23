"""The proxy and the pooler of docs/hosting.md, and databases that are not as they should be."""

import os
import re
import shutil
import socket
import sqlite3
import subprocess
from contextlib import closing, contextmanager
from types import SimpleNamespace

import psycopg
import pytest
from sqlalchemy import make_url

from marias.storage import DatabaseError, Store, UnavailableError, Write
from tests.server.guests import client, heard, open_table, play, reason, three, until
from tests.support.command import MARIAS
from tests.support.server import ROOT, ForkedServer
from tests.tables.company import full_table

# File permissions bind root only once it has given up this capability.
AS_A_USER = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.fixture
def port():
    """Bound and never listening, so that no other test is given it."""
    with socket.socket() as reserved:
        reserved.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        reserved.bind(("127.0.0.1", 0))
        yield reserved.getsockname()[1]


def wait_for(port, process):
    def listening():
        assert process.poll() is None
        with socket.socket() as visitor:
            return visitor.connect_ex(("127.0.0.1", port)) == 0

    until(listening)


def test_behind_the_documented_caddyfile_no_request_fails_while_one_process_is_stopped(
    tmp_path, postgres, port
):
    manual, url = (ROOT / "docs/hosting.md").read_text("utf-8"), postgres.new_database()
    (site,) = re.findall(r"```\nmarias\.example \{([^`]*:6122[^`]*)```", manual)
    with ForkedServer(tmp_path, url) as one, ForkedServer(tmp_path, url) as other:
        site = re.sub(r":612([12])\b", lambda found: f":{(one if found[1] == '1' else other).port}", site)
        head = f"{{\nadmin off\nauto_https off\n}}\nhttp://127.0.0.1:{port} {{\nbind 127.0.0.1"
        (tmp_path / "Caddyfile").write_text(head + site)
        folders = dict.fromkeys(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"], str(tmp_path))
        with (
            running([shutil.which("caddy") or "caddy", "run"], cwd=tmp_path, env=folders) as caddy,
            client(SimpleNamespace(url=f"http://127.0.0.1:{port}")) as http,
        ):
            wait_for(port, caddy)
            assert http.get("/metrics").status_code == 404
            guests = three(http)
            play(guests, lambda snapshot: len(snapshot["round"]["tricks"]) == 2)
            one.stop()
            assert {http.get("/api/health").status_code for _ in range(40)} == {200}
            with guests[0].socket() as live:
                play(guests)
                assert heard(live, lambda snapshot: snapshot["finished"])


def test_through_pgbouncer_moves_are_stored_and_announced_and_time_outs_hold(tmp_path, postgres, port):
    direct = make_url(postgres.new_database())
    (config := tmp_path / "pgbouncer.ini").write_text(
        f"[databases]\n* = host=127.0.0.1 port={postgres.port} user=marias\n[pgbouncer]\n"
        f"listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        "auth_type = any\npool_mode = session\n"
    )
    program = shutil.which("pgbouncer") or "/usr/sbin/pgbouncer"
    pooled = str(direct.set(port=port))
    with running([program, *(["--user=postgres"] if os.geteuid() == 0 else []), config]) as pooler:
        wait_for(port, pooler)
        with closing(Store(pooled)) as store:
            for name in ("statement_timeout", "idle_in_transaction_session_timeout"):
                with store.database.reading() as connection:
                    assert connection.exec_driver_sql(f"SHOW {name}").scalar() == "10s"
        with (
            ForkedServer(tmp_path, pooled) as server,
            client(server) as http,
            psycopg.connect(pooled, autocommit=True) as listener,
        ):
            listener.execute("LISTEN marias_tables")
            guests = three(http)
            assert play(guests)["finished"]
            assert guests[0].table in next(listener.notifies(timeout=60)).payload
            assert "ERROR" not in server.log


def test_a_database_in_sql_ascii_keeps_every_name(tmp_path, postgres):
    with ForkedServer(tmp_path, postgres.new_database("SQL_ASCII")) as server, client(server) as http:
        guest = open_table(http, name="Žofie 🂡")
        server.restart()
        assert guest.look()["seats"][0]["name"] == "Žofie 🂡"


def test_a_new_database_whose_encoding_lacks_letters_is_refused(postgres):
    with pytest.raises(DatabaseError, match="LATIN1, cannot hold every name"):
        Store(postgres.new_database("LATIN1"))


@pytest.fixture
def stored(tmp_path):
    """An SQLite file with some tables in it."""
    with closing(Store(f"sqlite:///{tmp_path}/marias.db")) as store:
        store.save([Write(None, full_table())])
    return tmp_path / "marias.db"


def test_a_read_only_file_is_not_said_to_save_and_play_begins_once_it_can_be_written(stored):
    stored.chmod(0o400)
    command = [*AS_A_USER, *MARIAS, "serve", "--port=0", "--workers=1", f"--database=sqlite:///{stored}"]
    with running(command, stdout=subprocess.PIPE, text=True) as process:
        address, _, saving = (process.stdout.readline() for _ in range(3))
        assert saving.startswith("Nobody can play until the database can be written: attempt to write a read")
        with client(SimpleNamespace(url=address.split()[-1])) as http:
            assert reason(http.get("/api/health"), 503) == "database_unavailable"
            assert reason(http.post("/api/tables", json={"name": "Anna"}), 503) == "database_unavailable"
            stored.chmod(0o600)
            until(lambda: http.get("/api/health").is_success, 20)
            assert play(three(http))["finished"]


def test_a_postgresql_database_that_was_read_only_is_written_once_it_can_be(postgres):
    Store(url := postgres.new_database()).close()
    change = f"ALTER DATABASE {make_url(url).database} SET default_transaction_read_only = "
    with psycopg.connect(postgres.url("postgres"), autocommit=True) as owner:
        owner.execute(change + "on")
        with closing(Store(url)) as store:
            with pytest.raises(UnavailableError, match="read-only"):
                store.beat(1)
            owner.execute(change + "off")
            store.beat(1)
            assert store.living(1) == {store.server}


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: data[:-1000], "at least 1000 bytes are cut off its end"),
        (lambda data: data[:-1], "cut off its end"),
        (lambda data: data[:-4096], "malformed"),
        (lambda data: data[:-4096] + bytes(4096), "age "),
    ],
)
def test_a_damaged_file_is_refused_with_the_cause_and_left_as_it_is(stored, damage, cause):
    # The file must end in data. SQLite itself notices damage to a page of the schema.
    with closing(sqlite3.connect(stored)) as connection, connection:
        connection.executemany("INSERT INTO servers VALUES (?, 0)", ([f"{n:0100}"] for n in range(500)))
    stored.write_bytes(damaged := damage(stored.read_bytes()))
    with pytest.raises(DatabaseError, match=f"damaged .*{cause}.* Restore a backup"):
        Store(f"sqlite:///{stored}")
    assert stored.read_bytes() == damaged
