"""The game in progress, and each game's last line-up, as files in the data folder."""

from __future__ import annotations

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from ..core.files import check_format, data_folder, decode, read_bytes, write_atomically
from ..core.game import boxes_of
from ..core.games import GAMES, game_named
from ..core.saving import Saver
from ..core.shuffle import read_seed
from ..core.snapshots import check_json_nesting
from ..core.tree import LONGEST_NAME, Tree
from ..text.errors import GameError, InvalidInput
from ..text.language import Text
from ..text.spelling import read_name
from .line_up import BOTS, LineUp, Player

FORMAT = 1
_LARGEST_FILE = 500_000
_DAMAGE = (GameError, ValueError, TypeError, LookupError, AttributeError)


class Match(NamedTuple):
    """The seed deals the game again, so a file holds only the moves."""

    line_up: LineUp
    seed: int
    tree: Tree


class _Newer(InvalidInput):
    pass


def _current_file() -> Path:
    return data_folder() / "games" / "current.json"


def has_game_in_progress() -> bool:
    """Whether an unfinished game is saved. The file is not read."""
    return os.path.isfile(_current_file())  # noqa: PTH113 - Path.is_file can raise


def _dumps(line_up: LineUp, **more: object) -> bytes:
    players = [player._asdict() for player in line_up.players]
    data = {"format": FORMAT, "game": line_up.game, "box": line_up.box, "players": players, **more}
    return json.dumps(data).encode()


def _loads(content: bytes, name: str) -> tuple[LineUp, dict[str, Any]]:
    check_json_nesting(text := decode(content, name, _LARGEST_FILE), name)
    data = json.loads(text)
    try:
        check_format(data, name, FORMAT)
    except InvalidInput as error:
        raise _Newer(error.text) if data["format"] > FORMAT else error from None
    players = tuple(Player(read_name(one["name"], LONGEST_NAME, True), one["bot"]) for one in data["players"])
    _, counts = boxes_of(game_named(data["game"])).named[data["box"]]
    if len(players) not in counts or any(player.bot not in ("", *BOTS) for player in players):
        raise ValueError
    return LineUp(data["game"], data["box"], players), data


def _replayed(content: bytes, name: str) -> Match:
    line_up, data = _loads(content, name)
    if data["seed"] is None:
        raise ValueError
    tree = line_up.deal(seed := read_seed(data["seed"]))
    for seat, move in data["moves"]:
        tree.play(move, seat)
    return Match(line_up, seed, tree)


class PlayStore:
    """There is one game in progress for each data folder. Every window that shows it has a store of its own."""

    def __init__(self) -> None:
        self._file, self.saver = _current_file(), Saver()
        #: Why the saved game could not be opened.
        self.notice: Text | None = None
        #: What this store last read from the game's file, or wrote to it.
        self._known: bytes | None = None
        #: What each file is still to hold. `None` removes it.
        self._unsaved: dict[Path, bytes | None] = {}

    def news(self) -> Match | None:
        """The saved game, unless it is the one that this store knows already."""
        if self._unsaved or not os.path.isfile(self._file):  # noqa: PTH113
            return None
        try:
            content = read_bytes(self._file, _LARGEST_FILE)
        except InvalidInput as error:
            self.notice = error.text
            return None
        if content == self._known:
            return None
        self._known, self.notice = content, None
        try:
            return _replayed(content, self._file.name)
        except _Newer as error:
            self.notice = error.text
        except _DAMAGE:
            kept = self._file
            with suppress(OSError):
                kept = kept.rename(kept.with_suffix(f".{os.urandom(3).hex()}.damaged"))
            self.notice = Text("The saved game was damaged, and cannot go on. It is kept as {file}.", file=kept)
        return None

    def _line_up_file(self, game: str) -> Path:
        return self._file.with_name(f"line-up-{game}.json")

    def last_game(self) -> str:
        """The first game, until one has been played."""
        times = dict.fromkeys(GAMES, 0)
        for game in GAMES:
            with suppress(OSError):
                times[game] = self._line_up_file(game).stat().st_mtime_ns
        return max(times, key=times.__getitem__)

    def last_line_up(self, game: str) -> LineUp | None:
        with suppress(*_DAMAGE):
            file = self._line_up_file(game)
            line_up, _ = _loads(read_bytes(file, _LARGEST_FILE), file.name)
            return line_up if line_up.game == game else None
        return None

    def begin(self, match: Match) -> None:
        self.notice = None
        self._unsaved[self._line_up_file(match.line_up.game)] = _dumps(match.line_up)
        self.keep(match)

    def keep(self, match: Match) -> None:
        """A game that is over is no longer in progress."""
        node = match.tree.current
        moves = [(step.seat, str(step.move)) for step in node.path()[1:]]
        self._known = None if node.state.is_over else _dumps(match.line_up, seed=match.seed, moves=moves)
        self._unsaved[self._file] = self._known
        self.save()

    def save(self) -> None:
        self.saver.attempt(self._write)

    def _write(self) -> None:
        self._file.parent.mkdir(parents=True, exist_ok=True)
        for file, content in list(self._unsaved.items()):
            if content is None:
                file.unlink(missing_ok=True)
            else:
                write_atomically(file, content)
            del self._unsaved[file]
