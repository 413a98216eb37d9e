"""A newcomer's first screen: a choice of game, a live board to try, and the way into the course."""

from __future__ import annotations

from dataclasses import replace

from ....core.game import boxes_of
from ....core.games import game_named
from ....core.scene import Scene
from ....core.trees.tree import Tree
from ....drawing.markup import labelled, press, wrap
from ....learn.lessons import library
from ....text.language import Text
from ...screen import Screen
from .. import playback
from ..container import Container
from ..panel import main_button
from ..table import TablePanel
from .map_page import emblems, game_choice
from .maps import Map


class Taster(TablePanel):
    def scene(self, lang: str) -> Scene:
        """Only the players, the table and the hand."""
        return replace(super().scene(lang), zones=frozenset(("scores", "players")))


class Welcome(Container):
    sheets = ("course",)
    guest: TablePanel

    def __init__(self, map: Map) -> None:
        super().__init__()
        self._map = map
        start = game_named(map.game).sketcher.as_dealt(library.taster(map.game))
        self.guest = Taster(Tree(start), start.seats[0], dict.fromkeys(start.seats[1:], "easy"), False)

    def style(self) -> str:
        return super().style() + emblems()

    def draw(self, lang: str) -> Screen:
        game = self._map.game
        head = wrap(
            "div",
            "bw-head bw-welcome",
            wrap("h3", "", Text("Pick a game").say(lang)),
            game_choice(game, "welcome", lang),
        )
        screen, to_map = self.guest.screen(lang, head), press(labelled("map", Text("Course map"), lang), "game", game)
        invitation = self._map.invitation()
        main = invitation and main_button(invitation[0], lang, "open", invitation[1], data_focus=False)
        aim = wrap("p", "bw-aim", boxes_of(game_named(game)).aim.say(lang))
        return screen._replace(
            reply=aim, tools=[len(screen.frames) > 1 and playback.transport(lang), to_map], main=main
        )
