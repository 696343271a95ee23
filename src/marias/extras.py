"""The optional extras: what to say when one is missing."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

Extra = Literal["dask", "openspiel", "pettingzoo", "postgres"]


class MissingExtraError(ModuleNotFoundError):
    pass


@contextmanager
def needs(extra: Extra) -> Iterator[None]:
    """Put this around the imports that the extra provides."""
    try:
        yield
    except ImportError as error:
        # A bare `pip` may belong to another Python, and without -e it would replace the checkout by a copy.
        python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
        raise MissingExtraError(
            f"This needs the {extra} extra, marias[{extra}] ({error}).\n"
            f'To install it, run this in the marias checkout: {python} -m pip install -e ".[{extra}]"',
            name=error.name,
        ) from None
