"""The tree of what-ifs: every line that was played from one position."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from weakref import WeakMethod

from .errors import InvalidInput
from .language import Text
from .spelling import quoted
from .state import State


def read_state(state: object) -> State:
    if not isinstance(state, State):
        raise InvalidInput(
            Text("Expected a state, made by new_game() or position(), but got {value}.", value=quoted(state))
        )
    return state


class Node:
    """A position in a tree, and the move that led to it."""

    __slots__ = ("children", "depth", "id", "move", "parent", "seat", "state")

    def __init__(self, id: int, state: State, parent: Node | None, move: str | None, seat: str | None) -> None:
        self.id = id
        self.state = state
        self.parent = parent
        self.move = move
        self.seat = seat
        self.depth: int = parent.depth + 1 if parent else 0
        #: The first child continues the main line.
        self.children: list[Node] = []

    def __repr__(self) -> str:
        return f"<node {self.seat}: {self.move}>" if self.move else "<node>"


class Tree:
    def __init__(self, state: State) -> None:
        self._root = self._current = Node(0, read_state(state), None, None, None)
        self._nodes = {0: self._root}
        self._watchers: list[WeakMethod[Callable[[], None]]] = []

    def watch(self, method: Callable[[], None]) -> None:
        """Call a method after every change, for as long as its object lives."""
        self._watchers = [*(watcher for watcher in self._watchers if watcher()), WeakMethod(method)]

    def _changed(self) -> None:
        for watcher in self._watchers:
            if method := watcher():
                method()

    @property
    def root(self) -> Node:
        return self._root

    @property
    def current(self) -> Node:
        return self._current

    def __len__(self) -> int:
        return len(self._nodes)

    def __iter__(self) -> Iterator[Node]:
        return iter(self._nodes.values())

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
        child = Node(len(self._nodes), parent.state.play(move, seat), parent, move, seat)
        parent.children.append(child)
        self._nodes[child.id] = child
        return self.goto(child)

    def goto(self, node: Node) -> Node:
        if not isinstance(node, Node) or self._nodes.get(node.id) is not node:
            raise InvalidInput(Text("{value} is not a node of this tree.", value=quoted(node)))
        self._current = node
        self._changed()
        return node
