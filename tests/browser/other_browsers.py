"""A pass in Firefox, or in WebKit, the engine of iPads: `python -m tests.browser.other_browsers BROWSER [FOLDER]`.

"firefox" needs Firefox and geckodriver. "webkit" needs Debian's webkit2gtk-driver, and a display such as `xvfb-run -a`
gives. In JupyterLab the pass draws every widget, checks the keyboard and the animation, and finishes lessons and
puzzles of both games with real clicks. Then it solves a puzzle in a served class, and one on the site, which it opens
again with no network. Screenshots go in the folder.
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
PLAY_ON = """from itertools import islice
from tests.helpers import random_game
for _, move, seat in islice(random_game(widget.state, 1), 16):
    widget.play(move, seat)"""
LABEL = "getComputedStyle(one, '::after').content"
#: WebDriver aims at where a card is, and clicks there even if the card has slid on.
AT_REST = "!document.getAnimations().some((one) => one.id === 'slide' && one.effect.target.contains(arguments[0]))"
#: Or Firefox calls Mozilla's servers as it starts.
STAY_AT_HOME = {"network.dns.disabled": True, "network.proxy.type": 0}
#: Each browser's WebDriver program, and what to ask it for.
BROWSERS = {
    "firefox": ("geckodriver", {"moz:firefoxOptions": {"args": ["-headless"], "prefs": STAY_AT_HOME}}),
    "webkit": ("WebKitWebDriver", {}),
}


class Driver:
    def __init__(self, port, wanted, shots):
        self._shots = shots
        self._address = f"http://127.0.0.1:{port}/session"
        session = self.ask("", capabilities={"alwaysMatch": wanted})
        self._address += f"/{session['sessionId']}"
        self.version = session["capabilities"]["browserVersion"]
        self.ask("/window/rect", width=1280, height=1000)

    def ask(self, path, method="POST", **body):
        request = Request(self._address + path, json.dumps(body).encode() if method == "POST" else None, method=method)
        request.add_header("Content-Type", "application/json")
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
        self.until(AT_REST, found)
        self.run("arguments[0].scrollIntoView({block: 'center'})", found)
        (element,) = found.values()
        serial = self.run(f"{ROOT}.dataset.serial")
        # The widget ignores the second click of a double click.
        time.sleep(0.45)
        self.ask(f"/element/{element}/click")
        self.until(f"{ROOT}.dataset.serial !== arguments[0]", serial, intent)

    def show(self, name):
        assert self.python(f"show({name!r})") == ""
        self.until("document.querySelector(arguments[0])?.clientHeight", f".{name.replace(' ', '-')} .bw[data-serial]")

    def photograph(self, name):
        if self._shots:
            self._shots.mkdir(exist_ok=True)
            self.run(f"{ROOT}?.scrollIntoView({{block: 'center'}})")
            (self._shots / f"{name}.png").write_bytes(b64decode(self.ask("/screenshot", "GET")))


@contextmanager
def driving(browser, shots):
    program, wanted = BROWSERS[browser]
    port, root = lab.free_port(), os.geteuid() == 0
    # WebKit's sandbox cannot start as root in a container.
    environment = os.environ | ({"WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS": "1"} if root else {})
    with subprocess.Popen([program, f"--port={port}"], env=environment) as process:
        try:
            time.sleep(2)
            driver = Driver(port, wanted, shots)
            try:
                yield driver
            except AssertionError:
                driver.photograph("failed")
                raise
            finally:
                with suppress(OSError):
                    driver.ask("", "DELETE")
        finally:
            process.terminate()


def check_the_widgets(driver):
    driver.run("(window.errors = [], addEventListener('error', (event) => errors.push(event.message)))")
    for name in WIDGETS:
        driver.show(name)
        assert driver.run(f"{ROOT}.scrollWidth <= {ROOT}.clientWidth"), name
        driver.photograph(name)

    for name, seat in ("beasty table", "red"), ("bohnanza table", "A"):
        driver.show(name)
        driver.press(f"take|{seat}")
        driver.photograph(f"{name} taken")
    numbers = f"[...{ROOT}.querySelectorAll('[data-zone^=field].bw-plot')].map((one) => {LABEL})"
    assert driver.run(numbers) == ['"1"', '"2"']

    for name in "beasty explorer", "bohnanza explorer":
        driver.show(name)
        assert driver.python(PLAY_ON) == ""
        driver.until(f"{ROOT}.dataset.serial === arguments[0]", driver.python("print(widget._screen['serial'])"))
        driver.press("tab|moves")
        driver.photograph(f"{name} moves")
        driver.press("tab|timeline")
        driver.photograph(f"{name} timeline")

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
            if intent.startswith("check|"):
                driver.photograph("answered")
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
        driver.photograph("served")
    with hosting(build_site(home / "site", home / "week.toml")) as server:
        driver.ask("/url", url=f"http://127.0.0.1:{server.server_port}/learn.html")
        solve_the_lion_puzzle(driver)
        driver.until("!!navigator.serviceWorker.controller")
    # Firefox takes WebDriver's own refresh for a forced one, which passes the service worker by.
    driver.run("(window.before = true, setTimeout(() => location.reload()))")
    driver.until(f"!window.before && {ROOT}?.dataset.serial && {ROOT}.innerText.includes('3 stars')")
    driver.photograph("offline")


def check_jupyterlab(driver, home):
    with lab.server(home) as address:
        lab.write_notebook(home / "notebooks" / "widgets.ipynb", SHOW)
        driver.ask("/url", url=re.sub(r"/lab\S*\?", "/lab/tree/widgets.ipynb?", address))
        driver.until(lab.IDLE)
        driver.run("jupyterapp.commands.execute('notebook:run-all-cells')")
        driver.until("!!document.querySelector('.widget-box')")
        check_the_widgets(driver)


def main(browser, folder=None):
    for check in check_jupyterlab, check_the_other_hosts:
        with tempfile.TemporaryDirectory() as home, driving(browser, folder and Path(folder)) as driver:
            check(driver, Path(home))
    finished = f"{len(KEYS)} lessons and puzzles finished"
    print(f"Version {driver.version}; {len(WIDGETS)} widgets drawn; {finished}; a served class and the site work")


if __name__ == "__main__":
    main(*sys.argv[1:])
