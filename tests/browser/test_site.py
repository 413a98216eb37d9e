"""The built site, under a sub-path of a plain static server, with every other host blocked."""

import json
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect

from bohnanza_widgets.learn.lessons.library import COURSE
from bohnanza_widgets.ui import links
from tests.browser import lab
from tests.browser.covering import covered
from tests.browser.site_fixtures import built_site  # noqa: F401

LOADING = 240_000
SUB_PATH = "/school/games"
#: What a hasty player would press, likeliest first.
LIKELY = [
    '[data-do^="pass"]',
    '[data-do="play|next"]',
    '[data-do^="play|plant"]',
    ".bw-lit",
    ".bw-hand button[data-do]",
]
#: Waits until the bots are still, and gives the selector of the first thing on offer.
WAITING = """async (root, likely) => {
    for (let tries = 0; tries < 800; tries++) {
        const serial = root.dataset.serial;
        await new Promise((done) => setTimeout(done, 150));
        const found = likely.find((selector) => root.querySelector(selector));
        if (found && serial === root.dataset.serial) return found;
    }
    throw new Error(`Stuck: ${root.innerText}`);
}"""


class Files(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        return super().translate_path(path.removeprefix(SUB_PATH) if path.startswith(SUB_PATH) else "/absent")

    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="module")
def address(built_site):  # noqa: F811
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=built_site)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}/"
        server.shutdown()


class Visitor(lab.Widget):
    def __init__(self, page, touch):
        super().__init__(page.locator(".bw"))
        self.page, self.touch = page, touch

    def arrive(self):
        self.page.locator(".bw[data-serial]").wait_for(timeout=LOADING)
        expect(self.root).to_be_visible()

    def _hit(self, selector, **options):
        target = self.find(selector).locator("visible=true").first
        if self.touch:
            # The widget ignores the second tap of a double tap.
            self.page.wait_for_timeout(450)
        for _ in range(2 if self.touch and target.get_attribute("data-outcome", **options) else 1):
            (target.tap if self.touch else target.click)(**options)

    def click(self, selector):
        self.reach(self.find(selector))
        with self.answering():
            self._hit(selector)

    def at_once(self):
        self.set_speed("0")

    def play(self, card):
        self.click(f'.bw-hand button[aria-label*="{card}"]')

    def take_turns(self, game, presses):
        self.do("page|play")
        if self.find('[data-do="again|"]').count():
            self.do("again|")
        self.do(f"which|{game}")
        self.do("start|")
        if self.find('[data-do="start|anyway"]').count():
            self.do("start|anyway")
        self.at_once()
        serials = set()
        for _ in range(presses * 10):
            likely = self.root.evaluate(WAITING, LIKELY)
            serials.add(self.root.get_attribute("data-serial"))
            if len(serials) > presses:
                break
            # A bot's move can take a button away before it is pressed.
            with suppress(PlaywrightTimeout):
                self._hit(likely, timeout=5000)
        assert len(serials) > presses
        expect(self.find('[data-do="undo|"]')).to_be_visible()
        expect(self.find('[role="alert"]')).to_have_count(0)

    def download(self, intent):
        with self.page.expect_download() as download:
            self.reach(self.find(f'[data-do="{intent}"]')).click()
        return download.value.path()


@pytest.fixture
def browse(jupyter, address, tmp_path):
    """Opens a browser on the front page. Each one that a test opens has the same profile."""

    @contextmanager
    def opened(touch):
        strays = []
        context = jupyter[0].browser_type.launch_persistent_context(
            tmp_path / "profile",
            executable_path=lab.find_chromium(),
            args=["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
            viewport={"width": 400 if touch else 1280, "height": 900},
            has_touch=touch,
        )
        with context:
            allowed = (address, "blob:", "data:")
            context.on("request", lambda sent: sent.url.startswith(allowed) or strays.append(sent.url))
            page = context.new_page()
            page.goto(address)
            yield Visitor(page, touch)
        assert strays == []

    return opened


def finish_the_lion_lesson(visitor):
    visitor.do("open|beasty/lion")
    visitor.at_once()
    for step, spots in enumerate([[], ["0 1", "2 0", "0 3", "0 0"], [], ["0 4", "2 0"]], 1):
        for spot in spots:
            visitor.do(f"arrange|spot {spot}")
        visitor.do("check|" if spots else "watch|")
        visitor.do(f"step|{step}")
    visitor.play("lion")
    expect(visitor.find(".bw-good")).to_be_visible()
    visitor.do("game|beasty")
    expect(visitor.find('.bw-tile.bw-done[data-do="open|beasty/lion"]')).to_be_attached()


def solve_the_lion_puzzle(visitor):
    visitor.at_once()
    visitor.play("lion")
    expect(visitor.find(".bw-good")).to_be_visible()


def go_back_and_forward(visitor):
    page = visitor.page
    assert page.url.endswith("#puzzle=beasty/lion-1")
    page.go_back()
    expect(visitor.find('.bw-rung[data-do="open|beasty/lion-1"]')).to_be_attached()
    page.go_back()
    expect(visitor.find('.bw-tile.bw-done[data-do="open|beasty/lion"]')).to_be_attached()
    page.go_forward()
    expect(visitor.find("h3").first).to_contain_text("Puzzles: lion")
    page.go_forward()
    expect(visitor.find("h3").first).to_contain_text("Make way for the king")
    assert covered(visitor.root) == []


def hand_in(visitor):
    work = visitor.download("hand_in|").read_text("utf-8")
    assert "Åsa" in work and "beasty/lion" in work


def save_and_share_a_position(visitor):
    """Gives the link, and the cards in the hand."""
    visitor.do("page|explore")
    visitor.do("tab|share")
    study, hand = visitor.download("download|"), visitor.keys_in(".bw-hand")
    assert hand and json.loads(study.read_bytes())["game"] == "beasty"
    visitor.do("switch|bohnanza")
    visitor.do("tab|share")
    with visitor.answering():
        visitor.find("[type=file]").set_input_files(study)
    assert visitor.keys_in(".bw-hand") == hand
    visitor.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    visitor.do("link|")
    expect(visitor.root).to_contain_text("Copied.")
    return visitor.page.evaluate("navigator.clipboard.readText()"), hand


def expect_a_lesson_and_a_puzzle_done(visitor):
    expect(visitor.find(".bw-done")).to_have_count(1)
    expect(visitor.find('[data-do="ladder|lion"]')).to_contain_text("1 / 7")


def test_a_learner_works_at_a_desk_closes_the_browser_and_goes_on_by_touch(browse):
    with browse(touch=False) as visitor:
        page = visitor.page
        expect(page.locator(".offer > img")).to_have_count(2)
        expect(page.get_by_role("heading", name="Bohnanza: the rules")).to_be_visible()
        assert covered(page.locator("body")) == []
        page.get_by_role("link", name="Learn Beasty Bar").click()
        visitor.arrive()
        finish_the_lion_lesson(visitor)
        with visitor.answering():
            visitor.reach(visitor.find(".bw-learner input")).fill("Åsa")
            page.keyboard.press("Enter")
        hand_in(visitor)
        visitor.do("ladder|lion")
        visitor.do("open|beasty/lion-1")
        go_back_and_forward(visitor)
        solve_the_lion_puzzle(visitor)
        link, hand = save_and_share_a_position(visitor)

        page.evaluate("(link) => { location.hash = link }", 'position="); 1 / 0 #')
        expect(visitor.find('[role="alert"]')).to_contain_text("This link cannot be opened")
        page.evaluate("(link) => { history.replaceState(null, '', link) }", link)
        page.reload()
        visitor.arrive()
        assert visitor.keys_in(".bw-hand") == hand
        visitor.do("page|learn")
        page.reload()
        visitor.arrive()
        expect_a_lesson_and_a_puzzle_done(visitor)
        expect(visitor.root).not_to_contain_text("From your link")
        visitor.take_turns("bohnanza", 4)

    with browse(touch=True) as visitor:
        page = visitor.page
        assert page.evaluate("document.documentElement.scrollWidth") <= 400
        assert covered(page.locator("body")) == []
        page.get_by_role("link", name="Learn Bohnanza").tap()
        visitor.arrive()
        assert covered(visitor.root) == []
        expect(visitor.find('[data-do="open|bohnanza/planting"]').first).to_be_visible()
        visitor.do("game|beasty")
        expect_a_lesson_and_a_puzzle_done(visitor)
        hand_in(visitor)
        puzzle = links.write("puzzle", (COURSE / "beasty/puzzles/lion-1.toml").read_bytes())
        with visitor.answering():
            page.evaluate("(link) => { location.hash = link }", puzzle)
        solve_the_lion_puzzle(visitor)
        visitor.take_turns("beasty", 2)
        visitor.do("page|table")
        assert visitor.root.evaluate("(root) => root.parentNode.scrollWidth") <= 400
        expect(page.locator(".trouble:visible")).to_have_count(0)
        # As Back does, a moment before the page hears of it.
        page.evaluate("history.pushState(null, '', '#page=explore')")
        visitor.find('[data-do="lang|"]').select_option("ja")
        expect(page.locator("body > nav > a").first).to_have_attribute("href", "index.ja.html")
        expect(page.locator("body > nav")).not_to_contain_text("Home and rules")
        assert page.evaluate("location.hash") == "#page=explore"
