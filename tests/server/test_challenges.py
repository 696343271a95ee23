"""The deals of the day, and challenges."""

import time
from contextlib import ExitStack, closing
from datetime import date
from itertools import count
from random import Random

import pytest

from marias.records import read_record, texts
from marias.rules import GAMES, Deal, history
from marias.storage import Store
from marias.storage import challenges as stored
from marias.tables.challenges import Challenge, streak
from marias.tables.plans import new_deals
from tests.server.guests import Guest, client, join, open_table, play, reason, until
from tests.support.rounds import named
from tests.support.server import Server

_numbers = count()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), pass_window=0.01) as server:
        yield server
        assert "ERROR" not in server.log


class Player:
    def __init__(self, http, name):
        self.http, self.name = http, name
        http.post("/api/player")

    def look(self, key, path=""):
        return self.http.get(f"/api/challenges/{key}{path}")

    def state(self, key):
        return self.look(key).raise_for_status().json()

    def ask_to_begin(self, key):
        return self.http.post(f"/api/challenges/{key}/tries", json={"name": self.name})

    def begin(self, key):
        table = self.ask_to_begin(key).raise_for_status().json()["table"]
        seat = Guest(self.http, {"table": table, "seat": None, "token": None})
        seat.headers = {}
        return seat

    def finish(self, key, seed=0):
        play([seat := self.begin(key)], seed=seed)
        return seat

    def challenge(self, table):
        return self.http.post("/api/challenges", json={"table": table})


@pytest.fixture
def players(server):
    with ExitStack() as stack:
        yield lambda *names: [Player(stack.enter_context(client(server)), name) for name in names]


def staged(server, game="rulebook", rounds=1, given=(), day="2020-01-01"):
    """A day's challenge with fixed seeds. The person moves first, against bots that need no search."""
    deals = new_deals(given)._replace(seed="1" * 64, bot_seed="2" * 64)
    bots = tuple(None if seat == GAMES[game].opening(2).turn else "beginner" for seat in range(3))
    key = f"staged-{next(_numbers)}"
    with closing(Store(server.database)) as store:
        stored.add_day(store.database, Challenge(key, GAMES[game], bots, rounds, 2, deals, day), time.time())
    return key


def cards(records):
    return [(record["dealer"], record["hands"], record["talon"]) for record in records]


def test_everyone_gets_the_same_cards_today_and_only_one_table(players):
    anna, bert = players("Anna", "Bert")
    today = anna.http.get("/api/daily").json()["today"]
    assert [(one["game"], one["progress"]) for one in today] == [(game, "new") for game in GAMES]
    # The person is forehand, so no bot has to search.
    first, second = (player.begin(today[0]["id"]) for player in (anna, bert))
    assert first.table != second.table
    assert first.look()["round"] == second.look()["round"]
    assert anna.begin(today[0]["id"]).table == first.table
    assert anna.state(today[0]["id"])["progress"] == "playing"


@pytest.mark.parametrize("key", ["2999-01-01-rulebook", "2001-01-01-rulebook", "nothing", "%00"])
def test_no_other_day_is_dealt_on_request(players, key):
    assert reason(players("Anna")[0].ask_to_begin(key), 404) == "no_such_challenge"


@pytest.mark.parametrize("game", GAMES)
def test_the_same_play_meets_the_same_bots_and_equal_totals_share_the_place(server, players, game):
    key, people = staged(server, game, rounds=2), players("Anna", "<b>Bert</b>", "Cyril")
    seats = [player.finish(key, seed) for player, seed in zip(people, (0, 0, 1), strict=True)]
    first, second, third = (seat.records() for seat in seats)
    assert cards(first) == cards(second) == cards(third)
    assert [record["actions"] for record in first] == [record["actions"] for record in second]
    chair = seats[0].look()["seat"]
    totals = {player.name: seat.look()["totals"][chair] for player, seat in zip(people, seats, strict=True)}
    field = people[2].state(key)["field"]
    assert {one["name"]: (one["total"], one["place"], one["own"]) for one in field["places"]} == {
        name: (total, 1 + sum(other > total for other in totals.values()), name == "Cyril")
        for name, total in totals.items()
    }
    assert sum(field["means"]) == pytest.approx(sum(totals.values()) / 3, abs=0.02)
    assert people[0].begin(key).look()["finished"]


def exchanged(deal, seat, seed):
    """The other two seats' cards, dealt anew."""
    rest = Random(seed).sample(deal.hands[seat - 1] + deal.hands[seat - 2], 20)
    hands = [rest[:10], rest[10:]]
    hands.insert(seat, deal.hands[seat])
    return Deal(tuple(hands), deal.talon)


def transcript(players, key, others_table):
    """Every byte that somebody can get before their first move, with the ids taken out."""
    (bert,) = players("Bert")
    answers = [bert.look(key), bert.look(key, "/expert")]
    own = bert.begin(key)
    answers += [bert.look(key), bert.look(key, "/expert"), bert.challenge(own.table), own.ask("GET")]
    answers += [own.ask("GET", path) for path in ("/look", "/record", "/hint")]
    text = repr([(answer.status_code, answer.text) for answer in answers])
    assert others_table not in text
    return text.replace(own.table, "TABLE").replace(key, "KEY")


@pytest.mark.parametrize("kind", ["daily", "challenge"])
@pytest.mark.parametrize("game", GAMES)
def test_before_finishing_no_byte_depends_on_a_card_that_the_player_has_not_seen(server, players, game, kind):
    sizes, opener = GAMES[game].hand_sizes, GAMES[game].opening(2).turn
    first, got = Deal.shuffled(Random(0), sizes(2)), []
    for seed in (1, 2):
        (anna,) = players("Anna")
        deals = [exchanged(first, opener, seed), Deal.shuffled(Random(seed), sizes(0))]
        if kind == "daily":
            seat = anna.finish(key := staged(server, game, 2, deals))
        else:
            server.deal(*({"hands": [*map(texts, d.hands)], "talon": texts(d.talon)} for d in deals))
            seats = ["human" if chair == opener else "beginner" for chair in range(3)]
            play([seat := open_table(anna.http, seats, 2, rules={"game": game})])
            key = anna.challenge(seat.table).json()["id"]
        assert [read_record(record).deal for record in seat.records()] == deals
        got.append(transcript(players, key, seat.table))
    assert got[0] == got[1]


def test_after_two_devices_become_one_player_only_the_first_try_counts(server, players):
    key, (phone, laptop, bert) = staged(server), players("Phone", "Laptop", "Bert")
    first = phone.begin(key)
    laptop.finish(key, seed=1)
    code = laptop.http.post("/api/player/link").json()["code"]
    phone.http.post("/api/player/join", json={"code": code}).raise_for_status()
    state = laptop.state(key)
    assert (state["progress"], state["table"], state["field"]) == ("playing", first.table, None)
    laptop.finish(key)
    bert.finish(key)
    assert [one["name"] for one in bert.state(key)["field"]["places"]] == ["Phone", "Bert"]


def test_a_try_cannot_be_watched_moved_or_played_again(server, players):
    key, (anna, bert) = staged(server), players("Anna", "Bert")
    seat = anna.finish(key)
    for path in ("/look", "?spectator=true", "/record?spectator=true", "/record"):
        assert bert.http.get(f"/api/tables/{seat.table}{path}").status_code == 403
    assert bert.challenge(seat.table).status_code == 403
    assert reason(bert.look(key, "/expert"), 403) == "try_not_finished"
    assert all(seat.ask("POST", path).is_client_error for path in ("/rematch", "/transfer"))
    assert anna.challenge(seat.table).json() == {"id": key}


def test_a_challenge_repeats_an_evening_of_four_from_the_challengers_chair(players):
    anna, bert, cyril = players("Anna", "Bert", "Cyril")
    host = open_table(anna.http, ["human", "human", "random", "beginner"], 4)
    guest = join(bert.http, host.table, "Bert")
    assert reason(bert.challenge(host.table), 409) == "not_finished"
    final = play([host, guest])
    key = bert.challenge(host.table).json()["id"]
    assert bert.challenge(host.table).json()["id"] == key
    state = cyril.state(key)
    assert (state["challenger"], state["bots"][1:], state["field"]) == (
        "Bert",
        [None, "random", "beginner"],
        None,
    )
    assert reason(anna.ask_to_begin(key), 409) == "deals_known"
    assert anna.state(key)["progress"] == "known"
    assert [one["total"] for one in anna.state(key)["field"]["places"]] == [final["totals"][1]]

    own = cyril.begin(key).look()
    assert (own["seat"], own["round"]["hand"]) == (1, host.records()[0]["hands"][1])
    sibling = anna.challenge(host.table).json()["id"]
    assert reason(cyril.ask_to_begin(sibling), 409) == "deals_known"
    assert cyril.state(sibling)["field"] is None


def test_practice_makes_no_challenge(players):
    (anna,) = players("Anna")
    seats = ["human", "random", "random"]
    play([evening := open_table(anna.http, seats)])
    practice = open_table(anna.http, seats, start=evening.records()[0])
    assert reason(anna.challenge(practice.table), 422) == "no_challenge"


def test_the_expert_plays_the_same_deal_and_the_first_other_move_is_named(server, players):
    strong = read_record(named("a marriage may open the first trick with either card")).deal
    key, (anna, bert) = staged(server, given=[strong]), players("Anna", "Bert")
    own = read_record(anna.finish(key).records()[0])
    (expert,) = until(lambda: (found := anna.look(key, "/expert").json())["done"] and found, 200)["rounds"]
    theirs, at = read_record(expert["record"]), expert["departure"]["at"]
    assert (theirs.deal, expert["points"]) == (own.deal, theirs.result.points[0])
    assert (own.actions[:at], own.actions[at] == theirs.actions[at]) == (theirs.actions[:at], False)

    # Whoever makes the expert's moves meets the bots' moves that the expert met.
    copy = bert.begin(key)
    for before, action in history(theirs):
        if before.turn == 0:
            copy.do(str(action), copy.wait(lambda snapshot: snapshot["legal"])["version"])
    copy.wait(lambda snapshot: snapshot["finished"])
    assert bert.look(key, "/expert").json()["rounds"][0]["course"] == "same"


def test_a_day_counts_for_the_streak_once_its_deals_are_finished(server, players):
    (anna,) = players("Anna")
    today = anna.http.get("/api/daily").json()["day"]
    anna.finish(staged(server, day="2020-01-01"))
    seat = anna.begin(staged(server, day=today))
    assert anna.http.get("/api/daily").json()["streak"] == 0
    play([seat])
    after = anna.http.get("/api/daily").json()
    assert after["streak"] == 1 or after["day"] != today
    assert [one["progress"] for one in after["earlier"]] == ["finished", "finished"]


@pytest.mark.parametrize(
    ("days", "expected"), [([], 0), ([10], 1), ([8, 9], 2), ([6, 8, 9, 10], 3), ([7, 8], 0)]
)
def test_a_streak_lasts_until_a_whole_day_is_missed(days, expected):
    assert streak({str(date(2030, 1, day)) for day in days}, date(2030, 1, 10)) == expected
