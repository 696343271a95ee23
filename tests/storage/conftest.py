from contextlib import closing

import pytest

from marias.storage import Store
from tests.support.postgres import database, postgres  # noqa: F401
from tests.tables.company import same_shuffle  # noqa: F401


@pytest.fixture
def store(database):  # noqa: F811
    with closing(Store(database)) as opened:
        yield opened
