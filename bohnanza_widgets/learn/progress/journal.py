"""What a learner did, in a form that can be marked again: each entry holds its task and the answer, and no score."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from typing import Annotated, Any, Literal

from pydantic import Field

from ...core.games import game_named
from ...core.state import State
from ...text.errors import InvalidInput
from ...text.language import N_, Text
from ..lessons.plan import LessonPlan
from ..lessons.reading import read_step
from ..lessons.schema import StepFile, Strict, validate
from ..lessons.steps import Step

KIND, FORMAT = "bohnanza-widgets hand-in", 3
Did = Literal["seen", "hint", "moves", "guess", "code"]
_LONGEST_LABEL, LONGEST_ID = 80, 200
#: What a hand-in may hold. The report reads all that is written.
LARGEST_FILE, MOST_ENTRIES = 60_000_000, 150_000
#: How many of the latest entries of free practice are handed in and marked.
RECENT_PRACTICE = 2000
#: How many entries after a guess in a lesson are taken for its "Try one like it".
_RETESTS = 20


class Entry(Strict):
    #: The first release wrote none. It set some tasks differently, and played one rule wrongly.
    #: Formats 1 and 2 name no assignment.
    format: int = Field(1, ge=1, le=FORMAT)
    #: Seconds since 1970.
    time: float = Field(allow_inf_nan=False)
    #: The key of the lesson, the puzzle or the practice, and the step in it. Free practice has no key.
    item: str | None = None
    step: int = Field(0, ge=0)
    #: The id of the assignment that it was done for.
    assignment: str | None = Field(None, max_length=LONGEST_ID)
    #: The rule or the mistake that the task was made to test.
    teaches: str | None = None
    #: See `task_of`. A step with nothing to answer has none.
    task: dict[str, Any] | None = None
    did: Did
    #: Whether a hint was an answer to the guide's questions, which a learner may be given without asking.
    guided: bool = False
    #: The learner's own moves from the start of the task, the last of them new.
    moves: list[str] = Field(default_factory=list, max_length=12)
    guess: list[Annotated[list[str], Field(max_length=60)]] = Field(default_factory=list, max_length=5)
    #: What the report calls a task that is in no course or assignment; or the animal whose function was checked.
    label: str = Field("", max_length=_LONGEST_LABEL)
    #: Whether that function passed. Code is never run from a file, so this is the student's own word.
    passed: bool = False

    def __init__(self, /, **fields: Any) -> None:
        """An entry that is made now has the newest format. One that is read keeps its own."""
        super().__init__(**{"format": FORMAT, **fields})

    # Without this mark, pydantic would call `__init__` for the entries that it reads too.
    __init__.__pydantic_base_init__ = True  # type: ignore[attr-defined]

    @property
    def from_first_release(self) -> bool:
        return self.format == 1


def task_of(step: Step) -> dict[str, Any] | None:
    """The step's position and its goal or question, as plain data with the keys of a lesson file."""
    task: dict[str, Any] = {"game": step.start.game, "position": step.start.arguments()}
    if step.challenge:
        task |= {"goal": step.challenge.goal, "moves": step.challenge.moves}
    elif step.quiz:
        task |= {
            "ask": step.quiz.ask,
            "about": step.quiz.about,
            "play": [f"{seat}: {move}" for move, seat in step.play],
        }
    else:
        return None
    plain: dict[str, Any] = json.loads(json.dumps(task))
    return plain


def label_of(plan: LessonPlan, step: Step) -> str:
    """The step's title if it has one to itself, or else its words."""
    untitled = plan.title.message in (N_("A question"), N_("A puzzle"))
    words = step.text.say().replace("*", "") or str(
        step.quiz.form.question if step.quiz else step.challenge and step.challenge.wanted
    )
    if untitled and step.quiz and step.text.say():
        words = f"{words} {step.quiz.form.question}"
    label = words if untitled else f"{plan.title}: {words}" if len(plan.steps) > 1 else str(plan.title)
    label = " ".join(label.split())
    return label if len(label) <= _LONGEST_LABEL else label[: _LONGEST_LABEL - 1] + "…"


def step_of(task: dict[str, Any], start: State | None = None) -> Step:
    """A step with no text, checked like one from a file. `start` takes the place of the task's position."""
    keys = {key: value for key, value in task.items() if key != "game" and not (start and key == "position")}
    entry = validate(StepFile, keys | {"kind": "move" if "goal" in task else "choose", "text": ""})
    return read_step(game_named(task.get("game")), entry, start)[0]


def old_practice(entries: Sequence[Entry | None]) -> set[int]:
    """The places of all but the latest free practice. The first entry is spared: it shows whose journal this is."""
    free, step, retests = [], 0, 0
    for place, entry in enumerate(entries):
        if entry is None or entry.did == "code":
            continue
        if entry.item:
            step, retests = entry.step, _RETESTS * (entry.did == "guess")
        elif retests and entry.teaches and entry.step == step:
            retests -= 1
        elif place and not (entry.label or entry.assignment):
            free.append(place)
    return set(free[:-RECENT_PRACTICE])


def without_old_practice(entries: Sequence[Entry]) -> list[Entry]:
    old = old_practice(entries)
    return [entry for place, entry in enumerate(entries) if place not in old]


def as_lines(entries: Iterable[Entry]) -> str:
    return ",\n".join(entry.model_dump_json(exclude_defaults=True) for entry in entries)


def hand_in(learner: str, entries: list[Entry]) -> str:
    """Its `omitted` says how many entries of old practice it goes without."""
    kept = without_old_practice(entries)
    omitted = {"omitted": len(entries) - len(kept)} if len(kept) < len(entries) else {}
    head = json.dumps({"kind": KIND, "format": FORMAT, "learner": learner, **omitted}, ensure_ascii=False)
    text = f'{head[:-1]}, "entries": [\n{as_lines(kept)}\n]}}\n'
    if len(kept) > MOST_ENTRIES or len(text.encode(errors="replace")) > LARGEST_FILE:
        raise InvalidInput(
            Text(
                "There is too much work for one hand-in: the limit is {count} entries and {size} MB.",
                count=MOST_ENTRIES,
                size=LARGEST_FILE // 10**6,
            )
        )
    return text
