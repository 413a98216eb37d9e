"""Made-up students' journals, for the report's tests and its benchmark."""

from functools import cache
from random import Random

from bohnanza_widgets.classroom.class_progress import StudentStore
from bohnanza_widgets.core.games import game_of
from bohnanza_widgets.learn.lessons.reading import load_lesson, load_puzzle
from bohnanza_widgets.learn.progress.journal import Entry, hand_in, task_of
from bohnanza_widgets.learn.progress.learner import Progress
from bohnanza_widgets.learn.puzzles.attempt import Attempt
from bohnanza_widgets.learn.puzzles.generator import new_prediction, new_puzzle

ASSIGNMENT = """format = 1
title = "Week 1"
lessons = ["beasty/crocodile", "beasty/zebra", "beasty/giraffe", "bohnanza/harvesting"]
puzzles = ["beasty/zebra-1", "bohnanza/planting-1"]
[[practice]]
game = "beasty"
count = 4
"""
PRACTICE = "practice:beasty:::1"


def answers(step, mistake=None):
    """What a student does on a step: the wrong answer that `mistake` leads to, if it does, and then the right one."""
    if step.quiz:
        guesses = [mistake and step.quiz.answer_by(mistake), step.quiz.tidy(step.quiz.form.answer)]
        for guess in dict.fromkeys(filter(None, guesses)):
            if not step.quiz.form.options or set(guess[0]) <= set(step.quiz.form.options):
                yield {"did": "guess", "guess": [list(map(str, row)) for row in guess]}
    elif step.challenge:
        attempt, moves = Attempt(step.challenge), []
        while attempt.status == "open":
            moves = [*moves, str(attempt.play(attempt.next_move())[0][0])]
            yield {"did": "moves", "moves": moves}
    else:
        yield {"did": "seen"}


def journal(plan, mistake=None, time=0, item=None):
    facts = {"time": time, "item": item or plan.id, "teaches": plan.teaches}
    return [
        Entry(step=index, task=task_of(step), **facts, **answer)
        for index, step in enumerate(plan.steps)
        for answer in answers(step, mistake if mistake in game_of(step.start).teaching.mistakes else None)
    ]


def write(folder, file, name, entries):
    (folder / file).write_text(hand_in(name, entries), "utf-8")


@cache
def _plans():
    lessons = ("beasty/crocodile", "beasty/zebra", "beasty/giraffe", "bohnanza/harvesting")
    return [*map(load_lesson, lessons), *map(load_puzzle, ("beasty/zebra-1", "bohnanza/planting-1"))]


def write_class(folder, size):
    """Each does most of the assignment with a mistake or none, and has practice that nobody else has."""
    mistakes = [None, "crocodile-eats-zebra", "crocodile-eats-zebra", "giraffe-passes-all", "coin-for-each-bean"]
    for number in range(size):
        rng = Random(number)
        mistake = rng.choice(mistakes)
        entries = [entry for plan in _plans()[: rng.randint(4, 6)] for entry in journal(plan, mistake, number)]
        for count, make in enumerate((new_puzzle, new_prediction) * 2):
            entries += journal(make("beasty", 4 * number + count), mistake, number, PRACTICE)
        write(folder, f"{number}.json", f"Student {number}", entries)


def student_progress(class_file, student):
    return Progress(store=StudentStore(class_file, student))
