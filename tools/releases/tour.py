"""A first visit to the course, run by the Python that it is installed in."""

from __future__ import annotations

import json
import os
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from secrets import token_hex
from urllib.request import ProxyHandler, Request, build_opener

from tools.releases.check import Failure, compare, program

_PATIENCE = 180


def tour() -> str:
    """Run the course as it is installed here, keeping all that it writes in the current folder."""
    for name in ("BOHNANZA_WIDGETS_DATA", "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR"):
        os.environ[name] = str(Path(name.lower()).resolve())
    copies = _start_the_command(Path("notebooks").resolve())
    subprocess.run([program(Path(sys.prefix), "jupyter-execute"), copies[0]], check=True)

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
    command = [str(program(Path(sys.prefix), "bohnanza-widgets")), *options]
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
    compare("The user's folder", listed, {path.name for path in _shipped()})
    return [folder / name for name in sorted(listed)]


def _shipped() -> list[Path]:
    from bohnanza_widgets.learn.lessons.library import shipped_notebooks

    if not (notebooks := shipped_notebooks()) or not notebooks[0].is_relative_to(sys.prefix):
        raise Failure("The installed package has no notebooks")
    return notebooks
