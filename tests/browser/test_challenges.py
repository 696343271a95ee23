import re

from playwright.sync_api import expect

from tests.browser.test_screens import tour  # noqa: F401
from tests.support.rounds import named

NAME = "<b>Eva</b> & <img src=x>"


def test_a_friend_plays_an_evenings_deal_and_sees_where_the_expert_played_otherwise(server, visit, tour):  # noqa: F811
    server.deal(named("a marriage may open the first trick with either card"))
    eva = visit().sit(name=NAME, seats=["human", "beginner", "beginner"], rounds=1)
    eva.skip_to_result()
    eva.button("Final standings").click()
    eva.link("Challenge a friend").click()
    link = eva.page.get_by_label("The link to these deals").input_value()

    page = tour.open(link).page
    tour.sees(NAME)
    expect(page.locator("main .card")).to_have_count(0)
    tour.check("challenge")
    tour.button("Play").dblclick()
    tour.skip_to_result()
    tour.button("Final standings").click()
    tour.link("Continue").click()
    tour.sees(re.compile("Place [12] of 2"))
    expect(page.get_by_text("Your play left the expert's")).to_be_visible(timeout=200_000)
    assert page.locator(".seat-list bdi").all_inner_texts() in ([NAME, "Expert"], ["Expert", NAME])
    tour.check("challenge-results")
    tour.link("Your round").click()
    expect(page.locator(".moves.variation")).to_have_count(1)
    tour.link("Results").click()

    tour.link("Today's deals").click()
    tour.sees("Earlier days and challenges")
    tour.check("daily")
    page.get_by_role("link", name="Rulebook Not played yet").click()
    tour.button("Play").click()
    tour.await_turn()
    page.go_back()
    expect(tour.button("Resume")).to_be_visible()
