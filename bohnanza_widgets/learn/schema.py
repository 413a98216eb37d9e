"""The shape of lesson and puzzle files, and clear words for a file that does not fit it."""

from __future__ import annotations

from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from ..core.errors import InvalidInput
from ..core.language import Text, sentences
from ..core.spelling import quoted, unknown

FORMAT = 1
LARGEST_FILE = 200_000


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, str_max_length=4000)


class StepFile(Strict):
    kind: str = "tell"
    text: str
    position: dict[str, Any] | None = None
    highlight: list[str] = []
    ending: bool = False
    play: list[str] = Field([], max_length=40)
    goal: dict[str, Any] | None = None
    moves: int = Field(1, ge=1, le=12)
    hints: list[str] = Field([], max_length=3)
    ask: str = ""
    about: str = ""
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
    goal: dict[str, Any]
    moves: int = Field(1, ge=1, le=12)
    hints: list[str] = Field([], max_length=3)
    after: str = ""
    teaches: str = ""
    level: int = Field(1, ge=1, le=3)


Model = TypeVar("Model", bound=Strict)


def validate(model: type[Model], data: Any) -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise InvalidInput(sentences(_problem(model, problem) for problem in error.errors()[:5])) from None


def _problem(model: type[Strict], problem: Any) -> Text:
    key = str(problem["loc"][0]) if problem["loc"] else ""
    if problem["type"] == "extra_forbidden":
        return unknown(Text("a key that belongs here"), key, model.model_fields).text
    if problem["type"] == "missing":
        return Text("{key} is missing.", key=quoted(key))
    return Text(
        "{key} cannot be {value}: {cause}.", key=quoted(key), value=quoted(problem["input"]), cause=problem["msg"]
    )
