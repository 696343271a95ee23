import json
import re
from random import Random

import pytest

from marias import bots
from marias.records import parse_action, read_record, write_record
from marias.rules import GAMES, Phase, apply, claim, legal_actions, new_round, view
from marias.terminal import evening
from marias.terminal.menus import Claim, Menu, Menus
from tests.support.command import json_lines, run

YES = "1\n" * 3000
CZECH = ("voleny", "licitovany")


def dealt(game, hands, talon, actions=""):
    return read_record(
        {
            "format": "marias-round/2",
            "rules": {"game": game},
            "dealer": 2,
            "hands": [hand.split() for hand in hands],
            "talon": talon.split(),
            "actions": [action.strip() for action in actions.split(",") if action],
        }
    )


def voleny(actions=""):
    hands = "7H 9H QH KH TH AH AC", "7C 8C 9C JC QC KC TC 8H JH 9D", "7S 8S 9S JS QS KS JD QD KD TD"
    return dealt("voleny", hands, "7D 8D AD TS AS", actions)


def licitovany(actions=""):
    hands = "7H 9H QH KH TH AH AC 7D AD AS", "7C 8C 9C JC QC KC TC 8H JH 9D", "7S 8S 9S JS QS KS JD QD KD TD"
    return dealt("licitovany", hands, "8D TS", actions)


ASKED = "choose 9H, discard 7D 8D, ask, pass, pass"


@pytest.fixture
def play(monkeypatch):
    """People play on from this position. At a shared screen, the first line takes the screen."""

    def play(state, *lines, options=("--players", 3)):
        monkeypatch.setattr(evening, "new_round", lambda *_: state)
        typed = "".join(f"{line}\n" for line in lines)
        return run("play", "--game", state.rules.game, "--rounds", 1, *options, input=typed).stdout

    return play


def reachable(menus, picked):
    menu = menus.after(picked)
    if not isinstance(menu, Menu):
        return {menu}
    assert menu.picks or menu.choices
    return {choice.action for choice in menu.choices}.union(
        *(reachable(menus, [*picked, pick]) for pick in menu.picks)
    )


@pytest.mark.parametrize("game", GAMES)
def test_the_menus_lead_to_every_legal_action_and_to_no_other(game):
    for seed in range(4):
        rng = Random(seed)
        state = new_round(rng, GAMES[game])
        while legal := legal_actions(state):
            assert reachable(Menus(view(state, state.turn)), []) - {Claim()} == set(legal)
            state = apply(state, rng.choice(legal[:3]))


@pytest.mark.parametrize("lang", ["en", "de", "cs"])
@pytest.mark.parametrize("game", CZECH)
def test_any_typing_fits_80_columns_and_ends_in_rounds_that_replay(game, lang, tmp_path):
    file, rng = tmp_path / "e.jsonl", Random(lang)
    keys = [
        "1",
        "1",
        "1",
        "2",
        "2",
        "3",
        "4",
        "5",
        "7",
        "9",
        "11",
        "13",
        "0",
        "h",
        "AH",
        "7c",
        "?",
        "m",
        "x",
        "pass",
        "hold",
    ]
    typed = "".join(rng.choice(keys) + "\n" for _ in range(3000))
    names = [part for letter in "ABCD" for part in ("--name", letter * 20)]
    options = "--game", game, "--lang", lang, "--rounds", 3, "--seed", 1, "--hints", "--record", file
    shown = run("play", *options, *names, input=typed).stdout + run("replay", file, "--lang", lang).stdout
    assert max(map(len, shown.splitlines())) <= 80
    assert shown.count("…") == 0
    assert [answer["phase"] for answer in json_lines(run("replay", file, "--json").stdout)] == [
        "finished"
    ] * 3


@pytest.mark.parametrize("players", [1, 4])
@pytest.mark.parametrize("game", GAMES)
def test_four_at_a_table_agree_with_their_replay(game, players, tmp_path):
    file = tmp_path / "e.jsonl"
    options = "--game", game, "--chairs", 4, "--players", players, "--rounds", 4, "--bot", "random"
    shown = run("play", *options, "--name", "Eva", "--seed", 2, "--record", file, input=YES).stdout
    names = ["Eva", *(f"Bot {n}" if players == 1 else f"Player {n + 1}" for n in (1, 2, 3))]
    records = json_lines(file.read_text())
    assert [record["sitting_out"] for record in records] == [names[3], *names[:3]]
    assert [record["names"][(record["dealer"] + 1) % 3] for record in records] == names
    totals = re.search(r"Total +(\S+) +(\S+) +(\S+) +(\S+)", shown).groups()
    assert run("replay", file).stdout.splitlines()[-1] == " · ".join(map("{}: {}".format, names, totals))
    assert (sum(map(int, totals)) == 0) == (game in CZECH)
    assert ("You deal, and sit this round out." in shown) == (players == 1)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--game voleny --sedma", "--sedma: The game voleny has no such option. It needs --game rulebook."),
        ("--game licitovaný --scoring points", "--scoring: The game licitovany has no such option."),
        (
            "--rates pub",
            "--rates: The game rulebook has no such option. It needs --game voleny or licitovany",
        ),
        ("--game skat", "'skat' is not a game"),
        ("--chairs 4 --rounds 6", "a multiple of 4"),
        ("--chairs 3 --players 4", "4 people do not fit on 3 chairs"),
    ],
)
def test_options_that_do_not_fit_are_refused_by_name(options, message):
    result = run("play", *options.split())
    assert result.exit_code == 2
    assert message in " ".join(result.stderr.replace("│", "").split())


def test_levels_and_hints_that_a_game_lacks_are_not_offered(monkeypatch):
    monkeypatch.setattr(bots, "levels_for", lambda rules: ("random",))
    assert "'club' does not play voleny" in run("play", "--game", "voleny", "--bot", "club").stderr
    shown = run("play", "--game", "voleny", "--rounds", 1, input="t\nm\n" + YES).stdout
    assert "gives a tip" not in shown
    for part in ("This game has no hints.", "Not seen", "Place"):
        assert part in shown


def test_the_options_reach_the_record(tmp_path):
    file, options = tmp_path / "e.jsonl", ("--rates", "pub", "--hundreds", "doubling", "--bot", "beginner")
    run("play", "--game", "voleny", *options, "--rounds", 1, "--record", file, input=YES)
    assert json.loads(file.read_text())["rules"] == {"game": "voleny", "rates": "pub", "hundreds": "doubling"}
    assert "Game: Volený · Rates: Pub · Hundreds: Doubling" in run("replay", file).stdout


def test_a_costly_discard_is_warned_of_and_can_be_taken_back(play):
    shown = play(voleny("choose 9H"), "", "7d", "ac", "0", "qh", "0", "8d")
    assert "! With an ace or a ten laid away, you can play only betl or durch." in shown
    assert "! This gives up a marriage: Q♥." in shown
    assert shown.count("Is that what you want?") == 2
    assert re.search(r"Discard +7♦ 8♦", shown)


def test_the_chosen_card_is_shown_only_to_forehand_until_the_contract(play):
    screens = play(voleny(), "", "9h", "discard 7D 8D", "ask", "", "pass", "", "pass", "").split("Pass the")
    assert ["9♥" in screen for screen in screens] == [False, True, False, False, True]


def test_doubling_shows_each_stake_and_takes_several_parts(play):
    shown = play(voleny(f"{ASKED}, announce seven"), "", "1", "1", "2")
    assert re.search(r"\[1\] Flek: Game +– doubles 2 to 4", shown)
    assert re.search(r"At stake +Game: 2 · Seven: 4 · Last trick: 7♥", shown)
    assert "Player 2 calls: Flek: Game, Flek: Seven." in shown


def test_the_ladder_numbers_only_the_steps_that_may_be_bid(play):
    shown = play(licitovany("bid 3, hold"), "", "4")
    ladder = re.findall(r"^ +(\[\d+\]|·) ", shown, re.MULTILINE)[:12]
    assert ladder == [*"····", "[5]", "[4]", "[3]", "[2]", "[1]", *"···"]
    assert "Player 3 bids: Betl." in shown


def test_the_ten_drops_below_the_jack_in_a_betl(play):
    shown = play(voleny("choose 9H, discard AC AD, announce betl, pass, pass, pass, pass"), "", "1")
    assert re.search(r"9♥ +10♥ +Q♥ +K♥ +A♥", shown)


def test_a_shared_screen_skips_a_seat_only_if_all_know_that_it_must_pass(play):
    public = play(licitovany("bid 7, pass, pass, discard 7S 8S, announce betl"), "", "call betl")
    assert "Player 2 can only pass." in public
    assert "screen to Player 2" not in public
    # Player 2 holds only one seven, so cannot hold two sevens. The others must not learn that.
    private = licitovany("pass, bid 8, hold")
    assert legal_actions(private) == (parse_action("pass"),)
    shown = play(private, "")
    assert "screen to Player 2" in shown
    assert "can only pass" not in shown


def test_a_person_alone_is_not_asked_to_pass(play):
    doubled = "announce hundred, call hundred, pass, call hundred, call hundred, pass, call hundred"
    state = voleny(f"{ASKED}, {doubled}, call hundred, pass")
    assert re.search(r"You can only pass.\nYou (pass|say)", play(state, options=("--bot", "random")))


def test_the_rest_is_mine_ends_the_round_with_ordinary_plays(play, tmp_path):
    file, state = tmp_path / "e.jsonl", voleny(f"{ASKED}, announce hundred seven, pass, pass")
    assert claim(view(state, 0))
    shown = play(state, "", str(len(legal_actions(state)) + 1), options=("--players", 3, "--record", file))
    assert "Player 1 says: The rest is mine." in shown
    assert re.search(r"\+32  Hundred: made with 130; rate 4, hearts ×2, points ×4", shown)
    assert re.search(r"\+36  For the declarer", shown)
    finished = read_record(json.loads(file.read_text()))
    assert (finished.phase, len(finished.tricks)) == (Phase.FINISHED, 10)


def test_a_replay_shows_the_hidden_cards_and_the_bill():
    folded = licitovany("bid 1, hold, pass, pass, fold")
    unplayed = voleny("choose blind, discard 9H 7H, ask, pass, pass, announce game, pass, pass")
    shown = run("replay", "-", input="\n".join(json.dumps(write_record(one)) for one in (folded, unplayed)))
    for part in ("-6  Fold", "Seat 0 pays each defender 6.", "Trump: 7♦", "Discard: 7♥ 9♥", "without play"):
        assert part in shown.stdout


@pytest.mark.parametrize("lang", ["en", "de", "cs"])
def test_each_game_has_its_own_rules(lang):
    shown = {game: run("rules", "--game", game, "--lang", lang).stdout for game in GAMES}
    assert [("61" in text, "Barva?" in text, "Mám" in text) for text in shown.values()] == [
        (True, False, False),
        (False, True, False),
        (False, False, True),
    ]
