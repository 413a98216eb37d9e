"""What must not break a served class: silence, an ill-timed change to the register, and the folder's other uses."""

import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from contextvars import Context
from socket import AF_INET
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from bohnanza_widgets import Explorer, beasty, bohnanza
from bohnanza_widgets.classroom import students
from bohnanza_widgets.classroom.live import polls, tables
from bohnanza_widgets.core.files import DATA_FOLDER
from bohnanza_widgets.learn.lessons import library
from bohnanza_widgets.learn.lessons.reading import load_lesson
from bohnanza_widgets.learn.progress.journal import Entry
from bohnanza_widgets.server import addresses
from bohnanza_widgets.server.folder import own_files, prepare, sole_server
from bohnanza_widgets.server.served_class import ServedClass
from bohnanza_widgets.text.errors import InvalidInput
from bohnanza_widgets.ui.panels.classroom.together import StudentTogether
from bohnanza_widgets.ui.session import Session
from bohnanza_widgets.widgets.base import Widget
from tests.class_pages import student_page, teacher_page
from tests.helpers import click, offered, send, send_unoffered, wait, words
from tests.pupils import student_progress
from tests.together import move, new_class, trading_table


def questions(lessons):
    return [step for id in lessons for step in load_lesson(id).steps if step.quiz]


def test_every_question_can_be_revealed_to_a_student_who_did_not_answer(tmp_path):
    file, steps = new_class(tmp_path), questions(library.lessons())
    assert len(steps) >= 62
    with file.kept_open():
        for step in steps:
            polls.Poll(file, polls.put_up(file, step)).reveal()
            late = Session(StudentTogether(file, 1), "en")
            assert late.error is None and "You did not answer this one." in late.screen["shell"]
            assert "The answer is:" in late.screen["shell"] and "You said" not in late.screen["shell"]
    assert student_progress(file, 1).entries() == []


@pytest.mark.parametrize("intent", ["whatif|", "check|", "step|0", "resume|"])
def test_lessons_wait_while_a_question_takes_answers(tmp_path, intent):
    """The press comes before the page has looked for news."""
    file, plan = new_class(tmp_path), load_lesson("beasty/crocodile")
    index, step = next((index, step) for index, step in enumerate(plan.steps) if step.quiz and step.quiz.form.rows)
    ann = student_page(tmp_path, None, "en", 1)
    click(ann, "open|beasty/crocodile", f"step|{index}")
    question = polls.Poll(file, polls.put_up(file, step))
    (send_unoffered if intent == "resume|" else send)(ann, intent)
    send_unoffered(ann, "page|learn")
    assert "A question for the class" in words(ann)
    assert {do.partition("|")[0] for do in offered(ann)} == {"page", "arrange", "check", "lang"}
    assert "page|learn" not in offered(ann)
    assert "Lessons wait" in words(teacher_page(tmp_path, None, "en", ["http://127.0.0.1"], "", 9))
    question.reveal()
    wait(ann)
    click(ann, "page|learn")


@pytest.mark.parametrize(
    ("change", "party"),
    [
        (lambda file: students.remove(file, 2), [1, None, None]),
        (lambda file: students.merge(file, 2, 1), [1, None, None]),
        (lambda file: students.merge(file, 2, 3), [1, 3, None]),
    ],
)
def test_a_planned_seat_follows_the_register(tmp_path, change, party):
    change(file := new_class(tmp_path))
    [id] = tables.start(file, "bohnanza", "classic", [[1, 2, None]])
    assert [seat.student for seat in tables.SharedTable(file, id).seats.values()] == party


@pytest.mark.parametrize(
    ("bug", "error"),
    [
        (lambda database: {}[5], KeyError),
        (lambda database: int("x"), ValueError),
        (lambda database: database.execute("SELECT ?"), sqlite3.ProgrammingError),
        (lambda database: database.execute("INSERT INTO students (id) VALUES (1)"), sqlite3.IntegrityError),
    ],
)
def test_a_bug_is_not_blamed_on_the_file(tmp_path, bug, error):
    with pytest.raises(error) as raised, new_class(tmp_path).writing() as database:
        bug(database)
    assert "cannot be used" not in str(raised.value)


def test_a_damaged_row_is_blamed_on_the_file(tmp_path):
    with (file := new_class(tmp_path)).writing() as database:
        database.execute("INSERT INTO settings VALUES ('list', '[')")
    with pytest.raises(InvalidInput, match="sqlite cannot be used"):
        students.listed_names(file)


def joined(file, name, *held):
    return students.holder_of(file, students.join(file, name, 9, held=held))


def test_a_move_waits_for_the_whole_label_with_any_apostrophe(tmp_path):
    file = new_class(tmp_path, ("Ada", "Ada", "O'Neill"))
    for id in (2, 3):
        students.expect(file, id, True)
    assert [joined(file, name) for name in ("Ada", "O’Neill", "Ada (2)")] == [4, 3, 2]


def test_ones_own_name_on_ones_own_browser_makes_no_second_student(tmp_path):
    file = new_class(tmp_path, ())
    first, second = (students.join(file, "Dee", 9) for _ in range(2))
    for name, held, known in (
        ("dee", [first], "Dee"),
        ("dee", [second], "Dee (2)"),
        ("Dee (2)", [first, second], "Dee (2)"),
    ):
        with pytest.raises(InvalidInput) as refusal:
            joined(file, name, *held)
        assert f"“Continue as {known}”" in str(refusal.value)
    assert joined(file, "Eve", first) == 3


def test_a_removed_name_leaves_the_table_and_every_byte_of_the_folder(tmp_path):
    new_class(tmp_path, ("Zebedee", "B", "Cy", "Zebedee Two"))
    file = (site := ServedClass(tmp_path, None, False, 9, "en")).file
    with file.kept_open():
        # Not every build of SQLite wipes what it deletes.
        with closing(sqlite3.connect(file.path, isolation_level=None)) as database:
            database.execute("PRAGMA secure_delete = OFF")
            database.execute("INSERT INTO settings VALUES ('old', ?)", ["Zebedee" * 3000])
            database.execute("DELETE FROM settings WHERE key = 'old'")
        table = trading_table(file, (2, 1, 3))
        move(table, "offer soy for red to Zebedee", "B")
        move(table, "accept 1", "Zebedee")
        for id in (1, 4):
            student_progress(file, id).finish("beasty/lion", 3)
            own_files(tmp_path, id).mkdir(parents=True)
            (own_files(tmp_path, id) / "game.json").write_text("Zebedee")
        hands, cy = list(map(table.state.hand, table.seats)), Widget(Session(StudentTogether(file, 3), "en"))
        assert "Zebedee" in words(cy)
        students.rename(file, 1, "Zebedee One")
        students.merge(file, 4, 1)
        students.remove(file, 1)
        site.tend()
        assert [path for path in tmp_path.rglob("*") if path.is_file() and b"Zebedee" in path.read_bytes()] == []
        assert (tmp_path / "class.sqlite-wal").exists() and b"Zebedee" not in file.backup()
        wait(cy)
        table.refresh()
        assert "Zebedee" not in words(cy) and cy._session.error is None
        assert (table.bots, list(map(table.state.hand, table.seats))) == ({"C": "easy"}, hands)
        assert table.moves == [("offer 1 soy for 1 red to C", "B"), ("accept 1", "C")]


def test_a_name_that_a_reader_kept_in_the_log_goes_when_the_reader_does(tmp_path):
    file = new_class(tmp_path, ("Zebedee",))
    with file.kept_open():
        with file.reading() as reader:
            reader.execute("BEGIN")
            reader.execute("SELECT * FROM students").fetchall()
            students.remove(file, 1)
        file.settle()
        assert not any(b"Zebedee" in path.read_bytes() for path in tmp_path.iterdir())


def test_no_write_can_begin_during_a_checkpoint(tmp_path):
    file, locked = new_class(tmp_path), []

    def note(statement):
        if "wal_checkpoint" in statement:
            locked.append(not another.submit(file._writer.acquire, blocking=False).result())

    with file.kept_open(), ThreadPoolExecutor(1) as another:
        student_progress(file, 1).log(Entry(time=1, did="seen"))
        with file.reading() as database:
            database.set_trace_callback(note)
        file.settle()
    assert locked == [True]


@pytest.mark.parametrize("own", [None, b"*.tmp", b"# \xe9\r\n*.tmp\r\n"])
def test_git_takes_the_teachers_files_and_none_of_the_classs(tmp_path, own):
    folder, ours = tmp_path / "class", ["class.sqlite-wal", "class-2027-01-01.sqlite", "report.csv", "explorers/1/a"]
    (folder / "explorers/1").mkdir(parents=True)
    for name in ("week1.toml", *ours, *["a.tmp"] * bool(own)):
        (folder / name).touch()
    if own:
        (folder / ".gitignore").write_bytes(own)
    with sole_server(folder):
        once = prepare(folder).with_name(".gitignore").read_bytes()
        assert prepare(folder).with_name(".gitignore").read_bytes() == once and once.startswith(own or b"")
        for command in ("init", "add .", "ls-files"):
            said = subprocess.run(["git", *command.split()], cwd=tmp_path, capture_output=True, check=True).stdout
    assert said.split() == [*[b"class/.gitignore"] * bool(own), b"class/week1.toml"]


@pytest.mark.parametrize(
    ("route", "first"), [([("172.20.3.9", 50000)], "172.20.3.9"), (OSError("no route"), "192.168.56.1")]
)
def test_the_default_routes_address_comes_first(monkeypatch, route, first):
    cards = {"lo": "127.0.0.1", "tun0": "10.8.0.2", "vboxnet0": "192.168.56.1", "wlan0": "172.20.3.9"}
    system, opened = MagicMock(), MagicMock()
    system.net_if_stats.return_value = dict.fromkeys(cards, SimpleNamespace(isup=True))
    system.net_if_addrs.return_value = {name: [SimpleNamespace(family=AF_INET, address=cards[name])] for name in cards}
    socket = opened.return_value.__enter__.return_value
    socket.getsockname.side_effect, opened.return_value.__exit__.return_value = route, False
    monkeypatch.setattr(addresses, "psutil", system)
    monkeypatch.setattr(addresses, "socket", opened)
    found = addresses.addresses()
    assert (found[0], len(found)) == (first, 3)
    assert [name for name, *_ in socket.method_calls] == ["connect", "getsockname"]


def standings(tmp_path, state):
    with (file := new_class(tmp_path)).writing() as database:
        id = tables._open(database, state, [1, 2, 3], ["Ann", "Bo", "Cy"])
    return tables.SharedTable(file, id).standings()


def test_the_lower_strength_breaks_a_tie_for_any_place(tmp_path):
    bar = ["red seal", "red zebra", "blue lion", "green skunk"]
    state = beasty.position(bar=bar, hands={"red": ["lion"], "blue": [], "green": []})
    assert standings(tmp_path, state) == [(1, "red"), (2, "green"), (3, "blue")]


def test_more_cards_in_hand_break_a_tie_for_any_place(tmp_path):
    players = {"A": {"coins": 2}, "B": {"coins": 1, "hand": ["red"]}, "C": {"coins": 1, "hand": ["red", "soy"]}}
    assert standings(tmp_path, bohnanza.position(players)) == [(1, "A"), (2, "C"), (3, "B")]


def test_an_open_table_follows_a_change_of_name(tmp_path):
    file = new_class(tmp_path)
    tables.start(file, "beasty", "standard", [[1, 2]], 1)
    page = student_page(tmp_path, None, "en", 1)
    students.rename(file, 2, "Zebedee")
    page._panel._due = 0
    wait(page)
    assert "Zebedee (Blue)" in words(page)


def test_a_merged_students_studies_go_with_their_other_work(tmp_path):
    file, start = new_class(tmp_path), beasty.new_game(2, 1)

    def explorer_of(student):
        return Context().run(lambda: (DATA_FOLDER.set(own_files(tmp_path, student)), Explorer(start, open=True))[1])

    click(explorer_of(2), "play|lion")
    students.merge(file, 2, 1)
    ServedClass(tmp_path, None, False, 40, "en").tend()
    click(heirs := explorer_of(1), "restore|yes")
    assert heirs.tree.current.move == "lion"
