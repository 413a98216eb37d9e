"""One question, written in a cell."""

from __future__ import annotations

from collections.abc import Sequence
from os import PathLike
from typing import Any

from ..core import inventions
from ..core.state import State
from ..learn.lessons.plan import LessonPlan
from ..learn.lessons.reading import load_lesson
from ..learn.teacher.writing import written_question
from ..text.errors import InvalidInput
from ..text.language import Text
from ..ui.preferences import USUAL
from .answering import PlanWidget


class Question(PlanWidget):
    """One prediction. The engine works out the answer, and explains a wrong one.

        state = beasty.position(queue=["red zebra", "blue parrot"], hands={"green": ["crocodile"]})
        question = bw.Question(state, play="crocodile", ask="fate", about="blue parrot")
        question.observe(lambda change: print(change.new.feedback), "last_answer")

    play: a move, or a list of moves.
    ask, and what `answer` then takes:
        "queue"     {"queue": [...], "bar": [...], "out": [...]}
        "fate"      "queue", "bar" or "out", for the card in `about`
        "winner"    a seat
        "coins", "sellable", "hand"    a number; field numbers; beans. `about` is a seat.
    text: what is said above the board. `after` is said once the answer is right.
    title: what the teacher's report calls it.

    `state` may also be a file that `save` wrote, with any invented `animals` that it names.
    """

    _small = True

    def __init__(
        self,
        state: State | str | PathLike[str],
        play: str | Sequence[str] = (),
        ask: str = "queue",
        about: str | None = None,
        text: str | None = None,
        *,
        title: str | None = None,
        after: str | None = None,
        teaches: str | None = None,
        highlight: Sequence[str] = (),
        arrows: Sequence[tuple[str, str]] = (),
        ending: bool | None = None,
        animals: Sequence[inventions.Invention] = (),
        learner: str | None = None,
        lang: str = USUAL,
        **options: Any,
    ) -> None:
        keys = {
            "play": play,
            "ask": ask,
            "about": about,
            "text": text,
            "title": title,
            "after": after,
            "teaches": teaches,
        }
        more = {
            "highlight": highlight or None,
            "arrows": arrows or None,
            "ending": (ask == "winner" or None) if ending is None else ending,
        }
        with inventions.given(inventions.read_inventions(animals)):
            plan = _from_file(state) if isinstance(state, str | PathLike) else written_question(state, keys | more)
        super().__init__(plan, learner, lang, **options)

    def answer(self, guess: Any) -> None:
        """Answer the open question, as a click would. The class's help lists the forms of a guess."""
        with self._changing() as panel:
            panel.answer(guess)


def _from_file(path: str | PathLike[str]) -> LessonPlan:
    plan = load_lesson(path)
    if len(plan.steps) > 1 or not plan.steps[0].quiz:
        raise InvalidInput(Text("This is a lesson. Open it with Lesson."))
    return plan
