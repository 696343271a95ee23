"""Which player a browser's cookie stands for, and the codes that join a browser to one. Every call blocks.

A device is the fingerprint of a cookie. One that has no row here is a player of its own, with that id.
"""

from sqlalchemy import Column, Double, Table, Text, bindparam, select

from marias.storage.database import Database
from marias.storage.schema import metadata

devices = Table(
    "devices",
    metadata,
    Column("device", Text, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column("label", Text, nullable=False),
    Column("joined", Double, nullable=False),
    Column("seen", Double, nullable=False, index=True),
)

_PLAYER = select(devices.c.player).where(devices.c.device == bindparam("device"))


def player_of(database: Database, device: str) -> str:
    return next((row.player for row in database.rows(_PLAYER, device=device)), device)
