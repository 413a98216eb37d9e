"""The shape of lesson and puzzle files, and clear words for a file that does not fit it."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from ...core.problems import Problems
from ...text.errors import InvalidInput
from ...text.language import Text, sentences
from ...text.spelling import quoted, unknown

FORMAT = 1
LARGEST_FILE = 200_000
#: What follows each key in a sound file, where that is not a text in quotes.
_EXAMPLES = {
    "game": '"beasty"',
    "position": "{ ... }",
    "goal": "{ ... }",
    "ending": "true",
    "arrows": '[["...", "..."]]',
    **dict.fromkeys(("format", "moves", "level", "count"), "1"),
    **dict.fromkeys(("highlight", "play", "hints", "hidden", "lessons", "puzzles"), '["...", "..."]'),
}


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, str_max_length=4000)


class StepFile(Strict):
    kind: str = "tell"
    text: str
    position: dict[str, Any] | None = None
    highlight: list[str] = []
    arrows: list[Any] = []
    ending: bool = False
    idea: str = ""
    play: list[str] = Field([], max_length=40)
    goal: dict[str, Any] | None = None
    moves: int = Field(1, ge=1, le=12)
    hints: list[str] = Field([], max_length=3)
    ask: str = ""
    about: str = ""
    teaches: str = ""
    after: str = ""


class LessonFile(Strict):
    format: int
    game: str
    title: str
    summary: str = ""
    step: list[dict[str, Any]] = Field(min_length=1, max_length=100)


class PuzzleFile(Strict):
    format: int
    game: str
    title: str
    text: str = ""
    position: dict[str, Any]
    highlight: list[str] = []
    arrows: list[Any] = []
    goal: dict[str, Any]
    moves: int = Field(1, ge=1, le=12)
    hints: list[str] = Field([], max_length=3)
    after: str = ""
    teaches: str = ""
    idea: str = ""
    level: int = Field(1, ge=1, le=3)
    meeting: str = "alone"
    hidden: list[str] = []


Model = TypeVar("Model", bound=Strict)


def validate(model: type[Model], data: Any) -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise InvalidInput(sentences(_problem(model, problem) for problem in error.errors()[:5])) from None


def meant(key: str, keys: Collection[str]) -> str | None:
    """The one of `keys` that `key` is, or is a misspelling of."""
    from difflib import get_close_matches

    return next(iter(get_close_matches(key[:60].casefold(), keys, n=1)), None)


def salvage(model: type[Model], data: Mapping[str, Any], problems: Problems) -> tuple[Model, set[str]]:
    """The keys that can be used, with misspelt ones put right; and those that cannot, which the model lacks."""
    given = {key: value for key, value in data.items() if key in model.model_fields}
    faulty = set()
    for key in (key for key in data if key not in model.model_fields):
        problems.add(unknown(Text("a key that belongs here"), key, model.model_fields).text)
        if (name := meant(key, model.model_fields)) and name not in given:
            given[name] = data[key]
        else:
            faulty.add(key)
    try:
        return model.model_validate(given), faulty
    except ValidationError as error:
        for problem in error.errors():
            if (key := str(problem["loc"][0])) not in faulty:
                faulty.add(key)
                problems.add(_problem(model, problem))
    return model.model_construct(**{key: value for key, value in given.items() if key not in faulty}), faulty


def _problem(model: type[Strict], problem: Any) -> Text:
    key = str(problem["loc"][0]) if problem["loc"] else ""
    if problem["type"] == "extra_forbidden":
        return unknown(Text("a key that belongs here"), key, model.model_fields).text
    said = Text(
        "{key} cannot be {value}: {cause}.", key=quoted(key), value=quoted(problem["input"]), cause=problem["msg"]
    )
    if problem["type"] == "too_long":
        return Text(
            "{name} is too long: the limit is {limit} entries.", name=quoted(key), limit=problem["ctx"]["max_length"]
        )
    if problem["type"] == "string_too_long":
        return Text(
            "{value} is too long: the limit is {limit} characters.",
            value=quoted(key),
            limit=problem["ctx"]["max_length"],
        )
    if problem["type"] == "missing":
        said = Text("{key} is missing.", key=quoted(key))
    elif not (key and problem["type"].endswith("_type")):
        return said
    example = f"[[{key}]]" if key in ("step", "practice") else f"{key} = " + _EXAMPLES.get(key, '"..."')
    return sentences([said, Text("Write it like this: {example}", example=example)])
