"""Where machine code is kept between starts.

Numba's cache misses an edit to a called function in another file, so the folder is named after all sources.
"""

import pickle
import shutil
import time
from contextlib import suppress
from functools import cache
from typing import Any

from numba import __version__, config
from numba.core.caching import FunctionCache
from platformdirs import user_cache_path

from marias.search.fingerprint import fingerprint

_UNUSABLE = (OSError, EOFError, pickle.UnpicklingError)
_DAY = 24 * 60 * 60


@cache
def _folder() -> str:
    """Removes the folders of other versions, unless they were used today and so may still be installed."""
    root = user_cache_path("marias", appauthor=False)
    own = root / f"kernel-{__version__}-{fingerprint('search', 'rules', suffixes=('.py',))}"
    with suppress(OSError):
        for folder in root.glob("kernel-*"):
            if folder == own:
                folder.touch()
            elif time.time() - folder.stat().st_mtime > _DAY:
                # A version that is still running has its code in memory.
                shutil.rmtree(folder, ignore_errors=True)
    return str(own)


class _Cache(FunctionCache):  # type: ignore[misc]
    """Where Numba's cache would raise, on a damaged file or a full disk, this one lets it compile."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        with suppress(*_UNUSABLE):
            return super().load_overload(signature, context)
        with suppress(OSError):
            self.flush()  # a damaged index would also keep the new code from being saved
        return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(*_UNUSABLE):
            super().save_overload(signature, compiled)


def cache_for(function: Any) -> _Cache | None:
    """None if the folder is not writable."""
    theirs = config.CACHE_DIR, config.CACHE_LOCATOR_CLASSES  # the importing program may have set its own
    config.CACHE_DIR, config.CACHE_LOCATOR_CLASSES = _folder(), "UserProvidedCacheLocator"
    try:
        return _Cache(function)
    except RuntimeError:
        return None
    finally:
        config.CACHE_DIR, config.CACHE_LOCATOR_CLASSES = theirs
