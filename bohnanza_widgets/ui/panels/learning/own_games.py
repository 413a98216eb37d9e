"""The page of a learner's finished games, and of the puzzles made from their mistakes."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date

from htpy import Node

from ....drawing.markup import icon, intent, press, wrap
from ....learn.playing.kept_games import replayed
from ....learn.progress.learner import Progress
from ....learn.progress.training import MOST_GAMES, KeptGame
from ....learn.puzzles.own_puzzles import reviewing
from ....text.language import Text
from ...screen import Screen
from ...slices import one_slice
from ..panel import Detour, Seats, heading
from .lesson import stars
from .map_page import MapPage
from .maps import section


class OwnGamesPage(MapPage):
    """While it is open, the coach goes through the games that it has not seen, the newest first."""

    def __init__(self, game: str, progress: Progress) -> None:
        super().__init__(game, progress)
        self._games = {kept.id: kept for kept in reversed(progress.training(game).games)}
        self._waiting = [kept for kept in self._games.values() if not kept.reviewed]
        self._slices: Iterator[object] | None = None

    def wants_work(self) -> bool:
        return bool(self._waiting)

    def work(self) -> bool:
        self._slices = self._slices or reviewing(self.progress, self.game, self._waiting[0])
        if all(next(self._slices, False) is not False for _ in one_slice()):
            return False
        self._slices, self._waiting = None, self._waiting[1:]
        return True

    def detour(self, argument: str) -> Detour:
        tree = replayed(self.game, self._games[argument])
        moves = [(node.move, node.seat) for node in tree.current.path() if node.move]
        return Detour(tree.root.state, moves, Seats(), Text("Back"))

    def _puzzles(self, lang: str) -> list[Node]:
        training, tiles = self.progress.training(self.game), []
        for number, puzzle in enumerate(training.puzzles):
            earned = training.solved.get(puzzle.id, 0)
            art = wrap("b", "bw-number", icon("goal"))
            name = wrap("span", "", Text("Puzzle {number}", number=number + 1).say(lang))
            look = "bw-tile" + " bw-done" * bool(earned)
            tiles.append(
                wrap("button", look, art, name, bool(earned) and stars(earned, lang), **intent("own", puzzle.id))
            )
        return list(tiles)

    def _game(self, kept: KeptGame, lang: str) -> Node:
        day = date.fromtimestamp(kept.time).isoformat()
        result = Text("You won") if kept.won else Text("A bot won")
        return press([icon("eye"), result.say(lang), wrap("small", "", day)], "whatif", kept.id)

    def _call(self, lang: str) -> Node:
        training = self.progress.training(self.game)
        left = training.unsolved
        if self._waiting:
            words = Text("The coach is looking through your games…")
        elif left:
            words = Text("Here you had a better move. Can you find it now?")
        elif not self._games:
            words = Text("Finish a game against the bots. Then your mistakes become puzzles here.")
        elif training.puzzles:
            words = Text("You have solved them all. Play another game for more!")
        else:
            words = Text("The coach found no puzzle in these games. Play another one!")
        onward = bool(left) and press([icon("play"), Text("Next puzzle").say(lang)], "own", left[0].id, "bw-primary")
        look = "bw-call" + " bw-calling" * bool(left) + " bw-searching" * bool(self._waiting)
        return wrap("div", look, icon("hint"), wrap("p", "", words.say(lang), role="status"), onward)

    def draw(self, lang: str) -> Screen:
        puzzles, games = self._puzzles(lang), [self._game(kept, lang) for kept in self._games.values()]
        full = Text("The next game will replace the oldest. To keep one, open it and choose “Save and share”.")
        parts = [
            self._call(lang),
            bool(puzzles) and wrap("div", "bw-tiles", puzzles),
            bool(games) and section(Text("Look at a game again"), "bw-foot bw-kept", games, lang),
            len(games) >= MOST_GAMES and wrap("small", "", full.say(lang)),
        ]
        return Screen(heading(lang, Text("Your games"), None) + wrap("div", "bw-map", parts))
