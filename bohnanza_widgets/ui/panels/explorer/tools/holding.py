"""What if they had held the crocodile? Each card that a rival could hold is one press away."""

from __future__ import annotations

from htpy import Node

from .....analysis.supposing import could_hold, holding
from .....core import unknown
from .....core.shuffle import read_seed
from .....core.sketching import Sketch
from .....drawing.markup import press, seat_tag, wrap
from .....text.language import Text
from .....text.spelling import UNKNOWN
from .tool import Tool


class HoldingTool(Tool):
    tab, title, styles = "moves", Text("Try"), ("trying",)

    def _sketch(self) -> Sketch:
        """The new position will be open to everyone who shares the tree, so it begins from what they all see."""
        return self.explorer.judge.sight().sketch(self.here)

    def _question(self, seat: str, card: str) -> Text:
        name = self.game.sketcher.name(card)
        return Text("What if {seat} had held the {card}?", seat=self.game.seat_name(seat), card=name)

    def on_hold(self, choice: str) -> None:
        number, _, card = choice.partition(" ")
        explorer, seat = self.explorer, self.here.state.seats[int(number)]
        sketch, former = holding(self._sketch(), seat, card)
        hides = any(UNKNOWN in row for row in sketch.cards.values())
        explorer.branch("position", *unknown.build(sketch, read_seed(None) if hides else None))
        self.tree.annotate(self._question(seat, card).say(explorer.lang))
        if former != UNKNOWN:
            explorer.note = Text("It takes the place of the {card}.", card=self.game.sketcher.name(former))

    def sheet(self, lang: str) -> Node:
        state, game, sketch = self.here.state, self.game, self._sketch()
        rows = []
        for number, seat in enumerate(() if state.is_over else state.seats):
            buttons = [
                press(
                    game.sketcher.chip(card, lang),
                    "hold",
                    f"{number} {card}",
                    aria_label=self._question(seat, card).say(lang),
                )
                for card in (could_hold(sketch, seat) if seat != self.sight.seat else ())
            ]
            tag = seat_tag(game.seat_colour(state, seat), game.seat_name(seat).say(lang))
            rows += [wrap("div", "bw-could-hold", tag, buttons)] * bool(buttons)
        return bool(rows) and [wrap("div", "bw-trying", wrap("h4", "", Text("What if they had held…").say(lang))), rows]
