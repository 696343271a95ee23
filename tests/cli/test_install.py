import os
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import httpx
import pytest

ROOT = Path(__file__).parents[2]


def test_help_imports_nothing_heavy():
    result = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "marias", "--help"], capture_output=True, text=True
    )
    imported = {line.split("|")[-1].strip() for line in result.stderr.splitlines()}
    assert "marias.cli" in imported
    assert not imported & {
        "numba",
        "numpy",
        "fastapi",
        "uvicorn",
        "sqlalchemy",
        "pydantic",
        "babel",
        "rich.console",
    }


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT, check=True
    )
    return next(folder.glob("*.whl"))


def test_the_wheel_holds_every_source_file(wheel):
    source = [
        path for path in (ROOT / "src").rglob("*") if path.is_file() and "__pycache__" not in path.parts
    ]
    with zipfile.ZipFile(wheel) as archive:
        assert {path.relative_to(ROOT / "src").as_posix() for path in source} <= set(archive.namelist())


@pytest.fixture
def installed(wheel, tmp_path, monkeypatch):
    """The command, run from the unpacked wheel. -S leaves out the editable install."""
    shutil.unpack_archive(wheel, tmp_path, "zip")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(tmp_path), sysconfig.get_path("purelib")]))
    monkeypatch.chdir(tmp_path)
    return [sys.executable, "-S", "-m", "marias"]


def test_the_installed_wheel_plays_an_evening(installed):
    command = [*installed, "play", "--rounds", "1", "--bot", "beginner", "--lang", "cs"]
    result = subprocess.run(command, input="1\n" * 99, capture_output=True, encoding="utf-8")
    assert (result.returncode, "Pořadí" in result.stdout) == (0, True)


def test_the_installed_wheel_serves_the_client(installed):
    command = [*installed, "serve", "--port", "0", "--database", "sqlite:///marias.db"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().split()[-1]
            paths = ("/", "/static/js/main.js", "/static/cards/german.svg", "/i18n/cs.json", "/api/lessons")
            answers = [httpx.get(url + path, timeout=60, trust_env=False) for path in paths]
        finally:
            server.terminate()
    assert [answer.status_code for answer in answers] == [200] * len(paths)
    assert answers[1].headers["content-type"].startswith("text/javascript")
