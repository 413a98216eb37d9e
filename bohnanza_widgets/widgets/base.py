"""The tie between a panel and Jupyter."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from threading import RLock
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

import anywidget
import traitlets
from ipywidgets import Layout
from markupsafe import Markup

from ..core.saving import RETRY_DELAY
from ..drawing.markup import choices, icon, press, wrap
from ..drawing.svg import description, image
from ..text.errors import GameError
from ..text.language import LANGUAGES, Text, Verbatim
from ..text.spelling import language
from ..ui import assets
from ..ui.detours import Detours
from ..ui.panels.panel import Panel
from ..ui.panels.stage import hurry
from ..ui.preferences import USUAL, remember_language, remembered_language
from ..ui.screen import BUTTON, Offers, Screen
from . import lifetime
from .keywords import check_keywords

if TYPE_CHECKING:
    from ..learn.progress import Progress

P = TypeVar("P", bound=Panel)
_log = logging.getLogger(__name__)
_BUSY = Text("Python is not answering. If a cell is running, wait for it. If not, run this cell again.")


@cache
def _switch(lang: str) -> Markup:
    names: dict[str, Text] = {code: Verbatim(name) for code, name in LANGUAGES.items()}
    return wrap("div", "bw-switch", choices(Text("Language"), names, lang, lang, "lang"))


class Widget(anywidget.AnyWidget, Generic[P]):
    _esm = assets.module()
    _css = assets.styles("base", "board")
    #: Traits survive a page reload, so the whole picture lives in these two.
    _screen = traitlets.Dict().tag(sync=True)
    _look = traitlets.Unicode().tag(sync=True)

    lang: Any = traitlets.Any("en")
    _own_layout: Layout | None = None
    _last: Screen
    #: The warning about unsaved work that is on the screen.
    _warned: Text | None = None

    def __new__(cls, /, *arguments: Any, **keywords: Any) -> Self:
        """Before a panel is made, which may already note something in a learner's journal."""
        check_keywords(cls, keywords)
        made: Self = super().__new__(cls, *arguments, **keywords)
        return made

    def __init__(self, panel: P, lang: str, **options: Any) -> None:
        self._panel = panel
        #: What is on the screen: the panel, or an explorer that was opened from it.
        self._front: Panel = panel
        self._detours = Detours()
        self._error: Text | None = None
        self._offered: Offers = {}
        self._serial, self._shown_serial, self._hurried = 0, 0, False
        # Jupyter can deliver a click on another thread while a cell is running.
        self._lock = RLock()
        self._ready = False
        self._wait = 0
        lang = remembered_language() if lang is USUAL else language(lang)
        super().__init__(lang=lang, **self._drawn(lang), **options)
        self._ready = True
        self._publish()
        self.on_msg(self._receive)
        if not isinstance(options.get("layout"), Layout):
            self._own_layout = self.layout
        lifetime.made(self)

    def close(self) -> None:
        """ipywidgets makes a layout for each widget, and never closes it."""
        if self._own_layout:
            self._own_layout.close()
        super().close()

    @traitlets.validate("lang")
    def _check_lang(self, proposal: Any) -> str:
        return language(proposal.value)

    @traitlets.observe("lang")
    def _change_lang(self, change: Any) -> None:
        if self._ready:
            self._refresh()

    def set_state(self, sync_data: Any) -> None:
        """A browser may ask to set any synced trait. None is its to set."""

    @contextmanager
    def _changing(self) -> Iterator[P]:
        """Change the panel from Python, and show the result."""
        with self._lock:
            self._error, self._front = None, self._panel
            try:
                yield self._panel
            finally:
                self._refresh()

    def _receive(self, widget: object, message: object, buffers: object) -> None:
        with self._lock:
            sent, front = message if isinstance(message, dict) else {}, self._front
            intent, value = sent.get("do"), sent.get("value", "")
            if intent == "resume|":
                self._refresh()
            elif sent.get("epoch") != front.epoch or not self._was_offered(intent, value):
                self.send({})
            elif self._answer(str(intent), value):
                # A browser that plays moves out can start on the first frame before the others are drawn.
                token = hurry.set(sent.get("moving") is True and str(intent).startswith("play|"))
                try:
                    self._refresh()
                finally:
                    hurry.reset(token)
            else:
                self.send(self._offer_work())
            while front.outbox:
                self.send(front.outbox.pop(0))

    def _was_offered(self, intent: object, value: object) -> bool:
        if not (isinstance(intent, str) and isinstance(value, str)):
            return False
        values = self._offered.get(intent, ())
        return values is None or value in values

    def _answer(self, intent: str, value: str) -> bool:
        """Gives whether there is anything new to draw."""
        verb, _, argument = intent.partition("|")
        try:
            if verb == "work":
                del self._offered[intent]
                saved = self._wait > 0 and self._save_again()
                return (self._front.wants_work() and self._front.work()) or saved or self._hurried
            self._error, self._hurried = None, False
            if verb == "whatif" and self._front is self._panel and self._panel.branches_elsewhere:
                self._front = self._detours.open(self._panel.detour(argument))
            elif verb == "lang":
                self.lang = value
                self._remember_language()
            elif verb == "return":
                self._front = self._panel
            elif verb != "dismiss":
                self._front.handle(verb, argument, value)
        except GameError as error:
            self._error = error.text
        except Exception as error:
            self._report(error)
        return True

    def _report(self, fault: Exception) -> None:
        _log.error("%s failed", type(self).__name__, exc_info=fault)
        self._error = Text("Something went wrong: {error}", error=f"{type(fault).__name__}: {fault}")

    def _remember_language(self) -> None:
        remember_language(self.lang)

    @property
    def _progress(self) -> Progress | None:
        """A panel that teaches has one. The widget looks after it, since a "What if?" may be in front of the panel."""
        return getattr(self._panel, "progress", None)

    @property
    def _warning(self) -> Text | None:
        return self._progress.warning if self._progress else None

    def _save_again(self) -> bool:
        """Gives whether the warning on the screen is out of date."""
        if self._progress and self._warning:
            self._progress.save()
        return str(self._warning) != str(self._warned)

    def _offer_work(self) -> dict[str, Any]:
        """Each view of the widget asks for the work. A new intent each time lets only the first of them through."""
        self._serial += 1
        due = [self._front.work_delay] if self._front.wants_work() else []
        due += [0] * self._hurried + [RETRY_DELAY] * (self._warned is not None)
        self._wait, work = min(due, default=0), f"work|{self._serial}" if due else None
        if work:
            self._offered[work] = BUTTON
        return {"work": work, "wait": self._wait}

    def _drawn(self, lang: str) -> dict[str, Any]:
        front = self._front
        try:
            screen = self._last = front.draw(lang)
        except Exception as fault:
            if not self._ready:
                raise
            # The last screen's buttons are the only way on.
            self._report(fault)
            screen = self._last
        close = press(icon("close"), "dismiss", aria_label=Text("Close").say(lang))
        error = self._error is not None and wrap("div", "bw-notice", self._error.say(lang), close, role="alert")
        busy = wrap("div", "bw-notice bw-busy", _BUSY.say(lang), role="status")
        self._warned = warning = self._warning
        unsaved = wrap("div", "bw-unsaved", warning.say(lang), role="status") if warning else Markup()
        screen = screen._replace(shell=screen.shell + unsaved + _switch(lang) + wrap("div", "bw-notices", error, busy))
        tick = front.wants_tick() and "tick|"
        self._offered = screen.intents() | ({tick: BUTTON} if tick else {})
        completing, self._hurried = self._hurried and front.epoch == self._screen["epoch"], hurry.get()
        work = self._offer_work()
        self._shown_serial = self._shown_serial if completing else self._serial
        details = {"epoch": front.epoch, "serial": self._shown_serial, "tick": tick, "lang": lang} | work
        return {"_screen": screen.packed() | details | {"still": self._still}, "_look": assets.deflated(front.style())}

    def _redraw(self) -> None:
        drawn = self._drawn(self.lang)
        with self.hold_sync():
            self._look, self._screen = drawn["_look"], drawn["_screen"]

    def _refresh(self) -> None:
        with self._lock:
            self._redraw()
            self._publish()

    def _publish(self) -> None:
        """Bring the public traits up to date with the panel."""

    @property
    def _still(self) -> str:
        return f"bw-still-{self._panel.name}"

    def _ipython_display_(self) -> None:
        """A picture for viewers with no kernel, and then the widget, whose style hides the picture."""
        from IPython.display import display

        picture = self._panel.picture(self.lang)
        display({"text/html": image(picture, self._still), "text/plain": description(picture)}, raw=True)
        if self.comm and (bundle := self._repr_mimebundle_()):
            lifetime.shown(self)
            display(bundle[0], metadata=bundle[1], raw=True)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} widget>"
