"""The one socket of a page. Intents come in, one at a time, and screens go out."""

from __future__ import annotations

import asyncio
import json
import re
from contextlib import suppress
from time import monotonic

from tornado.websocket import WebSocketClosedError, WebSocketHandler

from .access import is_teacher, language_at, students_at
from .visits import LOAD_AGAIN, Owner, Visit, is_press

#: In bytes. The largest upload fits, in base64.
LARGEST_MESSAGE = 7_000_000
#: In seconds: the shortest time between two messages that a page sends by itself, and the longest silence to it.
_PACE, _SILENCE = 0.01, 3
_STRING = r'"(?:[^"\\]++|\\.)*+"'
_FLAT = re.compile(rf"\{{(?:\s*{_STRING}\s*:\s*(?:{_STRING}|\d{{1,18}})\s*,?){{1,3}}\}}")


class Ration:
    """What one browser may send: `RATE` presses a second, and `BURST` at once. A large message counts as several."""

    RATE, BURST, BYTES = 30, 200, 100_000

    def __init__(self) -> None:
        self._left, self._time = float(self.BURST), monotonic()

    def allows(self, cost: int) -> bool:
        earlier, self._time = self._time, monotonic()
        self._left = min(self.BURST, self._left + self.RATE * (self._time - earlier))
        if self._left < cost:
            return False
        self._left -= cost
        return True


def _intent(text: str | bytes) -> dict[str, object]:
    """An intent is flat, so that nobody can have millions of objects built from one message."""
    with suppress(ValueError):
        if isinstance(text, str) and _FLAT.fullmatch(text):
            return dict(json.loads(text))
    return {}


class Channel(WebSocketHandler):
    """Tornado refuses a page of another origin, and reads no further message until this one is answered."""

    _visit: Visit | None = None
    _writing: asyncio.Future[None] | None = None

    def _owner(self) -> Owner | None:
        wanted = self.get_argument("as", "")
        if wanted.startswith("teacher"):
            return wanted[:40] if is_teacher(self) else None
        return next((student for student in students_at(self) if str(student) == wanted), None)

    async def open(self) -> None:
        self.set_nodelay(True)
        self._told = self._paced = monotonic()
        owner = self._owner()
        if owner is None or self.get_argument("version", "") != self.settings["version"]:
            self.close(LOAD_AGAIN)
            return
        self._ration = self.settings["rations"][owner if isinstance(owner, int) else "teacher"]
        if not self._ration.allows(10):
            self.close(1013)
            return
        self._visit = self.settings["visits"].of(owner)
        await self._visit.attach(self, language_at(self))

    async def on_message(self, message: str | bytes) -> None:
        if not self._visit:
            return
        if self._writing and not self._writing.done():
            # Replies to a page that has stopped reading must not pile up here.
            await asyncio.wait([self._writing])
        if self._ration.allows(len(message) // Ration.BYTES):
            intent = _intent(message)
            if not is_press(intent.get("do")):
                await asyncio.sleep(self._paced + _PACE - monotonic())
                self._paced = monotonic()
            if not is_press(intent.get("do")) or self._ration.allows(1):
                await self._visit.receive(self, intent)
                return
        self.tell('{"notice": "hasty", "messages": [{}]}')
        await asyncio.sleep(_PACE)

    def tell(self, message: str) -> None:
        self._told = monotonic()
        with suppress(WebSocketClosedError):
            self._writing = self.write_message(message)
            self._writing.add_done_callback(lambda writing: writing.cancelled() or writing.exception())

    def keep_alive(self) -> None:
        """A page takes a long silence for a lost connection."""
        if monotonic() - self._told > _SILENCE and (self._writing is None or self._writing.done()):
            self.tell('{"messages": []}')

    def on_close(self) -> None:
        if self._visit and self._visit.line is self:
            self._visit.line = None
