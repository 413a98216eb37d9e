"""One user at one panel: an intent comes in, and a screen goes out. A host carries both to and from the browser."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from threading import RLock
from typing import Any, Generic, NamedTuple, TypeVar

from markupsafe import Markup

from ..core.files import data_folder
from ..core.saving import RETRY_DELAY, backlog
from ..drawing.markup import BUTTON, choices, icon, press, wrap
from ..text.errors import GameError
from ..text.language import LANGUAGES, Text, Verbatim, nicknamed
from ..text.spelling import language
from . import assets
from .detours import Detours
from .panels.panel import Panel
from .preferences import USUAL, remember_language, remembered_language
from .screen import Offers

P = TypeVar("P", bound=Panel)
_log = logging.getLogger(__name__)
_BUSY = Text("Python is not answering. If a cell is running, wait for it. If not, run this cell again.")
#: The intents whose answers are worth working out before they come.
_QUESTIONS = frozenset({"hint|", "review|"})


class Response(NamedTuple):
    #: Whether the session's `screen` and `look` are new. They go to the browser ahead of the messages.
    redrawn: bool
    messages: list[dict[str, Any]]


@cache
def _switch(lang: str) -> Markup:
    names: dict[str, Text] = {code: Verbatim(name) for code, name in LANGUAGES.items()}
    return wrap("div", "bw-switch", icon("globe"), choices(Text("Language"), names, lang, lang, "lang"))


class Session(Generic[P]):
    """`screen` and `look` are all that the browser's module draws from. Both are plain data."""

    screen: dict[str, Any]
    look: str

    def __init__(
        self,
        panel: P,
        lang: str = USUAL,
        remember: Callable[[str], None] = remember_language,
        thinks_ahead: bool = True,
    ) -> None:
        """`remember` keeps the language that the user chooses. A host with many users has no time to think ahead."""
        self.panel, self._remember, self._thinks_ahead = panel, remember, thinks_ahead
        self.lang = remembered_language() if lang is USUAL else language(lang)
        #: What is on the screen: the panel, or an explorer or a lesson that was opened from it.
        self.front: Panel = panel
        self.error: Text | None = None
        #: A host may deliver a click on one thread while the user's code runs on another.
        self.lock = RLock()
        self._detours, self._folder = Detours(), data_folder()
        self._serial, self._moments, self._work_failed = 0, 0, False
        with nicknamed(panel.nicknames):
            self._drawn = panel.draw(self.lang)
            self._finish()

    def receive(self, message: object) -> Response:
        """Anything may come from a browser. Only an intent that the current screen offers is answered."""
        with self.lock:
            sent, front = message if isinstance(message, dict) else {}, self.front
            intent, value = sent.get("do"), sent.get("value", "")
            if isinstance(intent, str) and intent.startswith("ponder|"):
                return Response(False, [self._offer_pondering(front.ponder())] if intent == self._pondering else [])
            if intent != "resume|" and (sent.get("epoch") != front.epoch or not self._was_offered(intent, value)):
                return Response(False, [{}])
            if redrawn := intent == "resume|" or self._answer(str(intent), value):
                self.draw()
            messages = [*([] if redrawn else [self._offer_work()]), *front.outbox]
            front.outbox.clear()
            return Response(redrawn, messages)

    @contextmanager
    def changing(self) -> Iterator[P]:
        """Change the panel from Python. It comes to the front, and is drawn again."""
        with self.lock:
            self.bring_back()
            try:
                yield self.panel
            finally:
                self.draw()

    def bring_back(self) -> None:
        """Put the panel in front of any what-if, with no error."""
        self.error, self.front = None, self.panel
        self._detours.leave_all()

    def draw(self) -> None:
        with self.lock, nicknamed(self.front.nicknames):
            try:
                self._drawn = self.front.draw(self.lang)
            # Either way the last screen stays, since its buttons are the only way on.
            except GameError as error:
                self.error = error.text
            except Exception as fault:
                self._report(fault)
            self._finish()

    def _was_offered(self, intent: object, value: object) -> bool:
        if not (isinstance(intent, str) and isinstance(value, str)):
            return False
        values = self.offers.get(intent, ())
        return values is None or value in values

    def _answer(self, intent: str, value: str) -> bool:
        """Gives whether there is anything new to draw."""
        verb, _, argument = intent.partition("|")
        self._work_failed = False
        try:
            if verb == "work":
                del self.offers[intent]
                saved = self._save_backlog()
                return (self.front.wants_work() and self.front.work()) or saved
            self.error = None
            if not self.panel.holds_detours and (opened := self._detours.enter(self.panel, self.front, verb, argument)):
                self.front = opened
            elif verb == "lang":
                self.lang = value
                self._remember(value)
            elif verb == "return":
                self.front = self._detours.leave(self.panel)
                self.panel.close_detour()
            elif verb != "dismiss":
                self.front.handle(verb, argument, value)
            return True
        except GameError as error:
            self.error = error.text
        except Exception as fault:
            self._report(fault)
        self._work_failed = verb == "work"
        return True

    def _report(self, fault: Exception) -> None:
        _log.error("%s failed", type(self.panel).__name__, exc_info=fault)
        self.error = Text("Something went wrong: {error}", error=f"{type(fault).__name__}: {fault}")

    @property
    def _warning(self) -> Text | None:
        """Of any of this user's work, whichever panel it was done in."""
        return next((keeper.saver.notice for keeper in backlog(self._folder) if keeper.saver.failed), None)

    def _save_backlog(self) -> bool:
        """What has failed is tried again only after a wait. Gives whether the warning on the screen is out of date."""
        for keeper in backlog(self._folder):
            if keeper.untried or self.wait > 0:
                keeper.save()
        return str(self._warning) != str(self._warned)

    def _offer_work(self) -> dict[str, Any]:
        """Each view in the browser asks for the work. A new intent each time lets only the first of them through."""
        self._serial += 1
        due = [max(self.front.work_delay, RETRY_DELAY * self._work_failed)] if self.front.wants_work() else []
        due += [RETRY_DELAY] * (self._warned is not None)
        due += [0 if keeper.untried else RETRY_DELAY for keeper in backlog(self._folder)]
        #: How many milliseconds the browser lets pass before it asks.
        self.wait: int = min(due, default=0)
        if work := f"work|{self._serial}" if due else None:
            self.offers[work] = BUTTON
        return {"work": work, "wait": self.wait}

    def _offer_pondering(self, wanted: bool) -> dict[str, Any]:
        """Like work, but nobody waits for it, and nothing of it is drawn."""
        self._moments += 1
        self._pondering = f"ponder|{self._moments}" if wanted else None
        return {"ponder": self._pondering}

    def _finish(self) -> None:
        """Add the notices and the language switch to the panel's screen, and pack it."""
        front, lang, self._warned = self.front, self.lang, self._warning
        close = press(icon("close"), "dismiss", aria_label=Text("Close").say(lang))
        error = self.error is not None and wrap("div", "bw-notice", self.error.say(lang), close, role="alert")
        busy = wrap("div", "bw-notice bw-busy", _BUSY.say(lang), role="status")
        unsaved = self._warned is not None and wrap(
            "div", "bw-notice bw-unsaved", self._warned.say(lang), role="status"
        )
        screen, tick = self._drawn.whole([unsaved, error, busy], _switch(lang), lang), front.wants_tick() and "tick|"
        self.offers: Offers = screen.offers | ({tick: BUTTON} if tick else {})
        details = self._offer_work() | {"epoch": front.epoch, "serial": self._serial, "tick": tick, "lang": lang}
        details |= self._offer_pondering(self._thinks_ahead and not _QUESTIONS.isdisjoint(self.offers))
        self.screen = screen.packed() | details | {"still": f"bw-still-{self.panel.name}"}
        self.look = assets.deflated(assets.lean(front.style()))


class Packer:
    """Replies as plain data, for a page with no Jupyter. Each page has its own, which sends it the styles once."""

    def __init__(self, session: Session[Any]) -> None:
        self._session = session
        self._look: str | None = None

    def pack(self, reply: Response) -> dict[str, Any]:
        sent: dict[str, Any] = {"messages": reply.messages}
        if reply.redrawn:
            sent["screen"] = self._session.screen
            if self._look != self._session.look:
                sent["look"] = self._look = self._session.look
        return sent
