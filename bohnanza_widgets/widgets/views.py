"""Live views of a state, or of another widget."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any
from weakref import ref

from ..core.game import glance_of
from ..core.games import game_of
from ..core.state import State
from ..core.trees.tree import read_state
from ..text.errors import InvalidInput
from ..text.language import Text
from ..ui.panels.glance import GlancePanel
from ..ui.preferences import USUAL
from ..ui.session import Session
from .stateful import PointableWidget, StateWidget


def _follower(view: ref[LiveView]) -> Callable[[Any], None]:
    """The source must not keep its views alive."""

    def follow(change: Any) -> None:
        if alive := view():
            alive._follow(change.new)

    return follow


class LiveView(PointableWidget[GlancePanel]):
    _following: tuple[StateWidget[Any], Callable[[Any], None]] | None = None

    def __init__(
        self,
        source: State | StateWidget[Any],
        *,
        highlight: Sequence[str] = (),
        arrows: Sequence[tuple[str, str]] = (),
        lang: str = USUAL,
        **options: Any,
    ) -> None:
        state = read_state(source.state if isinstance(source, StateWidget) else source)
        self._check_game(state)
        super().__init__(Session(GlancePanel(state), lang), highlight, arrows, **options)
        if isinstance(source, StateWidget):
            self._following = source, _follower(ref(self))
            source.observe(self._following[1], "state")

    def _check_game(self, state: State) -> None:
        game = game_of(state)
        if (widget := glance_of(game).widget) not in (kind.__name__ for kind in type(self).__mro__):
            raise InvalidInput(Text("This is a game of {game}. Use {widget} for it.", game=game.title, widget=widget))

    def _follow(self, state: State) -> None:
        """A source may turn to another game. That is no fault of its own, so only the view complains."""
        try:
            self.state = state
        except InvalidInput as error:
            self._session.error = error.text
            self._refresh()

    def _assign(self, state: State) -> None:
        self._check_game(state)
        self._panel.shown = state

    def close(self) -> None:
        if self._following:
            (source, follower), self._following = self._following, None
            source.unobserve(follower, "state")
        super().close()


class FieldView(LiveView):
    """Everyone's fields in Bohnanza. Given another widget, it follows that widget's state.

    bw.FieldView(state, highlight=["soy"], arrows=[("A field 1", "A coins")])
    """


class QueueView(LiveView):
    """Beasty Bar's queue and piles. Given another widget, it follows that widget's state.

    bw.QueueView(state, highlight=["red zebra"], arrows=[("blue parrot", "gate")])
    """
