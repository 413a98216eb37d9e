"""From opening the site to the first click that Python answers, beside the first release."""

import os
import tempfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from threading import Thread
from time import perf_counter

from tests.benchmarks.first_release import first_release
from tests.browser import lab
from tests.browser.site_fixtures import build_site

PATIENCE = 240_000


class Counting(SimpleHTTPRequestHandler):
    def copyfile(self, source, output):
        self.server.sent.append(os.fstat(source.fileno()).st_size)
        super().copyfile(source, output)

    def log_message(self, *arguments):
        pass


def then(page):
    page.locator("#waiting").wait_for(state="hidden")
    return page.frame_locator("iframe")


def visit(context, server, find):
    """The seconds until the map can be read and until Python has opened a lesson, and the megabytes fetched."""
    page = context.new_page()
    page.set_default_timeout(PATIENCE)
    server.sent, start = [], perf_counter()
    page.goto(f"http://127.0.0.1:{server.server_port}/learn.html?game=beasty")
    door = find(page).locator('[data-do^="open|"]').first
    door.wait_for()
    readable = perf_counter() - start
    door.click()
    find(page).locator(".bw[data-serial] .bw-return, .bw[data-serial] [data-do='onward|']").first.wait_for()
    answered = perf_counter() - start
    # Whatever is kept for the next visit counts too.
    page.wait_for_timeout(5000)
    page.close()
    return readable, answered, sum(server.sent) / 1e6


def visits(browser, site, find):
    """A first visit and a second, with a profile on the disk as a real browser has."""
    with (
        tempfile.TemporaryDirectory() as profile,
        browser.browser_type.launch_persistent_context(profile, executable_path=lab.find_chromium()) as context,
        ThreadingHTTPServer(("127.0.0.1", 0), partial(Counting, directory=site)) as server,
    ):
        Thread(target=server.serve_forever, daemon=True).start()
        found = [visit(context, server, find) for _ in range(2)]
        server.shutdown()
    return found


def run(rounds=7):
    with tempfile.TemporaryDirectory() as folder, lab.chromium() as browser:
        with first_release():
            old = build_site(Path(folder, "then"))
        new = build_site(Path(folder, "now"))
        runs = [[*visits(browser, old, then), *visits(browser, new, lambda page: page)] for _ in range(rounds)]
    names = "First release, first visit", "First release, second visit", "First visit", "Second visit"
    for name, column in zip(names, zip(*runs, strict=True), strict=True):
        print(
            "{}: readable in {:.1f} s, answered in {:.1f} s, {:.1f} MB".format(
                name, *map(median, zip(*column, strict=True))
            )
        )
    for name, ours, theirs, target in (("first", 2, 0, 0.45), ("second", 3, 0, 0.25), ("second", 3, 1, 0.25)):
        ratio = median(one[ours][1] / one[theirs][1] for one in runs)
        print(f"A {name} visit takes {ratio:.2f} of the time of: {names[theirs]} (target {target})")
