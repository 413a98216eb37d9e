"""An assignment: the lessons, puzzles and practice that a teacher has set."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import Field

from ..core.files import read_path
from ..text.errors import InvalidInput, located
from ..text.language import Prose, Text
from . import library
from .plan import LessonPlan
from .practice import Practising, practising
from .reading import load_lesson, load_puzzle, read_toml
from .schema import FORMAT, Strict, validate


class AssignmentFile(Strict):
    format: int
    title: str
    lessons: list[str] = Field([], max_length=100)
    puzzles: list[str] = Field([], max_length=200)
    practice: list[dict[str, object]] = Field([], max_length=20)


class PracticeFile(Strict):
    game: str
    animal: str | None = None
    rule: str | None = None
    level: int = 1
    count: int = Field(default=5, ge=1, le=50)


@dataclass(frozen=True)
class Item:
    """It has either a plan, or the settings of its practice."""

    #: A built-in id, "file:" and a file's name, or "practice:" and its settings. Progress and journals use it.
    key: str
    title: Text
    plan: LessonPlan | None = None
    practice: Practising | None = None
    #: How many exercises the practice asks for.
    count: int = 0

    @property
    def game(self) -> str:
        return self.plan.steps[0].start.game if self.plan else self.practice.game if self.practice else ""


@dataclass(frozen=True)
class Assignment:
    title: Text
    items: tuple[Item, ...]


def load_assignment(path: object) -> Assignment:
    file = read_path(path)
    data = read_toml(file)
    with located(file.name):
        listed = validate(AssignmentFile, data)
        items = {item.key: item for item in _items(listed, file.parent)}
        if not items:
            raise InvalidInput(Text("The assignment lists no lesson, puzzle or practice."))
    return Assignment(Prose(listed.title), tuple(items.values()))


def _items(listed: AssignmentFile, folder: Path) -> Iterator[Item]:
    for kind, names in (("lessons", listed.lessons), ("puzzles", listed.puzzles)):
        for name in dict.fromkeys(names):
            with located(kind):
                yield named_item(kind, name, folder)
    for number, entry in enumerate(listed.practice, 1):
        with located(Text("practice {number}", number=number)):
            yield practice_item(validate(PracticeFile, entry))


def named_item(kind: str, name: str, folder: Path) -> Item:
    """One of the "lessons" or the "puzzles": a built-in id, or a file beside the assignment."""
    id, _ = library.find(name, kind)
    plan = (load_lesson if kind == "lessons" else load_puzzle)(id or folder / name.replace("\\", "/"))
    key = id or f"file:{name}"
    return Item(key, plan.title, replace(plan, id=key))


def practice_item(entry: PracticeFile) -> Item:
    settings = practising(entry.game, entry.animal, entry.rule, entry.level, 0)
    key = f"practice:{settings.game}:{settings.topic or ''}:{settings.rule or ''}:{settings.level}"
    title = Text("Practice: {about}, {count} exercises", about=settings.about, count=entry.count)
    settings.check()
    return Item(key, title, practice=settings, count=entry.count)


def as_toml(title: str, ids: list[str], practice: list[PracticeFile]) -> str:
    import tomli_w

    lessons, puzzles = ([id for id in built_in if id in ids] for built_in in (library.lessons(), library.puzzles()))
    tables = [entry.model_dump(exclude_none=True) for entry in practice]
    data = {"format": FORMAT, "title": title, "lessons": lessons, "puzzles": puzzles, "practice": tables}
    return tomli_w.dumps({key: value for key, value in data.items() if value})
