"""Finding the built-in lessons."""

from __future__ import annotations

import os
from pathlib import Path

from ..core.files import read_path
from ..core.games import GAMES
from ..core.language import Text
from ..core.spelling import pick

COURSE = Path(__file__).parent.parent / "course"


def lessons(game: str | None = None) -> list[str]:
    """The ids of the built-in lessons, such as "beasty/crocodile"."""
    games = GAMES if game is None else [pick(Text("one of the games"), game, GAMES)]
    return [f"{name}/{path.stem}" for name in games for path in sorted((COURSE / name).glob("*.toml"))]


def lesson_file(id_or_path: object) -> Path:
    """A built-in lesson's file, or the user's own."""
    if not isinstance(id_or_path, str) or (id_or_path not in lessons() and _names_a_file(id_or_path)):
        return read_path(id_or_path)
    return COURSE / f"{pick(Text('a lesson or a .toml file'), id_or_path, lessons())}.toml"


def _names_a_file(name: str) -> bool:
    return bool(Path(name).suffix) or os.path.isfile(name)  # noqa: PTH113 - Path.is_file raises on a long name
