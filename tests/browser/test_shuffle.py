"""The shuffle's check, take-backs and the table's settings."""

from playwright.sync_api import expect

from tests.browser.test_screens import tour  # noqa: F401
from tests.browser.visitor import PHONE
from tests.server.guests import Guest, client
from tests.support.rounds import named


def play_out(visitor, server, choices_only=False):
    """Through the API, which is faster."""
    with client(server) as http:
        http.cookies.update({cookie["name"]: cookie["value"] for cookie in visitor.context.cookies()})
        guest = Guest(http, {"table": visitor.table, "seat": 0, "token": ""})
        guest.headers = {}
        while not (now := guest.wait(lambda s: s["finished"] or len(s["legal"]) > choices_only))["finished"]:
            guest.do(next(action for action in now["legal"] if action != "pass"), now["version"])


def test_the_page_cuts_and_checks_a_shuffle_over_plain_http_and_a_changed_card_fails(visit, server):
    anna = visit(PHONE, url=server.url.replace("127.0.0.1", "marias.test")).open()
    assert anna.page.evaluate("crypto.subtle") is None
    for start in ("Play", "Rematch"):
        anna.button(start).click()
        anna.await_turn()
        play_out(anna, server)
        anna.sees("fixed before the deal, and cut by this device")
        anna.button("Final standings").click()

    def with_a_changed_card(route):
        look = route.fetch(
            url=route.request.url.replace("marias.test", "127.0.0.1"), headers=route.request.all_headers()
        ).json()
        _, second, third = look["summary"]["record"]["hands"]
        second[0], third[0] = third[0], second[0]
        route.fulfill(json=look | {"revision": look["revision"] + 100})

    anna.page.route("**/look", with_a_changed_card)
    anna.page.reload()
    expect(anna.page.get_by_role("alert").filter(has_text="not the cards of the promised")).to_be_visible()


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
    anna.check("second-touch")
    anna.touch(second)
    anna.card(second).wait_for(state="detached")
    undo.click()
    anna.card(second).wait_for()
    assert anna.snapshot()["round"]["actions"] == before["round"]["actions"]

    # The page itself must play each card that has no alternative, the last one among them.
    play_out(anna, server, choices_only=True)
    anna.page.locator(".outcome").wait_for()
