"""The class server: one process, a short list of addresses, and one socket for each page."""

from __future__ import annotations

import asyncio
import gc
import logging
import mimetypes
import signal
import socket
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from hashlib import sha256
from io import StringIO
from pathlib import Path
from typing import Any

import segno
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application

from ..text.errors import InvalidInput
from ..text.language import Text
from ..text.spelling import printable
from ..ui import assets
from . import handlers
from .addresses import addresses
from .channel import LARGEST_MESSAGE, Channel, Ration
from .event_loop import event_loop
from .served_class import ServedClass
from .visits import Visits

_LARGEST_FORM, _SWEEP_SECONDS = 10_000, 0.5
#: How long a request's headers may take to arrive, and then its body.
_REQUEST_SECONDS = 10
#: Enough for the largest class. macOS allows a program 256 open files until it asks.
_MOST_FILES = 4096
#: In seconds. Python's own 0.005 would make a press wait that long for a busy thread, each time that it used a file.
_THREAD_TURN = 0.0005


def _allow_more_files() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < _MOST_FILES:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (hard if 0 <= hard < _MOST_FILES else _MOST_FILES, hard))


def _application(site: ServedClass, visits: Visits) -> Application:
    # Windows takes these from its registry, where they are often wrong, and a browser then refuses the file.
    mimetypes.add_type("text/css", ".css")
    mimetypes.add_type("text/javascript", ".js")
    script = assets.source_for_a_page().encode()
    application = Application(
        site=site,
        visits=visits,
        rations=defaultdict(Ration),
        script=script,
        version=sha256(script).hexdigest()[:12],
        default_handler_class=handlers.Missing,
        xsrf_cookies=True,
        websocket_max_message_size=LARGEST_MESSAGE,
        # Without pings, a student whose lid is closed would count as present for a quarter of an hour.
        websocket_ping_interval=20,
        log_function=lambda handler: None,
    )
    routes: list[Any] = [
        ("/", handlers.StudentPage),
        ("/join", handlers.Join),
        ("/teacher", handlers.TeacherPage),
        ("/socket", Channel),
        ("/widget.js", handlers.Script),
        (r"/static/(\w+\.(?:css|js))", handlers.Static, {"path": str(Path(__file__).parent / "static")}),
    ]
    # With no join code, a web site must not get in by pointing its own name at this machine.
    application.add_handlers(".*" if site.code else r"localhost|127\.0\.0\.1", routes)
    return application


def _print_qr_code(link: str) -> None:
    """Whole or not at all: some code pages have only some of its blocks. The teacher's page shows it too."""
    drawing = StringIO()
    segno.make_qr(link).terminal(drawing, compact=True, border=2)
    with suppress(UnicodeError):
        drawing.getvalue().encode(getattr(sys.stdout, "encoding", None) or "utf-8")
        print(drawing.getvalue(), end="")


def _say(site: ServedClass, words: Text) -> None:
    """The output may go to a file on the disk that is full."""
    with suppress(OSError):
        print(printable(words.say(site.lang)), flush=True)


def _announce(site: ServedClass, port: int) -> None:
    say = partial(_say, site)
    if site.code:
        _print_qr_code(f"{site.links[0]}/join?code={site.code}")
    for link in site.links:
        say(Text("Students go to {link}", link=link))
    if site.code:
        say(Text("The join code is {code}", code=site.code))
    else:
        say(Text("Only this computer can join. Add --lan to let other devices in."))
    teacher = f"http://127.0.0.1:{port}/teacher?key={site.teacher_key}"
    say(Text("The teacher's link, which students must not see, is {link}", link=teacher))
    if site.resumes and (current := site.term.current):
        say(Text("The class goes on with “{title}”. New work needs a new title.", title=current.title))
    say(Text("The class is kept in {folder}. Press Ctrl+C to stop.", folder=site.folder))


@contextmanager
def _on_signals(stop: Callable[[], object]) -> Iterator[None]:
    """Windows has no `add_signal_handler`. A hang-up that `nohup` has turned off stays off."""
    numbers = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGBREAK") if hasattr(signal, name)]
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        numbers.append(signal.SIGHUP)
    before = {number: signal.signal(number, lambda *_: stop()) for number in numbers}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


async def _watch_over(site: ServedClass, visits: Visits, stopping: asyncio.Event) -> None:
    """Until the teacher stops the server. While answers are unsaved, that takes a second Ctrl+C."""
    told, warned = set[str](), False
    while True:
        with suppress(TimeoutError):
            await asyncio.wait_for(stopping.wait(), _SWEEP_SECONDS)
        asked_to_stop = stopping.is_set()
        await visits.lanes.chore(site.tend)
        with suppress(InvalidInput):
            await visits.sweep()
        for words in site.warnings():
            if str(words) not in told:
                _say(site, words)
        told, warned = set(map(str, site.warnings())), warned and bool(site.unsaved)
        if asked_to_stop:
            if warned or not site.unsaved:
                return
            _say(site, Text("Stopping now would lose answers. To stop all the same, press Ctrl+C again."))
            warned = True
            stopping.clear()


async def _serve(site: ServedClass, sockets: list[socket.socket]) -> None:
    visits, stopping, loop = Visits(site), asyncio.Event(), asyncio.get_running_loop()
    server = HTTPServer(
        _application(site, visits),
        max_body_size=_LARGEST_FORM,
        idle_connection_timeout=_REQUEST_SECONDS,
        body_timeout=_REQUEST_SECONDS,
    )
    server.add_sockets(sockets)
    with _on_signals(lambda: loop.call_soon_threadsafe(stopping.set)):
        _announce(site, sockets[0].getsockname()[1])
        try:
            await _watch_over(site, visits, stopping)
        finally:
            server.stop()
            visits.close()


def run(site: ServedClass, host: str, port: int) -> None:
    try:
        # A whole class connects at once, and Windows refuses a connection that finds the queue full.
        sockets = bind_sockets(port, host, backlog=socket.SOMAXCONN)
    except OSError as error:
        problem = Text(
            "Port {port} cannot be used: {cause}. Choose another with --port.", port=port, cause=error.strerror
        )
        raise InvalidInput(problem) from None
    hosts = (host == "0.0.0.0" and addresses()) or ["127.0.0.1"]
    site.links = [f"http://{address}:{sockets[0].getsockname()[1]}" for address in hosts]
    # Tornado warns of every request that it refuses, which is nothing to tell the teacher.
    for name in ("tornado.general", "tornado.application"):
        logging.getLogger(name).setLevel(logging.ERROR)
    _allow_more_files()
    sys.setswitchinterval(_THREAD_TURN)
    # What is loaded by now stays for good, so collecting garbage need not stop everyone to look through it.
    gc.freeze()
    with site.file.kept_open(), asyncio.Runner(loop_factory=event_loop) as runner:
        runner.run(_serve(site, sockets))
