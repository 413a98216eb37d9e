"""The tree of what-ifs: every line that was played from one position, and every change that was tried."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from copy import copy
from functools import reduce
from types import MappingProxyType
from weakref import WeakMethod

from ...text.errors import GameError, InvalidInput
from ...text.language import Text
from ...text.spelling import encodable, mapped, plain, quoted, read_name, string
from ..games import game_of
from ..pointing import Arrow
from ..state import State
from ..unknown import Marks, follow
from . import entering
from .entering import Entered, Told

#: What can lead to a node other than a move. "ruling" is the position that
#: an earlier release reached by a rule that has since been corrected. Only old studies have a "card",
#: which is an unknown card becoming known.
CHANGES = ("position", "shuffle", "rule", "card", "ruling")
LONGEST_COMMENT, LONGEST_TITLE, LONGEST_NAME = 10_000, 120, 30


def read_state(state: object) -> State:
    if not isinstance(state, State):
        raise InvalidInput(
            Text("Expected a state, made by new_game() or position(), but got {value}.", value=quoted(state))
        )
    return state


def _read_title(title: object) -> str:
    return encodable(" ".join(string(title, LONGEST_TITLE).split()))


def read_comment(comment: object) -> str:
    if len(str(comment)) > LONGEST_COMMENT:
        raise InvalidInput(Text("A comment can have at most {limit} characters.", limit=LONGEST_COMMENT))
    return str(comment)


class Node:
    """A position in a tree, and the move or the change that led to it."""

    __slots__ = (
        "_arrows",
        "_before",
        "_chapter",
        "_comment",
        "_tree",
        "children",
        "depth",
        "id",
        "kind",
        "move",
        "parent",
        "seat",
        "state",
        "told",
        "unknown",
    )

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
        self._chapter = ""
        self._arrows: tuple[Arrow, ...] = ()
        self._before: Entered | None = None
        #: The cards that were named before this node's move, beyond those that the move itself names.
        self.told: tuple[Told, ...] = ()

    @property
    def before(self) -> State:
        """The position in which `move` was made. It is the parent's, unless stand-ins made way for real cards."""
        return (self._before or self.parent or self).state

    @property
    def before_unknown(self) -> Marks:
        return (self._before or self.parent or self).unknown

    @property
    def chapter(self) -> str:
        """The title of the chapter that begins here, if one does."""
        return self._chapter

    @chapter.setter
    def chapter(self, title: str) -> None:
        self._chapter = _read_title(title)
        self._tree._touch()

    @property
    def arrows(self) -> tuple[Arrow, ...]:
        return self._arrows

    @arrows.setter
    def arrows(self, arrows: Sequence[Sequence[str]]) -> None:
        self._arrows = tuple(dict.fromkeys(game_of(self.state).pointing.arrows(arrows, self.state)))
        self._tree._touch()

    def knowing(self, told: Sequence[Told]) -> Node:
        """A copy, which is in no tree, with some of the unknown cards named."""
        node = copy(self)
        node.state, node.unknown, _ = entering.knowing(self.state, self.unknown, told)
        return node

    @property
    def comment(self) -> str:
        return self._comment

    @comment.setter
    def comment(self, comment: str) -> None:
        self.keep_comment(read_comment(comment))

    def keep_comment(self, comment: str) -> None:
        """A comment that was stored is kept whole, however long it is."""
        self._comment = encodable(comment)
        self._tree._touch()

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


def seat_in(state: State, name: object) -> str | None:
    with suppress(InvalidInput):
        return state.seat_named(name)
    return None


class Tree:
    _title = ""
    _names: Mapping[str, str] = MappingProxyType({})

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

    @property
    def root(self) -> Node:
        return self._root

    @property
    def current(self) -> Node:
        return self._current

    @property
    def title(self) -> str:
        return self._title

    @title.setter
    def title(self, title: str) -> None:
        self._title = _read_title(title)
        self._touch()

    @property
    def names(self) -> Mapping[str, str]:
        """The players' names by their seats. Assign a whole dictionary to change them."""
        return MappingProxyType(self._names)

    @names.setter
    def names(self, names: Mapping[str, str]) -> None:
        read: dict[str, str] = {}
        states = [node.state for node in self._nodes.values() if not node.move]
        for given, typed in mapped("names", names).items():
            seat = next(filter(None, (seat_in(state, given) for state in states)), None)
            seat, name = seat or states[0].seat_named(given), read_name(typed, LONGEST_NAME, may_be_blank=True)
            taken = any(seat_in(state, name) not in (None, seat) for state in states)
            if name and (taken or plain(name) in map(plain, read.values())):
                raise InvalidInput(
                    Text("Two players are called {value}. Give each a different name.", value=quoted(name))
                )
            if name:
                read[seat] = name
        self._names = read
        self._touch()

    def as_text(self) -> str:
        """The whole tree as a record, which `read_game` reads back."""
        from ..records.writing import write

        return write(self)

    def _touch(self) -> None:
        self.revision += 1
        self._tell_watchers()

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
        return self.enter(move, seat)

    def enter(
        self, move: str, seat: str | None, told: Sequence[Told] = (), turned: Sequence[str] = (), complete: bool = False
    ) -> Node:
        """Play a move, naming unknown cards: those `told` before it, and those that it has `turned` up from a deck.

        A card that the move shows and nobody names is its stand-in. If the move must be `complete`, that is an error.
        """
        parent, before = self._current, None
        if parent.unknown:
            before, told = self._entered(move, seat, told, turned, complete)
        else:
            entering.check_turned(parent.state, move, seat, turned)
        state, marks = (before or parent).state, (before or parent).unknown
        move = state.read_move(move, seat)
        seat = state.to_move if seat is None else state.seat_named(seat)
        for child in parent.children:
            if child.move == move and child.seat == seat and child._before == before:
                return self.goto(child)
        unknown = marks and reduce(follow, state.explain(move, seat).events, marks)
        child = self._add("move", state.play(move, seat), unknown)
        child.move, child.seat, child.told, child._before = move, seat, tuple(told), before
        return self.goto(child)

    def _entered(
        self, move: str, seat: str | None, told: Sequence[Told], turned: Sequence[str], complete: bool
    ) -> tuple[Entered, Sequence[Told]]:
        """The position just as a record of this move gives it, and as much of `told` as that record needs."""
        state, marks = self._current.state, self._current.unknown
        before = entering.enter(state, marks, move, seat, told, turned)
        if before.missing and complete:
            if entering.is_deck(before.missing[0]):
                raise entering.unlisted(before.state, move, seat, turned)
            raise InvalidInput(Text('Say which card it is, as in "{move}".', move="plant soy"))
        legal = before.state.read_move(move, seat)
        spelt = game_of(state).recording.spell(before.state, legal)
        if before.missing or spelt != move:
            turned = entering.turned_up(before.state, legal, seat)
            before = entering.enter(state, marks, spelt, seat, told, turned)
        with suppress(GameError):
            if told and entering.enter(state, marks, spelt, seat, (), turned) == before:
                return before, ()
        return before, sorted(told)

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
        self._current.comment = comment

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
