import pytest

from marias.analysis.lessons import lessons
from marias.terminal import evening
from tests.support.command import run


@pytest.fixture
def play(monkeypatch):
    def play(lesson, *lines, options=()):
        monkeypatch.setattr(evening, "new_round", lambda *_: lessons()[lesson].start)
        shown = run("play", "--bot", "beginner", *options, input="\n".join([*lines, ""])).stdout
        return " ".join(shown.split())

    return play


def test_t_gives_the_action_a_reason_and_the_chance_and_asks_again(play):
    shown = play("defend", "t", "TS")
    assert "Hint: 10♠ Your partner has the trick for sure" in shown
    assert "chance of winning" in shown
    assert "You play the 10♠." in shown


def test_m_shows_the_cards_gone_and_the_known_voids(play):
    shown = play("overtrump", "QH", "m")
    assert "Gone" in shown
    assert "J♥ Q♥" in shown
    assert "Bot 1 has none of: ♠ spades Bot 2 has none of: ♠ spades, ♥ hearts" in play("line", "m")


@pytest.mark.parametrize("key", ["t", "m"])
def test_with_company_there_is_no_help_unless_it_was_asked_for(play, key):
    refusal = "played without hints"
    assert refusal in play("talon", "", key, options=("--players", 2))
    assert refusal in play("talon", key, options=["--no-hints"])
    assert refusal not in play("talon", "", key, options=("--players", 2, "--hints"))


def test_a_hint_names_trump_and_discard_and_h_is_still_hearts(play):
    shown = play("declare", "t", "h", "TC", "TD")
    assert "Hint: ♥ hearts, away 10♣ 10♦" in shown
    assert "You name ♥ hearts as trump." in shown
