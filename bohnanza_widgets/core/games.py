"""The register of games. A game's drawing code loads only when something asks for the game."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from ..text.language import Text, Verbatim
from ..text.spelling import pick

if TYPE_CHECKING:
    from .game import Game
    from .state import Public
    from .teaching import Teaching

#: Each game's name, and the module that holds its `GAME`.
GAMES = {
    "beasty": "bohnanza_widgets.beasty.game",
    "bohnanza": "bohnanza_widgets.bohnanza.game",
}


def game_named(name: object) -> Game:
    return _load(GAMES[pick(Text("one of the games"), name, GAMES)])


def game_of(state: Public) -> Game:
    return _load(GAMES[state.game])


def teaching_of(state: Public) -> Teaching:
    teaching = game_of(state).teaching
    return teaching.adapted(teaching, state.rules) if state.rules.inventions else teaching


_module = cache(import_module)


def _load(module: str) -> Game:
    game: Game = _module(module).GAME
    return game


def rule_set_title(state: Public, name: str) -> Text:
    boxes = game_of(state).boxes
    return state.rules.TITLES.get(name) or (boxes.named[name][0] if boxes and name in boxes.named else Verbatim(name))
