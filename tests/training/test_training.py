from importlib import import_module
from pathlib import Path

import pytest

import marias
from marias.search.games.rulebook.network.policy import WEIGHTS_FILE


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


def test_self_play_improves_the_network_and_overwrites_no_file_unasked(script, capsys):
    script("selfplay", "--thousands", "1", "--rate", "0", "--out", "random.npz").main()
    script("selfplay", "--thousands", "6", "--rate", "20").main()
    with pytest.raises(SystemExit):
        script("selfplay", "--thousands", "1").main()
    capsys.readouterr()
    script("compare", "random.npz", "random.npz", "trained.npz", str(WEIGHTS_FILE), "--deals", "2000").main()
    same, trained, shipped = (float(line.split()[-3]) for line in capsys.readouterr().out.splitlines())
    assert same == 0
    assert 15 < trained < shipped
