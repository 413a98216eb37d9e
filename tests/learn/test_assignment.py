import json

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets.learn.progress import journal
from bohnanza_widgets.learn.progress.learner import Progress
from bohnanza_widgets.learn.teacher.assignment import load_assignment
from tests.helpers import click, offered, words
from tests.learner import do_step

PUZZLE = """format = 1
game = "beasty"
title = "<i>Mine</i>"
position = { queue = ["red seal"], hands = { green = ["crocodile", "zebra", "lion"] } }
goal = { out = ["red seal"] }
"""


def download(widget, intent):
    messages = []
    widget.send = messages.append
    click(widget, intent)
    return next(message for message in messages if "download" in message)


def test_a_ticked_assignment_is_saved_and_done(tmp_path):
    teacher = bw.Course()
    click(teacher, "assign|", "toggle|beasty/zebra-1", "toggle|beasty/lion", "toggle|beasty/seal", "toggle|beasty/seal")
    click(teacher, "add_practice|zebra", "tick_game|bohnanza", "toggle|bohnanza/protection")
    click(teacher, "title|", value='火曜日 "A"')
    (tmp_path / "a.toml").write_text(download(teacher, "save|Assignment")["text"], "utf-8")
    keys = ["beasty/lion", "bohnanza/protection", "beasty/zebra-1", "practice:beasty:zebra::1"]
    assert [item.key for item in load_assignment(tmp_path / "a.toml").items] == keys

    course = bw.Course(assignment=tmp_path / "a.toml", learner="Ann")
    assert '火曜日 "A"' in words(course)
    click(course, f"open|{keys[-1]}")
    for _ in range(5):
        do_step(course, course._panel.guest.guest)
        click(course, "onward|")
    assert Progress("Ann").profile.stars == {keys[-1]: 3}
    assert [entry.item for entry in Progress("Ann").entries()] == [keys[-1]] * 5 + [
        keys[0]
    ] * course._panel.guest.guest.done


def test_a_teachers_own_puzzle_is_handed_in_with_its_moves_and_no_score(tmp_path):
    (tmp_path / "mine.toml").write_text(PUZZLE)
    (tmp_path / "a.toml").write_text('format = 1\ntitle = "A"\npuzzles = ["mine.toml"]')
    course = bw.Course(assignment=tmp_path / "a.toml")
    click(course, "hand_in|")
    assert "Type your name first" in words(course)
    click(course, "learner|", value="../花子")
    click(course, "open|file:mine.toml", "play|zebra", "hint|", "play|crocodile", "onward|")
    assert "open|file:mine.toml" in offered(course)
    file = download(course, "hand_in|")
    work = json.loads(file["text"])
    assert (file["download"], work["learner"], work["format"]) == ("hand-in-花子.json", "../花子", 3)
    done = [(entry["did"], entry.get("moves")) for entry in work["entries"]]
    assert done == [("moves", ["zebra"]), ("hint", None), ("moves", ["crocodile"])]
    assert journal.step_of(work["entries"][0]["task"]).challenge.good_moves(
        course._panel._assignment.items[0].plan.steps[0].start, 1
    ) == ["crocodile"]


@pytest.mark.parametrize("id", bw.lessons())
def test_every_task_can_be_rebuilt_from_its_journal_entry(id):
    for step in bw.Lesson(id).steps:
        if task := journal.task_of(step):
            assert journal.task_of(journal.step_of(task)) == task


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ('lessons = ["beasty/zebr"]', 'Did you mean "beasty/zebra"'),
        ('lessons = ["gone.toml"]', "gone.toml cannot be read"),
        ('[[practice]]\ngame = "beasty"\nanimal = "tiger"', "practice 1: .*tiger"),
        ("", "lists no lesson"),
    ],
)
def test_a_bad_assignment_names_its_fault(tmp_path, body, message):
    (tmp_path / "a.toml").write_text(f'format = 1\ntitle = "A"\n{body}')
    with pytest.raises(bw.InvalidInput, match=message):
        bw.Course(assignment=tmp_path / "a.toml")


OWN_LESSON = """format = 1
game = "beasty"
title = "Mine"
[[step]]
text = "Look."
position = { queue = ["red parrot"], hands = { green = ["crocodile"] } }
[[step]]
text = "What happens?"
kind = "choose"
ask = "fate"
about = "red parrot"
play = ["crocodile"]
"""


def test_a_wrong_answer_in_a_teachers_own_lesson_is_explained_and_the_place_is_kept(tmp_path):
    (tmp_path / "mine.toml").write_text(OWN_LESSON)
    (tmp_path / "a.toml").write_text('format = 1\ntitle = "A"\nlessons = ["mine.toml"]')
    course = bw.Course(assignment=tmp_path / "a.toml")
    click(course, "open|file:mine.toml", "step|1")
    click(course, next(intent for intent in offered(course) if intent.endswith("bar")))
    assert "Not quite" in words(course) and "went wrong" not in words(course)
    later = bw.Course(assignment=tmp_path / "a.toml")
    click(later, "open|file:mine.toml")
    assert "What happens?" in words(later)


def test_each_assignment_has_its_own_progress_and_equal_practice_blocks_stay_apart(tmp_path):
    def course(head):
        block = '[[practice]]\ngame = "beasty"\n'
        (tmp_path / "a.toml").write_text(f'format = 1\n{head}\npuzzles = ["beasty/lion-1"]\n{block * 2}')
        return bw.Course(assignment=tmp_path / "a.toml")

    first = course('title = "Week 1"')
    assert len({intent for intent in offered(first) if intent.startswith("open|practice")}) == 2
    click(first, "open|beasty/lion-1", "play|lion")
    assert "3 stars" not in words(course('title = "Week 2"'))
    for again in (course('title = "Week 1"'), course('title = "Week one"\nid = "Week 1"'), bw.Course()):
        assert "3 stars" in words(again)


def test_a_title_is_the_same_assignment_however_its_accents_and_spaces_are_stored(tmp_path):
    for title in ("Cafe\u0301\u00a01", " Caf\u00e9  1"):
        (tmp_path / "a.toml").write_text(f'format = 1\ntitle = "{title}"\nlessons = ["beasty/lion"]', "utf-8")
        assert load_assignment(tmp_path / "a.toml").id == "Caf\u00e9 1"


def test_a_name_that_no_file_can_have_is_refused(tmp_path):
    (tmp_path / "a.toml").write_text('format = 1\ntitle = "A"\nlessons = ["a\\u0000.toml"]')
    with pytest.raises(bw.InvalidInput, match="Expected the name of a file"):
        load_assignment(tmp_path / "a.toml")
