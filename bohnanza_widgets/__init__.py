"""Jupyter widgets that teach Bohnanza and Beasty Bar.

Names load when they are first used, so the engines import without Jupyter.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from .core import old_pickles as _old_pickles  # noqa: F401 - importing it registers them
from .core.games import GAMES as _GAMES
from .core.pickling import _unpickle  # noqa: F401 - pickles look for it here
from .text.errors import IllegalMove, InvalidInput, TooLarge

if TYPE_CHECKING:
    from .analysis.advice import advise, ideas, review
    from .analysis.bots import choose
    from .analysis.simulation import simulate
    from .analysis.solver import solve
    from .analysis.tournament import tournament
    from .cells.diagram import diagram
    from .core.records.reading import read_game
    from .core.study import load, save
    from .core.trees.tree import Tree
    from .learn.lessons.library import lessons
    from .learn.puzzles.built_in import puzzles
    from .widgets.course import Course
    from .widgets.explorer import Explorer
    from .widgets.hand_in import HandIn
    from .widgets.lesson import Lesson
    from .widgets.practice import Practice
    from .widgets.puzzle import Puzzle
    from .widgets.puzzles import Puzzles
    from .widgets.question import Question
    from .widgets.report import Report
    from .widgets.table import Table
    from .widgets.timeline import Timeline
    from .widgets.views import FieldView, QueueView

__all__ = [
    "Course",
    "Explorer",
    "FieldView",
    "HandIn",
    "IllegalMove",
    "InvalidInput",
    "Lesson",
    "Practice",
    "Puzzle",
    "Puzzles",
    "Question",
    "QueueView",
    "Report",
    "Table",
    "Timeline",
    "TooLarge",
    "Tree",
    "advise",
    "choose",
    "diagram",
    "ideas",
    "lessons",
    "load",
    "puzzles",
    "read_game",
    "review",
    "save",
    "simulate",
    "solve",
    "tournament",
]

_HOMES = {
    "Course": "widgets.course",
    "Explorer": "widgets.explorer",
    "FieldView": "widgets.views",
    "HandIn": "widgets.hand_in",
    "Question": "widgets.question",
    "diagram": "cells.diagram",
    "Lesson": "widgets.lesson",
    "Practice": "widgets.practice",
    "Puzzle": "widgets.puzzle",
    "Puzzles": "widgets.puzzles",
    "QueueView": "widgets.views",
    "Report": "widgets.report",
    "Table": "widgets.table",
    "Timeline": "widgets.timeline",
    "Tree": "core.trees.tree",
    "advise": "analysis.advice",
    "review": "analysis.advice",
    "ideas": "analysis.advice",
    "choose": "analysis.bots",
    "lessons": "learn.lessons.library",
    "load": "core.study",
    "puzzles": "learn.puzzles.built_in",
    "read_game": "core.records.reading",
    "save": "core.study",
    "simulate": "analysis.simulation",
    "solve": "analysis.solver",
    "tournament": "analysis.tournament",
}


def __getattr__(name: str) -> object:
    if name in (*_GAMES, "pettingzoo"):
        return import_module(f"{__name__}.{name}")
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return list(__all__)
