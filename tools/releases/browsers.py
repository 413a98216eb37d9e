"""The browsers that the tests do not use. `tests/browser/other_browsers.py` says what each needs on the PATH."""

from __future__ import annotations

from tools.releases.check import Check


def firefox(check: Check) -> str:
    return _tour(check, "firefox")


def webkit(check: Check) -> str:
    return _tour(check, "webkit", "xvfb-run", "-a")


def _tour(check: Check, browser: str, *display: str) -> str:
    check.prepare()
    check.install("-e", f"{check.clone}[test]")
    command = ("-m", "tests.browser.other_browsers", browser, str(check.folder / "screenshots"))
    printed = check.run(*display, check.python, *command, cwd=check.clone).splitlines()
    # A browser may still be talking as it shuts down.
    return next(line for line in printed if line.startswith("Version "))
