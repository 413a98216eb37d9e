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


def reference_sheet(title: Text, verb: str, content: Node, lang: str) -> Node:
    """Something to look up beside the board. `verb` closes it."""
    close = press(icon("close"), verb, kind="bw-round", aria_label=Text("Close").say(lang))
    return wrap("div", "bw-reference", wrap("div", "bw-foot", wrap("b", "bw-gap", title.say(lang)), close), content)


def catalogue(state: State, lang: str) -> Node:
    game = game_of(state)
    return reference_sheet(game.reference_title, "reference", game.reference(state.view(None), lang), lang)
