"""A request that a tournament turns down."""


class ClubError(Exception):
    """`reason` is a stable code."""

    def __init__(self, reason: str, **details: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details
