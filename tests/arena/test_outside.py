import shlex
import sys

import pytest

from marias.arena import ArenaError, BotError, Match, play_deal
from marias.records import read_view
from tests.arena.scripts import has_ended, logged, scripted, wait_until


def test_a_level_plays_the_same_over_the_bot_protocol():
    outside = "cmd:" + shlex.join([sys.executable, "-m", "marias", "bot", "beginner"])
    for number in range(3):
        inside = play_deal(Match("beginner", "random"), number)
        assert play_deal(Match(outside, "random"), number).rounds == inside.rounds


def test_each_process_serves_one_seat_and_is_closed_after_the_match(tmp_path):
    play_deal(Match("random", scripted(tmp_path)), 0)
    asked = logged(tmp_path)
    assert len(asked) == len({pid for pid, _ in asked}) == 3
    wait_until(lambda: all(has_ended(pid) for pid, _ in asked))


@pytest.mark.parametrize(
    ("step", "fault"),
    [
        ("sys.exit(3)", "exited with status 3|closed its input or output"),
        ("os.close(1); time.sleep(999)", "closed its input or output"),
        ("print('hello')", "answered 'hello', which is not an action"),
        ("print()", "answered '', which is not an action"),
        ("print('play AH')", r"answered 'play AH', which is illegal \(must_bid\)"),
        ("os.write(1, b'\\xff\\x1b[2J\\n')", r"answered '�\\x1b\[2J'"),
        ("while True: sys.stdout.write('x' * 999)", "answered 'xxx+…, which is not"),
    ],
)
def test_a_faulty_bot_is_named_with_the_view_that_it_got(tmp_path, step, fault):
    name = scripted(tmp_path, step)
    with pytest.raises(BotError, match=fault) as caught:
        play_deal(Match(name, "random"), 0)
    assert name in str(caught.value)
    assert '"format": "marias-view/1"' in str(caught.value)
    assert read_view(caught.value.view).on_turn
    assert all(has_ended(pid) for pid, _ in logged(tmp_path))


def test_a_bot_that_hangs_is_reported_in_time(tmp_path):
    with pytest.raises(BotError, match=r"gave no answer in 0\.2 s"):
        play_deal(Match(scripted(tmp_path, "time.sleep(999)"), "random", timeout=0.2), 0)


def test_what_a_faulty_bot_started_ends_with_it(tmp_path):
    step = "log.write(f\"{subprocess.Popen(['sleep', '999']).pid} 0\\n\"); print('?')"
    with pytest.raises(BotError):
        play_deal(Match(scripted(tmp_path, step), "random"), 0)
    assert len(logged(tmp_path)) == 2
    wait_until(lambda: all(has_ended(pid) for pid, _ in logged(tmp_path)))


def test_windows_line_ends_and_capitals_in_an_answer_change_nothing(tmp_path):
    clean = play_deal(Match(scripted(tmp_path), "random"), 0).rounds
    (tmp_path / "other").mkdir()
    step = "view['legal'][-1] = f\" {view['legal'][-1].upper()} \\r\""
    assert play_deal(Match(scripted(tmp_path / "other", step), "random"), 0).rounds == clean


def test_a_program_that_does_not_exist_is_named():
    with pytest.raises(ArenaError, match="cmd:no-such-bot cannot be started: No such file"):
        play_deal(Match("cmd:no-such-bot", "random"), 0)
