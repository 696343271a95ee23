import json
import os
import re
import signal
import subprocess
import sys
from itertools import count
from random import Random
from types import SimpleNamespace

import pytest

from marias import bots
from marias.bots import club, warmup
from marias.cli.commands import play
from marias.records import read_record
from marias.rules import history, new_round
from marias.terminal import evening
from marias.terminal.screen import face, faces
from tests.support.command import MARIAS, json_lines, run, run_process
from tests.support.rounds import named

YES = "1\n" * 500
PLAY = ("play", "--bot", "beginner", "--seed", 5)


@pytest.fixture
def play_record(monkeypatch):
    """Three people play a record's deal: its actions, and then further lines."""

    def play_record(record, upto, *lines):
        state = read_record({**record, "actions": record["actions"][:upto]})
        monkeypatch.setattr(evening, "new_round", lambda *_: state)
        return run("play", "--players", 3, "--rounds", 1, input="\n".join(["", *lines, ""])).stdout

    return play_record


def test_an_evening_through_a_pipe_agrees_with_its_replay(tmp_path):
    file = tmp_path / "e.jsonl"
    played = run_process("play", "--rounds", 3, "--seed", 5, "--record", file, input=YES)
    assert (played.returncode, played.stderr) == (0, "")
    points = [answer["result"]["points"] for answer in json_lines(run("replay", file, "--json").stdout)]
    totals = [sum(column) for column in zip(*points, strict=True)]
    rows = re.findall(r"^ +(?:\d|Total) +(\d+) +(\d+) +(\d+) *$", played.stdout, re.MULTILINE)
    assert [list(map(int, row)) for row in rows] == [*points, totals]
    assert [record["dealer"] for record in json_lines(file.read_text())] == [2, 0, 1]
    assert "You: {} · Bot 1: {} · Bot 2: {}".format(*totals) in run("replay", file).stdout


@pytest.mark.parametrize("lang", ["en", "de", "cs"])
def test_an_evening_fits_80_columns_in_every_language(lang):
    names = [part for letter in "ABC" for part in ("--name", letter * 20)]
    result = run(*PLAY, "--sedma", "--scoring", "wins", "--lang", lang, *names, input=YES * 2)
    assert result.exit_code == 0
    assert max(map(len, result.stdout.splitlines())) <= 80
    assert "…" not in result.stdout
    assert "\x1b" not in result.stdout


def test_no_color_is_respected(monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    colour = re.compile(r"\x1b\[[\d;]*3[1-6]m")
    assert colour.search(run(*PLAY, input="1\n").stdout)
    monkeypatch.setenv("NO_COLOR", "1")
    assert not colour.search(run(*PLAY, input="1\n").stdout)


def test_at_a_terminal_the_chosen_level_is_waited_for_and_makes_every_move(monkeypatch):
    asked, terminal = [], SimpleNamespace(isatty=lambda: True)
    bots.prepare("club")
    monkeypatch.setattr(warmup, "_READY", set())
    monkeypatch.setattr(bots, "prepare_in_background", lambda level, rules: None)
    monkeypatch.setattr(warmup, "prepare_in_background", lambda *_: None)
    monkeypatch.setattr(play, "sys", SimpleNamespace(stdin=terminal, stdout=terminal))
    monkeypatch.setattr(evening.time, "sleep", lambda seconds: None)
    monkeypatch.setattr(
        club, "choose", lambda seen, rng: asked.append(bots.is_ready("club")) or seen.legal[0]
    )
    shown = run("play", "--rounds", 1, input=YES).stdout
    assert shown.count("The bots are getting ready") == 1
    # Once the level is ready, each bot plays ten cards.
    assert asked.count(True) == 20


def test_a_seed_repeats_the_evening():
    assert run(*PLAY, input=YES).stdout == run(*PLAY, input=YES).stdout


@pytest.mark.parametrize(
    ("case", "message"),
    [
        ("refused: a plain suit need not be beaten", "You still hold diamonds, so you must play one."),
        ("refused: a void seat must trump", "You have no spades, so you must play a trump: clubs."),
        (
            "refused: a void seat must overtrump",
            "You can beat the highest trump in the trick (10♣), so you must.",
        ),
        ("refused: a marriage when following", "only when you lead"),
        ("refused: discarding another seat's card", "not in your hand"),
    ],
)
def test_a_refused_action_says_why(case, message, play_record):
    record = named(case)
    assert message in play_record(record, -1, record["actions"][-1])


def test_a_typing_mistake_asks_again(play_record):
    shown = play_record(named("a plain suit need not be beaten"), None, "", "0", "99", "²", "[/x]", "10♦")
    assert shown.count("Please type a number from 1 to 2") == 5
    assert "plays the 10♦" in shown


def test_a_declaration_can_be_taken_back_until_it_is_whole(play_record):
    record = named("a plain suit need not be beaten")
    shown = play_record(record, 1, "h", "0", "s", "tc", "tc", "0", "jc", "qd")
    assert "two different cards" in shown
    assert "names ♠ spades as trump" in shown
    assert re.search(r"Discard +J♣ Q♦", shown)


def test_a_shared_screen_is_wiped_before_it_is_passed_on(monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    dealt = new_round(Random(1))
    monkeypatch.setattr(evening, "new_round", lambda *_: dealt)
    screens = run("play", "--players", 3, input="\npass\n\npass\n").stdout.split("\x1b[3J")
    for seat in (0, 1):
        before, after = re.sub(r"\x1b\[[\d;]*m", "", screens[seat]).split("Pass the screen")
        assert not set(before.split()) & set(map(face, sum(dealt.hands, dealt.deal.talon)))
        assert faces(dealt.hands[seat]) in after
        assert (faces(dealt.deal.talon) in after) == (seat == 0)


def test_a_passed_out_deal_is_dealt_again_by_the_same_dealer(tmp_path):
    file = tmp_path / "e.jsonl"
    shown = run("play", "--players", 3, "--rounds", 1, "--record", file, input="\n2\n" * 3 + YES).stdout
    assert "All three passed" in shown
    assert [record["dealer"] for record in json_lines(file.read_text())] == [2]


def test_no_card_is_shown_before_it_is_played(tmp_path):
    for seed in range(8):
        file = tmp_path / f"{seed}.jsonl"
        shown = run(
            "play", "--bot", "random", "--rounds", 1, "--seed", seed, "--record", file, input="2\n" + YES
        ).stdout
        state = read_record(json.loads(file.read_text()))
        shown = shown.split("dealt again")[-1]
        for before, action in history(state):
            if before.turn != 0 and hasattr(action, "card") and action.card not in state.deal.talon:
                first = next(line for line in shown.splitlines() if face(action.card) in line)
                assert re.match(rf"Bot {before.turn} (plays|leads) ", first)


@pytest.mark.parametrize(
    "held",
    [json.dumps(named("61 wins")), json.dumps([named("61 wins")], indent=2) + "\n"],
    ids=["open line", "array"],
)
def test_recording_keeps_what_the_file_held(held, tmp_path):
    file = tmp_path / "e.jsonl"
    file.write_text(held)
    run(*PLAY, "--rounds", 1, "--record", file, input=YES)
    assert file.read_text().startswith(held)
    assert [answer["phase"] for answer in json_lines(run("replay", file, "--json").stdout)] == [
        "finished"
    ] * 2


def test_a_file_that_cannot_be_written_is_refused_before_the_deal(tmp_path):
    result = run(*PLAY, "--record", tmp_path / "no" / "e.jsonl", input=YES)
    assert (result.exit_code, result.stdout, "Cannot write" in result.stderr) == (1, "", True)


def test_a_round_that_cannot_be_saved_is_printed(tmp_path, monkeypatch):
    calls = count()

    def full_disk(_):
        if next(calls):
            raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    shown = run(*PLAY, "--rounds", 1, "--record", tmp_path / "e.jsonl", input=YES).stdout
    assert read_record(json.loads(re.search(r"^\{.*", shown, re.MULTILINE)[0])).result


def test_the_end_of_input_loses_no_finished_round(tmp_path):
    file = tmp_path / "e.jsonl"
    result = run(*PLAY, "--record", file, input="1\n" * 16)
    assert (result.exit_code, len(file.read_text().splitlines())) == (0, 1)
    assert "You left the table" in result.stdout


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_ctrl_c_loses_no_finished_round(tmp_path):
    file = tmp_path / "e.jsonl"
    with subprocess.Popen(
        [*MARIAS, *map(str, PLAY), "--record", file],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as game:
        game.stdin.write("1\n" * 16)
        game.stdin.flush()
        assert any("Round 2" in line for line in game.stdout)
        game.send_signal(signal.SIGINT)
        rest = game.stdout.read()
    assert (game.returncode, "Traceback" in rest, "1 round is saved" in rest) == (0, False, True)


@pytest.mark.parametrize(
    "options", [("--bot", "genius"), ("--rounds", 0), ("--name", "\x1b[2J"), ("--lang", "fr")]
)
def test_a_bad_option_is_refused(options):
    assert run("play", *options).exit_code == 2


@pytest.mark.parametrize(("lang", "word"), [("en", "marriage"), ("de", "Königsspiel"), ("cs", "Hláška")])
def test_the_rules_mark_what_we_decided(lang, word):
    shown = run("rules", "--lang", lang).stdout
    assert (word in shown, shown.count("\n◆ ")) == (True, 8)
