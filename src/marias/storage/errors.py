"""What can go wrong in storing. The messages hold no card, token or password."""


class DatabaseError(Exception):
    """This database cannot be used. The message is for whoever starts the server."""


class UnavailableError(DatabaseError):
    """The disk is full or the database is away. Nothing is half stored."""


class ConflictError(Exception):
    """Another process changed the table first."""


class RepeatedCommandError(Exception):
    """This seat's command is stored already."""
