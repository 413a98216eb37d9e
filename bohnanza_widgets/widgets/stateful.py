"""A widget that shows a state, and tells its observers when that changes."""

from __future__ import annotations

from typing import Any

import traitlets

from ..core.state import State
from ..core.trees.tree import read_state
from ..text.errors import InvalidInput
from ..text.language import Text
from .base import P, Widget


class StateWidget(Widget[P]):
    state: Any = traitlets.Any()
    _publishing = False

    def _publish(self) -> None:
        super()._publish()
        self._publishing = True
        self.state = self._panel.state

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
        return self._panel.state

    def _assign(self, state: State) -> None:
        raise InvalidInput(Text("The state of a {widget} cannot be set.", widget=type(self).__name__))
