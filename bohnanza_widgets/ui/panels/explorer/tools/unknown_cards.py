"""Unknown cards: the explorer asks which card one is when it comes to matter. The answer belongs to the next move."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from htpy import Node

from .....core.scene import Scene
from .....core.shuffle import read_seed
from .....core.state import State
from .....core.trees import entering, unknown
from .....core.trees.entering import Told
from .....core.trees.tree import Node as TreeNode
from .....core.trees.tree import Tree
from .....drawing.markup import press, wrap
from .....text.errors import GameError
from .....text.language import Text
from .....text.spelling import UNKNOWN
from ...spots import token
from ..saving import SavingExplorer


class Enquiry(NamedTuple):
    """The unknown card that the user is being asked about."""

    zone: str
    place: int
    #: The move that waits for it, with its seat and what has been named for it so far.
    move: str = ""
    seat: str | None = None
    told: tuple[Told, ...] = ()
    turned: tuple[str, ...] = ()

    def answered(self, card: str) -> Enquiry:
        if entering.is_deck(self.zone):
            return self._replace(turned=(*self.turned, card))
        return self._replace(told=(*self.told, Told(self.zone, self.place, card)))


class Naming(SavingExplorer):
    def _begin(self, tree: Tree) -> None:
        self._knowing = cache(TreeNode.knowing)
        super()._begin(tree)

    @property
    def here(self) -> TreeNode:
        return self._knowing(self.tree.current, self._told) if self._told else self.tree.current

    @property
    def state(self) -> State:
        return self.here.state

    @property
    def _told(self) -> tuple[Told, ...]:
        return self._store.work.named.get(self.tree.current, ())

    def _tell(self, told: tuple[Told, ...]) -> None:
        node, holder = self.tree.current, self.holder
        if told:
            self._knowing(node, told)  # It refuses a card that cannot be there.
            self._store.work.named[node] = told
        else:
            del self._store.work.named[node]
        self.show_current()
        self.holder = holder

    def show_current(self) -> None:
        super().show_current()
        self._naming: Enquiry | None = None

    def _before_last_move(self) -> TreeNode | None:
        return self.tree.current if self._told else super()._before_last_move()

    def on_undo(self, _: str = "") -> None:
        if self._told:
            self._tell(self._told[:-1])
        else:
            super().on_undo()

    def play(self, move: str, seat: str | None) -> None:
        if self.tree.current.unknown:
            self._enter(Enquiry("", 0, move, seat, self._told))
        else:
            super().play(move, seat)

    def on_play(self, move: str) -> None:
        if self.tree.current.unknown:
            self._play_when_known(Enquiry("", 0, move, self.viewer, self._told))
        else:
            self._note = None
            self.play(move, self.viewer)

    def _missing(self, asked: Enquiry) -> tuple[str, int] | None:
        node = self.tree.current
        return entering.enter(node.state, node.unknown, asked.move, asked.seat, asked.told, asked.turned).missing

    def _play_when_known(self, asked: Enquiry) -> None:
        if missing := self._missing(asked):
            self._naming = asked._replace(zone=missing[0], place=missing[1])
        else:
            self._enter(asked)

    def _enter(self, asked: Enquiry) -> None:
        with self._moving():
            node = self.tree.enter(asked.move, asked.seat, asked.told, asked.turned)
        holder = self.holder
        self._undone.clear()
        self.show_current()
        self.narrate(node, animate=True)
        if node.state.to_move in (node.before.to_move, holder):
            self.holder = holder

    def on_name(self, place: str) -> None:
        zone = f"hand:{self.viewer}"
        if not place:
            self._naming = None
        elif self.game.recording.holding:
            self._naming = Enquiry(zone, self.here.unknown[zone].index(True), told=self._told)
        else:
            self._naming = Enquiry(zone, int(place), told=self._told)

    def on_named(self, card: str) -> None:
        assert self._naming
        asked = self._naming.answered(card)
        if asked.move:
            self._play_when_known(asked)
        else:
            self._tell(asked.told)

    def _possible(self, asked: Enquiry) -> list[str]:
        node, sketcher, cards = self.tree.current, self.game.sketcher, []
        for card in sketcher.zones(sketcher.sketch(node.state))[asked.zone].palette:
            with suppress(GameError):
                if asked.move:
                    self._missing(asked.answered(card))
                else:
                    entering.knowing(node.state, node.unknown, asked.answered(card).told)
                cards.append(card)
        return cards

    def _naming_sheet(self, lang: str) -> Node:
        assert self._naming
        asked, sketcher = self._naming, self.game.sketcher
        buttons = [
            press([token(sketcher, card, lang), sketcher.name(card).say(lang)], "named", card, data_focus=True)
            for card in self._possible(asked)
        ]
        row = sketcher.zones(sketcher.sketch(self.state))[asked.zone].title
        place = len(asked.turned) if entering.is_deck(asked.zone) else asked.place
        question = Text("{row}, card {place}: which card is it?", row=row, place=place + 1)
        cancel = press(Text("Cancel").say(lang), "name", data_keys="Escape")
        return wrap(
            "div",
            "bw-naming",
            wrap("div", "bw-prompt", wrap("p", "", question.say(lang)), cancel),
            wrap("div", "bw-foot", buttons),
        )

    def _with_candidates(self, scene: Scene) -> Scene:
        """The hand to move shows the cards that it is known to hold, a "?", and then all that it may hold."""
        seat, holding = scene.view.seat, self.game.recording.holding
        if not (
            holding and scene.live and seat and seat == self.state.to_move and UNKNOWN in scene.hands.get(seat, ())
        ):
            return scene
        sketch = unknown.masked(self.state, self.here.unknown)
        placed = {card for row in sketch.cards.values() for card in row}
        known = [card for card in scene.hands[seat] if card != UNKNOWN]
        possible = [card for card in self.game.sketcher.zones(sketch)[f"hand:{seat}"].palette if card not in placed]
        hands = {**scene.hands, seat: (*known, UNKNOWN, *possible)}
        return replace(scene, view=holding(scene.view, known + possible), hands=hands)

    def plain_scene(self, lang: str) -> Scene:
        scene = super().plain_scene(lang)
        if self._told:
            return replace(scene, hands=Scene.of(self.state, scene.view.seat, self.open, self.here.unknown).hands)
        return scene

    def scene(self, lang: str) -> Scene:
        scene = super().scene(lang)
        if self._naming:
            return replace(scene, cover=self._naming_sheet(lang), live=False)
        waiting = self.state.to_move
        if waiting and self.seat not in (None, waiting) and waiting not in self.driver.bots:
            return replace(scene, cover=self._stand_in(self.game.seat_name(waiting), lang))
        return self._with_candidates(scene)

    def _stand_in(self, seat: Text, lang: str) -> Node:
        """Nobody at this screen can move for the seat that the game waits for, so here are the two ways on."""
        return wrap(
            "div",
            "bw-curtain",
            wrap("p", "", Text("{seat} is to move, and you cannot see that hand.", seat=seat).say(lang)),
            press(Text("Say what {seat} played", seat=seat).say(lang), "enter", data_focus=True),
            press(Text("Show all hands").say(lang), "reveal"),
        )

    def on_enter(self, _: str) -> None:
        """Go on as at a real table: every card that was hidden is unknown until it is named."""
        self._branch("position", *unknown.build(self.sight.sketch(self.tree.current), read_seed(None)))
