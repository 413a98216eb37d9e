"""A class whose students and teacher each have a widget, for the tests of questions and shared tables."""

from bohnanza_widgets import bohnanza
from bohnanza_widgets.classroom.database import ClassFile
from bohnanza_widgets.classroom.live import tables

NAMES = ("Ann", "Bo", "Cy")
PAGE = """from pathlib import Path
from bohnanza_widgets.classroom.database import ClassFile
from bohnanza_widgets.classroom.term import Term
from bohnanza_widgets.widgets.base import Widget
from bohnanza_widgets.ui.session import Session
from bohnanza_widgets.ui.panels.classroom.together import StudentTogether, TeacherTogether
Widget(Session({panel}(file := ClassFile(Path({path!r})), {who}), "en"))"""


def new_class(folder, names=NAMES):
    """The students' ids count from 1."""
    class_file = ClassFile(folder / "class.sqlite", create=True)
    with class_file.writing() as database:
        database.executemany("INSERT INTO students (name) VALUES (?)", [(name,) for name in names])
    return class_file


def cell(class_file, student=None):
    return PAGE.format(
        panel="StudentTogether" if student else "TeacherTogether",
        path=str(class_file.path),
        who=student or "Term(file)",
    )


def trading_table(class_file, party=(1, 2, 3)):
    """The first seat is trading, and every hand is known."""
    people = [dict(class_file.students()).get(student) for student in party]
    hands = (["green", "blue", "chili"], ["red", "stink", "blue", "red"], ["red", "black-eyed"])
    seats = tables._deal("bohnanza", "classic", people, 1).seats
    players = {seat: {"hand": hand} for seat, hand in zip(seats, hands, strict=True)}
    state = bohnanza.position(players, phase="trade", revealed=["soy", "chili"])
    with class_file.writing() as database:
        id = tables._open(database, state, party, people)
    return tables.SharedTable(class_file, id)


def move(table, spelling, seat):
    table.refresh()
    table.play(spelling, seat, len(table.moves))
