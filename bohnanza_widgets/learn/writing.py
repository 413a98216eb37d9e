"""Lessons, puzzles and questions from Python. Each becomes the keys of a file, and goes through the files' reader."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ..core.files import DEEPEST, check_format, read_path, too_deep, write_atomically
from ..core.games import game_of
from ..core.problems import Problems
from ..core.rules import Rules
from ..core.state import State
from ..core.tree import read_state
from ..text.language import N_, Prose, Text, sentences
from ..text.spelling import encodable, integer
from . import schema
from .plan import LessonPlan
from .quiz import Moves
from .reading import StepReader, lesson_from, puzzle_from

#: In a cell, one of these needs no list around it.
_LISTS = ("play", "highlight", "hints")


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
        return value if hasattr(value, "invention") else encodable(value)
    return value if (number := integer(value)) is None else number


def _step(keys: Mapping[str, Any], name: str) -> dict[str, Any]:
    plain: dict[str, Any] = _plain(keys, name)
    return plain | {key: [plain[key]] for key in _LISTS if isinstance(plain.get(key), str)}


def written_lesson(keys: Mapping[str, Any]) -> LessonPlan:
    data = {"format": schema.FORMAT} | _plain(keys, "Lesson")
    steps = keys["step"] if isinstance(keys.get("step"), list | tuple) else ()
    positions = [step.get("position") for step in steps if isinstance(step, Mapping)]
    if state := next((position for position in positions if isinstance(position, State)), None):
        data = {"format": data["format"], "game": state.game} | data
    if steps:
        data["step"] = [_step(step, "Lesson") if isinstance(step, Mapping) else step for step in steps]
    check_format(data, "Lesson", schema.FORMAT)
    return lesson_from(data, "Lesson")


def written_puzzle(state: State, keys: Mapping[str, Any]) -> LessonPlan:
    head = {"format": schema.FORMAT, "game": state.game, "title": N_("A puzzle")}
    return puzzle_from(head | _step({**keys, "position": state}, "Puzzle"), "Puzzle")


def written_question(state: State, keys: Mapping[str, Any]) -> LessonPlan:
    """A lesson of one step. With no text of its own, it says which moves are played."""
    given, problems = _step({**keys, "position": read_state(state)}, "Question"), Problems().at("Question")
    title = given.pop("title", N_("A question"))
    data = {"kind": "predict" if given.get("play") else "choose", "text": ""} | given
    step = StepReader(game_of(state)).read(*schema.salvage(schema.StepFile, data, problems), problems)
    assert step
    if "text" not in given:
        step = replace(step, text=_told(step.start, step.play))
    source = {"format": schema.FORMAT, "game": state.game, "title": title, "step": [data | {"text": str(step.text)}]}
    return LessonPlan(Prose(schema.validate(schema.LessonFile, source).title), (step,), source=source)


def _told(state: State, moves: Moves) -> Text:
    game, said = game_of(state), []
    for move, seat in moves:
        name = game.move_name(move, seen=True, view=state.view(seat))
        said.append(Text("{seat} plays: {move}.", seat=game.seat_name(seat or ""), move=name))
        state = state.play(move, seat)
    return sentences(said)


def save(plan: LessonPlan, path: object) -> None:
    import tomli_w

    write_atomically(read_path(path), tomli_w.dumps(json.loads(json.dumps(plan.source))).encode())
