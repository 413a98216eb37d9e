"""Where the teacher chooses a question for the class."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache

from htpy import Node

from ....classroom.database import ClassFile
from ....classroom.live import polls
from ....core.games import GAMES, game_named
from ....core.shuffle import read_seed
from ....drawing.markup import choices, press, wrap
from ....learn.lessons import library
from ....learn.lessons.plan import LessonPlan
from ....learn.lessons.reading import load_lesson
from ....learn.puzzles.generator import new_prediction
from ....learn.teacher.assignment import Assignment
from ....text.language import Text
from ...screen import Screen
from ..learning.map_page import game_titles
from ..learning.prose import prose
from ..panel import Panel


def _asks(plan: LessonPlan | None) -> bool:
    return plan is not None and any(step.quiz for step in plan.steps)


@cache
def _built_in(game: str) -> dict[str, LessonPlan]:
    return {id: plan for id in library.lessons(game) if _asks(plan := load_lesson(id))}


class PollPicker(Panel):
    def __init__(self, class_file: ClassFile, assignment: Assignment | None) -> None:
        super().__init__()
        items = assignment.items if assignment else ()
        self._file, self._set = class_file, {item.key: item.plan for item in items if item.plan and _asks(item.plan)}
        self._choose_game(next((plan.steps[0].start.game for plan in self._set.values()), next(iter(GAMES))))

    def _choose_game(self, game: str) -> None:
        self._game, self._teaching = game, game_named(game).teaching
        assigned = {key: plan for key, plan in self._set.items() if plan.steps[0].start.game == game}
        self._lessons = assigned | {id: plan for id, plan in _built_in(game).items() if id not in assigned}
        self._chosen = {name: next(iter(options)) for name, options in self._menus().items()}

    def _menus(self) -> dict[str, Mapping[str, Text]]:
        return {
            "lesson": {
                key: Text("{title} (in the assignment)", title=plan.title) if key in self._set else plan.title
                for key, plan in self._lessons.items()
            },
            "topic": {"": Text("anything"), **self._teaching.topics},
            "mistake": {name: mistake.belief for name, mistake in self._teaching.mistakes.items()},
        }

    def on_poll_menu(self, name: str, value: str) -> None:
        if name == "game":
            self._choose_game(value)
        else:
            self._chosen[name] = value

    def on_poll_step(self, place: str) -> None:
        index, _, key = place.partition(" ")
        polls.put_up(self._file, self._lessons[key].steps[int(index)])

    def on_poll_fresh(self, kind: str) -> None:
        topic, mistake = (self._chosen[name] or None if name == kind else None for name in ("topic", "mistake"))
        plan = new_prediction(self._game, read_seed(None), topic, mistake=mistake)
        polls.put_up(self._file, plan.steps[0], mistake or plan.teaches)

    def _menu(self, name: str, title: Text, lang: str) -> Node:
        return choices(title, self._menus()[name], self._chosen[name], lang, "poll_menu", name, self._game)

    def draw(self, lang: str) -> Screen:
        def row(content: Node, verb: str, argument: str) -> Node:
            return wrap("div", "bw-ask-row", content, press(Text("Put it up").say(lang), verb, argument, "bw-primary"))

        def box(title: Text, *content: Node) -> Node:
            return wrap("section", "bw-desk", wrap("h4", "", title.say(lang)), *content)

        key = self._chosen["lesson"]
        steps = [
            row(wrap("div", "", prose(step.text.say(lang))), "poll_step", f"{index} {key}")
            for index, step in enumerate(self._lessons[key].steps)
            if step.quiz
        ]
        fresh = [
            row(self._menu(name, title, lang), "poll_fresh", name)
            for name, title in (("topic", Text("About")), ("mistake", Text("To test a mistaken idea")))
        ]
        return Screen(
            wrap(
                "div",
                "bw-desks",
                choices(Text("Game"), game_titles(), self._game, lang, "poll_menu", "game"),
                box(Text("A new question"), fresh),
                box(Text("A question from a lesson"), self._menu("lesson", Text("Lesson"), lang), steps),
            )
        )
