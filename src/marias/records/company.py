"""Who played a recorded round."""

from typing import Any

from marias.records.rounds import read_bots, read_names, read_sitting_out


def company(data: object) -> Any:
    """The fields of a record that say who played, where it has usable ones."""
    read = {"names": read_names(data), "bots": read_bots(data), "sitting_out": read_sitting_out(data)}
    return {field: value for field, value in read.items() if value}
