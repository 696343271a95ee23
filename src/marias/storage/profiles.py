"""A player's settings, progress and paper sheets, as one JSON text. Every call blocks."""

import time
from collections.abc import Callable

from sqlalchemy import Connection, func, select, update

from marias.storage.database import Database
from marias.storage.devices import COOKIE_SECONDS, codes
from marias.storage.schema import DAY, profiles
from marias.storage.store import upsert

BLANK = '{"settings":{},"papers":[]}'
PROFILE_SECONDS = COOKIE_SECONDS + 2 * DAY
"""Since the last visit. By then the cookie is gone, and only a recovery code could lead to it."""


def read_profile(database: Database, player: str) -> tuple[str | None, bool]:
    """The profile, and whether it is time to renew it by a change, which is at most once a day."""
    for row in database.rows(select(profiles).filter_by(player=player)):
        return row.profile, row.expires < time.time() + PROFILE_SECONDS - DAY
    return None, False


def stored_profile(connection: Connection, player: str) -> str | None:
    return connection.execute(select(profiles.c.profile).filter_by(player=player)).scalar()


def change_profile(database: Database, player: str, change: Callable[[str], str]) -> str:
    with database.writing() as connection:
        return change_in(connection, player, change)


def change_in(connection: Connection, player: str, change: Callable[[str], str]) -> str:
    recoverable = connection.scalar(select(func.max(codes.c.expires)).filter_by(player=player)) or 0
    renewal = {"expires": max(time.time() + PROFILE_SECONDS, recoverable)}
    # This locks the row, so that no process undoes another's change.
    upsert(connection, profiles, {"player": player, "profile": BLANK, **renewal}, changes=renewal)
    after = change(stored_profile(connection, player) or BLANK)
    connection.execute(update(profiles).filter_by(player=player).values(profile=after))
    return after
