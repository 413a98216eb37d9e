"""Two nodes side by side."""

from __future__ import annotations

from htpy import Node

from .....analysis.lines import differences
from .....core.games import game_of
from .....core.scene import Scene
from .....core.sketching import Sketch
from .....drawing.markup import press, wrap
from .....text.language import Text, all_of


def sheet(sides: list[tuple[Text, Sketch]], lang: str) -> Node:
    pin = press(Text("Pin this position as A").say(lang), "pin")
    if len(sides) < 2:
        return wrap("div", "bw-foot", pin, Text("Pin one position, then go to another in the tree.").say(lang))
    found = differences(sides[0][1], sides[1][1])
    columns = []
    for letter, (name, sketch) in zip("AB", sides, strict=True):
        state, game = sketch.base, game_of(sketch.base)
        scores = all_of(
            Text("{seat} {score}", seat=game.seat_name(seat), score=score) for seat, score in state.scores().items()
        )
        board = (game.glance.draw if game.glance else game.board)(
            Scene.of(state, None, open=False, lang=lang, marks=found.marks)
        )
        title = wrap("p", "", wrap("b", "", f"{letter}: {name.say(lang)} · "), wrap("small", "", scores.say(lang)))
        columns.append(wrap("div", "", title, wrap("div", "bw-stage", board)))
    words = wrap("ul", "bw-differences", [wrap("li", "", line.say(lang)) for line in found.words])
    return [wrap("div", "bw-pair", columns), words, wrap("div", "bw-foot", pin)]
