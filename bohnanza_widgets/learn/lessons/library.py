"""Finding the built-in lessons, puzzles and notebooks.

A variant is a lesson as it is taught for another box or number of players. A game's `path.toml` names its variants,
and says what each changes in every position. A lesson's file in `variants/` has the changes to single steps. A
variant's id is the lesson's, an "@" and the variant's name: it asks other questions, so work on it is filed apart.
"""

from __future__ import annotations

import os
import tomllib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from ...core.files import as_saved, read_path
from ...core.games import GAMES, game_named
from ...core.state import State
from ...text.errors import InvalidInput
from ...text.language import Prose, Text
from ...text.spelling import pick, unknown

_PACKAGE = Path(__file__).parents[2]
COURSE = _PACKAGE / "course"
#: The parts of a course: "Play tonight", "Play well" and "Go further".
PARTS = ("tonight", "well", "further")


@cache
def _read(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text("utf-8"))


def taught(game: str | None = None) -> list[str]:
    """The games that have a course."""
    names = GAMES if game is None else [pick(Text("one of the games"), game, GAMES)]
    return [name for name in names if _has_course(name)]


@cache
def _has_course(game: str) -> bool:
    return (COURSE / game).is_dir()


@cache
def _path_file(game: str) -> dict[str, Any]:
    return _read(COURSE / game / "path.toml")


def _variants(game: str) -> dict[str, Any]:
    variants: dict[str, Any] = _path_file(game).get("variants", {})
    return variants


@cache
def _varying(game: str) -> frozenset[str]:
    return frozenset(file.stem for file in (COURSE / game / "variants").glob("*.toml"))


def path_of(game: str, part: str, box: str = "", players: int = 0) -> list[str]:
    """The lessons of one part of a game's course, as they are taught for this set-up."""
    names = _path_file(game)[part]
    for variant, table in _variants(game).items():
        if table["box"] == box and players in table["players"]:
            varying = _varying(game) if part == "tonight" else ()
            held = [name for name in table.get(part, names) if name not in table.get("without", ())]
            names = [f"{name}@{variant}" if name in varying else name for name in held]
    return [f"{game}/{name}" for name in names]


@cache
def variant_lessons() -> tuple[str, ...]:
    """The ids of the lessons that are changed for a set-up, such as "bohnanza/planting@big-box-3"."""
    tables = [(game, table) for game in taught() for table in _variants(game).values()]
    paths = (path_of(game, "tonight", table["box"], table["players"][0]) for game, table in tables)
    return tuple(id for path in paths for id in path if id != original(id))


def original(id: str) -> str:
    """The lesson that a variant is made from."""
    return id.partition("@")[0]


def same_lessons(id: str) -> tuple[str, ...]:
    """A lesson, and its forms for other set-ups in which no step has other changes."""
    return _forms().get(id, (id,))


@cache
def _forms() -> dict[str, tuple[str, ...]]:
    groups: dict[object, list[str]] = {}
    for id in dict.fromkeys([*map(original, variant_lessons()), *variant_lessons()]):
        changes = _read(_file(id, "variants"))["step"]
        made = tuple(id.partition("@")[2] in change["for"] for change in changes)
        groups.setdefault((original(id), made), []).append(id)
    return {id: tuple(group) for group in groups.values() for id in group}


def is_early(id: str) -> bool:
    """Whether a learner in this lesson may not know every card yet."""
    game, _, name = id.partition("/")
    return game in taught() and name in _path_file(game).get("early", ())


def is_lesson(id: str) -> bool:
    return id in _lesson_ids()


@cache
def _lesson_ids() -> frozenset[str]:
    return frozenset((*lessons(), *variant_lessons()))


def varied(id: str | None, lesson: dict[str, Any]) -> dict[str, Any]:
    """A lesson's file, changed as its id asks. A summary tells the original's rules, so a variant has none."""
    if id is None or id == original(id):
        return lesson
    game, variant = id.partition("/")[0], id.partition("@")[2]
    position, changes = _variants(game)[variant]["position"], _read(_file(id, "variants"))["step"]
    return lesson | {"summary": "", "step": _varied_steps(lesson["step"], variant, position, changes)}


def lessons(game: str | None = None) -> list[str]:
    """The ids of the built-in lessons, such as "beasty/crocodile", in the order of the course."""
    return [id for name in taught(game) for part in PARTS for id in path_of(name, part)]


def puzzles(game: str | None = None, animal: str | None = None) -> list[str]:
    """The ids of the built-in puzzles, such as "beasty/zebra-1", easiest first. `animal` may be a Bohnanza topic."""
    ids: list[str] = []
    known: list[str] = []
    understood = False
    for name in taught(game):
        teaching = game_named(name).teaching
        known += teaching.ladders
        with suppress(InvalidInput):
            for ladder in ladders(name) if animal is None else [teaching.ladder_named(animal)]:
                understood = True
                ids += _puzzles_on(name, ladder)
    if animal is not None and not understood:
        raise unknown(Text("an animal or a topic"), animal, known)
    return ids


def first_ladders(game: str) -> list[str]:
    """Those that the course puts before the others."""
    return list(_path_file(game).get("first_ladders", ()))


def ladders(game: str) -> dict[str, Text]:
    """The names of a game's ladders of puzzles, by their ids, in the order of the course."""
    names = game_named(game).teaching.ladders
    return {ladder: names[ladder] for ladder in (*first_ladders(game), *names) if _puzzles_on(game, ladder)}


def ladder_of(puzzle: str) -> str:
    return puzzle.partition("/")[2].rpartition("-")[0]


def meeting(puzzle: str) -> tuple[str | None, str | None]:
    """The `meeting` and the `idea` in a puzzle's file, with no work on its position."""
    keys = _read(_file(puzzle, "puzzles"))
    return keys.get("meeting"), keys.get("idea")


@cache
def _puzzles_on(game: str, topic: str) -> tuple[str, ...]:
    """A ladder: the puzzles that its file in `ladders/` lists, in that order, and then the rest by their numbers."""
    ladder = COURSE / game / "ladders" / f"{topic}.toml"
    listed = _read(ladder)["puzzles"] if ladder.is_file() else []
    stems = (file.stem for file in (COURSE / game / "puzzles").glob(f"{topic}-*.toml"))
    numbered = sorted(stems, key=lambda stem: (len(stem), stem))
    return tuple(f"{game}/{stem}" for stem in dict.fromkeys([*listed, *numbered]))


def _file(id: str, kind: str) -> Path:
    game, name = original(id).split("/")
    return COURSE / game / kind / f"{name}.toml"


@lru_cache(maxsize=1024)
def title(id: str, kind: str) -> Text:
    return Prose(_read(_file(id, kind))["title"])


@cache
def _front(game: str) -> dict[str, Any]:
    return _read(COURSE / game / "front.toml")


def picture(id: str) -> str:
    """The name of the art that stands for a lesson or a topic on the map. The user's own files have none."""
    game, _, name = original(id).partition("/")
    return str(_front(game)["pictures"].get(name, name.rstrip("-0123456789"))) if game in taught() else ""


def taster(game: str) -> State:
    """A position that invites a first move."""
    return game_named(game).read_position(_front(game)["taster"])


def find(id_or_path: object, kind: str) -> tuple[str | None, Path]:
    """The id and the file of a built-in one of the "lessons" or the "puzzles"; or no id, and the user's own file."""
    if not isinstance(id_or_path, str) or (id_or_path not in _ids(id_or_path, kind) and _names_a_file(id_or_path)):
        return None, read_path(id_or_path)
    id = built_in(id_or_path, kind)
    return id, _file(id, kind)


def _ids(name: str, kind: str) -> list[str]:
    return puzzles() if kind == "puzzles" else [*lessons(), *(variant_lessons() if "@" in name else ())]


def built_in(name: str, kind: str) -> str:
    """The id that a name stands for. It looks at none of the user's files."""
    what = Text("a lesson or a .toml file") if kind == "lessons" else Text("a puzzle or a .toml file")
    return pick(what, name, _ids(name, kind))


def _names_a_file(name: str) -> bool:
    path = as_saved(Path(name))
    return bool(path.suffix) or os.path.isfile(path)  # noqa: PTH113 - Path.is_file raises on a long name


@lru_cache(maxsize=256)
def has_example(id: str) -> bool:
    """Whether a lesson can be looked up as a rule: it has a summary, and moves to show."""
    lesson = _read(_file(id, "lessons"))
    return "summary" in lesson and any("play" in step for step in lesson["step"])


def _merged(old: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """Tables are merged key by key, `false` takes a key out, and any other value replaces the old one."""
    new = dict(old)
    for key, change in changes.items():
        if change is False:
            new.pop(key, None)
        else:
            new[key] = _merged(new.get(key, {}), change) if isinstance(change, dict) else change
    return new


def _varied_steps(
    steps: Sequence[Mapping[str, Any]], name: str, position: Mapping[str, Any], changes: Sequence[Mapping[str, Any]]
) -> list[dict[str, Any]]:
    """A change has the `numbers` of its steps, and the variants that it is `for`. With `skip`, it drops them."""
    varied = []
    for number, original in enumerate(steps, 1):
        step = _merged(original, {"position": position} if "position" in original else {})
        for change in changes:
            if number in change["numbers"] and name in change["for"]:
                step = _merged(step, {**change, "numbers": False, "for": False})
        if not step.get("skip"):
            varied.append(step)
    return varied


def shipped_notebooks() -> list[Path]:
    """A wheel has them inside the package, and a checkout beside it."""
    inside = _PACKAGE / "notebooks"
    return sorted((inside if inside.is_dir() else _PACKAGE.parent / "notebooks").glob("*.ipynb"))
