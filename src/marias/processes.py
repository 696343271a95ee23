"""What the arena's and the server's worker processes have in common."""

import multiprocessing
import os
import signal
from threading import Thread


def serve_the_parent() -> None:
    """In a worker: leave Ctrl-C to the parent, and do not outlive it, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_the_parent, daemon=True).start()


def _end_with_the_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
