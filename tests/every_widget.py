"""One of every widget, for the tests that hold them all to the same standard. Each is made from an empty folder."""

from itertools import islice

import bohnanza_widgets as bw
from bohnanza_widgets import beasty, bohnanza
from tests import pupils, together
from tests.class_pages import student_page, teacher_page
from tests.helpers import random_game
from tests.site_page import visit


def report(folder):
    pupils.write_class(folder, 4)
    return bw.Report(folder)


def student(folder):
    together.trading_table(together.new_class(folder))
    return student_page(str(folder), None, "en", 1)


def teacher(folder):
    together.new_class(folder)
    return teacher_page(str(folder), None, "en", ["http://192.0.2.1:8866"], "ABCDEF", 30)


def timeline(start):
    tree = bw.Tree(start)
    for _, move, seat in islice(random_game(start, 1), 12):
        tree.play(move, seat)
    return bw.Timeline(tree)


def site(folder):
    return visit()


WIDGETS = {
    "beasty table": lambda _: bw.Table(beasty.new_game(3, 1), bots={"blue": "easy"}),
    "advanced table": lambda _: bw.Table(beasty.new_game(2, 1, "advanced"), bots={"red": "random"}),
    "bohnanza table": lambda _: bw.Table(bohnanza.new_game(4, 1), bots={"B": "easy", "D": "strong"}),
    "duel table": lambda _: bw.Table(bohnanza.new_game(2, 1, "rio-grande"), open=True),
    "beasty explorer": lambda _: bw.Explorer(beasty.new_game(2, 1), open=True),
    "bohnanza explorer": lambda _: bw.Explorer(bohnanza.new_game(3, 1), seat="A"),
    "queue view": lambda _: bw.QueueView(beasty.position(queue=["red zebra"], bar=["blue seal"], out=["red lion"])),
    "field view": lambda _: bw.FieldView(bohnanza.position({"A": {"fields": ["3 soy", "1 red"]}, "B": {}, "C": {}})),
    "beasty timeline": lambda _: timeline(beasty.new_game(2, 1)),
    "bohnanza timeline": lambda _: timeline(bohnanza.new_game(3, 1)),
    "beasty lesson": lambda _: bw.Lesson("beasty/crocodile"),
    "bohnanza lesson": lambda _: bw.Lesson("bohnanza/trading"),
    "beasty puzzle": lambda _: bw.Puzzle("beasty/zebra-5"),
    "bohnanza puzzle": lambda _: bw.Puzzle("bohnanza/trade-2"),
    "beasty puzzles": lambda _: bw.Puzzles(),
    "bohnanza puzzles": lambda _: bw.Puzzles("bohnanza", "trade"),
    "beasty practice": lambda _: bw.Practice("beasty", seed=1),
    "bohnanza practice": lambda _: bw.Practice("bohnanza", seed=1),
    "question": lambda _: bw.Question(beasty.position(queue=["red zebra"], hands={"green": ["seal"]}), "seal"),
    "hand-in": lambda _: bw.HandIn(),
    "course": lambda _: bw.Course(),
    "report": report,
    "student": student,
    "teacher": teacher,
    "site": site,
}
