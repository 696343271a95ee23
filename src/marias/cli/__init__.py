"""The `marias` command."""

import io
import sys
from importlib import import_module

from marias.cli.app import app

# In the order of `--help`: playing first, then studying, then programming.
for _command in (
    "play",
    "join",
    "serve",
    "rules",
    "replay",
    "hint",
    "review",
    "solve",
    "bot",
    "arena",
    "manual",
):
    import_module(f"marias.cli.commands.{_command}")


def main() -> None:
    # Suit signs and names must get through a pipe whatever the system's code page is.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    app(prog_name="marias")
