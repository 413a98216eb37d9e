"""What is sent to the browser: a shell of HTML, and the frames that take turns in its slot."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from htpy import Node
from markupsafe import Markup

from ..drawing.markup import BUTTON, fold, group, icon, offers_of, wrap
from ..text.language import Text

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
    #: The dock, under everything else: the question and its verdict, some small buttons, and the main button.
    reply: Node = None
    tools: Node = None
    main: Node = None
    #: What is seldom needed.
    menu: Node = None

    def adding(self, reply: Node = None, tools: Node = None, menu: Node = None) -> Screen:
        return self._replace(
            reply=group(reply, self.reply), tools=group(self.tools, tools), menu=group(menu, self.menu)
        )

    def whole(self, notices: Node, switch: Node, lang: str) -> Screen:
        """With its dock and its menu in the shell. Notices stand over the dock, so the main button stays put."""
        reply, tools, main, menu = map(group, (self.reply, self.tools, self.main, self.menu))
        parts = wrap("div", "bw-reply", reply, aria_live="polite"), wrap("div", "bw-tools", tools, main)
        dock = bool(reply or tools or main) and wrap("div", "bw-dock", parts)
        name = Text("More").say(lang)
        more = bool(menu) and fold("bw-menu", icon("more"), wrap("div", "", menu), aria_label=name, title=name)
        shell = group(self.shell, wrap("div", "bw-notices", notices), dock, wrap("div", "bw-corner", more, switch))
        return Screen(shell, self.frames, self.cue, self.start, self.withdrawn)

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
