import json

import pytest

from marias.analysis.judgement import hint
from marias.records import write, write_view
from marias.rules import GAMES, view
from tests.analysis.test_board import HAND, states_of
from tests.support.command import json_lines, run

FIXED = ("format", "rules", "dealer", "seat", "hand", "talon", "actions", "picked_up", "chosen")
VIEW = {
    "format": "marias-view/1",
    "dealer": 2,
    "seat": 1,
    "hand": HAND.split(),
    "actions": ["take", "declare S", "play 9H"],
}


@pytest.mark.parametrize("game", GAMES)
def test_the_fixed_fields_of_a_view_give_the_hint_of_the_table(game):
    state = next(
        s for seed in range(99) for s in states_of(game, seed) if len(s.trick) == 1 and not s.marriages
    )
    seen = view(state, state.turn)
    fields = {name: value for name, value in write_view(seen).items() if name in (*FIXED, "marriages")}
    assert json_lines(run("hint", "-", "--json", input=json.dumps(fields)).stdout) == [write(hint(seen))]


def test_a_hint_is_told_in_words():
    assert "Tipp: " in run("hint", "-", "--lang", "de", input=json.dumps(VIEW)).stdout


def test_a_bad_view_names_its_action_and_the_others_are_answered():
    revoke = VIEW | {"actions": [*VIEW["actions"], "play AH", "play 7C", "play AS", "play 7S", "play 8S"]}
    views = [revoke, VIEW | {"actions": ["take"]}, VIEW]
    result = run("hint", "-", "--json", input="\n".join(map(json.dumps, views)))
    first, second, third = json_lines(result.stdout)
    assert (first["error"]["reason"], first["error"]["action"]) == ("card_ruled_out", 6)
    assert (second["error"]["reason"], result.exit_code) == ("not_your_turn", 1)
    assert {"action", "chance", "why", "others"} <= set(third)
