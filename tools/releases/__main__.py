"""`python -m tools.releases [CHECK...]` checks the last commit as it would be released. It is too slow for CI.

Each check has a fresh environment, and its module says what it needs. "wheel", "sdist" and "git" install the package
that way and run the course. "3.11" and so on run the tests with that Python, which uv looks for on the PATH. "lowest"
runs them with the oldest Python and the lowest declared versions, with two of the browser tests. With no CHECK, all
are run.
"""

from __future__ import annotations

import shutil
import subprocess
import sys
import venv
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import mkdtemp

from tools.releases import browsers, colab, exports, installs, suite, windows
from tools.releases.check import Check, Failure, program, pythons

#: A check gives one line on what it saw, or raises a Failure.
CHECKS: dict[str, Callable[[Check], str]] = {
    **{way: partial(installs.run, way=way) for way in installs.WAYS},
    **{python: partial(suite.with_python, python=python) for python in pythons()},
    "lowest": suite.lowest,
    "colab": colab.run,
    "exports": exports.run,
    "firefox": browsers.firefox,
    "webkit": browsers.webkit,
    "windows": windows.run,
}


def _uv(work: Path) -> Path:
    if found := shutil.which("uv"):
        return Path(found)
    venv.create(work / "uv", with_pip=True)
    subprocess.run([program(work / "uv", "python"), "-m", "pip", "install", "--quiet", "uv"], check=True)
    return program(work / "uv", "uv")


def main() -> None:
    parser = ArgumentParser(
        "python -m tools.releases", description=__doc__, formatter_class=RawDescriptionHelpFormatter
    )
    parser.add_argument("checks", nargs="*", metavar="CHECK", help=", ".join(CHECKS))
    parser.add_argument("--keep", action="store_true", help="keep the logs and environments even if all is well")
    arguments = parser.parse_args()
    if unknown := set(arguments.checks) - set(CHECKS):
        parser.error(f"{min(unknown)} is not one of {', '.join(CHECKS)}")
    work, sound = Path(mkdtemp(prefix="releases-")).resolve(), True
    print(f"Working in {work}", flush=True)
    uv = _uv(work)
    for name in dict.fromkeys(arguments.checks or CHECKS):
        check = Check(work / name, uv)
        try:
            print(f"ok      {name}: {CHECKS[name](check)}", flush=True)
        except Failure as failure:
            sound = False
            print(f"FAILED  {name}: {failure}\n        See {check.log}", flush=True)
    if sound and not arguments.keep:
        shutil.rmtree(work, ignore_errors=True)
    sys.exit(not sound)


if __name__ == "__main__":
    main()
