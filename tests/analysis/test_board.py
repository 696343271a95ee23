"""Rounds of which only some cards are known, and entering them."""

from random import Random

import pytest

from marias.analysis.board.entry import Draft, enter
from marias.analysis.board.nodes import tree_of, write_nodes
from marias.analysis.board.positions import main_line, position_at
from marias.analysis.board.prompts import asked
from marias.analysis.board.rounds import some_round, view_of
from marias.analysis.board.sources import read_line, read_source, source_of, write_source
from marias.analysis.board.values import best_line, open_values
from marias.records import RecordError, read_record, texts, write_record
from marias.rules import GAMES, PACK, SEATS, Phase, apply, history, legal_actions, view
from tests.support import czech, rounds

HAND = "AH TH KH 7H AS TS 9C 8C 7D 8D"
DEFENDING = f"{HAND}, take, declare S"
"""From the middle seat, against forehand."""


def states_of(game, seed):
    return rounds.random_states(seed) if game == "rulebook" else czech.random_states(seed, GAMES[game])


def entered(typed, game="rulebook", seat=1, language="en", answers=(), **source):
    start = main_line(read_source({"rules": {"game": game}, "seat": seat, **source}))[-1]
    return enter(Draft(start, seat or 0), typed, language, list(answers))


def last_node(draft):
    return write_nodes(tree_of(draft.source, []))[-1]


@pytest.mark.parametrize("game", GAMES)
def test_a_seats_memory_gives_back_its_view_and_never_rules_out_the_truth(game):
    for seed in range(30):
        states, rng = states_of(game, seed), Random(seed)
        state, seat = rng.choice(states), rng.choice(SEATS)
        position = main_line(read_source(write_source(source_of(view(state, seat)))))[-1]
        assert view_of(position, seat) == view(state, seat)
        for other in SEATS:
            assert set(position.hand(other)) <= set(state.hands[other]) <= set(position.possible(other))


@pytest.mark.parametrize("game", GAMES)
def test_a_record_has_the_rules_own_hands_and_actions_at_each_step(game):
    for seed in range(6):
        states = states_of(game, seed)
        nodes = write_nodes(tree_of(read_source(write_record(states[-1])), []))
        for state, node in zip(states, nodes, strict=True):
            assert [set(hand) for hand in node["hands"]] == [set(texts(hand)) for hand in state.hands]
            assert (node["legal"], node["known"]) == (texts(legal_actions(state)), [0, 1, 2])


@pytest.mark.parametrize("game", GAMES)
def test_ten_tricks_tell_every_hand_from_the_first_lead_on_also_in_a_variation(game):
    ends = (states_of(game, seed)[-1] for seed in range(99))
    end = next(state for state in ends if len(state.tricks) == 10 and state.declarer != 1)
    lead = next(state for state, _ in history(end) if state.phase == Phase.PLAYING)
    source = source_of(view(end, 1))
    for action in legal_actions(lead):
        line = (*source.moves[: len(lead.actions)], *read_line([str(action)], end.rules))
        assert some_round(position_at(source, line), Random(0)).hands == apply(lead, action).hands


def test_the_last_hand_follows_from_two_hands_and_the_talon():
    cards = texts(PACK)
    draft = entered(" ".join(cards[:20]) + " // " + " ".join(cards[30:]), seat=0).draft
    assert draft.source.piles[3] == PACK[30:]
    assert (draft.pile, last_node(draft)["hands"][2]) == (None, cards[20:30])


def test_forehand_is_asked_for_the_talon_and_the_middle_seat_only_on_taking_it():
    assert (entered(HAND, seat=0).draft.pile, entered(HAND).draft.pile) == (3, None)
    assert last_node(entered(f"{HAND}, pass, take, 7C").draft)["wanted"] == "talon"
    draft = entered(f"{HAND}, pass, take, 7C JD, declare H 7C 8C").draft
    assert texts(draft.source.moves) == ["pass", "take +7C +JD", "declare H 7C 8C"]


@pytest.mark.parametrize(
    ("cards", "reason", "kept"),
    [
        ("AH", "card_elsewhere", 0),
        ("9H 7D", "must_follow_suit", 1),
        ("9H AH 9H", "card_played", 2),
        ("9H AH 7C AS 7S", "card_ruled_out", 4),
        ("9H AH JH zzz", "unreadable_cards", 3),
        ("9H AH 7C TH 9D 8H 8C AD", "no_deal_fits", 7),
    ],
)
def test_an_impossible_card_is_refused_and_those_before_it_are_kept(cards, reason, kept):
    draft, problem, _ = entered(f"{DEFENDING}, {cards}")
    assert (problem.reason, len(draft.source.moves) - 2) == (reason, kept)


def test_a_king_or_queen_of_an_unknown_hand_may_be_a_marriage_so_it_is_asked():
    draft, _, question = entered(f"{DEFENDING}, KS")
    assert ([one.answer for one in question], draft.source.moves) == (["play KS", "marriage KS"], ())
    assert last_node(entered(f"{DEFENDING}, KS", answers=["marriage KS"]).draft)["hands"][0] == ["QS"]
    assert not entered(f"{DEFENDING}, QH").question


def test_in_voleny_the_shown_card_is_asked_for_and_a_queen_tells_about_its_king():
    bidding = f"{HAND}, choose, discard, ask, pass, pass, announce seven"
    assert last_node(entered(bidding, "voleny").draft)["wanted"] == "chosen"
    assert entered(f"{bidding}, 9H", "voleny").problem.reason == "needs_seven"
    playing = f"{bidding}, 9S, pass, pass, QS"
    married = entered(playing, "voleny", answers=["play QS +KS"]).draft
    assert last_node(married)["hands"][0] == ["7S", "9S", "KS"]
    single = entered(playing, "voleny", answers=["play QS"]).draft
    assert "KS" not in texts(single.position.possible(0))
    assert "KS" in texts(main_line(single.source._replace(knows_marriages=False))[-1].possible(0))


def test_two_seats_cannot_both_hold_two_sevens_if_i_hold_one():
    draft, problem, _ = entered(f"{HAND}, bid 9, hold", "licitovany")
    assert (problem.reason, texts(draft.source.moves)) == ("bid_needs_sevens", ["bid 9"])
    one_seven = HAND.replace("7D", "9D")
    assert entered(f"{one_seven}, bid 9, hold", "licitovany").problem.reason == "no_deal_fits"


def test_a_letter_with_two_meanings_is_asked_about_unless_only_one_is_possible():
    assert [one.answer for one in entered("KA", language="de").question] == ["AC", "AD"]
    assert texts(entered("KA KA", language="de", answers=["AD"]).draft.source.piles[1]) == ["AD", "AC"]
    assert texts(entered("7S 8S 9S", language="de", answers=["7D"]).draft.source.piles[1]) == [
        "7D",
        "8D",
        "9D",
    ]


def test_a_card_that_contradicts_the_tricks_cannot_be_added_to_a_hand():
    draft = entered(f"{DEFENDING}, 9H AH 7C").draft
    after, problem, _ = enter(Draft(draft.position, 2, True), "AD JH", "en", [])
    assert (problem.reason, problem.action, texts(after.source.piles[2])) == ("must_follow_suit", 4, ["AD"])


def ending_of(state):
    declarer = state.declarer
    points = state.board.trick_points()[declarer] + sum(state.contract.points[c.rank] for c in state.discard)
    bidding = source_of(view(state, declarer)).moves[
        : next(index for index, (past, _) in enumerate(history(state)) if past.phase == Phase.PLAYING)
    ]
    marriages = {str(one.suit): one.seat for one in state.marriages}
    return write_record(state) | {
        "hands": [texts(hand) for hand in state.hands],
        "talon": [],
        "actions": [
            f"{action.public()}"
            + f" +{state.board.chosen}" * (str(action).startswith("announce") and bool(state.board.chosen))
            for action, _ in bidding
        ],
        "ending": {"leader": state.turn, "points": points, "marriages": marriages},
    }


@pytest.mark.parametrize("game", GAMES)
def test_an_ending_has_the_values_and_the_result_of_the_whole_round(game):
    late = (state for seed in range(40) for state in states_of(game, seed) if state.turn is not None)
    endings = [state for state in late if len(state.tricks) in (2, 7) and not state.trick]
    assert len(endings) > 10
    for state in endings[:12]:
        ending = some_round(main_line(read_source(ending_of(state)))[-1], Random(0))
        assert open_values(ending) == open_values(state)
        for action in best_line(ending):
            ending, state = apply(ending, action), apply(state, action)
        assert ending.result == state.result


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"hands": [["AH", "7C"], ["KH", "QH"], ["9H"]]}, "ending_hands"),
        ({"ending": {"leader": 0, "points": 119}}, "ending_points"),
        ({"ending": {"leader": 0, "marriages": {"H": 1}}}, "ending_marriage"),
    ],
)
def test_an_impossible_ending_is_refused(change, reason):
    source = {"hands": [["AH", "7C"], ["KH", "QH"], ["9H", "8H"]], "ending": {"leader": 0}}
    with pytest.raises(RecordError, match=reason):
        main_line(read_source(source | {"actions": ["take", "declare H"]} | change))


def test_the_open_values_of_a_bid_name_the_declarer_and_the_best_line_reaches_them():
    state = next(history(read_record(rounds.named("61 wins"))))[0]
    assert open_values(state)[legal_actions(state)[0]].declarer == state.turn
    taken = end = apply(state, legal_actions(state)[0])
    line = best_line(taken)
    for action in line:
        end = apply(end, action)
    assert end.result.declarer_total == open_values(taken)[line[0]].value


@pytest.mark.parametrize("game", GAMES)
def test_whatever_random_touches_are_accepted_some_deal_allows(game):
    for seed in range(8):
        rng = Random(seed)
        source = {
            "rules": {"sedma": True} if game == "rulebook" else {"game": game},
            "seat": rng.choice(SEATS),
        }
        draft = Draft(main_line(read_source(source))[-1], source["seat"])
        for _ in range(150):
            legal = (
                []
                if draft.pile is not None or draft.position.board.turn is None
                else texts(asked(draft.position)[1])
            )
            typed = rng.choice([str(rng.choice(PACK)), *rng.sample(legal, min(2, len(legal)))])
            after, _, question = enter(draft, typed, "en", [])
            draft = enter(draft, typed, "en", [rng.choice(question).answer]).draft if question else after
        assert some_round(draft.position, rng).board == main_line(draft.source)[-1].board
