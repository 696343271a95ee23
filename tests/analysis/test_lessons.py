import re

import pytest

from marias.analysis.lessons import LEARNER, attempt, course, lessons
from marias.i18n import LANGUAGES, Catalogue, entries
from marias.records import parse_action, write_view
from marias.rules import Rank, Suit, apply, card_points, legal_actions, seat_after, view
from tests.analysis.learner import after, endings, everywhere, winners


def lengths(cards):
    return [sum(card.suit == suit for card in cards) for suit in Suit]


def ranks(cards, rank):
    return sum(card.rank == rank for card in cards)


def said(standing):
    mistakes = map(standing.mistake, standing.seen.legal)
    return [standing.task, *filter(None, mistakes)]


@pytest.mark.parametrize("name", lessons())
def test_wherever_a_learner_gets_to_the_lesson_can_be_finished(name):
    assert endings(name)
    for standing in everywhere(name):
        assert standing.done == (standing.solution is None)
        assert standing.done or standing.state.turn == LEARNER


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_task_and_every_wrong_action_on_every_path_is_worded_and_no_text_is_spare(language):
    texts = [text for name in lessons() for standing in everywhere(name) for text in said(standing)]
    for text in texts:
        assert Catalogue(language).told(text), text.key
    used = {text.key for text in texts} | {f"lesson.{name}.title" for name in lessons()}
    assert used == {key for key in entries(language) if key.startswith("lesson.")}


def test_finished_lessons_that_profiles_have_stored_keep_their_ids():
    released = "trick order direction follow trump overtrump talon pass declare marriage line defend sedma"
    assert course("rulebook") == released.split()
    assert all(name.startswith(f"{game}-") for game in ("voleny", "licitovany") for name in course(game))


@pytest.mark.parametrize(
    ("name", "action", "key"),
    [
        ("follow", "play KH", "reason.must_follow_suit"),
        ("trump", "play AC", "reason.must_trump"),
        ("overtrump", "play 8H", "reason.must_overtrump"),
        ("trick", "play AD", "reason.not_in_hand"),
        ("declare", "declare S TC TD", "lesson.declare.1.short"),
        ("declare", "declare H TC 8H", "lesson.declare.1.trumps"),
        ("declare", "declare H TC 7S", "lesson.declare.1.tens"),
        ("marriage", "play KH", "lesson.marriage.1.silent"),
        ("marriage", "marriage QS", "lesson.marriage.1.plain"),
        ("voleny-beat", "play 8S", "reason.must_beat"),
        ("voleny-marriage", "play KS", "reason.queen_first"),
        ("voleny-guard", "play 7S", "reason.seven_last"),
        ("voleny-durch", "discard 7C 8D", "lesson.voleny-durch.1.ten"),
        ("licitovany-sevens", "bid 11", "reason.bid_needs_sevens"),
    ],
)
def test_a_mistake_is_explained_and_changes_nothing(name, action, key):
    standing, mistake = attempt(lessons()[name], [parse_action(action)] * 2)
    assert (mistake.key, standing.state, standing.accepted) == (key, lessons()[name].start, ())


@pytest.mark.parametrize(("game", "minutes"), [("rulebook", 10), ("voleny", 20), ("licitovany", 10)])
def test_a_games_lessons_read_in_the_stated_time_at_120_words_a_minute(game, minutes):
    tasks = {standing.task.key for name in course(game) for standing in everywhere(name)}
    assert sum(len(entries("en")[key].split()) for key in tasks) < 120 * minutes


def test_the_tricks_go_to_whom_the_texts_say():
    promised = {
        "trick": [0, 0],
        "order": [1, 0],
        "direction": [2, 0],
        "follow": [2, 1],
        "trump": [0, 1, 1],
        "overtrump": [1, 0],
        "marriage": [0, 2],
        "defend": [2, 2],
        "sedma": [0],
    }
    for name, seats in promised.items():
        assert all(winners(state) == seats for state in endings(name)), name


def test_the_points_are_as_the_texts_say():
    assert after("order", "play 8D", "play TS").tricks[-1].points == 14
    assert card_points(after("declare", "declare H TC TD").discard) == 20
    assert all(state.board.marriage_points() == [60, 0, 0] for state in endings("marriage"))
    assert sum(trick.points for trick in after("defend", "play TS", "play TD").tricks) == 42


def test_the_hands_are_as_the_texts_say():
    strong = after("talon", "take").hands[LEARNER]
    assert (ranks(strong, Rank.ACE), ranks(strong, Rank.TEN), max(lengths(strong))) == (3, 2, 5)
    weak = after("pass").hands[LEARNER]
    assert (ranks(weak, Rank.ACE), ranks(weak, Rank.TEN), max(lengths(weak))) == (0, 0, 3)
    assert lengths(after("declare").hands[LEARNER]) == [1, 4, 6, 1]
    assert lengths(after("trump").hands[LEARNER])[Suit.HEARTS] == 1
    assert lengths(after("defend").hands[LEARNER])[Suit.HEARTS] == 0


def test_the_seats_are_as_the_texts_say():
    assert after("talon").board.forehand == LEARNER
    assert after("pass", "pass").declarer == after("pass").dealer
    assert after("direction", "play 7C").board.leader == seat_after(LEARNER, -1)
    assert after("overtrump", "play QH").trick[-1].suit == after("overtrump").trump
    assert all(after(name).declarer == 1 for name in ("order", "defend"))


def test_one_card_makes_61_and_the_other_60():
    def total(action):
        state = apply(after("line"), parse_action(action))
        while state.result is None:
            state = apply(state, legal_actions(state)[0])
        assert winners(state)[-2:] == [0, 1]
        return state.result.declarer_total, state.result.declarer_won

    assert write_view(view(after("line"), LEARNER))["total"] == 58
    assert (total("play QC"), total("play JC")) == ((61, True), (60, False))


def test_the_right_neighbour_could_have_beaten_the_lower_cards():
    waiting = after("direction", "play 7C")
    for card in ("9S", "KS"):
        state = apply(apply(waiting, parse_action(f"play {card}")), parse_action("play TS"))
        assert winners(state)[-1] == seat_after(LEARNER)


def test_no_german_lesson_can_be_read_with_the_loser_of_a_trick_as_its_winner():
    # German marks neither "die Zehn" nor "das Ass" as the object, so the beaten card may not come first.
    beaten_first = re.compile(r"holt sich das Ass|kann (jemand|niemand) schlagen|die keine andere .* schlägt")
    lesson_texts = [text for key, text in entries("de").items() if key.startswith("lesson.")]
    assert [text for text in lesson_texts if beaten_first.search(str(text))] == []


@pytest.mark.parametrize("game", ["rulebook", "voleny", "licitovany"])
def test_the_rules_give_the_direction_of_play_and_tell_germans_that_a_skat_pack_will_do(game):
    def page(language):
        sections = tuple(f"rules.{name}." for name in entries(language)[f"rules.{game}.sections"].split())
        return " ".join(text for key, text in entries(language).items() if key.startswith(sections))

    assert "to the right, against the clock" in page("en")
    assert "nach rechts, gegen den Uhrzeigersinn" in page("de")
    assert "doprava, proti směru hodinových ručiček" in page("cs")
    assert "Ein Skatblatt genügt" in page("de")
