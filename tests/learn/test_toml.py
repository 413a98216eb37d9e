"""A file that was typed by hand is refused with the cause, and the line, of its first fault."""

import re

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets.learn.teacher.checking import check_files

LESSON = '''format = 1
game = "beasty"
title = "ワニ、「１」 {True，"  # “notes”，１

[[step]]
kind = "move"
text = """Two
lines"""
position = { queue = ["red seal"], hands = { green = ["crocodile", "zebra"] } }
goal = { out = ["red seal"] }
moves = 1
ending = true
'''
WRAPPED = "line 9: .*must be on one line"
SLIPS = [
    ("moves = 1", "moves = １", 'line 11: .*full-width.*"１".*Type "1"'),
    ("moves = 1", "moves = 1０", 'line 11: .*full-width.*"０".*Type "0"'),
    ("moves = 1", "moves ＝ 1", 'line 11: .*full-width.*Type "="'),
    ("moves = 1", "ｍoves = 1", 'line 11: .*full-width.*Type "m"'),
    ("moves = 1", "moves =\u30001", "line 11: .*invisible space"),
    ("moves = 1", "\u200bmoves = 1", "line 11: .*invisible space"),
    ('"crocodile", ', '"crocodile"，', 'line 9: .*full-width.*Type ","'),
    ('"crocodile", ', '"crocodile"、', 'line 9: .*full-width.*Type ","'),
    ("], hands", "]，hands", 'line 9: .*full-width.*Type ","'),
    ("goal = {", "goal = ｛", 'line 10: .*full-width.*Type "{"'),
    ('seal"] }', 'seal"] ｝', 'line 10: .*full-width.*Type "}"'),
    ("[[step]]", "[[step］］", 'line 5: .*full-width.*Type "]"'),
    ("[[step]]", "【step】", r'line 5: .*full-width.*Type "\["'),
    ('"move"', '"move”', "line 6: .*curly"),
    ('"crocodile"', '"crocodile”', "line 9: .*curly"),
    ('"move"', "「move」", "line 6: .*curly"),
    ('"move"', "動く、１", "line 6: .*inside quotation marks"),
    ('"move"', "True story", "line 6: .*inside quotation marks"),
    ("= true", "= True", "line 12: .*true and false in small letters"),
    ("= true", "= FALSE # no", "line 12: .*true and false in small letters"),
    ("format", "```toml\nformat", "line 1: .*Delete the lines of ```"),
    ("format", "Format", '"Format".*"format"'),
    ("format", "fromat", '"fromat".*"format"'),
    ("], hands", "],\n  hands", WRAPPED),
    ("], hands", "], # the queue\n  hands", WRAPPED),
    ("], hands", "]\n, hands", WRAPPED),
    ("{ queue", "{\nqueue", WRAPPED),
    ("green = ", "green =\n", "line 9: .*on the line of its equals sign"),
    ('queue = ["red seal', 'queue = ["red\nseal', "line 9: .*closing quotation mark"),
    ("position = ", "position =\n", "line 9: .*on the line of its equals sign"),
    ("] } }", "] }", "line 9: .*closing brace is missing"),
    ("] } }", "] }, }", "line 9: .*no comma before the closing brace"),
    ('"zebra"', '"zebra', "line 9: .*closing quotation mark"),
]


@pytest.fixture
def file(tmp_path):
    return tmp_path / "mine.toml"


def test_such_characters_are_welcome_in_texts_and_comments(file):
    file.write_text(LESSON, "utf-8")
    assert len(bw.Lesson(file).steps) == 1


@pytest.mark.parametrize(("right", "wrong", "cause"), SLIPS, ids=range(len(SLIPS)))
def test_a_slip_is_named_by_the_widget_and_by_check(file, right, wrong, cause):
    assert LESSON.count(right) == 1
    file.write_text(LESSON.replace(right, wrong), "utf-8")
    with pytest.raises(bw.InvalidInput, match=cause):
        bw.Lesson(file)
    [verdict] = check_files([file])
    assert re.search(cause, str(verdict.problems[0]))


def test_a_later_fault_is_not_blamed_for_an_earlier_one(file):
    file.write_text(LESSON.replace('"beasty"', "beasty").replace('"move"', "“move”"), "utf-8")
    with pytest.raises(bw.InvalidInput, match=r"line 2: .*inside quotation marks"):
        bw.Lesson(file)
