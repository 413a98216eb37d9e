"""A pass in WebKit, the engine of iPads: `xvfb-run -a python -m tests.browser.webkit [FOLDER_FOR_SCREENSHOTS]`.

It needs Debian's webkit2gtk-driver and xvfb. In JupyterLab it finishes lessons and puzzles of both games with real
clicks, draws every widget, and checks the keyboard and the animation. Then it solves a puzzle in a served class, and
one on the site, which it opens again with no network.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from base64 import b64decode
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from tests.browser import lab
from tests.browser.site_fixtures import build_site
from tests.browser.test_everyone import SHOW
from tests.browser.test_site_offline import hosting
from tests.cli.served import serving
from tests.every_widget import WIDGETS

KEYS = ["beasty/crocodile", "beasty/first-game", "beasty/zebra-5", "bohnanza/trading", "bohnanza/trade-2"]
ROOT = "document.querySelector('.bw')"


class Driver:
    def __init__(self, port):
        self._address = f"http://127.0.0.1:{port}/session"
        session = self.ask("", capabilities={})
        self._address += f"/{session['sessionId']}"
        self.version = session["capabilities"]["browserVersion"]

    def ask(self, path, method="POST", **body):
        request = Request(self._address + path, json.dumps(body).encode() if method == "POST" else None, method=method)
        try:
            with build_opener(ProxyHandler({})).open(request, timeout=120) as response:
                return json.load(response)["value"]
        except HTTPError as error:
            error.add_note(error.read().decode())
            raise

    def run(self, expression, *arguments):
        return self.ask("/execute/sync", script=f"return {expression}", args=arguments)

    def until(self, expression, *arguments):
        deadline = time.monotonic() + 90
        while not (value := self.run(expression, *arguments)):
            assert time.monotonic() < deadline, (expression, arguments)
            time.sleep(0.05)
        return value

    def python(self, code):
        return self.run(f"({lab.EXECUTE})(arguments[0])", code)

    def press(self, intent):
        shown = f"[...{ROOT}.querySelectorAll(arguments[0])].findLast((one) => one.checkVisibility())"
        finding = f"{ROOT}.querySelector('[data-local=skip]')?.click(), !{ROOT}.dataset.asked && {shown}"
        folds = f"{ROOT}.querySelectorAll(`details:has(${{arguments[0]}})`)"
        self.run(f"{shown} || {folds}.forEach((fold) => {{ fold.open = true }})", f'[data-do="{intent}"]')
        found = self.until(finding, f'[data-do="{intent}"]')
        self.run("arguments[0].scrollIntoView({block: 'center'})", found)
        (element,) = found.values()
        serial = self.run(f"{ROOT}.dataset.serial")
        # The widget ignores the second click of a double click.
        time.sleep(0.45)
        self.ask(f"/element/{element}/click")
        self.until(f"{ROOT}.dataset.serial !== arguments[0]", serial)

    def show(self, name):
        assert self.python(f"show({name!r})") == ""
        self.until("document.querySelector(arguments[0])?.clientHeight", f".{name.replace(' ', '-')} .bw[data-serial]")


@contextmanager
def webkit():
    port, root = lab.free_port(), os.geteuid() == 0
    # WebKit's sandbox cannot start as root in a container.
    environment = os.environ | ({"WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS": "1"} if root else {})
    with subprocess.Popen(["WebKitWebDriver", f"--port={port}"], env=environment) as process:
        try:
            time.sleep(2)
            driver = Driver(port)
            try:
                yield driver
            finally:
                with suppress(OSError):
                    driver.ask("", "DELETE")
        finally:
            process.terminate()


def check(driver, shots):
    driver.run("(errors = [], addEventListener('error', (event) => errors.push(event.message)))")
    for name in WIDGETS:
        driver.show(name)
        assert driver.run(f"{ROOT}.scrollWidth <= {ROOT}.clientWidth"), name
        if shots:
            shots.mkdir(exist_ok=True)
            (shots / f"{name}.png").write_bytes(b64decode(driver.ask("/screenshot", "GET")))

    driver.show("beasty explorer")
    driver.run(f"""{ROOT}.querySelector('[data-do^="play|"]').focus()""")
    keys = [{"type": kind, "value": key} for key in "xdd\ue007" for kind in ("keyDown", "keyUp")]
    driver.ask("/actions", actions=[{"type": "key", "id": "keyboard", "actions": keys}])
    driver.until("document.getAnimations().some((animation) => animation.id === 'slide')")
    assert driver.python("print(len(widget.tree))") == "2"

    driver.show("course")
    driver.python(f"from tests import learner; intents = learner.through_course(widget, {KEYS})")
    while (intent := driver.python("print(next(intents, 'done'))")) != "done":
        if intent != "None":
            driver.press(intent)
    assert driver.python("print(sorted(widget._panel.progress.profile.stars))") == str(sorted(KEYS))
    assert [error for error in driver.run("errors") if "ResizeObserver" not in error] == []


def solve_the_lion_puzzle(driver):
    driver.until(f"{ROOT}?.dataset.serial")
    driver.press("open|beasty/lion-1")
    driver.press("play|lion")
    driver.press("game|beasty")
    driver.until(f"{ROOT}.innerText.includes('3 stars')")


def check_the_other_hosts(driver, home):
    (home / "week.toml").write_text('format = 1\ntitle = "Week"\npuzzles = ["beasty/lion-1"]')
    with serving(home, str(home / "week.toml")) as served:
        driver.ask("/url", url=served.address)
        driver.run("(document.querySelector('[name=name]').value = 'Ada', document.forms[0].submit())")
        solve_the_lion_puzzle(driver)
    with hosting(build_site(home / "site", home / "week.toml")) as server:
        driver.ask("/url", url=f"http://127.0.0.1:{server.server_port}/learn.html")
        solve_the_lion_puzzle(driver)
        driver.until("!!navigator.serviceWorker.controller")
    driver.ask("/refresh")
    driver.until(f"{ROOT}?.dataset.serial && {ROOT}.innerText.includes('3 stars')")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, lab.server(Path(home)) as address, webkit() as browser:
        lab.write_notebook(Path(home) / "notebooks" / "webkit.ipynb", SHOW)
        browser.ask("/window/rect", width=1280, height=1000)
        browser.ask("/url", url=re.sub(r"/lab\S*\?", "/lab/tree/webkit.ipynb?", address))
        browser.until(lab.IDLE)
        browser.run("jupyterapp.commands.execute('notebook:run-all-cells')")
        browser.until("!!document.querySelector('.widget-box')")
        check(browser, Path(sys.argv[1]) if sys.argv[1:] else None)
        print(f"WebKitGTK {browser.version}: {len(WIDGETS)} widgets drawn, {len(KEYS)} lessons and puzzles finished")
    with tempfile.TemporaryDirectory() as home, webkit() as browser:
        check_the_other_hosts(browser, Path(home))
        print("A served class and the site work too")
