"""Opening the games under way that were saved in format 1, which held the seed of the deal in place of its position."""

from __future__ import annotations

from typing import Any

from ...core.game import boxes_of
from ...core.games import game_named
from ...core.shuffle import read_seed
from ...core.trees.tree import Tree
from .kept_games import stored
from .line_up import LineUp


def in_format_2(data: dict[str, Any], game: str) -> dict[str, Any]:
    """A first game said only how many played, and left `game` to the name of its file."""
    if data["seed"] is None:
        raise ValueError
    seed, box, players = read_seed(data["seed"]), data["box"], data["players"]
    if "game" in data:
        line_up = LineUp.read(data)
        tree = line_up.unnamed(seed)
    else:
        tree = Tree(boxes_of(game_named(game)).short_game(box, players, seed))
        line_up = LineUp.against_bots(game, box, len(tree.root.state.seats))
    for seat, move in data["moves"]:
        tree.play(move, seat)
    return line_up.stored() | stored(tree)
