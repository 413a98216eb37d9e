"""What is sent to the browser: a shell of HTML, and the frames that take turns in its slot."""

from __future__ import annotations

import re
from collections.abc import Sequence
from html import unescape
from typing import Any, NamedTuple

from markupsafe import Markup

SLOT = Markup("<!--frame-->")
_BLOCKS = re.compile(r"(?=<(?:div|section|button|ol|span class=\"bw-chip))")
_INTENTS = re.compile(r' data-do="([^"]*)"')


class Screen(NamedTuple):
    shell: str
    #: The last one is the present, and only it can be pressed.
    frames: Sequence[str] = ("",)
    #: Changes when there is something new to play out, from the frame `start` on.
    cue: int = 0
    start: int = 0

    def intents(self) -> set[str]:
        """Everything that this screen offers. Users' text is escaped, so it cannot add to these."""
        return {unescape(intent) for intent in _INTENTS.findall(self.shell + self.frames[-1])}

    def packed(self) -> dict[str, Any]:
        """A turn's frames are much alike, so each block of markup is sent once, and a frame lists its blocks."""
        blocks: dict[str, int] = {}
        frames = [[blocks.setdefault(block, len(blocks)) for block in _BLOCKS.split(frame)] for frame in self.frames]
        return {"shell": self.shell, "blocks": list(blocks), "frames": frames, "cue": self.cue, "start": self.start}
