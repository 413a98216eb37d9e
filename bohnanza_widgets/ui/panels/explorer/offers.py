"""Earlier work, each piece with the button that restores it."""

from __future__ import annotations

from collections.abc import Sequence
from time import localtime, strftime

from htpy import Node

from ....drawing.markup import press, wrap
from ....text.language import Plural, Text, all_of
from .store import SavedTree

_IN_THE_BANNER = 3


def foremost(earlier: Sequence[SavedTree]) -> list[SavedTree]:
    """The first few, and always the largest."""
    largest = max(earlier, key=lambda work: work.positions + work.comments, default=None)
    others = [work for work in earlier if work != largest][: _IN_THE_BANNER - 1]
    return [work for work in earlier if work == largest or work in others]


def _row(work: SavedTree, verb: str, argument: object, lang: str, kind: str = "") -> Node:
    sizes: list[Text] = [Plural("{n} position", "{n} positions", work.positions)]
    if work.comments:
        sizes.append(Plural("{n} comment", "{n} comments", work.comments))
    words = Text("{size}, saved {time}", size=all_of(sizes), time=strftime("%Y-%m-%d %H:%M", localtime(work.time)))
    return wrap("div", "bw-foot", press(Text("Restore it").say(lang), verb, argument, kind), words.say(lang))


def banner(offered: Sequence[SavedTree], more: bool, lang: str) -> Node:
    if not offered:
        return None
    title = wrap("b", "", Text("You have earlier work from this explorer.").say(lang))
    rows = [
        _row(work, "restore", place or "yes", lang, "" if place else "bw-primary") for place, work in enumerate(offered)
    ]
    return wrap(
        "div",
        "bw-note bw-earlier",
        wrap("div", "bw-foot", title, wrap("span", "bw-gap"), press(Text("Not now").say(lang), "restore")),
        rows,
        more and wrap("small", "", Text("There is more under Save and share.").say(lang)),
    )


def listing(earlier: Sequence[SavedTree], lang: str) -> Node:
    rows = [_row(work, "earlier", place, lang) for place, work in enumerate(earlier)]
    return bool(rows) and [wrap("b", "", Text("Earlier work").say(lang)), wrap("div", "bw-earlier", rows)]
