from importlib import import_module
from pathlib import Path

import pytest

import marias
from marias.search.games.rulebook import model
from marias.search.network.weights import read_weights, write_weights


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


def test_self_play_improves_the_network_can_be_resumed_and_overwrites_no_file_unasked(script, capsys):
    pytest.importorskip("torch")
    small = "rulebook", "--device", "cpu", "--rounds", "128", "--steps", "8"
    script("train", *small, "--iterations", "1", "--rate", "0", "--out", "random.npz").main()
    write_weights(model, Path("half.npz"), read_weights(model, Path("random.npz"))._replace(progress=0.5))
    script("train", *small, "--iterations", "24", "--rate", "0.005", "--resume", "half.npz").main()
    assert "100%: 1,536 rounds" in capsys.readouterr().out
    with pytest.raises(SystemExit):
        script("train", *small, "--iterations", "1").main()
    files = "random.npz", "trained.npz", str(model.WEIGHTS_FILE)
    script("compare", "rulebook", "random.npz", *files, "--deals", "1000").main()
    same, trained, shipped = (float(line.split()[-3]) for line in capsys.readouterr().out.splitlines())
    assert abs(same) < 2
    assert 10 < trained < shipped
