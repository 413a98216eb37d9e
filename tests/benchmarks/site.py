"""From opening the site to the first click that Python answers."""

import os
import tempfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from threading import Thread
from time import perf_counter

from tests.browser import lab
from tests.browser.site_fixtures import build_site

PATIENCE = 240_000


class Counting(SimpleHTTPRequestHandler):
    def copyfile(self, source, output):
        self.server.sent.append(os.fstat(source.fileno()).st_size)
        super().copyfile(source, output)

    def log_message(self, *arguments):
        pass


def visit(context, server):
    """The seconds until the map can be read and until Python has opened a lesson, and the megabytes fetched."""
    page = context.new_page()
    page.set_default_timeout(PATIENCE)
    server.sent, start = [], perf_counter()
    page.goto(f"http://127.0.0.1:{server.server_port}/learn.html?game=beasty")
    door = page.locator('[data-do^="open|"]').first
    door.wait_for()
    readable = perf_counter() - start
    door.click()
    page.locator(".bw[data-serial] .bw-return, .bw[data-serial] [data-do='onward|']").first.wait_for()
    answered = perf_counter() - start
    # Whatever is kept for the next visit counts too.
    page.wait_for_timeout(5000)
    page.close()
    return readable, answered, sum(server.sent) / 1e6


def visits(browser, site):
    """A first visit and a second, with a profile on the disk as a real browser has."""
    with (
        tempfile.TemporaryDirectory() as profile,
        browser.browser_type.launch_persistent_context(profile, executable_path=lab.find_chromium()) as context,
        ThreadingHTTPServer(("127.0.0.1", 0), partial(Counting, directory=site)) as server,
    ):
        Thread(target=server.serve_forever, daemon=True).start()
        found = [visit(context, server) for _ in range(2)]
        server.shutdown()
    return found


def run(rounds=7):
    with tempfile.TemporaryDirectory() as folder, lab.chromium() as browser:
        site = build_site(Path(folder, "site"))
        runs = [visits(browser, site) for _ in range(rounds)]
    for name, column in zip(("First visit", "Second visit"), zip(*runs, strict=True), strict=True):
        print(
            "{}: readable in {:.1f} s, answered in {:.1f} s, {:.1f} MB".format(
                name, *map(median, zip(*column, strict=True))
            )
        )
