import tomllib
from base64 import b64decode, b64encode
from datetime import date

import pytest

from bohnanza_widgets.classroom import students
from bohnanza_widgets.classroom.database import ClassFile
from bohnanza_widgets.classroom.roster.reading import ClassList
from bohnanza_widgets.classroom.term import Term
from bohnanza_widgets.text.language import Verbatim
from bohnanza_widgets.ui.panels.classroom import class_list
from bohnanza_widgets.ui.panels.classroom.teacher import Invitation, TeacherPanel
from bohnanza_widgets.ui.session import Session
from bohnanza_widgets.widgets.base import Widget
from tests.helpers import click, offered, wait, words

LESSON = b"""format = 1
game = "beasty"
title = "My zebra"
[[step]]
kind = "predict"
text = "Green plays the crocodile."
position = { queue = ["red parrot", "red zebra"], hands = { green = ["crocodile"] } }
play = ["crocodile"]
ask = "queue"
"""
PUZZLE = b"""format = 1
game = "beasty"
title = "My lunch"
text = "Eat the parrot."
position = { queue = ["red parrot"], hands = { green = ["crocodile", "zebra"] } }
goal = { out = ["red parrot"] }
"""
WEEK = b'format = 1\ntitle = "Week 1"\nlessons = ["beasty/lion"]\n'
OWN_WEEK = b'format = 1\ntitle = "Mine"\nlessons = ["own/zebra.toml"]\npuzzles = ["lunch.toml"]\n'


class Teacher:
    def __init__(self, folder):
        self.file = ClassFile(folder / "class.sqlite", create=True)
        self.term, self.warnings, self.sent = Term(self.file), [], []
        panel = TeacherPanel(self.file, self.term, Invitation(["http://a"], "123456", 9), lambda: self.warnings)
        self.page = Widget(Session(panel, "en"))
        self.page.send = self.sent.append

    def do(self, *intents, value=""):
        click(self.page, *intents, value=value)
        assert "Something went wrong" not in self.words

    def upload(self, intent, name, content):
        self.do(intent, value=f"{name}/{b64encode(content).decode()}")

    def fetch(self, intent):
        self.do(intent)
        message = [message for message in self.sent if "download" in message][-1]
        return message["download"], b64decode(message["data"])

    def keys(self, id):
        return [item.key for item in Term(ClassFile(self.file.path)).assignments[id].items]

    def join(self, *names):
        secrets = [students.join(self.file, name, 9) for name in names]
        wait(self.page)
        return secrets

    @property
    def labels(self):
        return [name for _, name in self.file.students()]

    @property
    def words(self):
        return words(self.page)


@pytest.fixture
def teacher(tmp_path):
    return Teacher(tmp_path)


def test_an_assignment_is_ticked_together_with_own_files_and_shown(teacher):
    teacher.do("page|assignments", "make|", "toggle|beasty/lion")
    teacher.upload("add_own|", "zebra.toml.txt", LESSON)
    teacher.upload("add_own|", "lunch.toml", PUZZLE)
    teacher.do("count|", value="8")
    teacher.do("add_practice|zebra", "save|Assignment")
    title = f"Assignment {date.today()}"
    assert teacher.keys(title) == ["beasty/lion", "file:zebra.toml", "file:lunch.toml", "practice:beasty:zebra::1"]
    assert teacher.term.current is None
    teacher.do(f"show|{title}")
    assert teacher.term.current.items[-1].count == 8
    assert tomllib.loads(teacher.fetch(f"fetch|{title}")[1].decode())["puzzles"] == ["lunch.toml"]
    assert teacher.fetch(f"fetch_own|{title}\tzebra.toml") == ("zebra.toml", LESSON)

    teacher.do("make|", "toggle|file:lunch.toml")
    teacher.do("title|", value="Again")
    teacher.do("save|Assignment", "show|")
    assert (teacher.keys("Again"), teacher.term.current) == (["file:lunch.toml"], None)


def test_cancelling_a_clash_keeps_the_ticks(teacher):
    teacher.do("page|assignments")
    teacher.upload("upload|", "a.toml", WEEK)
    teacher.do("make|", "toggle|beasty/seal")
    teacher.do("title|", value="Week 1")
    teacher.do("save|Assignment", "settle|back")
    assert "Add to the term (1)" in teacher.words
    teacher.do("game|beasty")
    assert ("make|" in offered(teacher.page), teacher.keys("Week 1")) == (True, ["beasty/lion"])


def test_a_taken_title_is_asked_about(teacher):
    teacher.do("page|assignments")
    teacher.upload("upload|", "a.toml", WEEK)
    second = b'format = 1\ntitle = "New"\nid = "Week 1"\nlessons = ["beasty/seal"]'
    teacher.upload("upload|", "b.toml", second)
    assert 'The term already has "Week 1"' in teacher.words
    for title in "Week 1", "Week 2":
        teacher.do("other_title|", value=title)
        teacher.do("settle|retitle")
    assert (teacher.keys("Week 1"), teacher.keys("Week 2")) == (["beasty/lion"], ["beasty/seal"])
    teacher.upload("upload|", "b.toml", second)
    teacher.do("settle|replace")
    assert teacher.keys("Week 1") == ["beasty/seal"]


def test_dropping_asks_first(teacher):
    teacher.do("page|assignments")
    teacher.upload("upload|", "a.toml", WEEK)
    teacher.do("show|Week 1", "drop|Week 1")
    assert "The class will see the whole course." in teacher.words
    teacher.do("confirm|no")
    assert teacher.term.current.id == "Week 1"
    teacher.do("drop|Week 1", "confirm|yes")
    teacher.upload("upload|", "a.toml", WEEK)
    assert ('The class has had "Week 1" before' in teacher.words, teacher.term.assignments) == (True, {})


def test_an_upload_asks_for_each_own_file_and_a_faulty_one_changes_nothing(teacher, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "lunch.toml").write_bytes(PUZZLE)
    teacher.do("page|assignments")
    teacher.upload("upload|", "a.toml", OWN_WEEK)
    teacher.upload("supply|own/zebra.toml", "zebra.toml", LESSON)
    teacher.upload("supply|lunch.toml", "lunch.toml", LESSON)
    assert ("This is a lesson." in teacher.words, teacher.term.assignments) == (True, {})
    teacher.upload("supply|lunch.toml", "other.toml", PUZZLE)
    assert "Use other.toml as lunch.toml?" in teacher.words
    teacher.do("confirm|yes")
    assert teacher.keys("Mine") == ["file:own/zebra.toml", "file:lunch.toml"]

    teacher.upload("correct|Mine\town/zebra.toml", "zebra.toml", LESSON.replace(b"red parrot", b"red parot"))
    assert all(part in teacher.words for part in ("zebra.toml, step 1", "parot", "keeps the last version"))
    assert teacher.term.assignments["Mine"].files["own/zebra.toml"] == LESSON
    teacher.upload("correct|Mine\town/zebra.toml", "zebra.toml", LESSON.replace(b"My zebra", b"Stripes"))
    assert str(Term(teacher.file).assignments["Mine"].items[0].title) == "Stripes"


@pytest.mark.parametrize(
    ("path", "content", "said"),
    [
        (["upload|"], LESSON, "a.toml is a lesson or a puzzle"),
        (["upload|"], b"", "a.toml"),
        (["upload|"], b"#" * 200_001, "200 KB"),
        (["upload|"], WEEK.replace(b"lion", b"loin"), "beasty/loin"),
        (["make|", "add_own|"], WEEK, "a.toml is an assignment"),
    ],
    ids=["lesson", "empty", "large", "misspelt", "assignment"],
)
def test_a_wrong_file_is_named(teacher, path, content, said):
    teacher.do("page|assignments", *path[:-1])
    teacher.upload(path[-1], "a.toml", content)
    assert (said in str(teacher.page._session.error), teacher.term.assignments) == (True, {})


def test_the_question_picker_and_the_report_follow_the_assignment(teacher):
    teacher.do("page|together", "page|report", "page|assignments", "make|")
    teacher.upload("add_own|", "zebra.toml", LESSON)
    teacher.do("title|", value="Stripes")
    teacher.do("save|Assignment", "show|Stripes", "page|together")
    assert "poll_step|0 file:zebra.toml" in offered(teacher.page)
    teacher.do("page|report")
    assert '<option value="of:Stripes" selected>' in teacher.page._session.screen["shell"]
    teacher.do("page|together")
    teacher.term.choose(None)
    wait(teacher.page)
    assert "poll_step|0 file:zebra.toml" not in offered(teacher.page)


@pytest.mark.parametrize("tab", ["join", "assignments", "students", "together", "worksheets", "report"])
def test_a_warning_comes_and_goes_on_every_tab(teacher, tab):
    teacher.do(f"page|{tab}")
    for warnings in [Verbatim("The disk is full.")], []:
        teacher.warnings = warnings
        assert teacher.page._session.wait <= 1000
        wait(teacher.page)
        assert ("The disk is full." in teacher.words) == bool(warnings)


def test_an_unreadable_assignment_is_told_until_it_is_dropped(tmp_path):
    with ClassFile(tmp_path / "class.sqlite", create=True).writing() as database:
        database.execute("INSERT INTO assignments VALUES ('Old', x'3d', '{}')")
    teacher = Teacher(tmp_path)
    assert "An assignment cannot be read. Old" in teacher.words
    teacher.do("page|assignments", "drop|Old", "confirm|yes")
    assert "cannot be read" not in teacher.words


def test_students_are_renamed_moved_merged_and_removed(teacher):
    teacher.do("page|students")
    teacher.join("Ada", "Ada", "Bne")
    teacher.do("student|3")
    teacher.do("new_name|", value="Ben")
    teacher.do("rename|3", "student|2", "expect|2")
    (secret,) = teacher.join("Ada (2)")
    assert (teacher.labels, students.holder_of(teacher.file, secret)) == (["Ada", "Ada (2)", "Ben"], 2)
    teacher.do("merge|2", value="1")
    assert ("Merge Ada (2) into Ada?" in teacher.words, len(teacher.labels)) == (True, 3)
    teacher.do("confirm|yes", "student|3", "remove|3", "confirm|no")
    assert teacher.labels == ["Ada", "Ben"]
    teacher.do("remove|3", "confirm|yes")
    assert (teacher.labels, students.holder_of(teacher.file, secret)) == (["Ada"], 1)


def test_a_pasted_list_is_corrected_before_it_is_kept(teacher):
    teacher.do("page|students", "list_open|new")
    teacher.do("list_paste|", value="Ada Byron\nBen Okir\n")
    teacher.do("list_read|")
    assert ("Check 2 names" in teacher.words, students.listed_names(teacher.file)) == (True, [])
    teacher.do("list_names|", value="Ada Byron\n\n Ben  Okri\nCy Young")
    teacher.do("list_keep|")
    assert students.listed_names(teacher.file) == ["Ada Byron", "Ben Okri", "Cy Young"]
    teacher.join("Ben Okri", "Zed")
    assert "Not joined yetAda Byron Cy Young Joined, but not on the listZed" in teacher.words
    teacher.do("list_delete|", "confirm|yes")
    assert students.listed_names(teacher.file) == []


def test_the_reader_s_questions_can_be_answered(teacher):
    teacher.do("page|students", "list_open|new")
    assert not {"list_encoding|", "list_columns|"} & set(offered(teacher.page))
    teacher.upload("list_upload|", "a.csv", "Zoë,Oak,Red\nŁukasz,Elm,Tan\n".encode("cp1250"))
    teacher.do("list_encoding|", value="windows-1250")
    teacher.do("list_columns|", value="1")
    teacher.do("list_again|", "list_keep|")
    assert students.listed_names(teacher.file) == ["Zoë", "Łukasz"]


def test_the_encoding_is_named_beside_the_names_and_can_be_changed(teacher):
    teacher.do("page|students", "list_open|new")
    teacher.upload("list_upload|", "a.csv", "Jiří Dvořák".encode("cp1250"))
    assert "Jiří Dvořák" in teacher.words and "read as windows-1250" in teacher.words
    teacher.do("list_encoding|", value="windows-1252")
    assert "Jiøí Dvoøák" in teacher.words and "read as windows-1252" in teacher.words


def test_rows_that_were_left_out_are_shown(teacher, monkeypatch):
    monkeypatch.setattr(class_list, "class_list", lambda *_: ClassList(["Ada"], [Verbatim("Line 2: <a teacher>")]))
    teacher.do("page|students", "list_open|new")
    teacher.upload("list_upload|", "a.csv", b"Ada")
    assert "left outLine 2: <a teacher>" in teacher.words


def test_a_backup_is_a_class_file(teacher, tmp_path):
    with teacher.file.kept_open():
        teacher.join("Ada")
        teacher.do("page|students")
        name, content = teacher.fetch("backup|")
    (tmp_path / name).write_bytes(content)
    assert ClassFile(tmp_path / name).students() == [(1, "Ada")]


@pytest.mark.parametrize(("group", "names"), [("list", ["Cy", "Di"]), ("joined", ["Ada"]), ("one", [""])])
def test_worksheets_are_made_for_each_group(teacher, group, names):
    teacher.join("Ada")
    students.keep_list(teacher.file, ["Cy", "Di"])
    teacher.do("page|worksheets", "subject|topic zebra")
    for name, value in {"for": group, "questions": "1", "paper": "letter"}.items():
        teacher.do(f"option|{name}", value=value)
    teacher.do("seed|", value="7")
    teacher.do("make|")
    teacher.page._panel.guest._making.result()
    wait(teacher.page)
    teacher.join("Late")
    (_, sheets), (name, key) = teacher.fetch("print|sheets en"), teacher.fetch("print|key en")
    for page in sheets.decode(), key.decode():
        assert [part.partition("</bdi>")[0] for part in page.split("<bdi>")[1:]] == names
    assert (name, b"seed 7" in key, b'class="letter"' in sheets) == ("worksheet-7-key.html", True, True)


def test_worksheet_choices_that_cannot_be_met_are_refused(teacher):
    teacher.do("page|worksheets", "subject|topic zebra", "subject|rule zebra-blocks")
    teacher.do("option|questions", value="1")
    teacher.do("make|")
    assert "2 subjects do not fit in 1 questions. Tick fewer" in teacher.words
    teacher.do("seed|", value="x")
    teacher.do("make|")
    assert "The seed is a whole number" in teacher.words
    teacher.do("option|game", value="bohnanza")
    assert b"Bohnanza: the rules" in teacher.fetch("print|reference en")[1]
