"""Games that go on after a reload, and each game's last line-up, as files in the data folder."""

from __future__ import annotations

import json
from contextlib import suppress
from typing import Any, NamedTuple

from ...core.game import boxes_of
from ...core.games import GAMES, game_named
from ...core.kept_file import KeptFile
from ...core.shuffle import read_seed
from ...core.trees.tree import Tree
from ...text.language import Text
from ..progress.learner import Progress
from .kept_games import played_again, short_id, stored
from .line_up import LineUp
from .old_games import in_format_2


class SavedMatch(NamedTuple):
    line_up: LineUp
    tree: Tree
    #: The learner who began it, if that is known.
    learner: str = ""


class GameFile(KeptFile):
    """By default the game of the Play page, of which a data folder has one. It stays until the next begins."""

    def __init__(self, name: str = "current", game: str = "") -> None:
        super().__init__(f"games/{name}.json", 2)
        self._game = game

    def newer_match(self) -> SavedMatch | None:
        return self.news(self._match)

    def _match(self, data: dict[str, Any]) -> SavedMatch:
        if data["format"] == 1:
            data = in_format_2(data, self._game)
        line_up = LineUp.read(data)
        game = game_named(line_up.game)
        tree = line_up.seat(Tree(game.sketcher.as_dealt(game.read_position(json.loads(data["position"])))))
        return SavedMatch(line_up, played_again(tree, data["moves"]), str(data.get("learner", "")))

    def keep_match(self, match: SavedMatch) -> None:
        facts = {"over": match.tree.current.state.is_over} | ({"learner": match.learner} if match.learner else {})
        self.keep(match.line_up.stored() | stored(match.tree) | facts)

    @property
    def notice(self) -> Text | None:
        """Why the saved game could not be opened."""
        if self.damaged:
            return Text("The saved game was damaged, and cannot go on. It is kept as {file}.", file=self.damaged)
        return self.refusal


def has_game_in_progress() -> bool:
    """Its moves are not replayed. A game that cannot be read may be unfinished."""
    content = GameFile().content()
    with suppress(ValueError, RecursionError, TypeError, LookupError):
        return content is not None and not json.loads(content)["over"]
    return True


def _line_up_file(game: str) -> KeptFile:
    return KeptFile(f"games/line-up-{game}.json", 1)


def keep_line_up(line_up: LineUp) -> None:
    _line_up_file(line_up.game).keep(line_up.stored())


def last_line_up(game: str) -> LineUp | None:
    line_up = _line_up_file(game).news(LineUp.read)
    return line_up if line_up and line_up.game == game else None


def a_game_played() -> str:
    """Or the first game, until one has been."""
    return next(filter(last_line_up, GAMES), next(iter(GAMES)))


def deal(game: str, box: str, players: int) -> SavedMatch:
    rules = game_named(game)
    tree = Tree(rules.sketcher.as_dealt(boxes_of(rules).short_game(box, players, read_seed(None))))
    return SavedMatch(LineUp.against_bots(game, box, players), tree)


def first_game_file(game: str, identity: str) -> GameFile:
    return GameFile(f"first-{game}-{short_id(identity)}", game)


def adopt_first_games(progress: Progress) -> None:
    """The guest's games become this learner's, unless they have begun their own."""
    for game in GAMES:
        guests, own = first_game_file(game, ""), first_game_file(game, progress.store.identity)
        if (content := guests.content()) and not own.content():
            own.put(content)
            if not own.saver.failed:
                guests.put(None)
