"""Keeping a learner's finished games, and replaying them."""

from __future__ import annotations

import json
from hashlib import sha256

from ..core.games import game_named
from ..core.tree import Tree
from ..text.errors import InvalidInput
from ..text.language import Text
from .progress import Progress
from .training import KeptGame

#: In bytes. With this, a full record stays below the largest file that is read.
_LONGEST = 25_000


def short_id(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:12]


def keep_game(progress: Progress, tree: Tree, seat: str) -> None:
    """A game from the same deal takes the earlier one's place. A file cannot hold invented cards."""
    start, nodes = tree.root.state, tree.current.path()[1:]
    if start.rules.inventions or tree.root.unknown or not all(node.move for node in nodes):
        return
    position = json.dumps(start.arguments(), separators=(",", ":"))
    kept = KeptGame(
        id=short_id(position),
        time=progress.clock(),
        seat=str(seat),
        won=seat in tree.current.state.winners(),
        position=position,
        moves="\n".join(f"{node.seat}\t{node.move}" for node in nodes),
    )
    if len(kept.model_dump_json().encode()) <= _LONGEST:
        progress.train(start.game, lambda training: training.keep_games([kept]))


def replayed(game: str, kept: KeptGame) -> Tree:
    try:
        tree = Tree(game_named(game).read_position(json.loads(kept.position)))
        for line in kept.moves.split("\n"):
            seat, _, move = line.rpartition("\t")
            tree.play(move, seat)
    except (ValueError, RecursionError):
        raise InvalidInput(Text("What was saved here is damaged, and cannot be opened.")) from None
    return tree
