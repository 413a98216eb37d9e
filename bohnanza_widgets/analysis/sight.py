"""What the user may see of a tree. Every label, comparison, download and review asks this, and nothing else."""

from __future__ import annotations

from typing import NamedTuple

from ..core.sketching import Sketch
from ..core.trees.tree import Node, Tree
from ..core.unknown import masked, unseen_by


class Sight(NamedTuple):
    """It is the same whichever node is on the screen.

    A node with unknown cards is open to everyone: it was made from what the user saw and typed, and from stand-ins.
    So people who share a tree make such nodes only from what all of them see.
    """

    #: The seat whose cards the user holds. `None` is a spectator.
    seat: str | None
    #: Whether all hands are shown.
    everything: bool
    #: Whether all hands are shown where the cards were dealt afresh. The first deal's are other people's secret.
    fresh_deals: bool = False

    def sees_all(self, node: Node) -> bool:
        return self.everything or bool(node.unknown) or (self.fresh_deals and not has_first_deal(node))

    def sees_tree(self, tree: Tree) -> bool:
        return self.everything or all(node.unknown for node in tree.root.subtree())

    def sees_mover(self, node: Node) -> bool:
        """Whether the user may see the hand from which this node's move was made."""
        return self.sees_all(node) or node.seat == self.seat

    def sketch(self, node: Node) -> Sketch:
        """The node's position, with a ? for every card that the user does not know or may not see."""
        if self.sees_all(node):
            return masked(node.state, node.unknown)
        seat = self.seat if self.seat in node.state.seats else None
        # The real state would still hold the seed of the next shuffle, and which copies an offer gives.
        base = node.state.view(seat).sample(0)
        return masked(base, unseen_by(base, seat, {}))


def has_first_deal(node: Node) -> bool:
    """Whether the face-down cards here are still those that the tree began with."""
    return not any(step.kind in ("position", "shuffle", "card") for step in node.path())
