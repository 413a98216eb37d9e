"""Earlier work, each piece with the button that restores it."""

from __future__ import annotations

from time import localtime, strftime

from htpy import Node

from .....core import inventions
from .....core.trees.tree import Tree
from .....drawing.markup import icon, press, wrap
from .....text.language import Plural, Text, Verbatim, all_of
from ..judge import Access
from ..store import SavedTree
from .tool import Tool


def _name(work: SavedTree) -> Text:
    sizes: list[Text] = [Plural("{n} position", "{n} positions", work.positions)]
    if work.comments:
        sizes.append(Plural("{n} comment", "{n} comments", work.comments))
    facts = Text("{size}, saved {time}", size=all_of(sizes), time=strftime("%Y-%m-%d %H:%M", localtime(work.time)))
    return Text("{where}: {problem}", where=Verbatim(work.title), problem=facts) if work.title else facts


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


class EarlierWorkTool(Tool):
    #: The work that the user has asked to delete.
    _doomed: SavedTree | None = None

    def on_restore(self, place: str) -> None:
        if place:
            self._restore(self.explorer.store.offered[0 if place == "yes" else int(place)])
        else:
            self.explorer.store.offered = []

    def on_earlier(self, place: str) -> None:
        self._restore(self.explorer.store.earlier[int(place)])

    def on_discard(self, place: str) -> None:
        self._doomed = self.explorer.store.earlier[int(place)] if place else None

    def on_discarded(self, place: str) -> None:
        self.explorer.store.discard(self.explorer.store.earlier[int(place)])
        self.explorer.move_on()

    def _restore(self, work: SavedTree) -> None:
        """Restored work is seen as this explorer's own was, so it shows no hand that was hidden."""
        explorer, start = self.explorer, self.explorer.store.start.root.state
        explorer.move_on()
        with inventions.given(start.rules.inventions):
            explorer.store.restore(work)
        same_game = explorer.store.work.tree.root.state.game == start.game
        explorer.show_stored(explorer.judge.given if same_game else Access())

    def above(self, lang: str) -> Node:
        buttons = [
            press([icon("undo"), _name(work).say(lang)], "restore", place or "yes")
            for place, work in enumerate(self.explorer.store.offered)
        ]
        not_now = press(icon("close"), "restore", aria_label=Text("Not now").say(lang), title=Text("Not now").say(lang))
        title = wrap("b", "", Text("Restore earlier work:").say(lang))
        return bool(buttons) and wrap("div", "bw-foot bw-strip bw-offered", not_now, title, buttons)

    def listing(self, lang: str) -> Node:
        store = self.explorer.store
        rows = [_row(work, place, store.start, work == self._doomed, lang) for place, work in enumerate(store.earlier)]
        return bool(rows) and [wrap("b", "", Text("Earlier work").say(lang)), wrap("div", "bw-earlier", rows)]
