"""Running the application under uvicorn."""

import gc
import socket
import sys
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp

from marias.server.settings import Limits


def run(app: ASGIApp, listener: socket.socket, limits: Limits) -> None:
    """Until SIGINT or SIGTERM, after which the requests under way are still answered."""
    config = uvicorn.Config(
        app,
        log_config=None,
        access_log=False,  # a table's address is its invitation
        server_header=False,
        lifespan="on",
        timeout_keep_alive=75,  # longer than a proxy's or a thinking player's pause
        timeout_graceful_shutdown=5,
        ws_max_size=limits.frame_bytes,
        ws_per_message_deflate=False,  # it would cost more memory for each socket than all the rest
        ws_ping_interval=10,
        ws_ping_timeout=15,
    )
    _allow_open_files(2 * limits.sockets + 1024)
    gc.freeze()  # a full collection over all that was imported would stall every table
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def _allow_open_files(wanted: int) -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
