"""A click among forty widgets against a click on one alone, and what running a cell 200 times leaves behind."""

import tempfile
from pathlib import Path

from playwright.sync_api import expect

from tests.benchmarks.paint import ECHO, TABLE, TABLES, compare
from tests.browser import lab
from tests.browser.test_lifetime import ALIVE, run_cell

OTHERS = [
    "bw.Table(bohnanza.new_game())",
    "bw.Explorer(beasty.new_game())",
    "bw.Lesson('beasty/crocodile')",
    "bw.Puzzle('bohnanza/trade-1')",
    "bw.Practice()",
    "bw.Course()",
]
MEMORY = "import gc, psutil; gc.collect(); print(psutil.Process().memory_info().rss / 1e6)"


def forty(open_notebook):
    times = []
    for count in 1, 40:
        page = open_notebook(TABLE, ECHO, *(OTHERS * 7)[: count - 1], height=1600)
        expect(page.page.locator(".bw[data-serial]")).to_have_count(count, timeout=120_000)
        times.append(compare(page, TABLES["Beasty Bar"], clicks=40)[0])
        page.close()
    alone, among = times
    print(f"A click among 40 widgets: {among / alone:.2f} times one alone ({among:.0f} ms against {alone:.0f})")


def reruns(open_notebook):
    page = open_notebook("bw.Explorer(bohnanza.new_game(seed=1))")
    browser, readings = page.page.context.new_cdp_session(page.page), []
    for runs in 20, 200:
        for _ in range(runs):
            run_cell(page, 0)
            expect(page.page.locator(".bw[data-serial]")).to_have_count(1)
        page.page.wait_for_timeout(5000)
        browser.send("HeapProfiler.collectGarbage")
        listeners = browser.send("Memory.getDOMCounters")["jsEventListeners"]
        readings.append(f"{float(page.python(MEMORY)):.1f} MB, {page.python(ALIVE)} widgets, {listeners} listeners")
    print("After 20 runs of a cell: {}. After 200 more: {}".format(*readings))
    page.close()


def run():
    with tempfile.TemporaryDirectory() as folder, lab.server(Path(folder)) as address, lab.chromium() as browser:
        for measure in forty, reruns:
            measure(lambda *cells, **window: lab.Notebook(browser, address, Path(folder), *cells, **window))
