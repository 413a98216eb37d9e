"""The tree under the board. Only the part near the current node is drawn, so the cost does not grow with the tree."""

from __future__ import annotations

from collections import deque

from htpy import Node, i, small, span

from .....analysis.sight import Sight
from .....core.games import game_of
from .....core.trees.tree import Node as TreeNode
from .....core.trees.tree import Tree
from .....drawing import svg
from .....drawing.markup import intent, press, wrap
from .....text.language import Text, Verbatim
from ..labels import label, ruling_note
from .tool import Tool

_ALONG_THE_LINE = 8
_MOST_NODES = 48
_COLUMN, _ROW, _WIDTH = 166, 32, 148


class LinesTool(Tool):
    tab, title, styles = "", Text("Game"), ()

    def sheet(self, lang: str) -> Node:
        return _branches(self.tree, self.sight, lang)

    def on_goto(self, node: str) -> None:
        self.explorer.go(self.tree.node(int(node)))

    def on_promote(self) -> None:
        self.tree.promote()

    def on_delete(self) -> None:
        self.tree.delete()
        self.explorer.show_current()

    def on_undelete(self) -> None:
        self.tree.restore()
        self.explorer.show_current()

    def below(self, lang: str) -> Node:
        node, judge = self.tree.current, self.explorer.judge
        said = ruling_note(node) or (Verbatim(f"§ {node.chapter}") if node.chapter else None)
        if judge.guards and not node.unknown and not judge.is_real(node):
            said = Text("The cards that the game hides were dealt afresh for this line. They are not the game's own.")
        return [
            said is not None and wrap("p", "bw-note", said.say(lang)),
        ]

    def dock(self, lang: str) -> Node:
        return self.tree.can_restore and press(Text("Undo delete").say(lang), "undelete")

    def menu(self, lang: str) -> Node:
        able = self.tree.current.parent is not None
        return [
            press(Text("Make main line").say(lang), "promote", enabled=able),
            press(Text("Delete").say(lang), "delete", enabled=able),
        ]


def _nearby(current: TreeNode) -> tuple[TreeNode, set[TreeNode]]:
    """The top of the window, and the nodes in it: the current line first, then whatever is nearest."""
    line = [current]
    while (parent := line[-1].parent) and len(line) <= _ALONG_THE_LINE:
        line.append(parent)
    top, node = line[-1], current
    while node.children and node.depth < current.depth + _ALONG_THE_LINE:
        node = node.children[0]
        line.append(node)
    shown, waiting = set(line), deque(sorted(line, key=lambda node: abs(node.depth - current.depth + 0.4)))
    while waiting and len(shown) < _MOST_NODES:
        parent = waiting.popleft()
        if parent.depth < current.depth + _ALONG_THE_LINE:
            fresh = [child for child in parent.children[:_MOST_NODES] if child not in shown][: _MOST_NODES - len(shown)]
            shown.update(fresh)
            waiting.extend(fresh)
    return top, shown


def _rows(top: TreeNode, shown: set[TreeNode]) -> dict[TreeNode, int]:
    """A first child stays on its parent's row, and every other starts a new one."""
    rows: dict[TreeNode, int] = {}
    last, stack = -1, [(top, False)]
    while stack:
        node, first = stack.pop()
        last += not first
        rows[node] = last
        children = [child for child in node.children if child in shown]
        stack += [(child, child is children[0]) for child in reversed(children)]
    return rows


def _branches(tree: Tree, sight: Sight, lang: str) -> Node:
    top, shown = _nearby(tree.current)
    places = {node: ((node.depth - top.depth) * _COLUMN, row * _ROW) for node, row in _rows(top, shown).items()}
    keys = _arrow_keys(tree.current)
    lines, buttons = [], []
    for node, (x, y) in places.items():
        if node.parent in places:
            from_x, from_y = places[node.parent]
            lines.append(f"M{from_x + _WIDTH} {from_y + 14}h9V{y + 14}H{x}")
        more = sum(child not in shown for child in node.children)
        colour = f"bw-c{game_of(node.state).seat_colour(node.state, node.seat)}" if node.seat else ""
        words = label(node, sight).say(lang)
        classes = " ".join(filter(None, ["bw-node", colour, "bw-change" * (node.kind not in ("move", "start"))]))
        content = [
            i(".bw-shape") if colour else None,
            span[words],
            small["§" * bool(node.chapter) + "*" * bool(node.comment or node.arrows)]
            if node.comment or node.arrows or node.chapter
            else None,
            small[f"+{more}"] if more else None,
        ]
        buttons.append(
            wrap(
                "button",
                classes,
                content,
                **intent("goto", node.id),
                style=f"left:{x}px;top:{y}px",
                title=f"{words}\n{node.comment}"[:200].strip(),
                tabindex=None if node is tree.current else -1,
                aria_current=node is tree.current and "true",
                data_id=node.id,
                data_keys=keys.get(node),
            )
        )
    width, height = max(x for x, _ in places.values()) + _WIDTH, max(y for _, y in places.values()) + _ROW
    links = svg.svg(width=width, height=height)[svg.path(d="".join(lines))]
    canvas = wrap("div", "", links, buttons, style=f"width:{width}px;height:{height}px")
    return wrap(
        "div", "bw-tree", canvas, data_scope=True, role="group", aria_label=Text("The tree of what-ifs").say(lang)
    )


def _arrow_keys(current: TreeNode) -> dict[TreeNode, str]:
    keys = {current.children[0]: "ArrowRight"} if current.children else {}
    if parent := current.parent:
        place = parent.children.index(current)
        keys[parent] = "ArrowLeft"
        keys |= dict.fromkeys(parent.children[max(place - 1, 0) : place], "ArrowUp")
        keys |= dict.fromkeys(parent.children[place + 1 : place + 2], "ArrowDown")
    return keys
