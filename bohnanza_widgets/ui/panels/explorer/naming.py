"""Unknown cards: the explorer asks which card one is when it comes to matter."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from htpy import Node

from ....core import unknown
from ....core.scene import Scene
from ....core.shuffle import read_seed
from ....drawing.markup import press, wrap
from ....text.errors import GameError
from ....text.language import Text
from ..spots import token
from .base import Exploring


class Naming(Exploring):
    def show_current(self) -> None:
        super().show_current()
        #: The unknown card that the user is being asked about, and the move that waits for it.
        self._naming: tuple[str, int, tuple[str, str | None] | None] | None = None

    def on_play(self, move: str) -> None:
        self._play_when_known(move, self.viewer)

    def _play_when_known(self, move: str, seat: str | None) -> None:
        marks = self.tree.current.unknown
        if marks and (exposed := unknown.first_exposed(marks, self.state.explain(move, seat).events)):
            self._naming = *exposed, (move, seat)
        else:
            self._naming = self._note = None
            self.play(move, seat)

    def on_name(self, place: str) -> None:
        self._naming = (f"hand:{self.viewer}", int(place), None) if place else None

    def on_named(self, card: str) -> None:
        assert self._naming
        (zone, place, waiting), holder = self._naming, self.holder
        self._branch("card", *unknown.named(self.state, self.tree.current.unknown, zone, place, card))
        self.holder = holder
        if waiting:
            self._play_when_known(*waiting)

    def _naming_sheet(self, lang: str) -> Node:
        assert self._naming
        (zone, place, _), layout, node = self._naming, self.game.layout, self.tree.current
        kind, buttons = layout.zones(layout.sketch(node.state))[zone], []
        for card in kind.palette:
            with suppress(GameError):
                unknown.named(node.state, node.unknown, zone, place, card)
                buttons.append(
                    press([token(layout, card, lang), layout.name(card).say(lang)], "named", card, data_focus=True)
                )
        question = Text("{row}, card {place}: which card is it?", row=kind.title, place=place + 1)
        cancel = press(Text("Cancel").say(lang), "name", data_keys="Escape")
        return wrap(
            "div",
            "bw-naming",
            wrap("div", "bw-prompt", wrap("p", "", question.say(lang)), cancel),
            wrap("div", "bw-foot", buttons),
        )

    def scene(self, lang: str) -> Scene:
        scene = super().scene(lang)
        if self._naming:
            return replace(scene, cover=self._naming_sheet(lang), live=False)
        waiting = self.state.to_move
        if waiting and self.seat not in (None, waiting) and waiting not in self.driver.bots:
            return replace(scene, cover=self._stand_in(self.game.seat_name(waiting), lang))
        return scene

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
