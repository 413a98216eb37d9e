"""Unknown cards: the explorer asks which card one is when it comes to matter. The answer belongs to the next move."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from htpy import Node

from .....core import unknown
from .....core.scene import Scene
from .....core.trees import entering
from .....core.trees.entering import Told
from .....drawing.markup import press, wrap
from .....text.errors import GameError
from .....text.language import Text
from .....text.spelling import UNKNOWN
from ...spots import token
from .tool import Tool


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


class UnknownCardsTool(Tool):
    _asked: Enquiry | None = None

    def interrupt(self) -> None:
        self._asked = None

    def takes_move(self, move: str) -> bool:
        if not self.tree.current.unknown:
            return False
        self._play_when_known(Enquiry("", 0, move, self.explorer.viewer, self.explorer.named))
        return True

    def _missing(self, asked: Enquiry) -> tuple[str, int] | None:
        node = self.tree.current
        return entering.enter(node.state, node.unknown, asked.move, asked.seat, asked.told, asked.turned).missing

    def _play_when_known(self, asked: Enquiry) -> None:
        if missing := self._missing(asked):
            self._asked = asked._replace(zone=missing[0], place=missing[1])
        else:
            self.explorer.enter(asked.move, asked.seat, asked.told, asked.turned)

    def on_name(self, place: str) -> None:
        zone = f"hand:{self.explorer.viewer}"
        if not place:
            self._asked = None
        elif self.game.recording.holding:
            self._asked = Enquiry(zone, self.here.unknown[zone].index(True), told=self.explorer.named)
        else:
            self._asked = Enquiry(zone, int(place), told=self.explorer.named)

    def on_named(self, card: str) -> None:
        assert self._asked
        asked = self._asked.answered(card)
        if asked.move:
            self._play_when_known(asked)
        else:
            self.explorer.name_cards(asked.told)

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

    def _question(self, asked: Enquiry, lang: str) -> Node:
        sketcher = self.game.sketcher
        buttons = [
            press([token(sketcher, card, lang), sketcher.name(card).say(lang)], "named", card, data_focus=True)
            for card in self._possible(asked)
        ]
        row = sketcher.zones(sketcher.sketch(self.here.state))[asked.zone].title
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
            holding and scene.live and seat and seat == self.here.state.to_move and UNKNOWN in scene.hands.get(seat, ())
        ):
            return scene
        sketch = unknown.masked(self.here.state, self.here.unknown)
        placed = {card for row in sketch.cards.values() for card in row}
        known = [card for card in scene.hands[seat] if card != UNKNOWN]
        possible = [card for card in self.game.sketcher.zones(sketch)[f"hand:{seat}"].palette if card not in placed]
        hands = {**scene.hands, seat: (*known, UNKNOWN, *possible)}
        return replace(scene, view=holding(scene.view, known + possible), hands=hands)

    def board(self, scene: Scene) -> Scene:
        if self._asked:
            return replace(scene, cover=self._question(self._asked, scene.lang), live=False)
        return self._with_candidates(scene)
