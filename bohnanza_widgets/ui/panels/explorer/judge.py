"""Who sees what in an explorer. The panel and its tools ask the judge, and decide none of this themselves.

A what-if on a game with hidden cards is played on another deal of them, so that it gives nothing away. While a game
between people goes on, each what-if has one owner. No other seat can be taken in it, and nothing shows the real cards
of the others.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from ....analysis.sight import Sight, has_first_deal
from ....core.strategy import Bot
from ....core.trees.tree import Node


class Access(NamedTuple):
    """The terms on which the user has a tree. The defaults are those of an opened study, in which all is open."""

    seat: str | None = None
    bots: Mapping[str, str | Bot] | None = None
    open: bool = True
    #: The one seat whose cards the user holds, unless several people share the screen.
    own: str | None = None
    #: Whether the tree was copied from a game whose hidden cards a what-if must not turn up.
    from_hidden_game: bool = False
    #: Whether several people take turns at the screen.
    shared: bool = False


class SightJudge:
    def __init__(self, given: Access) -> None:
        #: What the explorer was made with. It holds again for work that is restored.
        self.given = given
        #: Of the people who share a screen, the first to hold the device here. The lines show that seat's cards.
        self.owner: str | None = None
        #: Whether the game that this what-if came from is still being played.
        self.in_progress = False
        #: Whether the whole what-if is behind the curtain, until its owner takes the device again.
        self.covered = False
        self.grant(given)

    def grant(self, access: Access) -> None:
        """For a tree that the explorer turns to."""
        self._granted = access
        #: Whether "Show all hands" is in force. At an open table, it is "Hide the hands".
        self.switched = False

    @property
    def between_people(self) -> bool:
        return self.in_progress and self.given.from_hidden_game and self.given.shared

    @property
    def has_curtain(self) -> bool:
        """Whether all of the what-if is one person's secret, whichever tree is open."""
        return self.between_people and self.owner is not None

    @property
    def withholds(self) -> bool:
        """Whether this tree's real cards are never shown. An opened study has none."""
        return self.between_people and self._granted.from_hidden_game

    @property
    def calls_for_someone(self) -> bool:
        """Whether the next person to take the device will be shown a hand of the real game."""
        return self.covered or (self.withholds and not self.owner)

    @property
    def _access(self) -> Access:
        if self.withholds and self.owner:
            return self._granted._replace(seat=self.owner, own=self.owner)
        return self._granted

    def sight(self, holder: str | None = None) -> Sight:
        """With no holder of the device, what is seen by everyone who can open this tree."""
        seat = self._access.own or holder
        if self.withholds:
            return Sight(seat, False, fresh_deals=self.switched)
        return Sight(seat, self._access.open != self.switched)

    @property
    def guards(self) -> bool:
        """Whether moves must keep off the real cards."""
        return self._granted.from_hidden_game and not self.sight().everything

    def is_real(self, node: Node) -> bool:
        """Whether a move from here would turn up a card that the game hides."""
        return self.guards and not node.unknown and has_first_deal(node)

    def arrive_at(self, node: Node) -> Access:
        """The terms at this node. Only the user can move for unknown cards, or when all hands have been shown."""
        if self.withholds and self.is_real(node):
            self.switched = False
        if node.unknown or (self.switched and self.sight().sees_all(node)):
            return Access()
        return self._access._replace(open=self.sight().sees_all(node))

    def may_review(self, line: list[Node], usual: list[Node], people: list[str], sight: Sight) -> list[Node]:
        """A line can end while the real game goes on, and a better move names a card in a hand.

        `usual` is the part of the line that a table would review.
        """
        if self.guards and self.in_progress and not self._access.own:
            return [node for node in line if node.unknown or node.seat == self.owner]
        # People who share a screen look back together, as they do at a table.
        together = set() if self._access.own else set(people) - set(self._granted.bots or ())
        return [node for node in usual if sight.sees_mover(node) or node.seat in together]
