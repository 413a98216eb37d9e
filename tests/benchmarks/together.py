"""From a click at a shared table to the move's first painted frame on another device."""

import tempfile
from pathlib import Path
from statistics import median

from tests.browser import lab
from tests.together import cell, new_class, trading_table

WATCH = """(root, count) => { window.shown = new Promise((done) => {
    const observer = new MutationObserver(() => {
        if (root.querySelectorAll(".bw-page .bw-offer").length !== count) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(Date.now())));
    });
    observer.observe(root, {attributeFilter: ["data-serial"]});
})}"""
CLICK = "(button) => { const now = Date.now(); button.click(); return now; }"


def delay(mover, watcher, selector, offers):
    watcher.root.evaluate(WATCH, offers)
    with mover.answering():
        clicked = mover.find(selector).first.evaluate(CLICK)
    return watcher.root.page.evaluate("window.shown") - clicked


def run():
    with tempfile.TemporaryDirectory() as folder, lab.server(Path(folder)) as address, lab.chromium() as browser:
        class_file, delays = new_class(Path(folder)), []
        trading_table(class_file)
        ann, bo = (
            lab.Notebook(browser, address, Path(folder), cell(class_file, id)).widget(speed="1") for id in (1, 2)
        )
        for turn in range(20):
            ann.do("draft|hand:0:green")
            # Uneven waits, so that the clicks do not fall in step with the polling.
            ann.root.page.wait_for_timeout(turn * 37 % 250)
            delays.append(delay(ann, bo, '[data-do^="play|offer"]', 1))
            delays.append(delay(ann, bo, '[data-do^="play|remove"]', 0))
    print(f"A move shows on another device in {median(delays):.0f} ms; slowest of 40: {max(delays)} ms (target 1000)")
