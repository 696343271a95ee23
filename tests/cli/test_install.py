import os
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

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


def test_the_installed_wheel_plays_an_evening(wheel, tmp_path):
    shutil.unpack_archive(wheel, tmp_path, "zip")
    # -S leaves out the editable install; the dependencies come by path.
    path = os.pathsep.join([str(tmp_path), sysconfig.get_path("purelib")])
    result = subprocess.run(
        [sys.executable, "-S", "-m", "marias", "play", "--rounds", "1", "--bot", "beginner", "--lang", "cs"],
        input="1\n" * 99,
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": path},
        capture_output=True,
        encoding="utf-8",
    )
    assert (result.returncode, "Pořadí" in result.stdout) == (0, True)
