import hashlib
import json
from collections import Counter

import pytest
from typer.testing import CliRunner

from marias.cli import app
from marias.records import write_record
from marias.records.shuffles import Shuffle, write_proof
from marias.rules import GAMES, PACK, start

SHUFFLE = Shuffle("5eed", ("a0", "b1"))


def proved(game):
    rules = GAMES[game]
    return write_record(start(SHUFFLE.deal(rules.hand_sizes(2)), rules)) | {"shuffle": write_proof(SHUFFLE)}


def replay(record, *options):
    return CliRunner().invoke(app, ["replay", "-", *options], input=json.dumps(record))


def test_the_shuffle_is_the_stated_one():
    cards = [rank + suit for suit in "CSHD" for rank in "789JQKTA"]
    pack = sorted(cards, key=lambda card: hashlib.sha256(f"5eed a0 b1 {card}".encode()).digest())
    record = proved("voleny")
    assert list(map(set, record["hands"])) == [set(pack[:7]), set(pack[7:17]), set(pack[17:27])]
    assert record["talon"] == pack[27:]
    assert record["shuffle"]["commitment"] == hashlib.sha256(b"5eed").hexdigest()


def test_every_card_is_as_likely_to_lie_in_the_talon():
    found = Counter(card for seed in range(1600) for card in Shuffle(str(seed)).deal((10, 10, 10)).talon)
    assert sum((found[card] - 100) ** 2 / 100 for card in PACK) < 61  # chi-squared, 31 degrees, p = 0.001


@pytest.mark.parametrize("game", GAMES)
def test_replay_confirms_a_shuffle_and_fails_on_a_changed_card(game):
    record = proved(game)
    commitment = record["shuffle"]["commitment"]
    assert commitment in replay(record).stdout
    assert json.loads(replay(record, "--json").stdout)["commitment"] == commitment
    record["hands"][1][0], record["talon"][0] = record["talon"][0], record["hands"][1][0]
    failed = replay(record)
    assert (failed.exit_code, failed.stdout) == (1, "")
    assert "not the cards that the shuffle gives" in failed.stderr


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"seed": "5eee"}, "wrong_seed"),
        ({"seed": "\ud800"}, "wrong_seed"),
        ({"commitment": None}, "wrong_seed"),
        ({"cuts": ["a0"]}, "wrong_deal"),
        ({"cuts": [1]}, "bad_proof"),
        ({"seed": None}, "bad_proof"),
    ],
)
def test_a_changed_proof_is_refused_with_its_cause(change, reason):
    record = proved("rulebook")
    record["shuffle"] |= change
    assert json.loads(replay(record, "--json").stdout)["error"]["reason"] == reason


@pytest.mark.parametrize("field", ["by hand", {"seed": 5}, None])
def test_another_programs_field_of_that_name_is_ignored(field):
    answer = replay(proved("rulebook") | {"shuffle": field}, "--json")
    assert list(json.loads(answer.stdout)) == ["phase", "turn", "legal", "result"]
