"""A learner's coached first game: its deal, and whose file it is in."""

from __future__ import annotations

from ...core.game import boxes_of
from ...core.games import GAMES, game_named
from ...core.shuffle import read_seed
from ...core.trees.tree import Tree
from ..progress.learner import Progress
from .kept_games import short_id
from .line_up import LineUp
from .saved_play import GameFile, Match


def deal(game: str, box: str, players: int) -> Match:
    rules = game_named(game)
    tree = Tree(rules.sketcher.as_dealt(boxes_of(rules).short_game(box, players, read_seed(None))))
    return Match(LineUp.against_bots(game, box, players), tree)


def first_game_file(game: str, identity: str) -> GameFile:
    return GameFile(f"first-{game}-{short_id(identity)}", game)


def adopt_first_games(progress: Progress) -> None:
    """The guest's games become this learner's, unless they have begun their own."""
    for game in GAMES:
        guests, own = first_game_file(game, ""), first_game_file(game, progress.identity)
        if (content := guests.content()) and not own.content():
            own.put(content)
            if not own.saver.failed:
                guests.put(None)
