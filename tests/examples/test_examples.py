import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.command import json_lines, run_process

EXAMPLES = Path(__file__).parents[2] / "examples"


def against_random(*command, options=()):
    bot = "cmd:" + shlex.join(map(str, command))
    result = run_process("arena", bot, "random", "--deals", 40, "--workers", 1, "--json", *options)
    assert result.returncode == 0, result.stderr
    (standing,) = json_lines(result.stdout)
    return standing


@pytest.mark.parametrize("options", [(), ("--sedma", "--scoring", "wins")], ids=["plain", "sedma and wins"])
@pytest.mark.parametrize(
    ("program", "file"), [(sys.executable, "bot.py"), ("node", "bot.mjs")], ids=["py", "js"]
)
def test_the_example_bots_beat_random(program, file, options):
    standing = against_random(program, EXAMPLES / file, options=options)
    assert standing["edge"] > 2 * standing["interval"]


def test_the_python_bot_has_at_most_twenty_lines():
    assert len((EXAMPLES / "bot.py").read_text(encoding="utf-8").splitlines()) <= 20


def test_the_training_run_ends_up_beating_random(tmp_path):
    policy = tmp_path / "policy.npy"
    command = [sys.executable, "-W", "error", EXAMPLES / "train.py", "--deals", "600", "--save", policy]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    edge, interval = map(float, re.search(r"(\S+) \+- (\S+)", output).groups())
    assert edge > 2 * interval
    standing = against_random(sys.executable, EXAMPLES / "trained_bot.py", policy)
    assert standing["edge"] > standing["interval"]
