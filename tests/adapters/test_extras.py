import socket
import subprocess
import sys
import tomllib
from importlib.metadata import requires
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
EXTRAS = {
    canonicalize_name(Requirement(text).name)
    for texts in PROJECT["optional-dependencies"].values()
    for text in texts
} | {"dask", "gymnasium"}
MODULES = ["dask", "distributed", "gymnasium", "open_spiel", "pettingzoo", "psycopg", "pyspiel"]


def pulled_in(texts, extras=()):
    """The names of these requirements and of all that they require, by the installed metadata."""
    for wanted in map(Requirement, texts):
        if not wanted.marker or any(wanted.marker.evaluate({"extra": extra}) for extra in ("", *extras)):
            yield canonicalize_name(wanted.name)
            yield from pulled_in(requires(wanted.name) or [], wanted.extras)


def test_the_plain_install_pulls_in_none_of_the_extras():
    plain = set(pulled_in(PROJECT["dependencies"]))
    lock = (ROOT / "requirements" / "play.txt").read_text(encoding="utf-8").splitlines()
    locked = {canonicalize_name(Requirement(line).name) for line in lock}
    assert {"llvmlite", "websockets"} <= plain <= locked
    assert not locked & EXTRAS


def without_extras(code, *args):
    hide = f"import sys, runpy; sys.modules.update(dict.fromkeys({MODULES}))\n"
    command = [sys.executable, "-c", hide + code, *args]
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=200)


def test_all_else_imports_without_the_extras():
    result = without_extras(
        "import importlib, pkgutil, marias\n"
        "for module in pkgutil.walk_packages(marias.__path__, 'marias.'):\n"
        "    if not module.name.endswith(('__main__', 'migrations.env')):\n"
        "        try: importlib.import_module(module.name)\n"
        "        except ImportError as error: print(module.name, *str(error).split()[-3:])"
    )
    assert result.stdout.splitlines() == [
        'marias.adapters.openspiel install -e ".[openspiel]"',
        'marias.adapters.opponent install -e ".[openspiel]"',
        'marias.adapters.pettingzoo install -e ".[pettingzoo]"',
    ]
    assert result.stderr == ""


@pytest.mark.parametrize(
    ("extra", "command"),
    [
        ("openspiel", "marias.adapters.ismcts --seconds 1"),
        ("dask", "marias arena random random --scheduler tcp://{address}"),
        ("postgres", "marias serve --port 0 --database postgresql://{address}/marias"),
    ],
)
def test_a_command_that_needs_an_extra_says_how_to_install_it(extra, command):
    # Nothing should connect. If something does, it is to a port of this test's own.
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        words = command.format(address=f"127.0.0.1:{reserved.getsockname()[1]}").split()
        result = without_extras("runpy.run_module(sys.argv.pop(1), run_name='__main__')", *words)
    assert result.returncode != 0
    assert f'-m pip install -e ".[{extra}]"' in result.stderr
    assert "Traceback" not in result.stderr
