import json
import subprocess

from marias.records import write_view
from marias.rules import view
from tests.support import czech
from tests.support.command import MARIAS, run
from tests.support.rounds import random_states

VIEWS = [write_view(view(state, state.turn)) for seed in range(3) for state in random_states(seed, True)[:-1]]


def answers(views, level="random"):
    return run("bot", level, "--seed", 1, input="\n".join(map(json.dumps, views))).stdout.splitlines()


def test_each_view_is_answered_before_the_next_is_sent():
    with subprocess.Popen(
        [*MARIAS, "bot", "beginner"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as bot:
        for seen in VIEWS:
            print(json.dumps(seen), file=bot.stdin, flush=True)
            assert bot.stdout.readline().strip() in seen["legal"]
    assert bot.returncode == 0


def test_a_seeded_answer_does_not_depend_on_earlier_views():
    assert answers(VIEWS) == answers(VIEWS[::-1])[::-1]


def test_a_bad_view_gets_an_error_line_and_the_next_its_answer():
    bad, waiting, good = answers([{}, {**VIEWS[0], "seat": VIEWS[0]["dealer"]}, VIEWS[0]])
    assert [json.loads(line)["error"]["reason"] for line in (bad, waiting)] == [
        "missing_field",
        "not_your_turn",
    ]
    assert good in VIEWS[0]["legal"]


def test_a_czech_view_is_answered_from_its_fixed_fields():
    fixed = ("format", "rules", "dealer", "seat", "hand", "actions", "legal", "picked_up", "chosen")
    states = [state for rules in czech.CZECH for state in czech.random_states(3, rules)[:-1]]
    views = [write_view(view(state, state.turn)) for state in states]
    lines = "\n".join(json.dumps({name: seen[name] for name in fixed}) for seen in views)
    for level in ("beginner", "club"):
        answers = run("bot", level, input=lines).stdout.splitlines()
        assert all(answer in seen["legal"] for answer, seen in zip(answers, views, strict=True))
