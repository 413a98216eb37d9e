"""The traits of a widget that shows a board: its `state`, `highlight` and `arrows`."""

from __future__ import annotations

from typing import Any, TypeVar

import traitlets

from ..core.games import game_of
from ..core.state import State
from ..core.trees.tree import read_state
from ..text.errors import InvalidInput
from ..text.language import Text
from ..ui.panels.panel import BoardPanel
from ..ui.session import Session
from .base import P, Widget

B = TypeVar("B", bound=BoardPanel)


class StateWidget(Widget[P]):
    state: Any = traitlets.Any()
    _publishing = False

    @property
    def _shown(self) -> State:
        raise NotImplementedError

    def _publish(self) -> None:
        super()._publish()
        self._publishing = True
        self.state = self._shown

    @traitlets.validate("state")
    def _check_state(self, proposal: Any) -> State:
        # Not an observer, which would miss the assignment of an equal state.
        if self._publishing:
            self._publishing = False
        else:
            with self._session.lock:
                self._assign(read_state(proposal.value))
                self._session.bring_back()
                self._session.draw()
                self._show()
        return self._shown

    def _assign(self, state: State) -> None:
        raise InvalidInput(Text("The state of a {widget} cannot be set.", widget=type(self).__name__))


class PointableWidget(StateWidget[B]):
    #: Cards and parts of the board to ring, such as ["red zebra", "gate"].
    highlight: Any = traitlets.Any(())
    #: Pairs of those, each from the first to the second.
    arrows: Any = traitlets.Any(())

    def __init__(self, session: Session[B], highlight: Any, arrows: Any, **options: Any) -> None:
        """The marks are read before the widget exists, so that a bad one leaves nothing behind."""
        panel, pointing = session.panel, game_of(session.panel.state).pointing
        panel.marks, panel.arrows = pointing.marks(highlight, panel.state), pointing.arrows(arrows, panel.state)
        if panel.marks or panel.arrows:
            session.draw()
        super().__init__(session, highlight=highlight, arrows=arrows, **options)

    @property
    def _shown(self) -> State:
        return self._panel.state

    @traitlets.validate("highlight", "arrows")
    def _point(self, proposal: Any) -> Any:
        panel, pointing = self._panel, game_of(self._panel.state).pointing
        with self._session.lock:
            before = panel.marks, panel.arrows
            if proposal.trait.name == "highlight":
                panel.marks = pointing.marks(proposal.value, panel.state)
            else:
                panel.arrows = pointing.arrows(proposal.value, panel.state)
            if before != (panel.marks, panel.arrows):
                self._session.draw()
                self._show()
        return proposal.value
