"""Writing a study up: its title, its players, its chapters, and each position's comment and arrows."""

from __future__ import annotations

from dataclasses import replace
from typing import Any
from zlib import crc32

from htpy import Node
from markupsafe import Markup

from .....core.scene import Scene
from .....core.trees.tree import LONGEST_COMMENT, LONGEST_NAME, LONGEST_TITLE
from .....drawing.markup import icon, intent, press, seat_tag, text_area, text_entry, wrap
from .....text.errors import InvalidInput
from .....text.language import Text
from .....text.spelling import UNKNOWN
from ....marks import mark_name
from .tool import Tool


class NotesTool(Tool):
    """Words arrive as they are typed, so that a reload loses none. The screen's buttons stay good."""

    tab, title = "notes", Text("Notes")
    #: Why the name that is being typed cannot be taken.
    _bad_name: Text | None = None
    #: While an arrow is being drawn, the end that has been picked, if any.
    _ends: tuple[str, ...] | None = None

    def interrupt(self) -> None:
        self._ends = self._bad_name = None

    def on_title(self, title: str) -> None:
        self.tree.title = title

    def on_chapter(self, title: str) -> None:
        self.tree.current.chapter = title

    def on_comment(self, comment: str) -> None:
        self.tree.annotate(comment)

    def on_player(self, place: str, name: str) -> None:
        """Half a name may be another player's whole one, which is no cause for alarm."""
        self._bad_name = None
        try:
            self.tree.names = {**self.tree.names, self.here.state.seats[int(place)]: name}
        except InvalidInput as error:
            self._bad_name = error.text
        self.explorer.narrate(self.tree.current)

    def on_arrow(self, stop: str) -> None:
        self._ends = None if stop else ()

    def on_point(self, mark: str) -> None:
        assert self._ends is not None
        node, ends = self.tree.current, (*self._ends, mark)
        if len(ends) == 2 and ends[0] != mark:
            self._ends = None
            node.arrows = [*node.arrows, ends]
        else:
            self._ends = ends if len(ends) == 1 else ()

    def on_erase(self, place: str) -> None:
        node = self.tree.current
        node.arrows = node.arrows[: int(place)] + node.arrows[int(place) + 1 :]

    def board(self, scene: Scene) -> Scene:
        if self._ends is None:
            return scene
        return replace(self.explorer.plain_scene(scene.lang), live=False, marks=frozenset(self._ends))

    def _marks(self, lang: str) -> list[str]:
        """What can be seen, the smallest first. A part of the board that has two spellings is listed once."""
        places = {**self.game.pointing.places(self.explorer.plain_scene(lang)), UNKNOWN: ()}
        boxes = {tuple(boxes): mark for mark, boxes in sorted(places.items(), key=lambda item: len(item[0])) if boxes}
        return [mark for _, mark in sorted(boxes.items(), key=lambda item: item[0][0][2] * item[0][0][3])]

    def below(self, lang: str) -> Node:
        """A button over each thing on the board. CSS anchors place them, and a browser that has none shows none."""
        if self._ends is None:
            return None
        scene, rules, buttons = self.explorer.plain_scene(lang), [], []
        for mark in reversed(self._marks(lang)):
            if selectors := ",".join(self.game.pointing.selectors(mark, scene)):
                anchor = f"--bw-{crc32(selectors.encode(errors='replace'))}"
                rules.append(f".bw-page:has(>.bw-picks) .bw-frame :is({selectors}){{anchor-name:{anchor}}}")
                facts: dict[str, Any] = {"style": f"position-anchor:{anchor}", "tabindex": -1, **intent("point", mark)}
                buttons.append(wrap("button", "bw-pick", type="button", **facts))
        style = wrap("style", "", Markup("".join(rules).replace("<", "")))
        return wrap("div", "bw-picks", style, buttons, aria_hidden="true")

    def _picking_sheet(self, lang: str) -> Node:
        question = Text("Where does the arrow end?") if self._ends else Text("Where does the arrow start?")
        buttons = [
            press(
                mark_name(mark, self.here.state).say(lang),
                "point",
                mark,
                aria_pressed=str(mark in (self._ends or ())).lower(),
                data_focus=True,
            )
            for mark in self._marks(lang)
        ]
        cancel = press(Text("Cancel").say(lang), "arrow", "stop", data_keys="Escape")
        return [
            wrap("div", "bw-foot", wrap("b", "bw-gap", question.say(lang), role="status"), cancel),
            wrap("div", "bw-foot bw-ends", buttons),
        ]

    def _comment(self, lang: str, rows: int) -> Node:
        node, name = self.tree.current, Text("Comment on this position").say(lang)
        return text_area(
            "comment",
            str(node.comment),
            placeholder=name,
            aria_label=name,
            rows=rows,
            maxlength=LONGEST_COMMENT,
            data_id=node.id,
            data_eager=True,
        )

    def dock(self, lang: str) -> Node:
        return not self.is_open and self._comment(lang, 1)

    def _field(self, label: Node, verb: str, argument: object, value: str, longest: int, key: object = "") -> Node:
        entry = text_entry(verb, argument, value=value, maxlength=longest, data_id=f"{verb} {key}", data_eager=True)
        return wrap("label", "bw-entry-line", wrap("span", "", label), entry)

    def _arrow_list(self, lang: str) -> Node:
        shown, buttons = self.explorer.plain_scene(lang).arrows, []
        for place, arrow in enumerate(self.tree.current.arrows):
            if arrow in shown:
                words = " → ".join(mark_name(end, self.here.state).say(lang) for end in arrow)
                name = Text("Erase the arrow: {arrow}", arrow=words).say(lang)
                buttons.append(press([words, icon("close")], "erase", place, aria_label=name))
        return wrap("div", "bw-foot", press(Text("Draw an arrow").say(lang), "arrow", data_focus=True), buttons)

    def sheet(self, lang: str) -> Node:
        if self._ends is not None:
            return self._picking_sheet(lang)
        tree, node, state = self.tree, self.tree.current, self.here.state
        chapters = [one for one in tree.root.subtree() if one.chapter]
        within = next((one for one in reversed(node.path()) if one.chapter), None)
        players = [
            self._field(
                seat_tag(self.game.seat_colour(state, seat), Text("Player {number}", number=place + 1).say(lang)),
                "player",
                place,
                tree.names.get(seat, ""),
                LONGEST_NAME,
            )
            for place, seat in enumerate(state.seats)
        ]
        contents = [
            press(one.chapter, "goto", one.id, aria_pressed=str(one is within).lower()) for one in chapters[:60]
        ]
        return [
            self._arrow_list(lang),
            self._comment(lang, 4),
            self._field(Text("New chapter").say(lang), "chapter", "", node.chapter, LONGEST_TITLE, node.id),
            bool(contents) and wrap("div", "bw-foot", contents, role="group", aria_label=Text("Chapters").say(lang)),
            self._field(Text("Title").say(lang), "title", "", tree.title, LONGEST_TITLE),
            players,
            self._bad_name is not None and wrap("small", "", self._bad_name.say(lang), role="status"),
        ]
