from importlib import import_module
from pathlib import Path

import numpy as np
import pytest

import marias
from marias.search.compiler import for_game
from marias.search.games.rulebook import model
from marias.search.network import STEP, UNIT, layers, new_network
from marias.search.network.policy import fill_values
from marias.search.network.weights import read_weights, shipped, write_weights
from tests.support.sampled import GAMES, model_of, states_of, true_states

torch = pytest.importorskip("torch")
CPU = torch.device("cpu")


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


@pytest.mark.parametrize("game", GAMES)
def test_the_players_whole_numbers_give_what_pytorch_does(script, game):
    model, values, outputs_of = model_of(GAMES[game]), np.zeros(64), script("networks").outputs_of
    matrices = layers(model.ARCHITECTURE, read_weights(model, model.WEIGHTS_FILE).weights * STEP)
    network = new_network(shipped(model).weights)
    for state in (state for seed in range(20) for state in states_of(game, seed)[:-1]):
        states = true_states(state)
        size, compiled = for_game(fill_values, model)(network, states, np.zeros(0, int), values), states[0]
        own, order = model.weight_set(compiled), model.observe(compiled, network.planes)
        planes = torch.from_numpy(network.planes.view(np.int32))[None]
        (outputs,) = outputs_of(model.ARCHITECTURE, [torch.from_numpy(one[own]) for one in matrices], planes)
        expected = (
            UNIT * outputs[[model.output_of(compiled, int(move), order) for move in network.moves[:size]]]
        )
        assert values[:size] * model.scale(compiled) == pytest.approx(expected.numpy(), abs=0.3, rel=0.01)


@pytest.mark.parametrize("game", ["rulebook", "voleny"])
def test_weights_come_back_from_the_learner_as_they_went_in(script, game):
    model = model_of(GAMES[game])
    weights = read_weights(model, model.WEIGHTS_FILE).weights
    assert (script("learner").Learner(model.ARCHITECTURE, weights, CPU).weights() == weights).all()


def test_samples_come_back_from_disk_unless_they_are_for_other_features(script):
    samples, rewards = script("samples"), torch.randint(-9, 9, (50, 72)).float()
    rewards[rewards > 0] = torch.nan
    kept = samples.Samples(torch.randint(-99, 99, (50, 24)).int(), rewards, torch.arange(50) % 4)
    for _ in range(2):
        samples.write_samples(model, Path("kept"), [kept], np.ones((4, 3)))
    files = list(Path("kept").iterdir())
    (read,), new_deal = samples.read_samples(model, files, CPU)
    torch.testing.assert_close(
        read, [torch.cat([one, one]) for one in kept], equal_nan=True, check_dtype=False
    )
    assert new_deal.tolist() == [[1] * 3] * 4
    assert sorted(torch.cat([one.kinds for one in kept.batches(16)])) == sorted(kept.kinds)
    with pytest.raises(ValueError, match="other features"):
        samples.read_samples(model_of(GAMES["voleny"]), files, CPU)


def test_training_improves_the_network_can_be_resumed_and_overwrites_no_file_unasked(script, capsys):
    small = "rulebook", "--device", "cpu", "--rounds", "128"
    script("train", *small, "--iterations", "1", "--rate", "0", "--out", "random.npz").main()
    write_weights(model, Path("half.npz"), read_weights(model, Path("random.npz"))._replace(progress=0.5))
    longer = "--iterations", "24", "--rate", "0.03", "--samples", "kept"
    script("train", *small, *longer, "--resume", "half.npz").main()
    assert "100%: 1,536 rounds" in capsys.readouterr().out
    with pytest.raises(SystemExit):
        script("train", *small, "--iterations", "1").main()
    with pytest.raises(SystemExit):
        script("refit", "rulebook", "missing", "--out", "refitted.npz").main()
    assert "missing holds no samples" in capsys.readouterr().err
    script("refit", "rulebook", "kept", "--device", "cpu", "--batch", "256", "--out", "refitted.npz").main()
    assert "100%" in capsys.readouterr().out
    files = "random.npz", "trained.npz", "refitted.npz", str(model.WEIGHTS_FILE)
    script("compare", "rulebook", "random.npz", *files, "--deals", "1000").main()
    same, *learnt, best = (float(line.split()[-3]) for line in capsys.readouterr().out.splitlines())
    assert abs(same) < 2
    assert 10 < min(learnt) <= max(learnt) < best
