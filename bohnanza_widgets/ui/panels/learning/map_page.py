"""What the course's pages share: their frame, the choice of game, and a difficulty's bars."""

from __future__ import annotations

from functools import cache

from htpy import Node

from ....core.game import Game
from ....core.games import game_named
from ....core.scene import Scene
from ....core.state import State
from ....drawing.markup import icon, press, wrap
from ....learn.lessons import library
from ....learn.progress.learner import Progress
from ....learn.puzzles.difficulty import MOST_BARS, bars
from ....text.language import Text
from ...screen import Screen
from ..panel import Panel


@cache
def _example(game: Game) -> State:
    return game.new_game(seed=1)


class GamePage(Panel):
    """A page about a game, with no board. It has the game's art, and its still picture is of an example."""

    game: str

    @property
    def games(self) -> list[str]:
        """Those that it has something of."""
        return [self.game]

    @property
    def art(self) -> str:
        return "".join(game.style(_example(game).rules) for game in map(game_named, self.games))

    def style(self) -> str:
        return self.art + super().style()

    def picture(self, lang: str) -> str:
        example = _example(game := game_named(self.game))
        return game.picture(Scene.of(example, example.seats[0], open=False, lang=lang))


class MapPage(GamePage):
    sheets = ("lesson", "course")

    def __init__(self, game: str, progress: Progress) -> None:
        super().__init__()
        self.game, self.progress = game, progress
        progress.refresh()


def with_way_back(screen: Screen, place: Text, verb: str, argument: str, lang: str) -> Screen:
    name = place.say(lang)
    back = press(icon("back"), verb, argument, "bw-return bw-round", aria_label=name, title=name)
    return screen._replace(shell=back + screen.shell)


def gauge(difficulty: float, lang: str) -> Node:
    count = bars(difficulty)
    label = Text("Difficulty: {count} of {most}", count=count, most=MOST_BARS).say(lang)
    lit = [wrap("i", "bw-reached" * (bar < count)) for bar in range(MOST_BARS)]
    return wrap("span", "bw-gauge", lit, role="img", aria_label=label, title=label)


def emblems() -> str:
    """The CSS of each game's first mascot."""
    return "".join(art.css for name in library.taught() for art in game_named(name).staging.mascots[:1])


def idea_art(game: str) -> str:
    """The CSS of the pictures of a game's ideas."""
    return "".join(idea.picture.css for idea in game_named(game).ideas())


def game_titles() -> dict[str, Text]:
    """Of the games that have a course."""
    return {name: game_named(name).title for name in library.taught()}


def game_choice(chosen: str, verb: str, lang: str) -> Node:
    def button(name: str) -> Node:
        game = game_named(name)
        emblem = [wrap("i", f"bw-art bw-a-{art.name}") for art in game.staging.mascots[:1]]
        return press([emblem, game.title.say(lang)], verb, name, aria_pressed=str(name == chosen).lower())

    return wrap("div", "bw-foot bw-games", [button(name) for name in library.taught()])
