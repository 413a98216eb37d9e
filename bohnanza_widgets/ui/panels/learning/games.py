"""The choice between the games that have a course."""

from __future__ import annotations

from htpy import Node

from ....core.games import game_named
from ....drawing.markup import press, wrap
from ....learn.lessons import library


def emblems() -> str:
    """The CSS of each game's first mascot."""
    return "".join(art.css for name in library.taught() for art in game_named(name).staging.mascots[:1])


def game_choice(chosen: str, verb: str, lang: str) -> Node:
    def button(name: str) -> Node:
        game = game_named(name)
        emblem = [wrap("i", f"bw-art bw-a-{art.name}") for art in game.staging.mascots[:1]]
        return press([emblem, game.title.say(lang)], verb, name, aria_pressed=str(name == chosen).lower())

    return wrap("div", "bw-foot bw-games", [button(name) for name in library.taught()])
