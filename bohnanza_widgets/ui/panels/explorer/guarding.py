"""A what-if on a game with hidden cards is played on another deal of them, so that it gives nothing away."""

from __future__ import annotations

from ....analysis.lines import NOT_KNOWN, draws_as_before
from ....analysis.sight import has_first_deal
from ....core.tree import Node as TreeNode
from ....text.errors import GameError
from .base import Exploring


class Guarding(Exploring):
    #: Of the people who share a screen, the first to hold the device here. The lines show that seat's cards.
    owner: str | None = None
    #: Whether the game that this what-if came from is still being played.
    _in_progress = False

    @property
    def _guarded(self) -> bool:
        return self._seating.guarded and not self.sight.everything

    def _is_real(self, node: TreeNode) -> bool:
        return self._guarded and not node.unknown and has_first_deal(node)

    def _deal_afresh(self) -> None:
        """Step off the real cards. All the moves tried from one position get the same deal, so they can be compared."""
        node, seat = self.tree.current, self.sight.seat
        if not self._is_real(node):
            return
        view = node.state.view(seat)
        dealt = [child for child in node.children if child.kind == "shuffle" and child.state.view(seat) == view]
        with self._moving():
            if dealt:
                self.tree.goto(dealt[0])
            else:
                self.tree.change("shuffle", view.sample(), {})
        self.move_on()

    def play(self, move: str, seat: str | None) -> None:
        self.state.read_move(move, seat)
        self._deal_afresh()
        super().play(move, seat)

    def on_tick(self, _: str = "") -> None:
        self._deal_afresh()
        super().on_tick()

    def _again(self, old: TreeNode) -> str:
        """An old move, as it may be replayed. It stays on the real cards for as long as it turns up no others."""
        assert old.move
        if self._is_real(self.tree.current) and self._is_real(old) and draws_as_before(self.state, old):
            return old.move
        self._deal_afresh()
        if move := old.move if self.sight.sees_mover(old) else self.game.layout.as_seen(old.move):
            return move
        raise GameError(NOT_KNOWN)

    def _reviewed(self) -> list[TreeNode]:
        """A line can end while the real game goes on, and a better move names a card in a hand."""
        line = self.tree.current.path()
        if self._guarded and self._in_progress and not self._seating.own:
            return [node for node in line if node.unknown or node.seat == self.owner]
        # People who share a screen look back together, as they do at a table.
        together = [] if self._seating.own else self.people
        bots = self._seating.bots or ()
        return [
            node
            for node in super()._reviewed()
            if self.sight.sees_mover(node) or (node.seat in together and node.seat not in bots)
        ]
