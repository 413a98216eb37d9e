"""The tests, with another Python or with the lowest declared versions."""

from __future__ import annotations

from tools.releases.check import Check, pythons

_BROWSER_TESTS = ("tests/browser/test_beasty.py", "tests/browser/test_serve.py")


def with_python(check: Check, python: str) -> str:
    version = check.prepare(python)
    check.install("-e", f"{check.clone}[test]")
    return f"{version}; {check.pytest('--ignore=tests/browser')}"


def lowest(check: Check) -> str:
    version = check.prepare(pythons()[0])
    check.install("--resolution", "lowest-direct", "-e", f"{check.clone}[test]")
    return "; ".join([version, check.pytest("--ignore=tests/browser"), check.pytest(*_BROWSER_TESTS)])
