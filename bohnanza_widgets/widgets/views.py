"""Live views of a state, or of another widget."""

from __future__ import annotations

from typing import Any

from ..core.errors import InvalidInput
from ..core.games import game_of
from ..core.language import Text
from ..core.state import State
from ..core.tree import read_state
from .panels.glance import GlancePanel
from .stateful import StateWidget


class LiveView(StateWidget[GlancePanel]):
    _source: StateWidget[Any] | None = None

    def __init__(self, source: State | StateWidget[Any], *, lang: str = "en", **options: Any) -> None:
        state = read_state(source.state if isinstance(source, StateWidget) else source)
        game = game_of(state)
        if game.glance_widget not in (kind.__name__ for kind in type(self).__mro__):
            raise InvalidInput(
                Text("This is a game of {game}. Use {widget} for it.", game=game.title, widget=game.glance_widget)
            )
        super().__init__(GlancePanel(state), lang, **options)
        if isinstance(source, StateWidget):
            self._source = source
            source.observe(self._follow, "state")

    def _follow(self, change: Any) -> None:
        self.state = change.new

    def _assign(self, state: State) -> None:
        self._panel.shown = state

    def close(self) -> None:
        if self._source is not None:
            self._source.unobserve(self._follow, "state")
            self._source = None
        super().close()


class FieldView(LiveView):
    """Everyone's fields in Bohnanza. Given another widget, it follows that widget's state."""


class QueueView(LiveView):
    """Beasty Bar's queue and piles. Given another widget, it follows that widget's state."""
