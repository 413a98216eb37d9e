"""How a game is stored: its first position and its moves. A learner's finished ones go in their progress."""

from __future__ import annotations

import json
from hashlib import sha256

from ...core.games import game_named
from ...core.trees.tree import Tree
from ...text.errors import InvalidInput
from ...text.language import Text
from ..progress.learner import Progress
from ..progress.training import KeptGame, Training

#: In bytes. With this, a full profile stays below the largest file that is read.
_LONGEST = 25_000


def short_id(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:12]


def stored(tree: Tree) -> dict[str, str]:
    """The line to the current node, as a `KeptGame` holds it."""
    return {
        "position": json.dumps(tree.root.state.arguments(), separators=(",", ":")),
        "moves": "\n".join(f"{node.seat}\t{node.move}" for node in tree.current.path()[1:]),
    }


def played_again(tree: Tree, moves: str) -> Tree:
    for line in filter(None, moves.split("\n")):
        seat, _, move = line.rpartition("\t")
        tree.play(move, seat)
    return tree


def keep_game(progress: Progress, tree: Tree, seat: str) -> None:
    """A game from the same deal takes the earlier one's place. A file cannot hold invented cards."""
    start, nodes = tree.root.state, tree.current.path()[1:]
    if start.rules.inventions or tree.root.unknown or not all(node.move for node in nodes):
        return
    game = stored(tree)
    kept = KeptGame(
        id=short_id(game["position"]),
        time=progress.clock(),
        seat=str(seat),
        won=seat in tree.current.state.winners(),
        position=game["position"],
        moves=game["moves"],
    )

    def add(training: Training) -> None:
        # The oldest games make way, so this one is dated after the others even if the clock was set back.
        time = max([kept.time, *(other.time + 0.001 for other in training.games)])
        training.keep_games([kept.model_copy(update={"time": time})])

    if len(kept.model_dump_json().encode()) <= _LONGEST:
        progress.train(start.game, add)


def replayed(game: str, kept: KeptGame) -> Tree:
    try:
        return played_again(Tree(game_named(game).read_position(json.loads(kept.position))), kept.moves)
    except (ValueError, RecursionError):
        raise InvalidInput(Text("What was saved here is damaged, and cannot be opened.")) from None
