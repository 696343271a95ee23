"""The `marias` command, in this process or as a real one."""

import json
import subprocess
import sys

from typer.testing import CliRunner

from marias.cli import app

MARIAS = [sys.executable, "-m", "marias"]


def run(*args, input=None):
    return CliRunner().invoke(app, list(map(str, args)), input=input, catch_exceptions=False)


def run_process(*args, input="", **options):
    command = [*MARIAS, *map(str, args)]
    return subprocess.run(command, input=input, capture_output=True, encoding="utf-8", timeout=200, **options)


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]
