from importlib import import_module
from pathlib import Path

import pytest

import marias


@pytest.fixture
def script(monkeypatch, tmp_path):
    """Imports a script of `training/`, to be run in an empty folder. The package must stay as it is."""
    shipped = {file: file.read_bytes() for file in Path(marias.__file__).parent.rglob("*.[nj][ps][zo]*")}
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "training")
    monkeypatch.chdir(tmp_path)

    def load(name, *arguments):
        monkeypatch.setattr("sys.argv", [name, *arguments])
        return import_module(name)

    yield load
    assert shipped == {file: file.read_bytes() for file in shipped}
