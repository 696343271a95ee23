"""What a server is started with."""

import os
from dataclasses import dataclass, field

from platformdirs import user_data_path
from sqlalchemy import URL

from marias.tables.absence import Patience
from marias.tables.table import PASS_WINDOW


def default_database() -> str:
    path = user_data_path("marias", appauthor=False) / "marias.db"
    return URL.create("sqlite", database=str(path)).render_as_string()


def default_workers() -> int:
    """One core is left for requests. At most four, since each worker costs memory."""
    return min(4, max(1, (os.cpu_count() or 1) - 1))


@dataclass(frozen=True)
class Limits:
    """For one process. A client is an IPv4 address or an IPv6 /64, so a whole club may be one."""

    body_bytes: int = 65_536
    frame_bytes: int = 1024
    tables_an_hour: int = 1000
    codes_an_hour: int = 1000
    """QR codes, codes of every kind, and other requests that are rare and costly."""
    sockets: int = 10_000
    sockets_a_client: int = 1000
    sockets_a_seat: int = 8
    spectators: int = 50
    messages_a_minute: int = 120
    unread_snapshots: int = 64
    hints_an_hour: int = 2000
    reviews_an_hour: int = 600
    reviews_at_once: int = 16
    deals_an_hour: int = 200
    deals: int = 50_000
    """Shared deals in the database, for all processes together."""
    profile_bytes: int = 131_072
    """One player's settings, progress and paper sheets."""
    profiles_an_hour: int = 300
    profile_changes_a_minute: int = 600
    upload_bytes: int = 262_144
    upload_records: int = 200
    import_bytes: int = 16_777_216
    """A file with all of one player's data."""
    imports_an_hour: int = 20
    tournaments_an_hour: int = 100
    tournament_changes_a_minute: int = 1200

    def bytes_for(self, path: str) -> int:
        files = {"/api/records": self.upload_bytes, "/api/player/data": self.import_bytes}
        return files.get(path, self.body_bytes)


@dataclass(frozen=True)
class Settings:
    database: str
    address: str | None = None
    """Where other devices reach this server, without a closing slash."""
    workers: int = field(default_factory=default_workers)
    warm_up: bool = True
    """Load the kernel on starting, and not only when a bot first needs it."""
    follow_up: bool = True
    """Review each round in the background once it is over, and not only when statistics are asked for."""
    pacing: bool = True
    pass_window: float = PASS_WINDOW
    limits: Limits = field(default_factory=Limits)
    patience: Patience = field(default_factory=Patience)
