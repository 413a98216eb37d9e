import csv
import io

from bohnanza_widgets.classroom.report.gradebook import gradebook
from bohnanza_widgets.classroom.report.headings import headings
from bohnanza_widgets.classroom.report.page import headline, is_output
from bohnanza_widgets.classroom.report.reporter import Reporter
from bohnanza_widgets.classroom.report.roll import roll_call
from bohnanza_widgets.classroom.report.rules import Rule, lesson_rule
from bohnanza_widgets.learn.lessons.reading import load_lesson
from bohnanza_widgets.learn.teacher.assignment import assignment_from
from bohnanza_widgets.text.language import Verbatim
from tests.pupils import journal, write

BOTH = b"""format = 1
title = "Both"
lessons = ["beasty/zebra", "beasty/first-game", "bohnanza/first-game", "bohnanza/harvesting"]
practice = [{game = "beasty", count = 2}, {game = "beasty", count = 2, level = 2}, {game = "beasty", count = 2}]
"""


def test_a_report_on_two_games_names_the_game_and_no_two_columns_read_alike(tmp_path):
    entries = journal(load_lesson("beasty/zebra"), "crocodile-eats-zebra") + journal(load_lesson("bohnanza/harvesting"))
    write(tmp_path, "a.json", "Ann", entries)
    found = Reporter(tmp_path, assignment_from(BOTH, "both.toml", bytes), is_output).findings
    assert str(headline(found)) == "Teach again: The zebra blocks (Beasty Bar)"
    columns = next(csv.reader(io.StringIO(gradebook(found, "en").decode("utf-8-sig"))))
    assert len(set(columns)) == len(columns)
    assert columns[6:11] == [
        "Done: The zebra (%)",
        "Done: Your first game (Beasty Bar) (%)",
        "Done: Your first game (Bohnanza) (%)",
        "Done: Prices and harvesting (%)",
        "Done: Practice: Beasty Bar, 2 exercises (level 1) (%)",
    ]


def test_one_whose_name_a_friend_has_taken_too_is_not_flatly_called_absent():
    roll = roll_call(["Ada Lovelace", "Zoe Ng"], ["Ada", "Ada (2)"])
    assert roll.absent("en") == ["Ada Lovelace (unless that is “Ada”)", "Zoe Ng"]


def test_a_lesson_is_told_from_a_rule_of_its_name_and_is_one_in_every_box():
    rule, lesson = Rule("bohnanza", "protection", Verbatim("Protection")), load_lesson("bohnanza/protection")
    own = Rule("bohnanza", "file:my own.toml Protection", Verbatim("Protection"))
    names = headings([rule, lesson_rule("bohnanza", lesson), own], "en").values()
    assert set(map(str, names)) == {"Protection", "Protection (lesson)", "Protection (my own.toml)"}
    plain, boxed = (load_lesson(f"bohnanza/deck{box}") for box in ("", "@big-box-3"))
    assert lesson_rule("bohnanza", plain) == lesson_rule("bohnanza", boxed)
