"""A whole round in the two other engines. SCREENSHOTS=folder saves what they drew."""

import json
import shutil
import time
from pathlib import Path

import pytest

from tests.browser.engines import Firefox, WebKit
from tests.browser.test_screens import DRAWN, DRESS, FOLDER, LAYOUT, MARRIED
from tests.browser.visitor import ASKED, LAPTOP

LISTEN = """() => {
    window.complaints = [];
    console.error = (text) => complaints.push(String(text));
    for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"])
        addEventListener(kind, (event) => complaints.push(`${kind}: ${event.message ?? event.reason}`));
}"""
STILL = "() => document.getAnimations().every((one) => one.playState !== 'running')"
# The left part of a card shows in a fan.
PLACE = """(selector) => {
    const element = document.querySelector(selector);
    element.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = element.getBoundingClientRect();
    return [Math.round(x + width * 0.18), Math.round(y + height * 0.3)];
}"""


class Player:
    def __init__(self, engine):
        self.engine, self.clicked = engine, 0

    def call(self, function, *arguments):
        return self.engine.evaluate(f"({function}\n)(...{json.dumps(arguments)})")

    def until(self, function, *arguments):
        give_up = time.monotonic() + 90
        while not self.call(function, *arguments):
            assert time.monotonic() < give_up, (
                function,
                arguments,
                self.call("() => document.body.innerText"),
            )
            time.sleep(0.1)

    def texts(self, selector):
        return self.call("(s) => [...document.querySelectorAll(s)].map((one) => one.textContent)", selector)

    def sees(self, selector):
        self.until("(selector) => Boolean(document.querySelector(selector))", selector)
        self.until(STILL)

    def click(self, selector):
        self.sees(selector)
        # These browsers count a quick click in the same place as a double click, which hits nothing new.
        time.sleep(max(0, self.clicked + 0.55 - time.monotonic()))
        self.engine.click(*self.call(PLACE, selector))
        self.clicked = time.monotonic()

    def look(self, name, selector):
        self.sees(selector)
        self.call(DRAWN)
        if FOLDER:
            Path(FOLDER).mkdir(exist_ok=True)
            Path(FOLDER, f"{type(self.engine).__name__}-{name}.png").write_bytes(self.engine.screenshot())
        assert self.call(LAYOUT) == [], name


@pytest.mark.filterwarnings("ignore::DeprecationWarning:selenium")
@pytest.mark.parametrize(
    ("kind", "look"), [(Firefox, "french"), (WebKit, "german")], ids=["firefox", "webkit"]
)
def test_a_whole_round_is_played_and_reviewed(server, tmp_path, kind, look):
    if not all(map(shutil.which, kind.PROGRAMS)):
        pytest.skip(f"needs {' and '.join(kind.PROGRAMS)}, which scripts/tools installs on Debian")
    server.forget_deals()
    server.deal(MARRIED)
    with kind() as engine:
        engine.start(tmp_path)
        anna = Player(engine)
        engine.open(server.url)
        engine.resize(*LAPTOP)
        anna.sees(".hero")
        anna.call(LISTEN)
        quick = {"slowness": 0.02, "levels": ["beginner", "beginner"], "rounds": 1}
        anna.call(DRESS, {**quick, "pack": look, "theme": "dark"})
        anna.look("home", "[data-theme=dark] .hero")
        assert anna.call("() => getComputedStyle(document.body).backgroundColor") == "rgb(20, 24, 22)"
        anna.call(DRESS, {"theme": "light"})
        anna.click(".hero .primary")
        anna.look("bid", ASKED)
        # Once the window is turned, the button must stay where it is when the pointer reaches it.
        engine.resize(500, 700)
        anna.until("() => innerWidth < innerHeight")
        anna.click('[data-action="take"]')
        for choice in ('[data-word="D"]', '.hand [data-card="9S"]', '.hand [data-card="AC"]'):
            anna.click(f'{ASKED}[data-phase="declaring"] {choice}')
        anna.look("declare", ".answers .primary:enabled")
        anna.click(".answers .primary")
        anna.click(f'{ASKED} .legal[data-card="KD"]')
        anna.click(f'{ASKED} [data-action="marriage KD"]')
        for left in range(9, 0, -1):
            turn = f"{ASKED} .hand:has(.slot:nth-child({left}):last-child)"
            if left == 5:
                anna.look("play", turn)
            anna.click(f"{turn} .legal:not(:has(.tag))")
        anna.look("result", ".outcome .addition")
        tricks, discard, marriages, total = map(int, anna.texts(".addition b"))
        assert (discard, marriages, total) == (11, 40, tricks + 51)
        assert len(anna.texts(".outcome .card")) == 34
        anna.click('.outcome a[href*="review"]')
        anna.look("review", ".review:not(:has(progress)) .decisions")
        assert anna.call("() => complaints") == []
