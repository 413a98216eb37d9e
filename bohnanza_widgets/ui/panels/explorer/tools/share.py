"""The ways that a study enters and leaves an explorer: as text, a file, a page, a link, a picture or Python."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from htpy import Node

from .....core import inventions, study, unknown
from .....core.files import LARGEST_UPLOAD
from .....core.records.reading import read_game
from .....core.records.start import BrokenRecord
from .....core.shuffle import read_seed
from .....core.state import python_call
from .....core.trees.tree import Tree
from .....drawing.markup import press, text_area, text_entry, wrap
from .....text.errors import InvalidInput
from .....text.language import Text, nicknamed
from .....text.spelling import encodable
from .... import links, transfers
from ...nicknames import YOU
from ..judge import Access
from ..page import page_name, web_page
from ..store import Exploration
from .earlier_work import EarlierWorkTool
from .tool import Tool

#: The text goes back to the browser with every screen.
LONGEST_PASTE = 100_000


def uploaded(value: str) -> Exploration:
    name, data = transfers.received(value)
    return Exploration.of(study.loads(data, name, LARGEST_UPLOAD), data)


def pasted(text: str) -> Exploration:
    if len(text) > LONGEST_PASTE:
        raise InvalidInput(
            Text(
                "This box takes at most {limit} characters. Save the game as a file, and open that.",
                limit=LONGEST_PASTE,
            )
        )
    if not text.strip():
        raise InvalidInput(Text("Paste a game into the box first."))
    if f'"{study.KIND}"' in text[:200]:
        return Exploration.of(study.loads(text.encode(), "JSON"), text)
    return Exploration(read_game(text), {})


class ShareTool(Tool):
    tab, title = "share", Text("Save and share")
    #: The line at which the text in the box could not be read, and how many readings have failed.
    _fault, _faults = 0, 0

    def on_upload(self, value: str) -> None:
        self._open(uploaded, value)

    def on_paste(self, text: str) -> None:
        self._fault = 0
        self.explorer.store.keep_typed(encodable(text[: LONGEST_PASTE + 1]))

    def on_read(self) -> None:
        """The text stays in the box, since a game from notes is mended and read many times."""
        try:
            self._open(pasted, self.explorer.store.typed)
        except BrokenRecord as error:
            self._fault, self._faults = error.line, self._faults + 1
            raise
        self.explorer.tab = ""

    def _open(self, read: Callable[[str], Exploration], text: str) -> None:
        """Of a record with a fault, the moves before the fault are shown."""
        store = self.explorer.store
        try:
            with inventions.given(store.start.root.state.rules.inventions):
                work = read(text)
        except BrokenRecord as error:
            if error.tree is not None and len(error.tree) > 1:
                store.turn_to(Exploration(error.tree, {}), worth_keeping=False)
                self.explorer.show_stored(Access())
            raise
        store.turn_to(work, worth_keeping=True)
        self.explorer.show_stored(Access())

    def on_download(self) -> None:
        self.download(f"{self.here.state.game}-study.json", self.explorer.store.work.dumps().decode())

    def on_export(self) -> None:
        with nicknamed({seat: name for seat, name in self.explorer.nicknames.items() if name is not YOU}):
            self.download(page_name(self.tree), web_page(self.tree, self.sight, self.explorer.lang))

    def on_svg(self) -> None:
        scene = replace(self.explorer.plain_scene(self.explorer.lang), detailed=True)
        self.download(f"{self.here.state.game}-position.svg", self.game.picture(scene))

    def on_text(self) -> None:
        self.explorer.outbox.append(transfers.copying(self.tree.as_text(), transfers.FOR_A_MESSAGE, self.explorer.lang))

    def on_copy(self) -> None:
        self.explorer.outbox.append(transfers.copying(self._as_python(), transfers.FOR_A_CELL, self.explorer.lang))

    def _as_python(self) -> str:
        arguments = self.game.sketcher.arguments(self.sight.sketch(self.here))
        if not self.sight.sees_all(self.here):
            arguments.pop("seed", None)
        return python_call(self.here.state.game, arguments)

    def for_a_link(self) -> bytes:
        """The whole tree, if the user may see all its cards and it fits. Otherwise this position alone.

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

    def sheet(self, lang: str) -> Node:
        open = self.sight.sees_tree(self.tree)
        picker = text_entry("upload", type="file", accept=".json,.txt", class_="bw-unseen", data_limit=LARGEST_UPLOAD)
        buttons: Node = [
            press(Text("Download as a web page").say(lang), "export"),
            press(Text("Copy as text").say(lang), "text", enabled=open),
            press(Text("Download the study").say(lang), "download", enabled=open),
            wrap("label", "bw-button bw-file", Text("Open a study").say(lang), picker),
            press(Text("Download as SVG").say(lang), "svg"),
            press(Text("Copy as Python").say(lang), "copy"),
        ]
        why = not open and wrap(
            "p",
            "",
            Text(
                "A study holds every card. Show all hands to download it. "
                "In a game between people, wait until it is over."
            ).say(lang),
        )
        name = Text("Paste a game here").say(lang)
        box = text_area(
            "paste",
            self.explorer.store.typed,
            rows=3,
            placeholder=f"{name}\n{self.game.recording.example}",
            aria_label=name,
            spellcheck="false",
            autocapitalize="off",
            data_eager=True,
            data_fault=bool(self._fault) and f"{self._fault} {self._faults}",
        )
        paste = wrap("div", "bw-foot bw-paste", box, press(Text("Read the game").say(lang), "read"))
        python = wrap("pre", "bw-code", self._as_python(), tabindex=0)
        return [paste, wrap("div", "bw-foot", buttons), why, python, self.explorer.tool(EarlierWorkTool).listing(lang)]
