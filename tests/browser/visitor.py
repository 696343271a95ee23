"""One person with a browser of their own."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.server.guests import until

LAPTOP, PHONE, SIDEWAYS = (1366, 768), (360, 640), (640, 360)
ASKED = '.felt[data-open="true"]'
LAYOUT = Path(__file__).with_name("layout.js").read_text("utf-8")


class Visitor:
    def __init__(self, browser, server, size=LAPTOP, locale="en-GB", motion="reduce", url=None, **settings):
        self.url = url or server.url
        workers = settings.pop("service_workers", "block")  # installing one in every context takes time
        stored = {
            "slowness": 0.02,
            "levels": ["beginner", "beginner"],
            "rounds": 1,
            "sound": False,
        } | settings
        origin = {
            "origin": self.url,
            "localStorage": [{"name": "marias-settings", "value": json.dumps(stored)}],
        }
        self.context = browser.new_context(
            base_url=self.url,
            viewport={"width": size[0], "height": size[1]},
            has_touch=size != LAPTOP,
            locale=locale,
            reduced_motion=motion,
            service_workers=workers,
            storage_state={"cookies": [], "origins": [origin]},
        )
        self.context.set_default_timeout(60_000)
        self.complaints = []
        self.page = self.new_tab()

    def new_tab(self):
        page = self.context.new_page()
        page.on("console", lambda message: message.type == "error" and self.complaints.append(message.text))
        page.on("pageerror", lambda error: self.complaints.append(str(error)))
        page.on("request", self._stays_here)
        page.on("dialog", lambda dialog: dialog.accept())
        return page

    def _stays_here(self, request):
        if not request.url.removeprefix("blob:").startswith((self.url, "data:")):
            self.complaints.append(f"fetched {request.url}")

    def forgive_the_network(self):
        """The browser itself logs each failed request, which a test that breaks the connection expects."""
        failed = re.compile(r"net::ERR_|WebSocket connection to")
        self.complaints[:] = [text for text in self.complaints if not failed.search(text)]

    def open(self, path="/"):
        self.page.goto(path)
        self.page.locator("main").wait_for()
        return self

    def sit(self, **table):
        """Open a table through the API, and go to it."""
        self.context.request.post("/api/player")
        answer = self.context.request.post("/api/tables", data={"name": "Anna", **table})
        assert answer.ok, answer.text()
        return self.open(f"/t/{answer.json()['table']}")

    def practise(self, record, seat, upto=None):
        """Sit in a seat of a record, after some of its actions."""
        seats = ["human" if other == seat else "beginner" for other in range(3)]
        self.sit(seats=seats, start={**record, "actions": record["actions"][:upto]})
        return self.await_turn()

    @property
    def table(self):
        return re.search(r"/t/([^#]+)", self.page.url)[1]

    def snapshot(self):
        return self.context.request.get(f"/api/tables/{self.table}").json()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def link(self, name):
        return self.page.get_by_role("link", name=name, exact=True)

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def card(self, card):
        return self.page.locator(f'.hand [data-card="{card}"]')

    def cards(self, where):
        return self.page.locator(f"{where} [data-card]").evaluate_all(
            "all => all.map(one => one.dataset.card)"
        )

    def index_of(self, card):
        """The point of a card that shows in a fan."""
        box = self.card(card).bounding_box()
        return box["x"] + box["width"] * 0.18, box["y"] + box["height"] * 0.3

    def touch(self, card):
        self.await_turn()
        self.page.mouse.click(*self.index_of(card))

    def await_turn(self):
        self.page.locator(ASKED).wait_for()
        return self

    def do(self, action):
        """Make an action in the notation, as a person would."""
        verb, *words = action.split()
        self.await_turn()
        button = self.page.locator(f'{ASKED} [data-action="{action}"]')
        if verb == "announce" and not button.count():
            words = [" ".join(filter(str.islower, words)), *filter(str.isupper, words)]
        asks_again = verb in ("play", "marriage") and self.card(words[0]).locator(".tag").count()
        count = self.page.get_attribute(".felt", "data-count")
        for word in [] if button.count() else words:
            if self.card(word).count():
                self.touch(word)
            else:
                self.page.click(f'[data-word="{word}"]')
        if verb in ("play", "marriage", "choose") and words != ["blind"] and not asks_again:
            return
        # A marked card needs a second answer only where its marriage is optional.
        button.or_(self.page.locator(f'.felt:not([data-count="{count}"])')).first.wait_for()
        if self.page.get_attribute(".felt", "data-count") == count:
            button.click()

    def do_and_wait(self, action):
        before = self.await_turn().page.get_attribute(".felt", "data-count")
        self.do(action)
        self.page.locator(f'.felt[data-count="{before}"]').wait_for(state="detached")

    def move(self):
        """Make the last of the legal actions, which takes the game and announces no marriage."""
        self.do_and_wait(self.await_turn().snapshot()["legal"][-1])

    def press_on(self, selector):
        """Reach a control with Tab, and press Enter."""
        self.page.locator(selector).first.wait_for()
        for _ in range(30):
            if self.page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return self.page.keyboard.press("Enter")
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {selector}")

    def finish_round(self):
        while True:
            self.page.locator(f"{ASKED}, .outcome").wait_for()
            if self.page.locator(".outcome").count():
                return
            self.move()

    def act(self, snapshot, action):
        """Through the API. It may come too late, where the table passes for a seat."""
        version = snapshot["version"]
        command = {"command_id": str(version), "expected_version": version, "action": action}
        answer = self.context.request.post(f"/api/tables/{snapshot['table']}/actions", data=command)
        assert answer.ok or snapshot["pass_in"] is not None, answer.text()

    def skip_to_result(self, *others):
        """Like `finish_round` for all these people, but through the API, which is quicker than the cards."""

        def over():
            for person in (self, *others):
                if (snapshot := person.snapshot())["round"]["legal"]:
                    person.act(snapshot, snapshot["round"]["legal"][-1])
            return snapshot["summary"]

        self.page.locator(".felt").wait_for()
        until(over)
        for person in (self, *others):
            person.page.locator(".outcome").wait_for()

    def await_review(self):
        """Once it is done, a review moves the board to the worst decision."""
        self.page.locator(".review:not(:has(progress)) .decisions").first.wait_for()

    def next_round(self):
        self.page.click('[data-action="ready"]')
        self.page.locator(".outcome").wait_for(state="detached")
