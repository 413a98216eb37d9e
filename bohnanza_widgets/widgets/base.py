"""The tie between a session and Jupyter."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Generic, Self, TypeVar

import anywidget
import traitlets
from ipywidgets import Layout

from ..text.spelling import language
from ..ui import assets
from ..ui.panels.panel import Panel
from ..ui.session import Response, Session
from . import lifetime, lite_storage, stills
from .keywords import check_keywords

P = TypeVar("P", bound=Panel)
#: What a new view sends when it finds that the traits are `behind`.
ARRIVE = "arrive|"


class Widget(anywidget.AnyWidget, Generic[P]):
    _esm = assets.module()
    #: Traits survive a page reload, so the whole picture lives in these two, unless it is private: see `_show`.
    _screen = traitlets.Dict().tag(sync=True, to_json=lambda screen, _: assets.with_markup_deflated(screen))
    _look = traitlets.Unicode().tag(sync=True)
    #: For marimo: see `ui/static/marimo.js`.
    _changes = traitlets.Int().tag(sync=True)
    _echo = traitlets.Int().tag(sync=True)
    lang: Any = traitlets.Any("en")
    _own_layout: Layout | None = None
    #: Whether the still keeps up with the learner. Otherwise it stays as it was when the cell was run.
    _still_follows = False

    def __new__(cls, /, *arguments: Any, **keywords: Any) -> Self:
        """Before a panel is made, which may already note something in a learner's journal."""
        check_keywords(cls, keywords)
        made: Self = super().__new__(cls, *arguments, **keywords)
        return made

    def __init__(self, session: Session[P], **options: Any) -> None:
        self._session, self._stills = session, stills.Stills(session.screen["still"], self._still_follows)
        super().__init__(lang=session.lang, _screen=session.screen, _look=session.look, **options)
        self._publish()
        self.on_msg(self._receive)
        if not isinstance(options.get("layout"), Layout):
            self._own_layout = self.layout
        lifetime.made(self)
        stills.show_in_boxes()
        lite_storage.save()

    @property
    def _panel(self) -> P:
        return self._session.panel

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
        if change.new != self._session.lang:
            self._session.lang = change.new
            self._refresh()

    def set_state(self, sync_data: Any) -> None:
        """A browser may ask to set any synced trait. None is its to set."""

    def _receive(self, widget: object, message: object, buffers: object) -> None:
        with self._session.lock:
            if isinstance(message, dict) and message.get("do") == ARRIVE:
                # An error may name a card of the hand that was up.
                self._session.error = None
                self._session.front.lower_curtain()
                self._refresh()
                return
            before = self._readable()
            self._deliver(self._session.receive(message))
            if self._readable() != before:
                self._changes += 1

    def _readable(self) -> list[object]:
        return [getattr(self, name, None) for name in ("state", "step", "status", "stars", "last_answer")]

    def _deliver(self, reply: Response) -> None:
        # This goes before the screen does, so a star that has been seen has been saved.
        lite_storage.save()
        if reply.redrawn:
            self._show()
            self._publish()
        for message in reply.messages:
            self.send(message)
        if reply.redrawn and self._stills.are_following:
            self._stills.update(self._panel.still(self.lang), self.lang)

    @contextmanager
    def _changing(self) -> Iterator[P]:
        """Change the panel from Python, and show the result."""
        with self._session.lock:
            try:
                with self._session.changing() as panel:
                    yield panel
            finally:
                self._deliver(Response(True, []))

    def _refresh(self) -> None:
        with self._session.lock:
            self._session.draw()
            self._deliver(Response(True, []))

    def _show(self) -> None:
        """Whoever loads the page or saves the notebook gets the traits. So a private screen goes in a message.

        Only the views that are open hear that. The trait keeps the last screen that anyone might see.
        """
        screen, private = self._session.screen, self._session.front.private
        with self.hold_sync():
            self._look, self._screen = self._session.look, self._screen | {"behind": True} if private else screen
        if private:
            self.send({"screen": screen})

    def _publish(self) -> None:
        """Bring the public traits up to date with the session."""
        self.lang = self._session.lang

    def _show_still(self, box: str = "") -> None:
        self._stills.show(self._panel.still(self.lang), self.lang, box)

    def _ipython_display_(self) -> None:
        """The still, and then the widget, which adds nothing to an export."""
        from IPython.display import display

        self._show_still()
        if self.comm and (bundle := self._repr_mimebundle_()):
            lifetime.shown(self)
            display(bundle[0] | {"text/plain": ""}, metadata=bundle[1], raw=True)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} widget>"
