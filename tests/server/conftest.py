import pytest

from tests.server.guests import client
from tests.support.postgres import database, postgres  # noqa: F401
from tests.support.server import Server


@pytest.fixture(scope="session")
def _shared_server(tmp_path_factory):
    # However slowly a test runs, no seat becomes replaceable under it.
    with Server(tmp_path_factory.mktemp("server"), patience={"absent": 3600, "idle": 3600}) as server:
        yield server


@pytest.fixture
def server(_shared_server):
    """One server for all tests that neither kill it nor change its settings. None may make it log a fault."""
    logged = len(_shared_server.log)
    yield _shared_server
    _shared_server.forget_deals()
    assert "ERROR" not in _shared_server.log[logged:]


@pytest.fixture
def http(server):
    with client(server) as connection:
        yield connection
