"""The `marias` command."""

import io
import pkgutil
import sys
from importlib import import_module

from marias.cli import commands
from marias.cli.app import app

for _command in pkgutil.iter_modules(commands.__path__):
    import_module(f"{commands.__name__}.{_command.name}")


def main() -> None:
    # Suit signs and names must get through a pipe whatever the system's code page is.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    app(prog_name="marias")
