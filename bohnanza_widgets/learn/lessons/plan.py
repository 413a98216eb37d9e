"""A lesson, ready to be taken. A puzzle is a lesson of one step."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ...text.language import Text
from .challenge import Challenge
from .steps import Step

#: A guided puzzle opens with its questions. One in disguise does not name its idea until it is solved.
MEETINGS = ("guided", "alone", "disguise")


@dataclass(frozen=True)
class LessonPlan:
    title: Text
    steps: tuple[Step, ...]
    #: The id of a built-in lesson or puzzle. Progress is kept only for those.
    id: str | None = None
    #: A lesson's rule, in a sentence or two.
    summary: Text | None = None
    #: The rule that a puzzle hinges on, or the idea for which it was made up.
    teaches: str | None = None
    level: int = 1
    #: The keys of the file that opens it. One that was made up has none.
    source: Mapping[str, Any] = field(default_factory=dict, repr=False, compare=False)
    #: The animal or the topic that a made-up exercise is about.
    topic: str | None = None
    #: The name under which training keeps the stars of a daily puzzle, or of one from the learner's own game.
    occasion: str | None = None
    #: How a puzzle presents its idea: one of `MEETINGS`.
    meeting: str = "alone"

    @property
    def measured(self) -> Challenge | None:
        """The goal, if this is a built-in or a generated puzzle. A user's own may take too long to measure."""
        ours = not self.source or (self.id and not self.id.startswith("file:"))
        challenge = self.steps[0].challenge if ours and self.teaches and len(self.steps) == 1 else None
        return None if challenge and challenge.names_its_answer else challenge
