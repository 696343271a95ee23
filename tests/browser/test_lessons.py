from playwright.sync_api import expect

from marias.analysis.lessons import Standing, course, lessons
from tests.browser.test_screens import FOLDER, tour  # noqa: F401
from tests.browser.visitor import ASKED, PHONE, SIDEWAYS

# These have the least room: words beside the ladder, a discard, a long list and a bill.
CROWDED = (("licitovany-third", 0), ("voleny-choose", 1), ("licitovany-higher", 0), ("voleny-kill", 3))


def solutions(name):
    standing = Standing(lessons()[name], lessons()[name].start)
    while standing.solution:
        standing = standing.after(standing.solution)
    return list(map(str, standing.accepted))


def finish(visitor, name):
    visitor.page.wait_for_url(f"**/lesson/{name}")
    for step, action in enumerate(solutions(name)):
        visitor.page.locator(f'{ASKED} progress[value="{step}"]').wait_for(state="attached")
        if action.startswith("play"):
            # However long the words, the trick must stay large enough to read.
            assert visitor.page.locator(".middle").bounding_box()["height"] > 100, name
        visitor.do(action)


def test_a_newcomer_finishes_the_rulebooks_lessons_and_is_led_on_to_voleny(visit):
    anna = visit(PHONE, game="licitovany").open()
    anna.link("Learn it by playing, in ten minutes.").click()
    for number, name in enumerate(course("rulebook")):
        anna.link("Next lesson" if number else "Start").click()
        finish(anna, name)
    anna.link("Learn Volený").click()
    anna.link("Start").click()
    finish(anna, "voleny-points")
    expect(anna.page.locator(".outcome")).to_contain_text("You win 2 from each defender.")
    expect(anna.page.locator(".bill")).to_contain_text("50 points to 40")
    anna.open("/#/lessons/rulebook").page.reload()
    expect(anna.page.locator(".number.done")).to_have_count(len(course("rulebook")))
    anna.link("Volený").click()
    expect(anna.link("Continue")).to_have_attribute("href", "/#/lesson/voleny-beat")


def test_the_last_lessons_of_the_auction_lead_to_an_evening_of_it(visit):
    *before, sevens, last = course("licitovany")
    anna = visit(SIDEWAYS, lessonsDone=before).open("/#/rules/licitovany")
    anna.link("Learn it by playing.").click()
    anna.link("Continue").click()
    finish(anna, sevens)
    anna.link("Next lesson").click()
    finish(anna, last)
    anna.link("Play an evening").click()
    anna.sees("Licitovaný: bid for the talon")


def test_a_mistake_in_a_lesson_is_explained_and_tried_again(visit):
    anna = visit(SIDEWAYS).open("/#/lesson/order").await_turn()
    hand = anna.cards(".hand")
    anna.do("play TD")
    expect(anna.page.get_by_role("alert")).to_contain_text("The eight costs you nothing.")
    assert anna.cards(".hand") == hand
    anna.button("Show me").click()
    anna.do(f"play {anna.page.get_attribute('.hand .advised', 'data-card')}")
    expect(anna.page.get_by_role("alert")).to_be_empty()


def every_step():
    czech = course("voleny") + course("licitovany")
    return [(name, step) for name in czech for step in range(len(lessons()[name].steps) + 1)]


def test_a_lessons_words_and_a_mistake_fit_beside_the_question(tour):  # noqa: F811
    tour.open("/#/lessons/voleny").check("lessons-voleny")
    for name, step in every_step() if FOLDER else CROWDED:
        standing = Standing(lessons()[name], lessons()[name].start)
        for _ in range(step):
            standing = standing.after(standing.solution)
        wrong = [action for action in standing.seen.legal if not standing.done and standing.mistake(action)]
        # The page opens at this step, as after a wrong action.
        body = {"actions": list(map(str, [*standing.accepted, *wrong[:1]]))}
        tour.page.route(
            "**/api/lessons/*", lambda route, _, body=body: route.continue_(post_data=body), times=1
        )
        tour.open("/#/rules").open(f"/#/lesson/{name}")
        tour.page.locator(".coach, .outcome").wait_for()
        tour.check(f"lesson-{name}-{step}", axe=(name, step) in CROWDED)
