"""A progress bar for a notebook or a terminal. It appears once a run proves slow, and goes when the run ends."""

from __future__ import annotations

import sys
from collections.abc import Callable
from contextlib import ExitStack
from time import monotonic

from ..text.language import Text

#: Seconds before the bar appears, and between its updates.
DELAY, PAUSE = 1.0, 0.2


class ProgressBar(ExitStack):
    def __init__(self, total: int) -> None:
        super().__init__()
        self._total = total
        self._due = monotonic() + DELAY
        self._draw: Callable[[int], object] | None = None

    def show(self, done: int) -> None:
        if done < self._total and monotonic() >= self._due:
            self._due = monotonic() + PAUSE
            self._draw = self._draw or self._open()
            self._draw(done)

    def _open(self) -> Callable[[int], object]:
        ipython = sys.modules.get("IPython")
        if ipython and hasattr(ipython.get_ipython(), "kernel"):
            return self._in_notebook()
        return self._in_terminal() if sys.stderr and sys.stderr.isatty() else lambda done: None

    def _words(self, done: int) -> str:
        return str(Text("Games played: {done} of {total}", done=done, total=self._total))

    def _in_notebook(self) -> Callable[[int], object]:
        from htpy import label, progress
        from IPython.display import DisplayHandle

        handle, blank = DisplayHandle(), {"text/plain": ""}
        handle.display(blank, raw=True)
        self.callback(handle.update, blank, raw=True)

        def draw(done: int) -> None:
            bar = label[progress(value=str(done), max=str(self._total)), " ", self._words(done)]
            handle.update({"text/html": str(bar), "text/plain": self._words(done)}, raw=True)

        return draw

    def _in_terminal(self) -> Callable[[int], object]:
        from rich.console import Console
        from rich.progress import Progress as Bar

        bar = Bar(console=Console(stderr=True), transient=True, auto_refresh=False, redirect_stdout=False)
        task = bar.add_task("", total=self._total)
        self.enter_context(bar)
        return lambda done: bar.update(task, completed=done, description=self._words(done), refresh=True)
