"""A line of play over time."""

from __future__ import annotations

from collections.abc import Callable
from os import PathLike
from typing import Any
from weakref import WeakMethod

from ..core.files import save_svg
from ..core.trees.tree import Node, Tree
from ..text.errors import InvalidInput
from ..text.language import Text
from ..text.spelling import quoted
from ..ui.panels.nicknames import nicknames_of
from ..ui.panels.timeline.panel import Subject, TimelinePanel
from ..ui.preferences import USUAL
from ..ui.session import Session
from .base import Widget
from .table import Table

_FOLLOWED = ["state", "_screen"]


class Timeline(Widget[TimelinePanel]):
    """A game from left to right, with the chances to win. Pressing a turn goes there.

    `source` is a tree, or a `Table` or `Explorer` to follow.

        bw.Timeline(table).save("game.svg")
    """

    _following = False
    _observer: Callable[[object], object] | None = None

    def __init__(self, source: Tree | Table, *, lang: str = USUAL, **options: Any) -> None:
        if not isinstance(source, Tree | Table):
            raise InvalidInput(Text("Expected a tree, a Table or an Explorer, but got {value}.", value=quoted(source)))
        self._source = source
        super().__init__(Session(TimelinePanel(self._subject, self._go), lang), **options)
        self._following, self._shown_for = True, self._facts()
        if isinstance(source, Tree):
            source.watch(self._follow)
        else:
            # The source must not keep its timeline alive. A private screen is in no trait, so `state` counts too.
            follow = WeakMethod(self._follow)
            self._observer = lambda _: (alive := follow()) and alive()
            source.observe(self._observer, _FOLLOWED)

    def _subject(self) -> Subject:
        if isinstance(source := self._source, Tree):
            return Subject(source, not source.root.state.dealt, nicknames_of(source, ()))
        return Subject(source._panel.tree, source._panel.sight.everything, source._panel.nicknames)

    def _go(self, node: Node) -> None:
        if isinstance(self._source, Tree):
            self._source.goto(node)
        else:
            with self._source._changing() as panel:
                panel.go(node)

    def _facts(self) -> object:
        subject = self._subject()
        return subject, subject.tree.current, subject.tree.revision

    def _follow(self) -> None:
        """A source also draws while it thinks. A new screen for that would drop a press that is on its way."""
        if self._following and (facts := self._facts()) != self._shown_for:
            self._shown_for = facts
            self._panel.move_on()
            self._refresh()

    def close(self) -> None:
        if self._observer and isinstance(self._source, Table):
            self._source.unobserve(self._observer, _FOLLOWED)
        self._following, self._observer = False, None
        super().close()

    @property
    def svg(self) -> str:
        """The whole line, as an SVG document."""
        return self._panel.picture(self.lang)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the timeline as an SVG file, for slides or paper."""
        save_svg(path, self.svg)
