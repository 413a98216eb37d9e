"""A what-if on a game with hidden cards is played on another deal of them, so that it gives nothing away.

While a game between people goes on, each what-if has one owner. No other seat can be taken in it, and nothing shows
the real cards of the others.
"""

from __future__ import annotations

from collections.abc import Mapping

from ....analysis.lines import NOT_KNOWN, draws_as_before
from ....analysis.sight import Sight, has_first_deal
from ....core.games import game_of
from ....core.scene import Scene
from ....core.trees.tree import Node as TreeNode
from ....core.trees.tree import Tree
from ....drawing.markup import wrap
from ....text.errors import GameError
from ....text.language import Text
from ...screen import Screen
from ..nicknames import nicknames_of
from ..panel import Detour, heading, main_button
from ..stage import Stage
from ..table import call_for
from .base import Exploring, Seating


def start_of(detour: Detour) -> Tree:
    tree = Tree(detour.start)
    tree.names = detour.names or {}
    return tree


class Guarding(Exploring):
    _detour: Detour
    #: Of the people who share a screen, the first to hold the device here. The lines show that seat's cards.
    owner: str | None = None
    #: Whether the game that this what-if came from is still being played.
    _in_progress = False
    #: Whether the whole what-if is behind the curtain, until its owner takes the device again.
    covered = False

    @property
    def _between_people(self) -> bool:
        return self._in_progress and self._given.guarded and self._given.shared

    @property
    def _withheld(self) -> bool:
        """Whether this tree's real cards are never shown. An opened study has none."""
        return self._between_people and self._seating.guarded

    @property
    def _seats(self) -> Seating:
        if self._withheld and self.owner:
            return self._seating._replace(seat=self.owner, own=self.owner)
        return self._seating

    @property
    def sight(self) -> Sight:
        sight = super().sight
        return Sight(sight.seat, False, fresh_deals=self._revealed) if self._withheld else sight

    def show_current(self) -> None:
        if self._withheld and self._is_real(self.tree.current):
            self._revealed = False
        super().show_current()

    def on_reveal(self, argument: str) -> None:
        if self._withheld:
            self._deal_afresh()
        super().on_reveal(argument)

    @property
    def private(self) -> bool:
        if self._between_people and self.owner:
            return not self.covered
        return super().private

    def lower_curtain(self) -> None:
        if self._between_people and self.owner:
            self.covered = True
            self.move_on()
        else:
            super().lower_curtain()

    @property
    def nicknames(self) -> Mapping[str, Text]:
        """A curtain calls people what their game does, whatever names have been typed or pasted here."""
        if self.covered or (self._withheld and not self.owner):
            return nicknames_of(start_of(self._detour), self._given.bots or ())
        return super().nicknames

    def style(self) -> str:
        start = self._detour.start if self.covered else None
        return game_of(start).style(start.rules) if start else super().style()

    def on_take(self, seat: str) -> None:
        if self.covered:
            self.covered = False
            self.move_on()
            return
        if self._withheld and not self.open:
            self.show_current()
        super().on_take(seat)

    def _covered_screen(self, way_back: Text, lang: str) -> Screen:
        """Only the start is shown: the lines, their comments and the editor all tell of the owner's cards."""
        assert self.owner
        start = self._detour.start
        curtain = wrap("div", "bw-curtain", call_for(start_of(self._detour), self.owner, lang))
        scene = Scene.of(start, None, False, lang=lang, cover=curtain)
        screen = Stage(start).screen(scene, False, heading(lang, Text("What if?"), None))
        return screen._replace(main=main_button(way_back, lang, "return", data_focus=False))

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
        if move := old.move if self.sight.sees_mover(old) else self.game.sketcher.as_seen(old.move):
            return move
        raise GameError(NOT_KNOWN)

    def _reviewed(self) -> list[TreeNode]:
        """A line can end while the real game goes on, and a better move names a card in a hand."""
        line = self.tree.current.path()
        if self._guarded and self._in_progress and not self._seats.own:
            return [node for node in line if node.unknown or node.seat == self.owner]
        # People who share a screen look back together, as they do at a table.
        together = [] if self._seats.own else self.people
        bots = self._seating.bots or ()
        return [
            node
            for node in super()._reviewed()
            if self.sight.sees_mover(node) or (node.seat in together and node.seat not in bots)
        ]
