"""The packages that only some commands need."""

from __future__ import annotations

import sys
from importlib.util import find_spec

from ..text.errors import InvalidInput
from ..text.language import Text


def require(extra: str, *modules: str) -> None:
    """The advice names this Python, since a bare `pip` may belong to another."""
    if not all(map(find_spec, modules)):
        # PowerShell takes a quoted name for text, unless it is told to run it.
        run = "& " if sys.platform == "win32" else ""
        python = f'{run}"{sys.executable}"' if " " in sys.executable else sys.executable
        command = f'{python} -m pip install "bohnanza-widgets[{extra}]"'
        raise InvalidInput(Text("This needs more packages. Install them with: {command}", command=command))
