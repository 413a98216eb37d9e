"""What is sent to the browser: a shell of HTML, and the frames that take turns in its slot."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from markupsafe import Markup

from ..drawing.markup import BUTTON, offers_of

SLOT = Markup("<!--frame-->")
BUDGET = 37_000
_BLOCKS = re.compile(r'(?=<(?:div|section|button|ol|span class="bw-chip)| data-tip=)')
#: Intents, each with the values that may come with it, or `None` for any text.
Offers = dict[str, tuple[str, ...] | None]


class Screen(NamedTuple):
    shell: str
    #: The last one is the present, and only it can be pressed.
    frames: Sequence[str] = ("",)
    #: Changes when there is something new to play out, from the frame `start` on.
    cue: int = 0
    start: int = 0
    #: Buttons that have just gone, and are still answered.
    withdrawn: Sequence[str] = ()

    @property
    def offers(self) -> Offers:
        offers: Offers = dict.fromkeys(self.withdrawn, BUTTON)
        for intent, values in (*offers_of(self.shell), *offers_of(self.frames[-1])):
            # Where a menu and a text field send the same intent, any text is allowed.
            offers[intent] = values if offers.get(intent, ()) is not None else None
        return offers

    def packed(self) -> dict[str, Any]:
        """A turn's frames are much alike, so each block of markup is sent once, and a frame lists its blocks.

        If they still outgrow the budget, the earliest go without a picture and keep only their sentence. An empty
        frame shows the next one.
        """
        blocks: dict[str, int] = {}
        frames: list[list[int]] = []
        room = BUDGET - _size(self.shell)
        for frame in reversed(self.frames):
            parts = _BLOCKS.split(frame)
            room -= _size("".join({part for part in parts if part not in blocks})) + 6 * len(parts)
            fits = room >= 0 or not frames
            frames.insert(0, [blocks.setdefault(part, len(blocks)) for part in parts] if fits else [])
        shell = str(self.shell)
        return {"shell": shell, "blocks": list(blocks), "frames": frames, "cue": self.cue, "start": self.start}


def _size(markup: str) -> int:
    """Bytes in JSON, where each quotation mark takes two."""
    return len(markup.encode(errors="replace")) + markup.count('"')
