"""The tree of what-ifs: every line that was played from one position, and every change that was tried."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import reduce
from weakref import WeakMethod

from ..text.errors import InvalidInput
from ..text.language import Text
from ..text.spelling import quoted
from .state import State
from .unknown import Marks, follow

#: What can lead to a node other than a move. "card" is an unknown card becoming known. "ruling" is the position
#: that an earlier release reached by a rule that has since been corrected.
CHANGES = ("position", "shuffle", "rule", "card", "ruling")
LONGEST_COMMENT = 2000


def read_state(state: object) -> State:
    if not isinstance(state, State):
        raise InvalidInput(
            Text("Expected a state, made by new_game() or position(), but got {value}.", value=quoted(state))
        )
    return state


class Node:
    """A position in a tree, and the move or the change that led to it."""

    __slots__ = ("_comment", "_tree", "children", "depth", "id", "kind", "move", "parent", "seat", "state", "unknown")

    def __init__(self, tree: Tree, id: int, kind: str, state: State, parent: Node | None, unknown: Marks) -> None:
        self._tree = tree
        self.id = id
        self.kind = kind
        self.state = state
        self.parent = parent
        self.unknown = unknown
        self.move: str | None = None
        self.seat: str | None = None
        self._comment = ""
        self.depth: int = parent.depth + 1 if parent else 0
        #: The first child continues the main line.
        self.children: list[Node] = []

    @property
    def comment(self) -> str:
        return self._comment

    @comment.setter
    def comment(self, comment: str) -> None:
        self._comment = comment
        self._tree.revision += 1
        self._tree._tell_watchers()

    def __setstate__(self, state: tuple[None, dict[str, object]]) -> None:
        """The first release's pickles have a plain `comment`."""
        for name, value in state[1].items():
            setattr(self, "_comment" if name == "comment" else name, value)

    def path(self) -> list[Node]:
        """From the root to this node."""
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes[::-1]

    def onward(self) -> list[Node]:
        """The main line after this node."""
        nodes, node = [], self
        while node.children:
            node = node.children[0]
            nodes.append(node)
        return nodes

    def subtree(self) -> Iterator[Node]:
        """This node and all below it: parents first, and main lines before their branches."""
        stack = [self]
        while stack:
            node = stack.pop()
            yield node
            stack += reversed(node.children)

    def __repr__(self) -> str:
        return f"<node {self.seat}: {self.move}>" if self.move else f"<node: {self.kind}>"


class Tree:
    def __init__(self, state: State) -> None:
        self._root = self._current = Node(self, 0, "start", read_state(state), None, {})
        self._nodes = {0: self._root}
        self._last_id = 0
        #: Each deleted branch, with its place among its siblings.
        self._deleted: list[tuple[Node, int]] = []
        self._watchers: list[WeakMethod[Callable[[], None]]] = []
        #: Counts the changes to the nodes, so that a saver can tell whether it has work to do.
        self.revision = 0

    def watch(self, method: Callable[[], None]) -> None:
        """Call a method whenever the current node or a comment is set, for as long as its object lives."""
        others = [watcher for watcher in self._watchers if watcher() not in (None, method)]
        self._watchers = [*others, WeakMethod(method)]

    def __getstate__(self) -> dict[str, object]:
        return self.__dict__ | {"_watchers": []}

    def __setstate__(self, state: dict[str, object]) -> None:
        """In the first release's pickles, the nodes do not know their tree."""
        self.__dict__.update(state)
        if hasattr(self._root, "_comment") and not hasattr(self._root, "_tree"):
            for node in (*self._nodes.values(), *(node for top, _ in self._deleted for node in top.subtree())):
                node._tree = self

    @property
    def root(self) -> Node:
        return self._root

    @property
    def current(self) -> Node:
        return self._current

    def __len__(self) -> int:
        return len(self._nodes)

    def __contains__(self, node: object) -> bool:
        return isinstance(node, Node) and self._nodes.get(node.id) is node

    def __repr__(self) -> str:
        return f"<tree of {len(self)} positions>"

    def node(self, id: int) -> Node:
        return self._nodes[id]

    def play(self, move: str, seat: str | None = None) -> Node:
        """Play from the current node and go to the result. A move that was played here before reuses its node."""
        parent = self._current
        move = parent.state.read_move(move, seat)
        seat = parent.state.to_move if seat is None else parent.state.seat_named(seat)
        for child in parent.children:
            if child.move == move and child.seat == seat:
                return self.goto(child)
        unknown = parent.unknown and reduce(follow, parent.state.explain(move, seat).events, parent.unknown)
        child = self._add("move", parent.state.play(move, seat), unknown)
        child.move, child.seat = move, seat
        return self.goto(child)

    def change(self, kind: str, state: State, unknown: Marks) -> Node:
        """Branch to another position, shuffle or rule, and go there."""
        return self.goto(self._add(kind, state, unknown))

    def _add(self, kind: str, state: State, unknown: Marks) -> Node:
        self._last_id += 1
        self.revision += 1
        child = self._nodes[self._last_id] = Node(self, self._last_id, kind, state, self._current, unknown)
        self._current.children.append(child)
        return child

    def goto(self, node: Node) -> Node:
        if node not in self:
            raise InvalidInput(Text("{value} is not a node of this tree.", value=quoted(node)))
        self._current = node
        self._tell_watchers()
        return node

    def _tell_watchers(self) -> None:
        for watcher in self._watchers:
            if method := watcher():
                method()

    def annotate(self, comment: str) -> None:
        if len(comment) > LONGEST_COMMENT:
            raise InvalidInput(Text("A comment can have at most {limit} characters.", limit=LONGEST_COMMENT))
        self._current.comment = comment.encode(errors="replace").decode()

    def promote(self) -> None:
        """Make the line to the current node the main line."""
        for node in self._current.path():
            if node.parent:
                node.parent.children.remove(node)
                node.parent.children.insert(0, node)
        self.revision += 1

    def delete(self) -> None:
        """Take out the current node and all below it. `restore` puts them back."""
        node = self._current
        if node.parent:
            self._deleted.append((node, node.parent.children.index(node)))
            node.parent.children.remove(node)
            for gone in node.subtree():
                del self._nodes[gone.id]
            self.revision += 1
            self.goto(node.parent)

    @property
    def can_restore(self) -> bool:
        return bool(self._deleted)

    def restore(self) -> None:
        node, place = self._deleted.pop()
        assert node.parent
        node.parent.children.insert(place, node)
        self._nodes |= {back.id: back for back in node.subtree()}
        self.revision += 1
        self.goto(node)
