"""A learner's coached first game, kept in the data folder while it is under way."""

from __future__ import annotations

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..core.files import check_format, data_folder, decode, read_bytes, write_atomically
from ..core.game import boxes_of
from ..core.games import GAMES, game_named
from ..core.shuffle import read_seed
from ..core.tree import Tree
from ..text.errors import GameError
from .kept_games import short_id
from .progress import Progress

FORMAT, _LARGEST_FILE = 1, 500_000
_DAMAGE = (GameError, ValueError, TypeError, LookupError, AttributeError, RecursionError)


class ShortGame(NamedTuple):
    box: str
    players: int
    seed: int
    tree: Tree


def deal(game: str, box: str, players: int, seed: int | None = None) -> ShortGame:
    rules, seed = game_named(game), read_seed(seed)
    return ShortGame(box, players, seed, Tree(rules.layout.as_dealt(boxes_of(rules).short_game(box, players, seed))))


def _path(game: str, identity: str) -> Path:
    return data_folder() / "games" / f"first-{game}-{short_id(identity)}.json"


def adopt_first_games(progress: Progress) -> None:
    """The guest's games become this learner's, unless they have begun their own."""
    for game in GAMES:
        with suppress(OSError):
            if not (own := _path(game, progress.identity)).exists():
                _path(game, "").rename(own)


class FirstGameFile:
    """The game is short and can be dealt again, so a file that fails is not worth a warning."""

    def __init__(self, game: str) -> None:
        self._game = game
        #: Where the game was last read or written.
        self._kept: Path | None = None

    def _file_of(self, progress: Progress) -> Path:
        """A guest may have taken a name in another widget."""
        progress.refresh()
        return _path(self._game, progress.identity)

    def read(self, progress: Progress) -> ShortGame | None:
        with suppress(*_DAMAGE):
            path = self._file_of(progress)
            data = json.loads(decode(read_bytes(path, _LARGEST_FILE), path.name, _LARGEST_FILE))
            check_format(data, path.name, FORMAT)
            if data["seed"] is None:
                return None
            short = deal(self._game, data["box"], data["players"], data["seed"])
            for seat, move in data["moves"]:
                short.tree.play(move, seat)
            self._kept = path
            return short
        return None

    def keep(self, progress: Progress, short: ShortGame) -> None:
        """A game that is over, or is back at its start, is not kept."""
        node = short.tree.current
        if node.state.is_over or not node.parent:
            self.drop(progress)
            return
        moves = [(step.seat, str(step.move)) for step in node.path()[1:]]
        data = {"format": FORMAT, "box": short.box, "players": short.players, "seed": short.seed, "moves": moves}
        with suppress(OSError, GameError):
            path = self._file_of(progress)
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, json.dumps(data).encode())
            if self._kept and self._kept != path:
                self._kept.unlink(missing_ok=True)
            self._kept = path

    def drop(self, progress: Progress) -> None:
        if self._kept:
            with suppress(OSError, GameError):
                for path in (self._kept, self._file_of(progress)):
                    path.unlink(missing_ok=True)
        self._kept = None
