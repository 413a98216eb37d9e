"""The tab "Game": the move list, the keys that walk it, and what can be done to a line."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from htpy import Node

from .....core.trees.tree import Node as TreeNode
from .....drawing.markup import icon, intent, press, wrap
from .....text.language import Text
from ..labels import label, ruling_note
from ..move_list import MoveList
from ..outline import Outline
from .tool import Tool

if TYPE_CHECKING:
    from ..panel import ExplorerPanel


class LinesTool(Tool):
    tab, title, styles = "", Text("Game"), ()
    #: Whether, on a narrow screen, the list has the board's room until a move is pressed.
    _unfolded = False

    def __init__(self, explorer: ExplorerPanel) -> None:
        super().__init__(explorer)
        self._summary = lru_cache(512)(lambda turn, lang, names: turn.summary.say(lang))
        self._outline = lru_cache(1)(lambda tree, revision, played: Outline(played))

    def interrupt(self) -> None:
        self._unfolded = False

    def on_unfold(self) -> None:
        self._unfolded = not self._unfolded

    def on_goto(self, node: str) -> None:
        self.explorer.go(self.tree.node(int(node)))

    def on_promote(self) -> None:
        self.tree.promote()
        self.explorer.played = None

    def on_delete(self) -> None:
        self.tree.delete()
        self.explorer.show_current()

    def on_undelete(self) -> None:
        self.tree.restore()
        self.explorer.show_current()

    def sheet(self, lang: str) -> Node:
        explorer, sight, current = self.explorer, self.sight, self.tree.current
        outline = self._outline(self.tree, self.tree.revision, explorer.played)
        names = tuple((seat, name.say(lang)) for seat, name in explorer.nicknames.items())
        moves = MoveList(
            current,
            outline,
            explorer.verdicts.get(sight, {}),
            lambda node: label(node, sight).say(lang),
            lambda turn: self._summary(turn, lang, names),
            lang,
        )
        keys = _neighbours(current) | {"Home": self.tree.root, "End": moves.end}
        unseen = [wrap("button", "", hidden=True, data_keys=key, **intent("goto", to.id)) for key, to in keys.items()]
        name, looks = Text("The tree of what-ifs").say(lang), "bw-moves" + " bw-threes" * (moves.columns == 3)
        more, unfolded = Text("More moves").say(lang), str(self._unfolded).lower()
        unfold = bool(self.tree.root.children) and press(
            icon("back"), "unfold", kind="bw-unfold", aria_label=more, aria_expanded=unfolded
        )
        return [wrap("div", looks, moves.draw(), unseen, data_scope=True, role="group", aria_label=name), unfold]

    def below(self, lang: str) -> Node:
        node, judge = self.tree.current, self.explorer.judge
        said = ruling_note(node)
        if judge.guards and not node.unknown and not judge.is_real(node):
            said = Text("The cards that the game hides were dealt afresh for this line. They are not the game's own.")
        return said is not None and wrap("p", "bw-note", said.say(lang))

    def dock(self, lang: str) -> Node:
        return self.tree.can_restore and press(Text("Undo delete").say(lang), "undelete")

    def menu(self, lang: str) -> Node:
        able = self.tree.current.parent is not None
        return [
            press(Text("Make main line").say(lang), "promote", enabled=able),
            press(Text("Delete").say(lang), "delete", enabled=able),
        ]


def _neighbours(current: TreeNode) -> dict[str, TreeNode]:
    keys = {"ArrowRight": current.children[0]} if current.children else {}
    if parent := current.parent:
        place = parent.children.index(current)
        keys["ArrowLeft"] = parent
        if place:
            keys["ArrowUp"] = parent.children[place - 1]
        if place + 1 < len(parent.children):
            keys["ArrowDown"] = parent.children[place + 1]
    return keys
