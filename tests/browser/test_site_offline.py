"""The site while Python loads, with no network, after a rebuild, in a frame, and with its storage full."""

import json
import shutil
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import pytest
from playwright.sync_api import expect

from bohnanza_widgets.site.front import write_pages
from tests.browser.lab import Widget, launch_options
from tests.browser.site_fixtures import built_site  # noqa: F401

LOADING = 120_000
KEPT = "async () => (await navigator.serviceWorker.ready).active.state === 'activated' && caches.keys()"
FILL = """() => {
    for (let size = 2 ** 22, count = 0; size >= 1; ) {
        try { localStorage.setItem(`filler ${count++}`, "x".repeat(size)) } catch { size /= 2 }
    }
}"""


class Files(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.path.endswith("course.bin"):
            self.server.python_may_load.wait()
        if self.server.instead and any(name in self.path for name in (".wasm", "course.bin")):
            self.wfile.write(b"HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n" + self.server.instead)
        else:
            super().do_GET()

    def guess_type(self, path):
        """Some hosts do not know WebAssembly."""
        if path.endswith(self.server.plain_text):
            return "text/plain"
        return "application/octet-stream" if path.endswith(".wasm") else super().guess_type(path)

    def log_message(self, *arguments):
        pass


@contextmanager
def hosting(folder, port=0, held=False):
    with ThreadingHTTPServer(("127.0.0.1", port), partial(Files, directory=folder)) as server:
        server.python_may_load = Event()
        #: A page with which the network answers in place of Python's files.
        server.instead = None
        #: The endings of files that are sent as plain text, as Windows' registry may have it.
        server.plain_text = ()
        held or server.python_may_load.set()
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.python_may_load.set()
            server.shutdown()


@pytest.fixture
def site(built_site, tmp_path):  # noqa: F811
    """A copy that may be built again."""
    copy = shutil.copytree(built_site, tmp_path / "site", ignore=shutil.ignore_patterns("lite"))
    (copy / "lite").symlink_to(built_site / "lite")
    return copy


@pytest.fixture
def page(jupyter):
    with jupyter[0].new_context(viewport={"width": 390, "height": 720}) as context:
        page = context.new_page()
        page.set_default_timeout(LOADING)
        yield page


def live(page):
    page.locator(".bw[data-serial]").wait_for()
    return Widget(page.locator(".bw"))


def kept_builds(page, unlike=None):
    for _ in range(300):
        if (names := page.evaluate(KEPT)) and len(names) == 1 and names != unlike:
            return names
        page.wait_for_timeout(200)
    raise AssertionError(names)


def test_a_family_reads_at_once_plays_on_offline_and_gets_the_next_build(site, page):
    with hosting(site, held=True) as server:
        address = f"http://127.0.0.1:{server.server_port}/"
        page.goto(f"{address}learn.html")
        page.get_by_role("button", name="Start learning").click()
        expect(page.locator(".bw")).to_contain_text("Beasty Bar is for 2 to 4 players")
        page.go_back()
        expect(page.get_by_role("button", name="Start learning")).to_be_visible()
        page.go_forward()
        page.get_by_role("button", name="Next lesson").click()
        expect(page.get_by_text("One moment")).to_be_visible()
        assert page.locator(".bw").get_attribute("data-serial") is None
        server.python_may_load.set()
        expect(live(page).root).to_contain_text("The goal and the gate")
        page.go_back()
        expect(page.locator(".bw")).to_contain_text("Beasty Bar is for 2 to 4 players")
        first_build = kept_builds(page)
        assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []

    page.goto(f"{address}index.ja.html")
    page.goto(f"{address}learn.html?game=beasty")
    widget = live(page)
    expect(widget.root).to_contain_text("3 stars")
    widget.do("page|play")
    widget.do("start|")
    widget.set_speed("0")
    hand = widget.keys_in(".bw-hand")
    page.reload()
    assert hand and live(page).keys_in(".bw-hand") == hand

    page.evaluate(FILL)
    widget.do("page|explore")
    widget.find(".bw-hand button[data-do]").first.click()
    widget.find('[data-do^="play|"]').first.click()
    expect(page.locator("#unsaved")).to_be_visible()
    page.evaluate(
        "Object.keys(localStorage).forEach((key) => key.startsWith('filler') && localStorage.removeItem(key))"
    )
    expect(page.locator("#unsaved")).to_be_hidden()

    (python,) = (path.read_bytes() for path in site.glob("front/*/course.bin"))
    shutil.rmtree(site / "front")
    (site / "week.toml").write_text('format = 1\ntitle = "Week two"\nlessons = ["beasty/lion"]')
    write_pages(site, site / "week.toml", python=python)
    with hosting(site, server.server_port):
        page.goto(f"{address}learn.html")
        expect(live(page).root).to_contain_text("Week two")
        kept_builds(page, unlike=first_build)
    page.reload()
    expect(live(page).root).to_contain_text("Week two")


def test_a_page_that_back_brings_to_life_keeps_the_stars_won_meanwhile(site, chromium):
    def solve(puzzle, card):
        page.evaluate(f"location.hash = 'puzzle=beasty/{puzzle}'")
        page.locator(f'.bw[data-serial] [data-do="play|{card}"]').click()
        page.locator(".bw-good").wait_for()

    # Unlike a learner's browser, Playwright's loads a page afresh on Back.
    options = {"ignore_default_args": ["--disable-back-forward-cache"], **launch_options()}
    with hosting(site) as server, chromium.browser_type.launch(**options) as browser:
        page = browser.new_page()
        page.set_default_timeout(LOADING)
        # Chromium tells such a page what was stored while it slept. Other browsers need not.
        page.add_init_script("addEventListener('storage', (event) => event.stopImmediatePropagation())")
        page.goto(f"http://127.0.0.1:{server.server_port}/learn.html?game=bohnanza")
        kept_builds(page)
        page.evaluate("window.same = true")
        page.goto(f"http://127.0.0.1:{server.server_port}/learn.html?game=beasty")
        live(page)
        solve("lion-1", "lion")
        page.evaluate("history.go(-2)")
        page.wait_for_function("window.same")
        solve("crocodile-1", "crocodile")
        stored = page.evaluate("Object.entries(localStorage).find(([key]) => /progress.*json$/.test(key))[1]")
    assert json.loads(json.loads(stored)[1])["stars"] == {"beasty/lion-1": 3, "beasty/crocodile-1": 3}


def test_a_puzzle_works_in_a_frame_on_another_site(site, page, tmp_path):
    with hosting(site) as server, hosting(tmp_path) as school:
        source = f"http://127.0.0.1:{server.server_port}/learn.html#puzzle=beasty/lion-1"
        (tmp_path / "slide.html").write_text(f'<iframe src="{source}" width="370" height="640"></iframe>')
        page.goto(f"http://localhost:{school.server_port}/slide.html")
        frame = page.frame_locator("iframe")
        frame.locator('.bw[data-serial] [data-do="play|lion"]').click()
        expect(frame.locator(".bw-good")).to_be_visible()
        expect(frame.locator("nav:visible, .trouble:visible")).to_have_count(0)


def test_a_start_that_a_networks_own_page_spoils_says_so_and_is_not_kept(site, page):
    with hosting(site) as server:
        server.instead = b"<h1>Sign in to the school's network</h1>"
        page.goto(f"http://127.0.0.1:{server.server_port}/learn.html")
        expect(page.locator("#failed")).to_be_visible()
        server.instead = None
        page.reload()
        expect(live(page).root).to_contain_text("Start learning")


@pytest.mark.parametrize("ending", [".js", ".mjs"])
def test_a_host_that_sends_scripts_as_plain_text_is_not_waited_for(site, page, ending):
    with hosting(site) as server:
        server.plain_text = ending
        for name, notice in ("learn.html", "#failed"), ("lite/lab/index.html", "dialog[open]"):
            page.goto(f"http://127.0.0.1:{server.server_port}/{name}")
            page.locator(notice, has_text="could not start").wait_for()
            expect(page.locator(notice)).to_contain_text(ending)
        page.goto("about:blank")


def test_a_browser_that_cannot_run_python_is_told_at_once(site, page):
    """It meets WebAssembly of a version that it does not know."""
    runtime = (site / "lite/static/pyodide").resolve()
    (site / "lite").unlink()
    shutil.copytree(runtime, site / "lite/static/pyodide")
    (site / "lite/static/pyodide/pyodide.asm.wasm").write_bytes(b"\0asm\x63\0\0\0")
    with hosting(site) as server:
        page.goto(f"http://127.0.0.1:{server.server_port}/learn.html")
        expect(page.locator("#failed")).to_contain_text("WebAssembly")
        expect(page.locator("#failed")).to_be_visible()
