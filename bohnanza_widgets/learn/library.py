"""Finding the built-in lessons and puzzles."""

from __future__ import annotations

import os
import tomllib
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from ..core.errors import InvalidInput
from ..core.files import as_saved, read_path
from ..core.games import GAMES, game_named
from ..core.language import Prose, Text
from ..core.spelling import pick, unknown

COURSE = Path(__file__).parent.parent / "course"


@cache
def _read(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text("utf-8"))


def taught(game: str | None = None) -> list[str]:
    """The games that have a course."""
    names = GAMES if game is None else [pick(Text("one of the games"), game, GAMES)]
    return [name for name in names if (COURSE / name).is_dir()]


def path_of(game: str, part: str) -> list[str]:
    """The lessons of one part of a game's course: "tonight" or "further"."""
    return [f"{game}/{name}" for name in _read(COURSE / game / "path.toml")[part]]


def lessons(game: str | None = None) -> list[str]:
    """The ids of the built-in lessons, such as "beasty/crocodile", in the order of the course."""
    return [id for name in taught(game) for part in ("tonight", "further") for id in path_of(name, part)]


def puzzles(game: str | None = None, animal: str | None = None) -> list[str]:
    """The ids of the built-in puzzles, such as "beasty/zebra-1", easiest first. `animal` may be a Bohnanza topic."""
    ids: list[str] = []
    known: list[str] = []
    understood = False
    for name in taught(game):
        tutor = game_named(name).tutor
        known += tutor.topics
        with suppress(InvalidInput):
            for topic in tutor.topics if animal is None else [tutor.topic_named(animal)]:
                understood = True
                files = (COURSE / name / "puzzles").glob(f"{topic}-*.toml")
                ids += [
                    f"{name}/{stem}"
                    for stem in sorted((file.stem for file in files), key=lambda stem: (len(stem), stem))
                ]
    if animal is not None and not understood:
        raise unknown(Text("an animal or a topic"), animal, known)
    return ids


def _file(id: str, kind: str) -> Path:
    game, name = id.split("/")
    return COURSE / game / kind / f"{name}.toml"


def title(id: str, kind: str) -> Text:
    return Prose(_read(_file(id, kind))["title"])


def find(id_or_path: object, kind: str) -> tuple[str | None, Path]:
    """The id and the file of a built-in one of the "lessons" or the "puzzles"; or no id, and the user's own file."""
    ids = lessons() if kind == "lessons" else puzzles()
    if not isinstance(id_or_path, str) or (id_or_path not in ids and _names_a_file(id_or_path)):
        return None, read_path(id_or_path)
    what = Text("a lesson or a .toml file") if kind == "lessons" else Text("a puzzle or a .toml file")
    id = pick(what, id_or_path, ids)
    return id, _file(id, kind)


def _names_a_file(name: str) -> bool:
    path = as_saved(Path(name))
    return bool(path.suffix) or os.path.isfile(path)  # noqa: PTH113 - Path.is_file raises on a long name


def has_example(id: str) -> bool:
    """Whether a lesson can be looked up as a rule: it has a summary, and moves to show."""
    lesson = _read(_file(id, "lessons"))
    return "summary" in lesson and any("play" in step for step in lesson["step"])
