"""`python -m tools.releases [CHECK...]` checks the last commit as it would be released. It is too slow for CI.

Each check has a fresh environment. "wheel", "sdist" and "git" install the package that way and run the course.
"3.11" and so on run the tests with that Python, which uv looks for on the PATH. "lowest" runs them with the oldest
Python and the lowest declared versions, with two of the browser tests. With no CHECK, all are run.
"""

from __future__ import annotations

import json
import os
import shutil
import socket
import subprocess
import sys
import tarfile
import time
import tomllib
import venv
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from secrets import token_hex
from tempfile import mkdtemp
from urllib.request import ProxyHandler, Request, build_opener

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = "bohnanza_widgets"
WAYS = ("wheel", "sdist", "git")
_BROWSER_TESTS = ("tests/browser/test_beasty.py", "tests/browser/test_serve.py")
#: What the repository has and an sdist does not need.
_REPOSITORY_ONLY = (".ci/", ".github/", ".gitattributes", "biome.json")
_PATIENCE = 180


class Failure(Exception):
    pass


def pythons() -> list[str]:
    """The versions that the package claims, the oldest first."""
    claims = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["classifiers"]
    return [claim.split()[-1] for claim in claims if claim.startswith("Programming Language :: Python :: 3.")]


def as_installed(sources: Iterable[str]) -> set[str]:
    """Where these files of the repository are in an installed package, for those that are in it."""
    moved = (f"{PACKAGE}/{name}" if name.startswith("notebooks/") else name for name in sources)
    return {name for name in moved if name.startswith(f"{PACKAGE}/")}


def _compare(what: str, found: set[str], wanted: set[str]) -> None:
    if found != wanted:
        raise Failure(f"{what} lacks {sorted(wanted - found)}, and should not have {sorted(found - wanted)}")


def _program(environment: Path, name: str) -> Path:
    return environment / "Scripts" / f"{name}.exe" if os.name == "nt" else environment / "bin" / name


class Check:
    """One check, with a clone, an environment and a log in a folder of its own."""

    def __init__(self, folder: Path, uv: Path) -> None:
        self.log, self._folder, self._uv = folder / "log.txt", folder, uv
        self._clone, self._environment = folder / "clone", folder / "environment"
        self._python = _program(self._environment, "python")
        folder.mkdir()

    def _run(self, *command: str | Path, cwd: Path | None = None) -> str:
        """Gives what it printed. With CI set, a missing browser fails its tests instead of skipping them."""
        variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | {"CI": "true"}
        words = " ".join(map(str, command))
        with self.log.open("ab", buffering=0) as log:
            log.write(f"$ {words}\n".encode())
            start = log.tell()
            status = subprocess.call(command, cwd=cwd or self._folder, env=variables, stdout=log, stderr=log)
        printed = self.log.read_bytes()[start:].decode(errors="replace").strip()
        if status:
            raise Failure(printed.splitlines()[-1] if printed else words)
        return printed

    def _prepare(self, python: str) -> str:
        self._run("git", "clone", "--quiet", ROOT, self._clone)
        self._run(self._uv, "venv", "--quiet", "--python", python, self._environment)
        return self._run(self._python, "--version")

    def _install(self, *arguments: str | Path) -> None:
        self._run(self._uv, "pip", "install", "--python", self._python, *arguments)

    def tests(self, python: str, lowest: bool = False) -> str:
        version = self._prepare(python)
        self._install("--resolution", "lowest-direct" if lowest else "highest", "-e", f"{self._clone}[test]")
        parts = [("--ignore=tests/browser",), *[_BROWSER_TESTS] * lowest]
        pytest = (
            self._python,
            "-X",
            "warn_default_encoding",
            "-m",
            "pytest",
            "-q",
            "-n",
            "2",
            "--color=no",
            "--tb=short",
        )
        return "; ".join([version, *(self._run(*pytest, *part, cwd=self._clone).splitlines()[-1] for part in parts)])

    def installs(self, way: str) -> str:
        version = self._prepare(sys.executable)
        sources = set(self._run("git", "ls-files", cwd=self._clone).splitlines())
        self._install(f"git+{self._clone.as_uri()}" if way == "git" else self._build(way, sources))
        (package,) = self._environment.glob(f"**/site-packages/{PACKAGE}")
        files = (path for path in package.rglob("*") if path.is_file() and path.suffix != ".pyc")
        _compare("The package", {path.relative_to(package.parent).as_posix() for path in files}, as_installed(sources))
        self._clone.rename(self._folder / "out-of-reach")
        return f"{version}; {self._run(self._python, '-I', Path(__file__).resolve(), '--tour').splitlines()[-1]}"

    def _build(self, way: str, sources: set[str]) -> Path:
        # A real working copy has such things in it.
        for litter in ("notes.txt", "notebooks/.ipynb_checkpoints/old.ipynb", f"{PACKAGE}/.DS_Store"):
            (self._clone / litter).parent.mkdir(exist_ok=True)
            (self._clone / litter).touch()
        self._run(self._uv, "build", f"--{way}", "--out-dir", self._folder / "dist", self._clone)
        (built,) = (self._folder / "dist").glob(f"{PACKAGE}-*")
        if way == "sdist":
            with tarfile.open(built) as archive:
                found = {name.partition("/")[2] for name in archive.getnames()}
            wanted = {name for name in sources if not name.startswith(_REPOSITORY_ONLY)}
            _compare("The sdist", found, wanted | {"PKG-INFO"})
        return built


def tour() -> str:
    """Run the course as it is installed here, keeping all that it writes in the current folder."""
    for name in ("BOHNANZA_WIDGETS_DATA", "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR"):
        os.environ[name] = str(Path(name.lower()).resolve())
    copies = _start_the_command(Path("notebooks").resolve())
    subprocess.run([_program(Path(sys.prefix), "jupyter-execute"), copies[0]], check=True)

    import bohnanza_widgets as bw
    from bohnanza_widgets.text.language import LANGUAGES, Text

    if len({Text("Your name").say(lang) for lang in LANGUAGES}) < len(LANGUAGES):
        raise Failure("A translation is missing")
    for lang in LANGUAGES:
        for id in bw.puzzles():
            bw.Puzzle(id, lang=lang).close()
        for id in bw.lessons():
            lesson = bw.Lesson(id, lang=lang)
            for _ in lesson.steps:
                lesson.next()
            lesson.close()
    opened = f"{len(bw.lessons())} lessons and {len(bw.puzzles())} puzzles in {len(LANGUAGES)} languages"
    return f"{len(copies)} notebooks copied and served; {opened}"


def _start_the_command(folder: Path) -> list[Path]:
    """Gives the notebooks that JupyterLab then lists."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port, token = probe.getsockname()[1], token_hex(16)

    def ask(path: str) -> bytes:
        request = Request(f"http://127.0.0.1:{port}{path}", headers={"Authorization": f"token {token}"})
        with build_opener(ProxyHandler({})).open(request, timeout=_PATIENCE) as answer:
            return bytes(answer.read())

    options = [f"--folder={folder}", "--no-browser", "--ip=127.0.0.1", f"--port={port}", "--port-retries=0"]
    command = [str(_program(Path(sys.prefix), "bohnanza-widgets")), *options]
    with subprocess.Popen(command, env=os.environ | {"JUPYTER_TOKEN": token}) as server:
        try:
            deadline, page = time.monotonic() + _PATIENCE, b""
            while not page and server.poll() is None and time.monotonic() < deadline:
                time.sleep(0.5)
                with suppress(OSError):
                    page = ask("/lab")
            if b"anywidget" not in page:
                raise Failure("JupyterLab did not start with the widgets' extension")
            listed = {entry["name"] for entry in json.loads(ask("/api/contents"))["content"]}
        finally:
            server.terminate()
    _compare("The user's folder", listed, {path.name for path in _shipped()})
    return [folder / name for name in sorted(listed)]


def _shipped() -> list[Path]:
    from bohnanza_widgets.learn.lessons.library import shipped_notebooks

    if not (notebooks := shipped_notebooks()) or not notebooks[0].is_relative_to(sys.prefix):
        raise Failure("The installed package has no notebooks")
    return notebooks


def _uv(work: Path) -> Path:
    if found := shutil.which("uv"):
        return Path(found)
    venv.create(work / "uv", with_pip=True)
    subprocess.run([_program(work / "uv", "python"), "-m", "pip", "install", "--quiet", "uv"], check=True)
    return _program(work / "uv", "uv")


def main() -> None:
    versions = pythons()
    known = [*WAYS, *versions, "lowest"]
    parser = ArgumentParser(
        "python -m tools.releases", description=__doc__, formatter_class=RawDescriptionHelpFormatter
    )
    parser.add_argument("checks", nargs="*", metavar="CHECK", help=", ".join(known))
    parser.add_argument("--keep", action="store_true", help="keep the logs and environments even if all is well")
    arguments = parser.parse_args()
    if unknown := set(arguments.checks) - set(known):
        parser.error(f"{min(unknown)} is not one of {', '.join(known)}")
    work, sound = Path(mkdtemp(prefix="releases-")).resolve(), True
    print(f"Working in {work}", flush=True)
    uv = _uv(work)
    for name in dict.fromkeys(arguments.checks or known):
        check = Check(work / name, uv)
        try:
            if name in WAYS:
                result = check.installs(name)
            else:
                result = check.tests(versions[0], lowest=True) if name == "lowest" else check.tests(name)
            print(f"ok      {name}: {result}", flush=True)
        except Failure as failure:
            sound = False
            print(f"FAILED  {name}: {failure}\n        See {check.log}", flush=True)
    if sound and not arguments.keep:
        shutil.rmtree(work, ignore_errors=True)
    sys.exit(not sound)


if __name__ == "__main__":
    # A check runs this file again with the installed package's Python.
    if sys.argv[1:] == ["--tour"]:
        print(tour())
    else:
        main()
