"""An assignment: the lessons, puzzles and practice that a teacher has set."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path, PureWindowsPath
from unicodedata import normalize

from pydantic import Field

from ...core.files import read_path
from ...text.errors import InvalidInput, located
from ...text.language import Plural, Prose, Text
from ..lessons import library
from ..lessons.plan import LessonPlan
from ..lessons.reading import file_content, lesson_from, load_lesson, load_puzzle, puzzle_from, toml_from
from ..lessons.schema import FORMAT, Strict, validate
from ..progress.journal import LONGEST_ID
from ..progress.learner import Progress
from ..puzzles.practice import Practising, practising


class AssignmentFile(Strict):
    format: int
    title: str
    id: str = Field("", max_length=LONGEST_ID)
    lessons: list[str] = Field([], max_length=100)
    puzzles: list[str] = Field([], max_length=200)
    practice: list[dict[str, object]] = Field([], max_length=20)


class PracticeFile(Strict):
    game: str
    animal: str | None = None
    rule: str | None = None
    idea: str | None = None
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

    def solved(self, progress: Progress) -> int:
        """How many exercises of the practice. Earlier releases forgot that once it was finished."""
        return progress.headway.places.get(self.key, self.count if progress.stars_in(self.key) else 0)

    def stars(self, progress: Progress) -> int:
        """Practice goes by its exercises, since the teacher may change how many it asks for."""
        return 3 * (self.solved(progress) >= self.count) if self.practice else progress.stars_in(self.key)


@dataclass(frozen=True)
class Assignment:
    #: Its progress and its answers are filed under this: the file's `id`, or else its title.
    id: str
    title: Text
    items: tuple[Item, ...]
    #: The file that it was read from, and the teacher's own files, by the names that it lists them under.
    content: bytes
    files: Mapping[str, bytes]


def load_assignment(path: object) -> Assignment:
    file = read_path(path)
    return assignment_from(file_content(file), file.name, lambda name: file_content(listed_path(file, name)))


def listed_path(assignment: Path, name: str) -> Path:
    return read_path(assignment.parent / name.replace("\\", "/"))


def assignment_from(content: bytes, name: str, fetch: Callable[[str], bytes]) -> Assignment:
    """`fetch` gives a file that the assignment lists. No other file of the teacher's is read."""
    data, files = toml_from(content, name), dict[str, bytes]()
    with located(name):
        listed = validate(AssignmentFile, data)
        items = {item.key: item for item in _items(listed, lambda own: files.setdefault(own, fetch(own)))}
        if not items:
            raise InvalidInput(Text("The assignment lists no lesson, puzzle or practice."))
    return Assignment(identity(listed.id or listed.title), Prose(listed.title), tuple(items.values()), content, files)


def identity(title: str) -> str:
    return " ".join(normalize("NFC", title).split())[:LONGEST_ID] or "-"


def _items(listed: AssignmentFile, fetch: Callable[[str], bytes]) -> Iterator[Item]:
    for kind, names in (("lessons", listed.lessons), ("puzzles", listed.puzzles)):
        for name in dict.fromkeys(names):
            with located(kind):
                yield named_item(kind, name, fetch)
    seen = Counter[str]()
    for number, entry in enumerate(listed.practice, 1):
        with located(Text("practice {number}", number=number)):
            item = practice_item(validate(PracticeFile, entry))
        seen[item.key] += 1
        yield item if seen[item.key] == 1 else replace(item, key=f"{item.key}:{seen[item.key]}")


def named_item(kind: str, name: str, fetch: Callable[[str], bytes]) -> Item:
    """One of the "lessons" or the "puzzles": a built-in id, or a file."""
    short = PureWindowsPath(name).name
    if id := None if PureWindowsPath(name).suffix else _built_in(kind, name, fetch):
        plan = (load_lesson if kind == "lessons" else load_puzzle)(id)
    else:
        plan = (lesson_from if kind == "lessons" else puzzle_from)(toml_from(fetch(name), short), short)
    key = id or f"file:{name}"
    return Item(key, plan.title, replace(plan, id=key))


def _built_in(kind: str, name: str, fetch: Callable[[str], bytes]) -> str | None:
    """A file manager hides endings, so a name without one may still be a file."""
    try:
        return library.built_in(name, kind)
    except InvalidInput:
        with suppress(InvalidInput):
            fetch(name)
            return None
        raise


def practice_item(entry: PracticeFile) -> Item:
    settings = practising(entry.game, entry.animal, entry.rule, entry.level, 0, entry.idea)
    key = f"practice:{settings.game}:{settings.topic or ''}:{settings.idea or settings.rule or ''}:{settings.level}"
    title = Plural(
        "Practice: {about}, {n} exercise", "Practice: {about}, {n} exercises", entry.count, about=settings.about
    )
    settings.check()
    return Item(key, title, practice=settings, count=entry.count)


def as_toml(title: str, ids: list[str], practice: list[PracticeFile], own: Mapping[str, Sequence[str]] = {}) -> str:
    """`own` names the teacher's files, under "lessons" and "puzzles"."""
    import tomli_w

    lessons = [*(id for id in library.lessons() if id in ids), *own.get("lessons", ())]
    puzzles = [*(id for id in library.puzzles() if id in ids), *own.get("puzzles", ())]
    tables = [entry.model_dump(exclude_none=True) for entry in practice]
    data = {"format": FORMAT, "title": title, "lessons": lessons, "puzzles": puzzles, "practice": tables}
    return tomli_w.dumps({key: value for key, value in data.items() if value})
