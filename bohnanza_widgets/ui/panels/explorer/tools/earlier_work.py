"""Earlier work, each piece with the button that restores it."""

from __future__ import annotations

from collections.abc import Sequence
from time import localtime, strftime

from htpy import Node

from .....core.trees.tree import Tree
from .....drawing.markup import icon, press, wrap
from .....text.language import Plural, Text, all_of
from ..store import SavedTree

_IN_THE_BANNER = 3


def foremost(earlier: Sequence[SavedTree]) -> list[SavedTree]:
    """The first few, and always the largest."""
    largest = max(earlier, key=lambda work: work.positions + work.comments, default=None)
    others = [work for work in earlier if work != largest][: _IN_THE_BANNER - 1]
    return [work for work in earlier if work == largest or work in others]


def _name(work: SavedTree) -> Text:
    sizes: list[Text] = [Plural("{n} position", "{n} positions", work.positions)]
    if work.comments:
        sizes.append(Plural("{n} comment", "{n} comments", work.comments))
    return Text("{size}, saved {time}", size=all_of(sizes), time=strftime("%Y-%m-%d %H:%M", localtime(work.time)))


def banner(offered: Sequence[SavedTree], lang: str) -> Node:
    """One line, above the board."""
    buttons = [
        press([icon("undo"), _name(work).say(lang)], "restore", place or "yes") for place, work in enumerate(offered)
    ]
    not_now = press(icon("close"), "restore", aria_label=Text("Not now").say(lang), title=Text("Not now").say(lang))
    title = wrap("b", "", Text("Restore earlier work:").say(lang))
    return bool(offered) and wrap("div", "bw-foot bw-strip bw-offered", not_now, title, buttons)


def _row(work: SavedTree, place: int, start: Tree, doomed: bool, lang: str) -> Node:
    delete = Text("Delete").say(lang)
    buttons = (
        [
            wrap("b", "", Text("Delete it for good?").say(lang), role="alert"),
            press(Text("Cancel").say(lang), "discard"),
            press(delete, "discarded", place),
        ]
        if doomed
        else [press(Text("Restore it").say(lang), "earlier", place), press(delete, "discard", place)]
    )
    elsewhere = not work.begins_as(start) and wrap("small", "", Text("It starts from another position.").say(lang))
    return wrap("div", "", _name(work).say(lang), " ", elsewhere, wrap("div", "bw-foot", buttons))


def listing(earlier: Sequence[SavedTree], start: Tree, doomed: SavedTree | None, lang: str) -> Node:
    """`doomed` is the work that the user has asked to delete."""
    rows = [_row(work, place, start, work == doomed, lang) for place, work in enumerate(earlier)]
    return bool(rows) and [wrap("b", "", Text("Earlier work").say(lang)), wrap("div", "bw-earlier", rows)]
