"""A built site, for a browser on this computer."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import MimeTypes
from pathlib import Path

#: Python's own table. Its usual one adds Windows' registry, where a script is often plain text, and will not run.
_TYPES = MimeTypes().types_map[True] | {".js": "text/javascript", ".mjs": "text/javascript"}


class _Files(SimpleHTTPRequestHandler):
    extensions_map = _TYPES

    def handle(self) -> None:
        """A browser drops its requests when a page is reloaded or closed."""
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *arguments: object) -> None:
        pass


class Preview(ThreadingHTTPServer):
    """It takes a free port."""

    #: The notebooks ask for many files at once, and Windows refuses a connection that finds the queue full.
    request_queue_size = 128

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), partial(_Files, directory=str(folder)))
        self.link = f"http://127.0.0.1:{self.server_port}/"
