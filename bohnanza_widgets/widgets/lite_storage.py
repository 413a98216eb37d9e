"""In the static site's notebooks, the data folder is kept in the browser's storage, which the course shares.

The site gives its kernels a module, in `site/building/static/relay-kernel.js`. Without it, nothing here acts.
"""

from __future__ import annotations

import json
import sys
from importlib import import_module

from ..core.files import data_folder
from ..ui.mirror import Mirror


class _Relay:
    def __init__(self) -> None:
        self._page = import_module("bohnanza_relay")
        self._mirror = Mirror(data_folder())
        self._page.listen(import_module("pyodide.ffi").create_proxy(self._hear))

    def _hear(self, copies: str) -> None:
        """First all that is stored, and then whatever another tab or kernel saves."""
        self.save()
        self._mirror.restore(json.loads(copies))

    def save(self) -> None:
        if copies := self._mirror.changes():
            self._page.keep(json.dumps(copies))


def _connect() -> _Relay | None:
    try:
        return _Relay() if sys.platform == "emscripten" else None
    except ImportError:
        return None


#: On import, since a widget reads the learner's progress before it is made.
_relay = _connect()


def save() -> None:
    if _relay:
        _relay.save()
