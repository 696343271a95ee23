"""SQL and migrations, for SQLite and PostgreSQL."""

from marias.storage import boards as boards
from marias.storage import tournaments as tournaments
from marias.storage.errors import ConflictError, DatabaseError, RepeatedCommandError, UnavailableError
from marias.storage.store import Store, Write

__all__ = ["ConflictError", "DatabaseError", "RepeatedCommandError", "Store", "UnavailableError", "Write"]
