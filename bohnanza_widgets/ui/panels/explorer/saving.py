"""Keeping an explorer's work, and sharing it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace

from htpy import Node

from ....core import inventions
from ....core.records.start import BrokenRecord
from ....core.shuffle import read_seed
from ....core.strategy import Bot
from ....core.trees import study, unknown
from ....core.trees.tree import Tree
from ....text.errors import InvalidInput
from ....text.language import NICKNAMES, Text
from ....text.spelling import encodable
from ... import links, transfers
from ..nicknames import YOU
from .base import Exploring, Seating
from .page import page_name, web_page
from .store import Exploration, SavedTree, TreeStore
from .tools import earlier_work, share


class SavingExplorer(Exploring):
    #: The label of the way back, when this explorer was opened from another widget.
    way_back: Text | None = None
    _pasted = ""
    _doomed: SavedTree | None = None

    def __init__(self, tree: Tree, seat: str | None, bots: Mapping[str, str | Bot] | None, open: bool | None) -> None:
        self._store, self._start = TreeStore(tree), tree
        super().__init__(tree, seat, bots, open)

    def restart(self, tree: Tree) -> None:
        if tree is not self._store.work.tree:
            self._start = tree
            self._store.turn_to(Exploration(tree, {}), worth_keeping=False)
            self._store.name_for(tree)
        super().restart(tree)
        self._offered = earlier_work.foremost(self._store.earlier)

    def offer_only_this_start(self) -> None:
        """For a deal that was chosen, as a link's is. A fresh deal is offered the work on any other."""
        self._offered = earlier_work.foremost([work for work in self._store.earlier if work.begins_as(self._start)])

    def _keep_secret(self, seat: str | None) -> None:
        """An explorer with open hands must not be offered the cards of a game that is being played.

        Nor must a what-if against bots, which can show all hands, be offered those of a game between people.
        """
        self._store.name_for(self._start, "seen by", seat, *["between people"] * self._given.shared)
        if self._given.shared:
            self._store.keep_from_other_tables(self._start)
            self.offer_only_this_start()
        else:
            self._offered = earlier_work.foremost(self._store.earlier)

    def _turn_to(self, work: Exploration, seating: Seating, worth_keeping: bool) -> None:
        left = self._store.turn_to(work, worth_keeping)
        self._offered = [left] if left else []
        self._show(work.tree, seating)

    def on_upload(self, value: str) -> None:
        self._open(lambda: share.uploaded(value))

    def on_paste(self, text: str) -> None:
        self._pasted = encodable(text[: share.LONGEST_PASTE + 1])

    def on_read(self, _: str) -> None:
        self._open(lambda: share.pasted(self._pasted))
        self._pasted, self.tab = "", ""

    def _open(self, read: Callable[[], Exploration]) -> None:
        """Of a record with a fault, the moves before the fault are shown."""
        try:
            with inventions.given(self._start.root.state.rules.inventions):
                work = read()
        except BrokenRecord as error:
            if error.tree is not None and len(error.tree) > 1:
                self._turn_to(Exploration(error.tree, {}), Seating(), worth_keeping=False)
            raise
        self._turn_to(work, Seating(), worth_keeping=True)

    def on_restore(self, place: str) -> None:
        if place:
            self._restore(self._offered[0 if place == "yes" else int(place)])
        else:
            self._offered = []

    def on_earlier(self, place: str) -> None:
        self._restore(self._store.earlier[int(place)])

    def on_discard(self, place: str) -> None:
        self._doomed = self._store.earlier[int(place)] if place else None

    def on_discarded(self, place: str) -> None:
        work = self._store.earlier[int(place)]
        self._store.discard(work)
        self._offered = [other for other in self._offered if other != work]
        self.move_on()

    def _restore(self, work: SavedTree) -> None:
        """Restored work is seen as this explorer's own was, so it shows no hand that was hidden."""
        self._offered = [other for other in self._offered if other != work]
        self.move_on()
        with inventions.given(self._start.root.state.rules.inventions):
            left = self._store.restore(work)
        tree, self._offered = self._store.work.tree, [left] if left else []
        self._show(tree, self._given if tree.root.state.game == self._start.root.state.game else Seating())

    def on_download(self, _: str) -> None:
        self.outbox.append({"download": f"{self.state.game}-study.json", "text": self._store.work.dumps().decode()})

    def on_text(self, _: str) -> None:
        self.outbox.append(transfers.copying(self.tree.as_text(), transfers.FOR_A_MESSAGE, self._lang))

    def on_export(self, _: str) -> None:
        earlier = NICKNAMES.set({seat: name for seat, name in self.nicknames.items() if name is not YOU})
        try:
            page = web_page(self.tree, self.sight, self._lang)
        finally:
            NICKNAMES.reset(earlier)
        self.outbox.append({"download": page_name(self.tree), "text": page})

    def shown_position(self) -> bytes:
        """For a link: the whole tree, if the user may see all its cards and it fits. Otherwise this position alone.

        There, cards that the user may not see are dealt afresh, and marked unknown.
        """
        node, sight = self.here, self.sight
        with suppress(InvalidInput):
            if sight.sees_tree(self.tree) and links.fits(record := self.tree.as_text().encode(errors="replace")):
                return record
        state, marks = (
            (node.state, node.unknown) if sight.sees_all(node) else unknown.build(sight.sketch(node), read_seed(None))
        )
        tree = Tree(state)
        tree.root.unknown = marks
        return study.dumps(tree)

    def on_svg(self, _: str) -> None:
        self.outbox.append(
            {
                "download": f"{self.state.game}-position.svg",
                "text": self.game.picture(replace(self.plain_scene(self._lang), detailed=True)),
            }
        )

    def _as_python(self) -> str:
        node = self.here
        return share.as_python(self.sight.sketch(node), not self.sight.sees_all(node))

    def on_copy(self, _: str) -> None:
        self.outbox.append(transfers.copying(self._as_python(), transfers.FOR_A_CELL, self._lang))

    def _share_sheet(self, lang: str) -> Node:
        return [
            share.sheet(
                self._as_python(), self.sight.sees_tree(self.tree), self._pasted, self.game.recording.example, lang
            ),
            earlier_work.listing(self._store.earlier, self._start, self._doomed, lang),
        ]
