from collections import Counter
from functools import cache
from random import Random

import pytest

from marias.analysis.puzzle_making import best_with_open_cards, from_mistake
from marias.analysis.puzzles import puzzles
from marias.i18n import LANGUAGES, entries
from marias.records import parse_action
from marias.rules import GAMES, Phase, apply, legal_actions, view
from marias.search.evaluator import Evaluation, evaluator

RELEASED = """
014f9ee4 e936d733 686ef507 236e3110 37a92130 caec8487 2fa9cabc 08d5c64d c1666d20 5cb53e91 f9974a63 83e0329f
f0eb70e4 5e7dba11 f3d20192 ecfe1a65 2d3faf06 da13356e 7fa6c0ec 36be42c3 567552e1 c1381be6 cf9cc7c9 3a8d0149
5474d5cf 22e77d70 590ecaf4 b2359052 1d0659b7 01e147b3 f728eee1 f638df1d fe082a20 9ae6658d b43a1982 d35980f3
ee0380e4 19eaa604 93381887 9eceb3bb 9014fe97 b8f7802a 69177f9a 2d768ff0 38a42dda 16a263cd 7004c8fe 30273437
1f9ff46f 3e1ca604 92a6bf12 90e3cdd6 f1786ee1 d35a224a d2e68972 a6d724f1 8d0eafd7 82fe5837 fab8ca1a acf219c8
fdf297fa 438e9c3a 61b408df a48d1976
"""
THEMES = {"draw_trumps", "feed_partner", "catch_ten", "force_trumps", "marriage"}
CZECH_THEMES = {"guard_seven", "kill_seven", "break_betl", "make_betl", "hundred", "doubling"}

each_game = pytest.mark.parametrize("game", GAMES)


def of(game):
    return [puzzle for puzzle in puzzles().values() if puzzle.label["game"] == game]


@cache
def moves_of(game):
    """Each position, with its right and its wrong answers."""
    found = []
    for puzzle in of(game):
        for number, move in enumerate(puzzle.moves):
            rated = [
                (parse_action(one["action"], rules=GAMES[game]), one["right"]) for one in move["answers"]
            ]
            right, wrong = ([action for action, one in rated if one == wanted] for wanted in (True, False))
            found.append((puzzle, puzzle.state(number), right, wrong))
    return found


def keys_in(value):
    """Of a text and of the texts inside it."""
    if isinstance(value, dict):
        return [value["key"], *keys_in(list(value["details"].values()))]
    return [key for one in value for key in keys_in(one)] if isinstance(value, list) else []


@each_game
def test_a_game_has_300_puzzles_from_different_deals_on_many_themes_and_some_of_several_moves(game):
    labels = [puzzle.label for puzzle in of(game)]
    assert len({str(puzzle.data["record"]["hands"]) for puzzle in of(game)}) == len(labels) >= 300
    themes = Counter(theme for label in labels for theme in label["themes"])
    assert min(themes[theme] for theme in (THEMES if game == "rulebook" else THEMES | CZECH_THEMES)) >= 2
    assert all(f"puzzle.set.{theme}" in entries("en") for theme in themes)
    assert sum(label["moves"] > 1 for label in labels) >= 20
    assert min(Counter(label["role"] for label in labels)[role] for role in ("declarer", "defender")) >= 60


def test_the_puzzles_that_players_have_solved_keep_their_ids():
    assert len(set(RELEASED.split()) & set(puzzles())) == 64


@each_game
def test_every_legal_answer_is_rated_and_explained_in_every_language(game):
    for _, state, right, wrong in moves_of(game):
        assert sorted(map(str, right + wrong)) == sorted(map(str, legal_actions(state)))
    for move in (move for puzzle in of(game) for move in puzzle.moves):
        answers = move["answers"]
        assert (answers[0]["right"], answers[0]["loss"], answers[-1]["right"]) == (True, 0, False)
        assert all(one["loss"] > 0 for one in answers if not one["right"])
        keys = {key for one in answers for key in keys_in([one["why"], one["contrast"]])}
        assert all(one["why"] for one in answers)
        assert all(keys <= entries(language).keys() for language in LANGUAGES)


@each_game
def test_with_open_cards_the_right_cards_are_best_and_all_others_are_worse(game):
    for puzzle, state, right, _ in moves_of(game):
        if state.phase == Phase.PLAYING:
            best = best_with_open_cards(state)
            assert right[0] in best if puzzle.id in RELEASED else best == set(right), puzzle.id


@each_game
def test_a_later_move_is_the_same_seats_next_choice_that_matters_after_the_only_right_answer(game):
    for (puzzle, state, right, _), (same, later, *_) in zip(moves_of(game), moves_of(game)[1:], strict=False):
        if puzzle is same:
            first, *between = later.actions[len(state.actions) :]
            assert ([first], later.turn) == (right, state.turn)
            state = apply(state, first)
            for action in between:
                assert state.turn != later.turn or best_with_open_cards(state) == set(legal_actions(state))
                state = apply(state, action)


@each_game
def test_on_fresh_deals_from_what_the_seat_knows_no_wrong_answer_beats_the_best(game):
    """This allows for noise, so that it holds for any strong network."""
    ahead, sample = 0, moves_of(game)[::20]
    for puzzle, state, (best, *_), wrong in sample:
        found = Evaluation(evaluator(view(state, state.turn)), [best, *wrong], Random(puzzle.id), 100)
        assert all(loss <= noise for loss, noise in (found.loss(one, best) for one in wrong)), puzzle.id
        ahead += found.best == best
    assert ahead >= 0.8 * len(sample)


@each_game
def test_a_clear_mistake_becomes_a_puzzle_and_the_best_card_does_not(game):
    cards = [one for one in moves_of(game) if one[0].label["moves"] == 1 and len(one[1].tricks) > 4][:4]
    made = 0
    for puzzle, state, (best, *_), wrong in cards:
        assert from_mistake(apply(state, best), len(state.actions), 100) is None
        if own := from_mistake(apply(state, wrong[-1]), len(state.actions), 100):
            made += 1
            assert (own.id, own.state()) == (f"own-{puzzle.id}", state)
            assert str(wrong[-1]) in [one["action"] for one in own.moves[0]["answers"] if not one["right"]]
    assert made >= 2


def test_a_theme_fits_its_puzzles():
    for puzzle, state, (best, *_), _ in (one for game in GAMES for one in moves_of(game)):
        if len(state.actions) == puzzle.moves[0]["index"]:
            themes, declares = puzzle.label["themes"], state.turn == state.declarer
            assert "draw_trumps" not in themes or (best.card.suit, state.trick) == (state.trump, ())
            assert "feed_partner" not in themes or (best.card.points >= 10 and not declares)
            assert "break_betl" not in themes or (state.trump is None and not declares)
