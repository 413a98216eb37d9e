"""For the release check on Windows: a teacher's commands, run in the current folder, with no shell."""

from __future__ import annotations

import re
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from threading import Barrier, BrokenBarrierError
from urllib.request import ProxyHandler, build_opener

import nbformat
import websocket

from tests import pupils
from tests.cli.served import Page, Served, Visitor, serving
from tests.cli.test_serve_term import set_week
from tests.test_many_sockets import AS_ON_WINDOWS
from tools.releases.check import Failure, program
from tools.releases.tour import tour

_COMMAND = program(Path(sys.prefix), "bohnanza-widgets")
#: A teacher's folder has such a name.
_FOLDER = Path("Class [5b] 豆")
#: A page that is loading holds three connections, and then opens its websocket.
_STUDENTS, _HELD = 200, 3


def _expect(what: str, wanted: str, found: str) -> None:
    print(f"{what}: {found[-2000:]}", flush=True)
    if wanted not in found:
        raise Failure(f"{what} did not give {wanted!r}")


def _run(*arguments: str | Path, says: str) -> None:
    done = subprocess.run([_COMMAND, *arguments], stdin=subprocess.DEVNULL, capture_output=True)
    _expect(str(arguments[0]), says, (done.stdout + done.stderr).decode(errors="replace"))
    done.check_returncode()


def _attend(served: Served, name: str, together: Barrier) -> Page:
    """Every student holds all of their connections until the last one has reached the lesson."""
    address = "127.0.0.1", int(served.address.rpartition(":")[2])
    with ExitStack() as held:
        held.push(lambda failed, *_: together.abort() if failed else None)
        together.wait()
        for _ in range(_HELD):
            held.enter_context(socket.create_connection(address, 180))
        visitor = Visitor(served)
        answer = visitor.join(name)
        for path in "/static/page.css", "/static/host.js", "/widget.js":
            if visitor.ask(path)[0] != 200:
                raise Failure(f"{name} did not get {path}")
        page = Page(visitor, answer)
        page.do("open|file:lesson.toml")
        if "play|lion" not in page.offered:
            raise Failure(f"{name} did not reach the lesson")
        page.do("play|lion")
        together.wait()
    return page


def _serve(week: str) -> None:
    # Wine lacks the options with which the students' stand-ins would keep their sockets alive.
    websocket.DEFAULT_SOCKET_OPTION.clear()
    # The server must not shed connections that are held, nor stand-ins that answer no ping while they wait.
    set_up = f"{AS_ON_WINDOWS}\nserver._REQUEST_SECONDS = 600\nserver.Channel.ping_interval = 0"
    with (
        serving(_FOLDER, week, f"--students={_STUDENTS}", set_up=set_up) as served,
        ThreadPoolExecutor(_STUDENTS) as pool,
    ):
        together = Barrier(_STUDENTS)
        visits = [pool.submit(_attend, served, f"Student {number}", together) for number in range(_STUDENTS)]
        # One student's failure breaks the barrier for all, so that one is raised first.
        for visit in sorted(visits, key=lambda visit: isinstance(visit.exception(), BrokenBarrierError)):
            visit.result().socket.shutdown()


def _preview() -> None:
    for name in "one", "two":
        nbformat.write(nbformat.v4.new_notebook(), _FOLDER / f"{name}.ipynb")
    command = [str(_COMMAND), "site", "public", str(_FOLDER / "*.ipynb"), str(_FOLDER / "week.toml"), "--preview"]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as site:
        try:
            said = ""
            for line in site.stdout or ():
                if "Ctrl+C" in (said := said + line.decode(errors="replace")):
                    break
            _expect("site", "one.ipynb, two.ipynb", said)
            (link,) = re.findall(r"http://127\S+", said)
            with build_opener(ProxyHandler({})).open(f"{link}lite/static/pyodide/pyodide.mjs") as answer:
                _expect("The preview", "text/javascript", answer.headers["Content-Type"])
        finally:
            site.terminate()


def main() -> None:
    sys.stdout.reconfigure(errors="replace")
    (_FOLDER / "hand-ins").mkdir(parents=True)
    week = set_week(_FOLDER, "Week 1", "Lions")
    _run("check", _FOLDER / "*.toml", says="a sound lesson")
    _serve(week)
    _run("report", _FOLDER / "class", says=f"{_STUDENTS} students")
    pupils.write_class(_FOLDER / "hand-ins", 4)
    _run("report", _FOLDER / "hand-ins", says="Teach again")
    _run("worksheet", "beasty", "--lang=ja", says="worksheet.html")
    _run("simulate", "beasty", "random", "easy", "--games=200", says="easy")
    _preview()
    print(f"{tour()}; {_STUDENTS} students joined together; check, report, worksheet, simulate and site ran")
