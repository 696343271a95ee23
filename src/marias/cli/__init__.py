"""The `marias` command."""

import pkgutil
from importlib import import_module

from marias.cli import commands
from marias.cli.app import app

for _command in pkgutil.iter_modules(commands.__path__):
    import_module(f"{commands.__name__}.{_command.name}")


def main() -> None:
    app(prog_name="marias")
