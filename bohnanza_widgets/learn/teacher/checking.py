"""Every problem in a teacher's files, found by the readers that open them and by the engine."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from ...core import study
from ...core.files import as_saved, check_format, decode, read_bytes, read_path
from ...core.problems import Problems
from ...text.errors import InvalidInput, TooLarge
from ...text.language import Text, sentences
from ..lessons import library, proofs, schema
from ..lessons.reading import at_step, read_lesson, read_puzzle
from ..lessons.steps import Step
from ..lessons.toml import parse_toml
from .assignment import AssignmentFile, PracticeFile, practice_item

#: The keys that tell the kinds of TOML file apart.
_SIGNS = {
    "lessons": ("step", "summary"),
    "puzzles": ("position", "goal", "hints", "teaches"),
    "assignment": ("lessons", "puzzles", "practice"),
}
_SOUND = {
    "lessons": Text("a sound lesson"),
    "puzzles": Text("a sound puzzle"),
    "assignment": Text("a sound assignment"),
    "study": Text("a sound study"),
}
_FACE_DOWN = sentences(
    [Text("The answer depends on cards that are face down."), Text("Put those cards in a hand, or use fewer moves.")]
)


class FileCheck(NamedTuple):
    name: str
    #: `None` if it cannot be told.
    kind: str | None
    problems: list[Text]

    @property
    def lines(self) -> list[Text]:
        return self.problems or [Text("{where}: {problem}", where=self.name, problem=_SOUND[self.kind or ""])]


def check_files(paths: Iterable[object]) -> Iterator[FileCheck]:
    """A verdict on each file and on those that it lists, once each."""
    checker, told = _Checker(), 0
    for path in paths:
        checker.check(read_path(path))
        verdicts = list(checker.verdicts.values())
        yield from verdicts[told:]
        told = len(verdicts)


class _Checker:
    def __init__(self) -> None:
        self.verdicts: dict[str, FileCheck] = {}

    def check(self, given: Path) -> FileCheck:
        path = as_saved(given)
        if (key := os.path.realpath(path)) not in self.verdicts:
            problems = Problems(patient=True)
            self.verdicts[key] = FileCheck(str(path), None, problems.found)
            try:
                with problems.noting():
                    self._read(key, path, problems)
            except TooLarge as enough:
                problems.found.append(Text("{where}: {problem}", where=str(path), problem=enough.text))
        return self.verdicts[key]

    def _read(self, key: str, path: Path, problems: Problems) -> None:
        name, content = str(path), read_bytes(path, study.LARGEST_FILE)
        if path.suffix.lower() == ".ipynb":
            raise InvalidInput(
                Text(
                    "{file} is a notebook, and check never runs code. Open it and choose Run All Cells: each question "
                    'checks itself as it is made. Or call .save("name.toml") on one, and check that file.',
                    file=name,
                )
            )
        text = decode(content, name, study.LARGEST_FILE)
        if text.lstrip().startswith("{") or f'"{study.KIND}"' in text[:2000] or study.is_record(text):
            self.verdicts[key] = FileCheck(name, "study", problems.found)
            study.read(content, name, study.LARGEST_FILE, problems)
            return
        data = _versioned(parse_toml(decode(content, name, schema.LARGEST_FILE), name), name, problems)
        kind = _kind(data, name)
        self.verdicts[key] = FileCheck(name, kind, problems.found)
        if kind == "lessons":
            check_lesson(data, name, problems)
        elif kind == "puzzles":
            check_puzzle(data, problems.at(name))
        else:
            self._assignment(data, path.parent, problems.at(name))

    def _assignment(self, data: Mapping[str, Any], folder: Path, problems: Problems) -> None:
        listed, faulty = schema.salvage(AssignmentFile, data, problems)
        if not (listed.lessons or listed.puzzles or listed.practice or faulty - {"title"}):
            problems.add(Text("The assignment lists no lesson, puzzle or practice."))
        for kind, names in (("lessons", listed.lessons), ("puzzles", listed.puzzles)):
            for name in names:
                with problems.at(kind).noting():
                    self._listed(kind, name, folder)
        for number, given in enumerate(listed.practice, 1):
            here = problems.at(Text("practice {number}", number=number))
            entry, faulty = schema.salvage(PracticeFile, given, here)
            if "game" not in faulty:
                _practice(entry, here)

    def _listed(self, kind: str, name: str, folder: Path) -> None:
        if library.find(name, kind)[0]:
            return
        path = as_saved(folder / name.replace("\\", "/"))
        if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on a long name
            said = [Text("There is no file {file}. Put it beside the assignment.", file=name)]
            if guess := schema.meant(name, [file.name for file in folder.glob("*.toml*")]):
                said.append(Text("Did you mean {guess}?", guess=f'"{guess}"'))
            raise InvalidInput(sentences(said))
        if self.check(path).kind not in (kind, None):
            raise InvalidInput(Text('{file} is another kind of file. Take it out of "{key}".', file=name, key=kind))


def _versioned(data: dict[str, Any], name: str, problems: Problems) -> dict[str, Any]:
    """Nothing can be said about a newer format. Any other fault in the version leaves the rest to be checked."""
    if type(version := data.get("format")) is int and version > schema.FORMAT:
        check_format(data, name, schema.FORMAT)
    if version is not None:
        with problems.noting():
            check_format(data, name, schema.FORMAT)
        return data | {"format": schema.FORMAT}
    return data


def _kind(data: Mapping[str, Any], name: str) -> str:
    signs = [sign for keys in _SIGNS.values() for sign in keys]
    meant = {schema.meant(key, [*signs, "format", "game", "title", "text"]) for key in data}
    kind = "lessons" if "step" in data else max(_SIGNS, key=lambda kind: len(meant.intersection(_SIGNS[kind])))
    if meant.isdisjoint(signs):
        raise InvalidInput(
            Text(
                "{file} is not a lesson, a puzzle or an assignment. It needs a [[step]], a goal, or a list of lessons.",
                file=name,
            )
        )
    return kind


def _practice(entry: PracticeFile, problems: Problems) -> None:
    """The game, then each setting alone, and then all of them together."""
    earlier = len(problems.found)
    with problems.at("game").noting():
        practice_item(PracticeFile(game=entry.game))
    for key in ("animal", "rule", "idea", "level") if len(problems.found) == earlier else ():
        if key in entry.model_fields_set:
            with problems.at(key).noting():
                practice_item(PracticeFile(game=entry.game, **{key: getattr(entry, key)}))
    if len(problems.found) == earlier:
        with problems.noting():
            practice_item(entry)


def check_lesson(data: Mapping[str, Any], name: str, problems: Problems) -> None:
    lesson, steps = read_lesson(data, name, problems)
    redealt = [_redealt(data, lesson.step, seed) for seed in (1, 2, 3) if any(step.quiz for step in steps.values())]
    for number, step in steps.items():
        here = at_step(problems, name, number)
        with here.at("goal").noting():
            if step.challenge and proofs.needs_luck(step.challenge):
                raise InvalidInput(_FACE_DOWN)
        if step.quiz and step.quiz.form.flaw:
            here.at("about").add(step.quiz.form.flaw)
        if any(_answers_differ(step, other.get(number)) for other in redealt):
            here.at("ask").add(_FACE_DOWN)


def _redealt(data: Mapping[str, Any], entries: list[dict[str, Any]], seed: int) -> dict[int, Step]:
    """The lesson with another deal of the cards that it does not name."""
    steps = [
        entry | {"position": {"seed": seed} | entry["position"]} if isinstance(entry.get("position"), dict) else entry
        for entry in entries
    ]
    return read_lesson({**data, "step": steps}, "", Problems(patient=True))[1]


def _answers_differ(step: Step, other: Step | None) -> bool:
    """Whether the same hands lead to another answer."""
    if not (step.quiz and other and other.quiz):
        return False
    alike = all(step.start.hand(seat) == other.start.hand(seat) for seat in step.start.seats)
    return alike and not step.quiz.is_right(other.quiz.form.answer)


def check_puzzle(data: Mapping[str, Any], problems: Problems) -> None:
    _, step, rule = read_puzzle(data, problems)
    if not (step and (challenge := step.challenge)):
        return
    with problems.at("goal").noting():
        if set(challenge.good_moves(step.start, challenge.moves)) == set(challenge.candidates(step.start)):
            raise InvalidInput(Text("Any move meets this goal. Ask for more, or add a card that would fail."))
        if proofs.needs_luck(challenge):
            raise InvalidInput(_FACE_DOWN)
        if rule and not proofs.hinges_on(challenge, rule):
            same = Text("The answer is the same without the rule {rule}.", rule=rule)
            problems.at("teaches").add(sentences([same, Text("Name another rule, or delete this line.")]))
