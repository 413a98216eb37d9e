"""Trees in earlier releases' pickles. Each object fills in what it lacks, and then becomes one of today's."""

from __future__ import annotations

from .tree import Node, Tree


class OldNode(Node):
    __slots__ = ()

    def __setstate__(self, state: tuple[None, dict[str, object]]) -> None:
        """In the first release, a node had a plain `comment`, and no chapter, arrows or named cards."""
        self._chapter, self._arrows, self._before, self.told = "", (), None, ()
        for name, value in state[1].items():
            setattr(self, "_comment" if name == "comment" else name, value)
        self.__class__ = Node  # type: ignore[assignment]


class OldTree(Tree):
    def __setstate__(self, state: dict[str, object]) -> None:
        """In the first release, the nodes did not know their tree."""
        self.__dict__.update(state)
        if hasattr(self._root, "_comment") and not hasattr(self._root, "_tree"):
            for node in (*self._nodes.values(), *(node for top, _ in self._deleted for node in top.subtree())):
                node._tree = self
        self.__class__ = Tree  # type: ignore[assignment]
