"""What bots print under a time limit. Only the start is shown, since a loop that prints would swamp a notebook."""

from __future__ import annotations

import sys
from io import RawIOBase, TextIOBase
from mmap import mmap
from typing import Any

from ..text.language import Text

MOST_LINES, MOST_CHARACTERS = 50, 4000
#: The bytes kept of one game's printing. They hold more than is shown, so a cut is always noticed.
ROOM = 2**14


class SharedPrintout(RawIOBase):
    """One game's printing, at the end of the memory that outlives a killed process. A zero byte ends it."""

    def __init__(self, memory: mmap) -> None:
        self._memory, self._start = memory, len(memory) - ROOM
        self._end = self._start
        self.name = "<stdout>"

    def clear(self) -> None:
        self._end = self._start
        self._memory[self._end] = 0

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        kept = bytes(data).replace(b"\0", b"")[: len(self._memory) - 1 - self._end]
        self._memory[self._end : self._end + len(kept) + 1] = kept + b"\0"
        self._end += len(kept)
        return len(data)

    def text(self) -> str:
        return self._memory[self._start : self._memory.find(b"\0", self._start)].decode(errors="replace")


class Printout(TextIOBase):
    """Passes the start of a run's printing to the user, and says so if there is more."""

    def __init__(self) -> None:
        self._stream, self._shown, self._cut = sys.stdout, "", False

    def write(self, text: str) -> int:
        if text and not self._cut:
            whole = self._shown + text
            *lines, last = whole[:MOST_CHARACTERS].split("\n", MOST_LINES)
            kept = "\n".join([*lines, last if len(lines) < MOST_LINES else ""])
            new, self._shown, self._cut = kept[len(self._shown) :], kept, kept != whole
            if self._cut:
                note = Text("(The bots printed more. Under a time limit, only the start is shown.)")
                new += f"{note}\n" if kept.endswith("\n") else f"\n{note}\n"
            # A character that the terminal lacks must not end the run.
            encoding = getattr(self._stream, "encoding", None) or "utf-8"
            print(new.encode(encoding, "replace").decode(encoding), end="", file=self._stream, flush=True)
        return len(text)
