"""A request that a table turns down."""


class TableError(Exception):
    """`reason` is a stable code. Neither it nor the details may depend on a hidden card."""

    def __init__(self, reason: str, **details: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details
