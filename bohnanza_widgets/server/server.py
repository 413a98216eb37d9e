"""Voilà's front end and kernel manager, behind a short list of addresses.

Voilà's own list also serves files and templates, and lets anyone who is logged in reach any kernel. So none of it is
used, and no Jupyter configuration file is read that could widen what is served.
"""

from __future__ import annotations

import asyncio
import logging
import mimetypes
import os
import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from io import StringIO
from ipaddress import IPv4Address
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil  # type: ignore[import-untyped]
import segno
import zmq
from jupyter_client.manager import KernelManager
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application, StaticFileHandler
from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration
from voila.static_file_handler import MultiStaticFileHandler
from voila.utils import get_page_config

from ..text.errors import InvalidInput
from ..text.language import Text
from . import handlers
from .access import Owners, OwnKernelOnly
from .channel import Channel
from .kernels import Kernels
from .served_class import ServedClass

_ID = r"(?P<kernel_id>[0-9a-f-]{36})"
_EXTENSIONS = ["anywidget", "@voila-dashboards/widgets-manager8", "@jupyter-widgets/jupyterlab-manager"]
_LARGEST_FORM, _LARGEST_MESSAGE, _SWEEP_SECONDS = 10_000, 4_000_000, 2
#: In bytes: the longest path of a Unix socket on macOS, and what a kernel's adds to the name of its folder.
_LONGEST_SOCKET, _SOCKET_NAME = 103, len("/kernel--ipc-5") + 36
#: Enough for the largest class. macOS allows a program 256 open files until it asks, and ZeroMQ 1023 sockets.
_MOST_FILES, _MOST_SOCKETS = 8192, 4096


def _transport(scratch: str) -> dict[str, str]:
    """Unix sockets keep the computer's other users out. Windows has none, and macOS's folder is too long for them."""
    if sys.platform != "win32" and len(os.fsencode(scratch)) + _SOCKET_NAME <= _LONGEST_SOCKET:
        return {"transport": "ipc"}
    can_encrypt = hasattr(KernelManager, "transport_encryption") and zmq.has("curve")
    return {"transport": "tcp", "transport_encryption": "auto"} if can_encrypt else {"transport": "tcp"}


def _allow_more_files() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < _MOST_FILES:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (hard if 0 <= hard < _MOST_FILES else _MOST_FILES, hard))


def _voila(scratch: str) -> Any:
    manager = {"autorestart": False, **_transport(scratch)}
    config = Config({"KernelManager": manager, "MappingKernelManager": {"buffer_offline_messages": False}})
    voila = Voila(config=config, root_dir=scratch, connection_dir=scratch, log_level=logging.ERROR)
    voila.identity_provider_class, voila.authorizer_class = Owners, OwnKernelOnly
    voila.voila_configuration = VoilaConfiguration(parent=voila, extension_allowlist=_EXTENSIONS)
    voila.setup_template_dirs()
    return voila


def _routes(voila: Any) -> list[Any]:
    extensions = "|".join(_EXTENSIONS)
    return [
        ("/", handlers.StudentPage),
        ("/join", handlers.Join),
        ("/teacher", handlers.TeacherPage),
        (f"/status/{_ID}", handlers.Status),
        (f"/api/kernels/{_ID}", handlers.KernelModel),
        (f"/api/kernels/{_ID}/channels", Channel),
        (f"/voila/api/shutdown/{_ID}", handlers.Shutdown),
        (r"/static/(\w+\.(?:css|js))", StaticFileHandler, {"path": str(Path(__file__).parent / "static")}),
        (r"/voila/static/(\w[\w.-]*)", MultiStaticFileHandler, {"paths": voila.static_paths}),
        (r"/voila/api/themes/(@jupyterlab/[\w-]+/index\.css)", StaticFileHandler, {"path": voila.themes_dir}),
        (
            rf"/voila/labextensions/((?:{extensions})/static/\w[\w.-]*)",
            MultiStaticFileHandler,
            {"paths": voila.labextensions_path},
        ),
    ]


def _application(site: ServedClass, scratch: str) -> Application:
    voila = _voila(scratch)
    settings = voila.init_settings()
    # With no folders to look in, the only kernel is this Python's.
    voila.kernel_spec_manager.kernel_dirs = []
    voila.kernel_manager.context.set(zmq.MAX_SOCKETS, _MOST_SOCKETS)
    # Windows takes these from its registry, where they are often wrong, and a browser then refuses the file.
    mimetypes.add_type("text/css", ".css")
    mimetypes.add_type("text/javascript", ".js")
    page_config = get_page_config("/", settings, voila.log, voila.voila_configuration)
    settings |= {
        "site": site,
        "kernels": Kernels(site, voila.kernel_manager),
        # With no address for MathJax, Voilà logs an error in the console and does without it.
        "page_config": page_config | {"fullMathjaxUrl": "", "jupyterLabTheme": "light"},
        "xsrf_cookies": True,
        "websocket_max_message_size": _LARGEST_MESSAGE,
        "ws_ping_interval": 10_000,
        "ws_ping_timeout": 30_000,
        "log_function": lambda handler: None,
    }
    application = Application(**settings)
    # With no join code, a web site must not get in by pointing its own name at this machine.
    application.add_handlers(".*" if site.code else r"localhost|127\.0\.0\.1", _routes(voila))
    return application


def _addresses() -> list[str]:
    """This machine's addresses, those of home and school networks before those of containers and tunnels."""
    up = {name for name, facts in psutil.net_if_stats().items() if facts.isup}
    entries = [entry for name, entries in psutil.net_if_addrs().items() if name in up for entry in entries]
    found = [IPv4Address(entry.address) for entry in entries if entry.family == socket.AF_INET]
    usable = [str(address) for address in found if not address.is_loopback]
    return sorted(usable, key=lambda address: (not address.startswith("192.168."), not address.startswith("10.")))


def _print_qr_code(link: str) -> None:
    """Whole or not at all: some code pages have only some of its blocks. The teacher's page shows it too."""
    drawing = StringIO()
    segno.make_qr(link).terminal(drawing, compact=True, border=2)
    with suppress(UnicodeError):
        drawing.getvalue().encode(getattr(sys.stdout, "encoding", None) or "utf-8")
        print(drawing.getvalue(), end="")


def _announce(site: ServedClass, port: int) -> None:
    def say(words: Text) -> None:
        print(words.say(site.lang), flush=True)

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


async def _serve(site: ServedClass, sockets: list[socket.socket], scratch: str) -> None:
    application, stopping = _application(site, scratch), asyncio.Event()
    loop, kernels = asyncio.get_running_loop(), application.settings["kernels"]
    server = HTTPServer(application, max_body_size=_LARGEST_FORM)
    server.add_sockets(sockets)
    with _on_signals(lambda: loop.call_soon_threadsafe(stopping.set)):
        _announce(site, sockets[0].getsockname()[1])
        try:
            while not stopping.is_set():
                with suppress(InvalidInput):
                    await kernels.sweep()
                with suppress(TimeoutError):
                    await asyncio.wait_for(stopping.wait(), _SWEEP_SECONDS)
        finally:
            server.stop()
            await kernels.close()


def run(site: ServedClass, host: str, port: int) -> None:
    try:
        sockets = bind_sockets(port, host)
    except OSError as error:
        problem = Text(
            "Port {port} cannot be used: {cause}. Choose another with --port.", port=port, cause=error.strerror
        )
        raise InvalidInput(problem) from None
    hosts = (host == "0.0.0.0" and _addresses()) or ["127.0.0.1"]
    site.links = [f"http://{address}:{sockets[0].getsockname()[1]}" for address in hosts]
    # Pages are refused whenever they outlive their kernels, which is nothing to tell the teacher.
    for name in ("tornado.general", "tornado.application"):
        logging.getLogger(name).setLevel(logging.ERROR)
    _allow_more_files()
    # Windows may hold a kernel's folder for a moment after the kernel has gone.
    with TemporaryDirectory(prefix="bw-", ignore_cleanup_errors=True) as scratch, site.file.reading() as database:
        # While one connection stays open, SQLite does not fold its log into the file each time that another closes.
        database.execute("SELECT 1 FROM settings").fetchall()
        # ZeroMQ needs this kind of loop, which is not the default on Windows.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(_serve(site, sockets, scratch))
