"""Lessons, puzzles and questions from Python. Each becomes the keys of a file, and goes through the files' reader."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ...core.files import DEEPEST, check_format, read_path, too_deep, write_atomically
from ...core.games import game_of
from ...core.inventions import Reference
from ...core.problems import Problems
from ...core.rules import Rules
from ...core.scene import Scene
from ...core.state import State
from ...core.trees.tree import read_state
from ...text.errors import InvalidInput
from ...text.language import N_, Prose, Text, one_of
from ...text.spelling import encodable, integer
from ..diagnosis.quiz import Quiz, moves_in_words, seat_and_move
from ..lessons import schema
from ..lessons.plan import LessonPlan
from ..lessons.reading import StepReader, lesson_from, puzzle_from
from .checking import check_lesson, check_puzzle

#: In a cell, one of these needs no list around it.
_LISTS = ("play", "highlight", "hints", "hidden")


def _plain(value: Any, name: str, depth: int = 0) -> Any:
    """As TOML would have it. A key whose value is `None` is left out."""
    if depth > DEEPEST:
        raise too_deep(name)
    if isinstance(value, State):
        return _plain(value.arguments(), name, depth)
    if isinstance(value, Rules):
        return _plain(value.spec(), name, depth)
    if isinstance(value, Mapping):
        return {str(key): _plain(part, name, depth + 1) for key, part in value.items() if part is not None}
    if isinstance(value, list | tuple):
        return [_plain(part, name, depth + 1) for part in value]
    if isinstance(value, str):
        return value if isinstance(value, Reference) else encodable(value)
    return value if (number := integer(value)) is None else number


def _step(keys: Mapping[str, Any], name: str) -> dict[str, Any]:
    plain: dict[str, Any] = _plain(keys, name)
    return plain | {key: [plain[key]] for key in _LISTS if isinstance(plain.get(key), str)}


def written_lesson(keys: Mapping[str, Any]) -> LessonPlan:
    data = {"format": schema.FORMAT} | _plain(keys, "Lesson")
    steps = keys["step"] if isinstance(keys.get("step"), list | tuple) else ()
    if not all(isinstance(step, Mapping) for step in steps):
        example = '{"kind": "predict", "text": "...", "position": state, "play": "seal", "ask": "queue"}'
        raise InvalidInput(Text("Each step of a lesson is a dictionary, as in {example}.", example=example))
    positions = [step.get("position") for step in steps]
    if len(games := {position.game for position in positions if isinstance(position, State)}) > 1:
        raise InvalidInput(Text("These steps are from two different games. Make a lesson for each."))
    if games:
        data = {"format": data["format"], "game": games.pop()} | data
    if steps:
        data["step"] = [_step(step, "Lesson") for step in steps]
    check_format(data, "Lesson", schema.FORMAT)
    plan = lesson_from(data, "Lesson")
    check_lesson(data, "Lesson", Problems())
    return plan


def written_puzzle(state: State, keys: Mapping[str, Any]) -> LessonPlan:
    head = {"format": schema.FORMAT, "game": state.game, "title": N_("A puzzle")}
    plan = puzzle_from(data := head | _step({**keys, "position": state}, "Puzzle"), "Puzzle")
    check_puzzle(data, Problems().at("Puzzle"))
    return plan


def written_question(state: State, keys: Mapping[str, Any]) -> LessonPlan:
    """A lesson of one step. With no text of its own, it says which moves are played."""
    given, problems = _step({**keys, "position": read_state(state)}, "Question"), Problems().at("Question")
    title = given.pop("title", N_("A question"))
    data = {"kind": "predict" if given.get("play") else "choose", "text": ""} | given
    _complete(data, state, problems)
    step = StepReader(game_of(state)).read(*schema.salvage(schema.StepFile, data, problems), problems)
    assert step
    assert step.quiz
    if step.quiz.form.flaw:
        problems.at("about").add(step.quiz.form.flaw)
    with problems.at("highlight").noting():
        _check_cards_shown(step.quiz, step.highlight)
    if "text" not in given:
        step = replace(step, text=moves_in_words(step.start, step.play, step.quiz.ask))
    source = {"format": schema.FORMAT, "game": state.game, "title": title, "step": [data | {"text": str(step.text)}]}
    return LessonPlan(Prose(schema.validate(schema.LessonFile, source).title), (step,), source=source)


def _complete(data: dict[str, Any], state: State, problems: Problems) -> None:
    """Catch the slips that a default would hide. A question with no `about` is about the seat that moves."""
    questions, ask, play = game_of(state).teaching.questions, data.get("ask"), data.get("play")
    if ask == "queue" and ask not in questions:
        problems.add(Text("Say what to ask, with ask = {choices}.", choices=one_of(f'"{one}"' for one in questions)))
    elif ask == "queue" and "about" in data:
        problems.add(Text('To ask about one card, add ask = "fate".'))
    elif ask in ("queue", "fate") and not play:
        problems.add(Text('Say which card is played, as in play = "crocodile".'))
    elif ask in ("coins", "hand") and isinstance(play, list) and play:
        data.setdefault("about", seat_and_move(str(play[0]))[0])


def _check_cards_shown(quiz: Quiz, marks: frozenset[str]) -> None:
    """A card, or a part of a seat, must be seen before or after the moves. One word may name what no picture has."""
    pointing = game_of(quiz.start).pointing
    scene = Scene.of(quiz.start, None, open=True, detailed=True)
    later = pointing.places(Scene.of(quiz.end, None, open=True, detailed=True))
    pointing.check_shown([mark for mark in sorted(marks) if " " in mark and not later.get(mark)], scene)


def save(plan: LessonPlan, path: object) -> None:
    import tomli_w

    write_atomically(read_path(path), tomli_w.dumps(json.loads(json.dumps(plan.source))).encode())
