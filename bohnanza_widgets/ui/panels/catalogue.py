"""The list of a game's cards, beside the board."""

from __future__ import annotations

from htpy import Node

from ...core.games import game_of
from ...core.state import State
from ...drawing.markup import icon, press, wrap
from ...text.language import Text


def catalogue_button(state: State, showing: bool, lang: str) -> Node:
    return press(
        [icon("story"), game_of(state).reference_title.say(lang)], "reference", aria_pressed=str(showing).lower()
    )


def catalogue(state: State, lang: str) -> Node:
    game = game_of(state)
    close = press(icon("close"), "reference", kind="bw-round", aria_label=Text("Close").say(lang))
    title = wrap("div", "bw-foot", wrap("b", "bw-gap", game.reference_title.say(lang)), close)
    return wrap("div", "bw-reference", title, game.reference(state.view(None), lang))
