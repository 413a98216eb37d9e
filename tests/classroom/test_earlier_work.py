"""`stored/format-1-giraffe` was written by the first release, with the marks and the positions that it gave.

Ann did every built-in lesson and puzzle.
Bo answered by that release's giraffe, in practice and in a teacher's lesson.
Cy did part of one lesson, and finished another through "Try one like it".
Di and Ed answered a poll, and played at two tables.
"""

import gzip
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bohnanza_widgets import beasty
from bohnanza_widgets.classroom.database import ClassFile
from bohnanza_widgets.classroom.live import tables
from bohnanza_widgets.classroom.live.tables import SharedTable
from bohnanza_widgets.classroom.old_class_files import format_of
from bohnanza_widgets.classroom.report.collecting import read_hand_in
from bohnanza_widgets.classroom.report.ledger import Ledger
from bohnanza_widgets.classroom.report.marking import Marker
from bohnanza_widgets.classroom.report.reporter import Reporter
from bohnanza_widgets.learn.progress.journal import Entry, hand_in
from bohnanza_widgets.learn.progress.learner import Progress
from bohnanza_widgets.learn.teacher.assignment import load_assignment, named_item
from bohnanza_widgets.text.errors import InvalidInput
from bohnanza_widgets.ui.panels.classroom.table_planner import TablePlanner
from bohnanza_widgets.ui.panels.classroom.table_seat import TableSeat
from tests.pupils import journal, student_progress
from tests.together import move, new_class

STORED = Path(__file__).parent.parent / "stored" / "format-1-giraffe"
MARKS, POSITIONS = (json.loads((STORED / f"{name}.json").read_bytes()) for name in ("marks", "positions"))
NOTE = "An earlier release let a giraffe"


def stored_class(folder):
    with closing(sqlite3.connect(folder / "class.sqlite")) as database:
        database.executescript((STORED / "class.sql").read_text("utf-8"))
    return ClassFile(folder / "class.sqlite")


def handed_in(name):
    return (
        gzip.decompress((STORED / "Ann.json.gz").read_bytes())
        if name == "Ann"
        else (STORED / f"{name}.json").read_bytes()
    )


def entries_of(name, item):
    return [entry for entry in json.loads(handed_in(name))["entries"] if entry.get("item", "").startswith(item)]


def marked(entries):
    ledger = Ledger(Marker())
    ledger.catch_up([json.dumps(entry) for entry in entries])
    return ledger.everything


def places(table):
    return [{zone: ", ".join(getattr(state, zone)) for zone in ("queue", "bar")} for state in table.states]


def version(class_file):
    with class_file.reading() as database:
        return format_of(database)


@pytest.fixture(scope="module")
def findings(tmp_path_factory):
    stored_class(folder := tmp_path_factory.mktemp("class"))
    for name in ("Ann", "Bo", "Cy"):
        (folder / f"{name}.json").write_bytes(handed_in(name))
    return Reporter(folder, load_assignment(STORED / "assignment.toml"), lambda path: False).findings


@pytest.mark.parametrize("name", MARKS)
def test_answers_get_the_marks_that_the_first_release_gave(findings, name):
    marks = dict(findings.rows)[name]
    assert (marks.faults, marks.right, len(marks.firsts)) == ([], MARKS[name]["right"], MARKS[name]["tried"])


@pytest.mark.parametrize("name", MARKS)
def test_each_item_is_as_complete_as_the_first_release_said(findings, name):
    marks = dict(findings.rows)[name]
    assert {item.key: share for item in findings.items if (share := marks.share_of(item))} == MARKS[name]["shares"]


def test_a_wrong_answer_is_shown_with_what_happens_by_the_correct_rule(findings):
    [verdict] = dict(findings.rows)["Ed"].firsts.values()
    assert verdict.slip.start.play(*verdict.slip.moves[0]).queue == ("blue hippo", "red parrot", "green giraffe")


def test_the_wrong_giraffe_earns_nothing_in_new_work():
    entries = entries_of("Bo", "practice:")
    assert (marked(entries).right, marked([entry | {"format": 2} for entry in entries]).right) == (3, 0)


def test_an_earlier_answer_that_was_right_all_along_is_accepted():
    entry = entries_of("Bo", "practice:")[0]
    assert (entry["guess"], marked([entry | {"guess": [["out"]]}]).right) == ([["queue"]], 1)


def test_only_the_task_that_was_set_then_is_accepted_and_only_in_earlier_work():
    replaced, [other] = entries_of("Ann", "beasty/kangaroo-4")[-1], entries_of("Ann", "beasty/kangaroo-1")
    assert marked([replaced]).right == 1
    for entry in (replaced | {"format": 2}, other | {"item": replaced["item"]}):
        assert "is not the one that beasty/kangaroo-4 sets" in str(marked([entry]).faults[0][1])


@pytest.mark.parametrize("animal", ["hippo", "crocodile", "giraffe", "zebra"])
def test_the_first_eight_of_a_ladder_keep_their_credit_in_later_formats_too(animal):
    """Releases that wrote format 3 set the same eight as the first did."""
    for number in range(1, 9):
        item = named_item("puzzles", f"beasty/{animal}-{number}", None)
        marks = marked([entry | {"format": 3} for entry in entries_of("Ann", item.key)])
        assert (marks.faults, marks.share_of(item)) == ([], 1), item.key


def test_new_work_has_to_do_the_steps_that_were_added():
    item = named_item("lessons", "beasty/giraffe", None)
    assert (
        marked([entry.model_dump() for entry in journal(item.plan)[:5]]).share_of(item) == 5 / len(item.plan.steps) < 1
    )


def test_a_journal_of_both_releases_hands_in_each_entry_as_it_was_written(tmp_path):
    shutil.copytree(STORED.parent / "format-1" / "progress", tmp_path / "data" / "progress")
    Progress("Ann").log(Entry(time=0, did="seen"))
    entries = Progress("Ann").entries()
    assert [entry.format for entry in entries] == [1] * 5 + [3]
    assert json.loads(text := hand_in("Ann", entries))["format"] == 3
    earlier = read_hand_in((STORED.parent / "format-1" / "hand-in.json").read_bytes(), "earlier.json")
    assert earlier.is_part_of(read_hand_in(text.encode(), "later.json"))


def test_a_class_file_tells_earlier_answers_from_new_ones(tmp_path):
    progress = student_progress(stored_class(tmp_path), 1)
    progress.log(Entry(time=0, did="seen"))
    assert [entry.format for entry in progress.entries()] == [1, 3]


@pytest.mark.parametrize("served", [False, True])
def test_tables_open_on_the_positions_that_they_were_saved_with(tmp_path, served):
    """The seventh move of each, "parrot 3", would be illegal by the correct rule."""
    class_file = ClassFile(stored_class(tmp_path).path, create=served)
    assert {id: places(SharedTable(class_file, int(id))) for id in POSITIONS} == POSITIONS
    assert version(class_file) == (3 if served else 1)


def test_a_stored_table_plays_on_with_a_note(tmp_path):
    class_file = stored_class(tmp_path)
    table, watching = SharedTable(class_file, 2), SharedTable(class_file, 2)
    while not table.state.is_over:
        move(table, table.state.legal_moves()[0], table.state.to_move)
    watching.refresh()
    assert watching.states == table.states == SharedTable(class_file, 2).states
    assert places(table)[:8] == POSITIONS["2"]
    assert NOTE in TableSeat(table, 1, {}).draw("en").shell
    assert TablePlanner(class_file).draw("en").shell.count(NOTE) == 2


@pytest.mark.parametrize("make", [stored_class, new_class])
def test_new_moves_follow_the_correct_rule(tmp_path, make):
    class_file = make(tmp_path)
    start = {"queue": ["red parrot", "blue hippo"], "hands": {"green": ["giraffe"], "red": ["zebra"]}}
    state = beasty.position(**start)
    with class_file.writing() as database:
        id = tables._open(database, state, [None] * 3, [None] * 3)
    assert SharedTable(class_file, id).move_bot()
    table = SharedTable(class_file, id)
    assert (table.state.queue, table.note) == (("blue hippo", "red parrot", "green giraffe"), None)


def test_a_write_that_fails_leaves_an_earlier_file_as_it_was(tmp_path):
    class_file = stored_class(tmp_path)
    with pytest.raises(InvalidInput, match="is at a table already"):
        tables.start(class_file, "beasty", "standard", [[1, 2]])
    assert (version(class_file), places(SharedTable(class_file, 2))) == (1, POSITIONS["2"])
