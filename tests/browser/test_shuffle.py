"""The shuffle's check, take-backs and the table's settings."""

import json
import re
import time
from contextlib import closing
from random import Random

from playwright.sync_api import expect

from marias.records import write_record, write_view
from marias.records.shuffles import Shuffle, write_proof
from marias.rules import GAMES, Evening, apply, legal_actions, start, view
from marias.storage import Store, Write
from marias.tables.keys import Keys, fingerprint, new_table_id
from marias.tables.plans import arrange
from marias.tables.table import Options, Plan, Sitter
from tests.browser.test_screens import tour  # noqa: F401
from tests.server.guests import Guest, client
from tests.support.rounds import named
from tests.tables.company import DEALS, SEDMA


def play_out(visitor, server, choices_only=False):
    """Through the API, which is faster."""
    with client(server) as http:
        http.cookies.update({cookie["name"]: cookie["value"] for cookie in visitor.context.cookies()})
        guest = Guest(http, {"table": visitor.table, "seat": 0, "token": ""})
        guest.headers = {}
        while not (now := guest.wait(lambda s: s["finished"] or len(s["legal"]) > choices_only))["finished"]:
            guest.do(next(action for action in now["legal"] if action != "pass"), now["version"])


def test_the_page_cuts_and_checks_a_shuffle_and_a_changed_card_fails(tour, server):  # noqa: F811
    anna, page = tour, tour.page
    page.add_init_script("delete Crypto.prototype.subtle")  # as over plain HTTP
    anna.open()
    for label in ("Play", "Rematch"):
        anna.button(label).click()
        anna.await_turn()
        play_out(anna, server)
        anna.sees("fixed before the deal, and cut by this device")
        anna.button("Final standings").click()

    def with_a_changed_card(route):
        look = route.fetch().json()
        _, second, third = look["summary"]["record"]["hands"]
        second[0], third[0] = third[0], second[0]
        route.fulfill(json=look | {"revision": look["revision"] + 100})

    page.route("**/look", with_a_changed_card)
    page.reload()
    expect(page.get_by_role("alert").filter(has_text="not the cards of the promised")).to_be_visible()
    anna.check("shuffle-failed")


def test_a_sealed_table_shows_its_time_no_cards_of_others_and_the_way_on(tour, server):  # noqa: F811
    anna, now = tour.open(), time.time()
    me = Sitter("Anna", keys=Keys(player=fingerprint(anna.context.cookies()[0]["value"])))
    sitters, options = [me, Sitter(bot="random"), Sitter(bot="random")], Options(SEDMA, link="/#/rules")
    table = arrange(new_table_id(), sitters, options, Evening(1), Plan("owner", DEALS, True, now + 3000), now)
    with closing(Store(server.database)) as store:
        store.save([Write(None, table)])
    anna.open(f"/t/{table.id}").sees(re.compile(r"Round 1 · \d\d min"))
    play_out(anna, server)
    anna.sees("The cards stay hidden")
    expect(anna.page.locator(".outcome .card, .outcome a")).to_have_count(0)
    anna.button("Final standings").click()
    expect(anna.page.locator(".outcome :is(a, button)")).to_have_attribute("href", "/#/rules")
    anna.page.reload()
    anna.check("sealed", axe=False)


def test_a_card_takes_a_second_touch_an_only_card_none_and_a_move_can_be_taken_back(tour, server):  # noqa: F811
    anna, page = tour, tour.page
    anna.open().button("Settings").click()
    for name in ("Confirm each card", "Play an only card for me"):
        page.get_by_role("switch", name=name).check()
    anna.practise(named("a marriage may open the first trick with either card"), 0)
    before, undo = anna.snapshot(), page.get_by_role("button", name="Take my move back")
    first, second = page.locator(".hand .legal:not(:has(.tag))").evaluate_all(
        "all => all.map(one => one.dataset.card)"
    )[:2]
    expect(undo).to_be_disabled()
    anna.touch(first)
    anna.touch(second)
    expect(anna.card(second)).to_have_attribute("aria-pressed", "true")
    assert anna.snapshot()["version"] == before["version"]
    anna.check("second-touch", axe=False)
    page.set_viewport_size({"width": 360, "height": 640})
    anna.touch(second)
    anna.card(second).wait_for(state="detached")
    undo.click()
    anna.card(second).wait_for()
    assert anna.snapshot()["round"]["actions"] == before["round"]["actions"]

    # The page itself must play each card that has no alternative, the last one among them.
    play_out(anna, server, choices_only=True)
    anna.page.locator(".outcome").wait_for()


def test_the_page_raises_no_false_alarm_whatever_cards_were_swapped_or_laid_away(visit):
    rounds, rng = [], Random(1)
    for seed, rules in enumerate([SEDMA, *GAMES.values()] * 25):
        shuffle = Shuffle(str(seed), ("a0",))
        state = start(shuffle.deal(rules.hand_sizes(seed % 3)), rules, seed % 3)
        while legal := legal_actions(state):
            state = apply(state, rng.choice([one for one in legal if "swap" in str(one)] or legal))
        summary = {"record": write_record(state), "shuffle": write_proof(shuffle)}
        rounds.append([summary, write_view(view(state, 0))])
    assert {"swap", "take", "discard"} <= {
        a.split()[0] for one, _ in rounds for a in one["record"]["actions"]
    }
    # The others' cards, as they were played, must be those of the record too.
    summary, seen = json.loads(json.dumps(rounds[0]))
    for event in seen["events"][1:]:
        event["seat"] = (event["seat"] + 1) % 3
    check = """async (text) => {
        const { verdict } = await import("/static/js/table/proof.js");
        return Promise.all(JSON.parse(text).map((round) => verdict({}, ...round)));
    }"""
    verdicts = visit().open().page.evaluate(check, json.dumps([*rounds, [summary, seen]]))
    assert verdicts == ["unseen"] * len(rounds) + ["failed"]
