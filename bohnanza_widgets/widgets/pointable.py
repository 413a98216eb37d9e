"""The `highlight` and `arrows` traits of a widget that shows a board."""

from __future__ import annotations

from typing import Any

import traitlets

from ..core.games import game_of
from ..ui.session import Session
from .base import P
from .stateful import StateWidget


class PointableWidget(StateWidget[P]):
    #: Cards and parts of the board to ring, such as ["red zebra", "gate"].
    highlight: Any = traitlets.Any(())
    #: Pairs of those, each from the first to the second.
    arrows: Any = traitlets.Any(())

    def __init__(self, session: Session[P], highlight: Any, arrows: Any, **options: Any) -> None:
        """The marks are read before the widget exists, so that a bad one leaves nothing behind."""
        panel, pointing = session.panel, game_of(session.panel.state).pointing
        panel.marks, panel.arrows = pointing.marks(highlight, panel.state), pointing.arrows(arrows, panel.state)
        if panel.marks or panel.arrows:
            session.draw()
        super().__init__(session, highlight=highlight, arrows=arrows, **options)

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
