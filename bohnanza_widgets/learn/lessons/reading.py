"""Reading lessons and puzzles from their files, and checking them against the engine."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import MISSING, fields
from inspect import signature
from pathlib import Path
from typing import Any

from ...core.files import as_saved, check_format, decode, read_bytes
from ...core.game import Game
from ...core.games import game_named, teaching_of
from ...core.problems import Problems
from ...core.scene import Scene
from ...core.state import State
from ...text.errors import GameError, InvalidInput, located
from ...text.language import Prose, Text, sentences
from ...text.spelling import fold, pick
from ..diagnosis.quiz import Moves, Quiz, read_moves
from . import schema
from .challenge import Challenge, read_goal
from .ideas import idea_named
from .library import find, varied
from .plan import MEETINGS, LessonPlan
from .steps import KINDS, Step
from .toml import parse_toml

_SHARED = ("kind", "text", "position", "highlight", "arrows", "ending", "idea")
_PUZZLE_STEP = {"text", "position", "highlight", "arrows", "goal", "moves", "hints", "after", "idea"}
_MOST_MISSPELT = 20


def read_toml(path: Path) -> dict[str, Any]:
    return toml_from(file_content(path), path.name)


def file_content(path: Path) -> bytes:
    return read_bytes(as_saved(path), schema.LARGEST_FILE)


def toml_from(content: bytes, name: str) -> dict[str, Any]:
    data = parse_toml(decode(content, name, schema.LARGEST_FILE), name)
    check_format(data, name, schema.FORMAT)
    return data


def load_lesson(id_or_path: object) -> LessonPlan:
    id, path = find(id_or_path, "lessons")
    return lesson_from(varied(id, read_toml(path)), path.name, id)


def lesson_from(data: Mapping[str, Any], name: str, id: str | None = None) -> LessonPlan:
    """From the keys of a file."""
    with located(name):
        if "goal" in data and "step" not in data:
            raise InvalidInput(Text("This is a puzzle. Open it with Puzzle."))
    lesson, steps = read_lesson(data, name, Problems())
    return LessonPlan(Prose(lesson.title), tuple(steps.values()), id, Prose(lesson.summary), source=data)


def load_puzzle(id_or_path: object) -> LessonPlan:
    id, path = find(id_or_path, "puzzles")
    return puzzle_from(read_toml(path), path.name, id)


def puzzle_from(data: Mapping[str, Any], name: str, id: str | None = None) -> LessonPlan:
    with located(name):
        if "step" in data:
            raise InvalidInput(Text("This is a lesson. Open it with Lesson."))
    puzzle, step, rule = read_puzzle(data, Problems().at(name))
    assert step
    return LessonPlan(
        Prose(puzzle.title),
        (step,),
        id,
        teaches=rule,
        level=puzzle.level,
        source={**data, "position": step.start.arguments()} if step.start.hidden else data,
        meeting=puzzle.meeting,
    )


def at_step(problems: Problems, name: str, number: int) -> Problems:
    return problems.at(Text("{file}, step {number}", file=name, number=number))


def read_lesson(data: Mapping[str, Any], name: str, problems: Problems) -> tuple[schema.LessonFile, dict[int, Step]]:
    """The file, and those of its steps that could be read, by their numbers."""
    lesson, faulty = schema.salvage(schema.LessonFile, data, problems.at(name))
    reader, steps = StepReader(_read_game(lesson, faulty, problems.at(name))), {}
    for number, given in enumerate([] if "step" in faulty else lesson.step, 1):
        here = at_step(problems, name, number)
        if step := reader.read(*schema.salvage(schema.StepFile, given, here), here):
            steps[number] = step
    return lesson, steps


def read_puzzle(data: Mapping[str, Any], problems: Problems) -> tuple[schema.PuzzleFile, Step | None, str | None]:
    """The file, its step, and the rule that it teaches."""
    puzzle, faulty = schema.salvage(schema.PuzzleFile, data, problems)
    game, rule = _read_game(puzzle, faulty, problems), None
    shared = {key: getattr(puzzle, key) for key in _PUZZLE_STEP - faulty}
    if game and puzzle.hidden and "position" in shared:
        if "hidden" in signature(game.position).parameters:
            shared["position"] = puzzle.position | {"hidden": puzzle.hidden}
        else:
            problems.at("hidden").add(Text("This game's puzzles cannot hide a hand."))
    entry = schema.StepFile.model_construct(kind="move", ending="win" in shared.get("goal", ()), **shared)
    step = StepReader(game).read(entry, faulty & schema.StepFile.model_fields.keys(), problems)
    if game and puzzle.teaches:
        with problems.at("teaches").noting():
            rules = (step.start if step else game.new_game(seed=0)).rules
            rule = pick(Text("a rule that can be switched off"), puzzle.teaches, rules.switches)
    with problems.at("meeting").noting():
        puzzle.meeting = pick(Text("a way to meet an idea"), puzzle.meeting, MEETINGS)
    return puzzle, step, rule


def _read_game(file: schema.LessonFile | schema.PuzzleFile, faulty: set[str], problems: Problems) -> Game | None:
    with problems.at("game").noting():
        return None if "game" in faulty else game_named(file.game)
    return None


def read_step(game: Game, entry: schema.StepFile, previous: State | None) -> tuple[Step, State]:
    """A step, and the position that it leaves for the next one."""
    reader = StepReader(game, previous)
    step = reader.read(entry, set(), Problems())
    assert step
    assert reader.state
    return step, reader.state


class StepReader:
    """Follows the position from step to step. After a fault it is lost, and judges no move until a new position."""

    def __init__(self, game: Game | None, state: State | None = None) -> None:
        self.game, self.state, self._first = game, state, state is None

    def read(self, entry: schema.StepFile, faulty: set[str], problems: Problems) -> Step | None:
        kind = _read_kind(entry, faulty, problems)
        if not (game := self.game):
            return None
        start = self.state = self._start(game, entry, kind, faulty, problems.at("position"))
        if kind is None or faulty & {"play", "goal", "moves"}:
            self.state = start if entry.play or (entry.goal and "moves" not in faulty) else None
        play = self._play(entry, problems.at("play"))
        challenge = self._challenge(game, entry, problems.at("goal"))
        quiz = teaches = None
        if entry.teaches:
            with problems.at("teaches").noting():
                teaches = pick(
                    Text("a rule of this game"),
                    entry.teaches,
                    (teaching_of(start) if start else game.teaching).rule_names,
                )
        if "ask" in entry.model_fields_set:
            with problems.at("ask").noting():
                pick(Text("a question in this game"), entry.ask, game.teaching.questions)
                if start and self.state and kind and "about" not in faulty:
                    quiz = Quiz(start, play, entry.ask, entry.about, teaches)
        highlight = set[str]()
        for mark in entry.highlight:
            with problems.at("highlight").noting():
                highlight |= game.pointing.marks([mark], start or game.new_game(seed=0))
        arrows: tuple[tuple[str, str], ...] = ()
        with problems.at("arrows").noting():
            if start and (arrows := game.pointing.arrows(entry.arrows, start)):
                ends = [end for arrow in arrows for end in arrow if end != "phases"]
                game.pointing.check_shown(ends, Scene.of(start, None, open=True, arrows=arrows))
        idea = _read_idea(game, entry.idea, problems.at("idea"))
        if not (start and kind):
            return None
        parts: dict[str, Any] = {
            "text": Prose("" if "text" in faulty else entry.text),
            "start": start,
            "highlight": frozenset(highlight),
            "arrows": arrows,
            "ending": entry.ending,
            "idea": idea,
            "after": Prose(entry.after) if entry.after else None,
            "play": play,
            "challenge": challenge,
            "hints": tuple(map(Prose, entry.hints)),
            "quiz": quiz,
        }
        taken = [part for part in fields(kind) if part.init]
        with problems.at("kind").noting():
            if all(parts[part.name] is not None for part in taken if part.default is MISSING):
                return kind(**{part.name: parts[part.name] for part in taken})
        return None

    def _start(
        self, game: Game, entry: schema.StepFile, kind: type[Step] | None, faulty: set[str], problems: Problems
    ) -> State | None:
        first, self._first = self._first, False
        if entry.position is not None:
            return _read_position(game, entry.position, problems)
        if "position" in faulty or _strays(faulty):
            return None
        if first and kind and kind.deals:
            return game.new_game(seed=0)
        if first and kind:
            problems.add(Text("The first step needs a position."))
        return self.state

    def _play(self, entry: schema.StepFile, problems: Problems) -> Moves:
        start, self.state, play = self.state, None, Moves()
        if start:
            with problems.noting():
                play, self.state = read_moves(start, entry.play)
        return play

    def _challenge(self, game: Game, entry: schema.StepFile, problems: Problems) -> Challenge | None:
        if entry.goal is None:
            return None
        start, self.state, earlier = self.state, None, len(problems.found)
        # Moves can be checked only in their own position.
        checked = {name: value for name, value in entry.goal.items() if start or fold(name) != "best"}
        for name, value in checked.items() if problems.patient else ():
            for part in value if isinstance(value, list) and len(value) < 20 else [value]:
                with problems.noting():
                    _check_condition(start or game.new_game(seed=0), name, part)
        if start and len(problems.found) == earlier:
            with problems.noting():
                challenge = Challenge(start, entry.goal, entry.moves)
                self.state = challenge.solved()
                return challenge
        return None


def _read_idea(game: Game, name: str, problems: Problems) -> str | None:
    with problems.noting():
        return idea_named(game, name).id if name else None
    return None


def _check_condition(state: State, name: str, value: object) -> None:
    if value is not False and state.to_move:
        read_goal(state, state.to_move, {name: value})


def _read_position(game: Game, given: Any, problems: Problems) -> State | None:
    """A misspelt card is taken out, so that the next one is found. What taking it out causes is not reported."""
    for attempt in range(_MOST_MISSPELT):
        try:
            state = game.read_position(given)
        except GameError as error:
            misspelt = error.misspelt
            if misspelt or not attempt:
                problems.add(error.text)
            if not misspelt or given == (given := _without(given, misspelt)):
                break
        else:
            return None if attempt else state
    return None


def _without(value: Any, word: str) -> Any:
    if isinstance(value, dict):
        return {key: _without(part, word) for key, part in value.items()}
    if isinstance(value, list):
        spelt = re.compile(rf"(?<![a-z]){re.escape(word)}(?![a-z])", re.IGNORECASE)
        return [part for part in value if not (isinstance(part, str) and spelt.search(part))]
    return value


def _strays(faulty: set[str]) -> set[str]:
    """Keys that are like none of a step's, and so may stand for any."""
    return faulty - schema.StepFile.model_fields.keys()


def _read_kind(entry: schema.StepFile, faulty: set[str], problems: Problems) -> type[Step] | None:
    """`None` if the kind is faulty, or does not fit the keys."""
    if "kind" in faulty or (_strays(faulty) and "kind" not in entry.model_fields_set):
        return None
    with problems.at("kind").noting():
        kind = pick(Text("a kind of step"), entry.kind, KINDS)
        needed, optional = KINDS[kind].needs, KINDS[kind].allows
        given = entry.model_fields_set | (faulty - _strays(faulty))
        missing = [key for key in needed if key not in given]
        if missing and _strays(faulty):
            return None
        said = [Text('A "{kind}" step needs "{key}".', kind=kind, key=key) for key in missing]
        for key in sorted(given - {*needed, *optional, *_SHARED})[:1]:
            said.append(Text('"{key}" does not belong in a "{kind}" step. Check its kind.', kind=kind, key=key))
        if said:
            raise InvalidInput(sentences(said))
        return KINDS[kind]
    return None
