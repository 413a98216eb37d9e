"""From opening the site to the first answered click, against a bare anywidget on the same JupyterLite."""

import os
import tempfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from threading import Thread
from time import perf_counter
from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.benchmarks.paint import ECHO
from tests.browser import lab
from tests.browser.site_fixtures import build_site

BARE = "lite/repl/index.html?" + urlencode({"kernel": "python", "showBanner": 0, "execute": 1, "code": ECHO})
PATIENCE = 240_000


class Counting(SimpleHTTPRequestHandler):
    def copyfile(self, source, output):
        self.server.sent.append(os.fstat(source.fileno()).st_size)
        super().copyfile(source, output)

    def log_message(self, *arguments):
        pass


def course(page, address):
    page.goto(f"{address}learn.html?game=beasty")
    page.locator("#waiting").wait_for(state="hidden")
    lab.Widget(page.frame_locator("iframe").locator(".bw")).press("Start learning")


def bare(page, address):
    page.goto(address + BARE)
    page.locator("#echo button").click()
    expect(page.locator("#echo button")).to_have_text("1")


def visit(browser, server, first_click):
    """A first visit, with nothing cached. Gives its seconds and its megabytes."""
    with browser.new_context() as context:
        page = context.new_page()
        page.set_default_timeout(PATIENCE)
        server.sent, start = [], perf_counter()
        first_click(page, f"http://127.0.0.1:{server.server_port}/")
        return perf_counter() - start, sum(server.sent) / 1e6


def run(rounds=3):
    with tempfile.TemporaryDirectory() as folder, lab.chromium() as browser:
        handler = partial(Counting, directory=build_site(Path(folder)))
        with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
            Thread(target=server.serve_forever, daemon=True).start()
            pairs = [(visit(browser, server, course), visit(browser, server, bare)) for _ in range(rounds)]
            server.shutdown()
    for (ours, our_size), (theirs, their_size) in pairs:
        print(f"  {ours:.1f} s and {our_size:.1f} MB, against {theirs:.1f} s and {their_size:.1f} MB")
    ratio = median(ours[0] / theirs[0] for ours, theirs in pairs)
    print(f"Site, opening to the first answered click: {ratio:.2f} bare widgets (target 1.3)")
