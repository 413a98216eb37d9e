"""A damaged hand-in, class file or roster is read, left out with a reason, or refused with the project's error."""

import json
import sqlite3
from contextlib import closing
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import pytest
from openpyxl import Workbook

from bohnanza_widgets.classroom import students
from bohnanza_widgets.classroom.database import FILE_NAME, ClassFile
from bohnanza_widgets.classroom.live import tables
from bohnanza_widgets.classroom.report import page as report_page
from bohnanza_widgets.classroom.report.gradebook import gradebook
from bohnanza_widgets.classroom.report.reporter import Reporter
from bohnanza_widgets.classroom.roster.reading import LONGEST_NAME, MOST_STUDENTS, class_list
from bohnanza_widgets.learn.lessons.reading import load_lesson, load_puzzle
from bohnanza_widgets.learn.progress.journal import Entry, hand_in
from tests.pupils import journal, student_progress
from tests.stress.fuzzing import ODD_WORDS, STORED, Shapes, damaged_bytes, damaged_text, fuzz, some_of_each

ROSTERS = (
    [["Ann Lee"], ["Bo Müller"], ["Cy Young"], ["Di Ng"]],
    [
        ["Class 3B"],
        [],
        ["ID", "Last name", "First name"],
        ["1", "Lee", "Ann"],
        ["2", "Müller", "Bo"],
        ["3", "Ng", "Di"],
    ],
    [["番号", "氏名", "ふりがな"], ["1", "山田 花子", "やまだ はなこ"], ["2", "佐藤 太郎", "さとう たろう"]],
    [["座號", "姓", "名"], ["1", "陳", "小明"], ["2", "林", "美玲"], ["3", "黃", "志偉"]],
    [["1. Lee, Ann"], ["2. Young, Cy"], ["3. Ng, Di"]],
)


def report_on(folder):
    findings = Reporter(folder, None, lambda path: False, ["Ann", "Zed"]).findings
    assert report_page.page(findings, "en", "").startswith(b"<!doctype html>")
    assert gradebook(findings, "en").count(b"\n") > len(findings.rows)
    return findings.problems


def test_hand_ins(tmp_path):
    plans = load_lesson("bohnanza/harvesting"), load_puzzle("bohnanza/trade-1"), load_puzzle("beasty/parrot-1")
    samples = [json.loads((STORED / "hand-in.json").read_bytes())]
    samples += [json.loads(hand_in("Bo", journal(plan, item="file:mine.toml"))) for plan in plans]
    shapes = Shapes(samples, [None])

    def make(rng):
        content = json.dumps(shapes.damaged(rng)).encode()
        return damaged_bytes(rng, content) if rng.random() < 0.3 else content

    def read(content):
        (tmp_path / "work.json").write_bytes(content)
        problems = report_on(tmp_path)
        assert not [str(problem) for problem in problems if "Error: " in str(problem)]
        return problems

    assert some_of_each(fuzz("hand-ins", 120, make, read))


def class_file(sample):
    database = sqlite3.connect(":memory:", isolation_level=None)
    database.execute("PRAGMA page_size = 512")
    database.executescript((STORED / sample).read_text("utf-8"))
    return closing(database)


def damaged_cell(rng, old):
    if isinstance(old, str) and old.startswith(("{", "[")) and rng.random() < 0.7:
        return json.dumps(Shapes([{"cell": json.loads(old)}], [None]).damaged(rng)).removeprefix('{"cell": ')[:-1]
    word = rng.choice(ODD_WORDS).encode(errors="replace").decode()
    return rng.choice((word, word, None, -1, 7, 2**62, 0.5, b"\xff", str(old).encode()))


def damaged_class(rng):
    with class_file(rng.choice(("class.sql", "class-together.sql"))) as database:
        if rng.random() < 0.4:
            content = bytearray(database.serialize())
            for _ in range(rng.choice((1, 4, 16))):
                content[rng.randrange(len(content))] = rng.choice((0, 255, rng.randrange(256)))
            return bytes(content[: rng.choice((None, None, None, rng.randrange(len(content))))])
        names = [name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        table, rows = rng.choice(
            [(name, rows) for name in names if (rows := database.execute(f"SELECT rowid, * FROM {name}").fetchall())]
        )
        columns = [column for _, column, *_, key in database.execute(f"PRAGMA table_info({table})") if column != "id"]
        column, row = rng.choice(columns), rng.choice(rows)[0]
        (old,) = database.execute(f"SELECT {column} FROM {table} WHERE rowid = ?", (row,)).fetchone()
        changes = [(f"UPDATE OR IGNORE {table} SET {column} = ? WHERE rowid = ?", (damaged_cell(rng, old), row))] * 8
        changes += [(f"DELETE FROM {table} WHERE rowid = ?", (row,)), (f"DROP TABLE {table}", ())]
        database.execute(*rng.choice(changes))
        return database.serialize()


@pytest.fixture
def restore(tmp_path):
    def write(content):
        for old in tmp_path.glob(f"{FILE_NAME}*"):
            old.unlink()
        (tmp_path / FILE_NAME).write_bytes(content)
        return tmp_path / FILE_NAME

    return write


def test_class_files_in_a_report(restore):
    assert some_of_each(fuzz("class reports", 60, damaged_class, lambda content: report_on(restore(content).parent)))


def test_class_files_being_served(restore):
    def read(content):
        file = ClassFile(restore(content))
        assert students.expected(file) <= {id for id, _ in file.students()}
        assert students.holder_of(file, students.join(file, "Zed", 9))
        progress = student_progress(file, 1)
        progress.log(Entry(time=1, did="seen"))
        assert json.loads(hand_in(progress.learner, progress.entries()).encode())["entries"]
        assert len(tables.running(file)) <= 2

    assert some_of_each(fuzz("class files", 60, damaged_class, read))


def read_roster(given):
    names = class_list(given[0], "class", *given[1:]).names
    assert 0 < len(names) <= MOST_STUDENTS
    assert all(name.strip() and len(name) <= LONGEST_NAME + 2 and name.encode() for name in names), ascii(names)


def damaged_table(rng):
    rows = [list(row) for row in rng.choice(ROSTERS)]
    words = [cell for table in ROSTERS for row in table for cell in row]
    for _ in range(rng.randrange(3)):
        row = rng.choice(rows)
        at = rng.randrange(len(row) + 1)
        row[at : at + rng.randrange(2)] = rng.choice(([], [damaged_text(rng, "".join(row[at : at + 1]), words)]))
    return rows


def test_rosters():
    def make(rng):
        text = "\n".join(rng.choice(",;\t").join(row) for row in damaged_table(rng))
        encoding = rng.choice(("utf-8", "utf-8", "utf-16", "cp932", "cp950", "cp1252"))
        content = text.encode(encoding, "replace")
        told = rng.choice((encoding, "utf-7", "idna", "punycode", "unicode_escape", "rot13", "hex", *ODD_WORDS))
        columns = damaged_text(rng, rng.choice(("1", "3,2", "氏名", "First name,Last name")))
        return (
            damaged_bytes(rng, content) if rng.random() < 0.5 else content,
            told if rng.random() < 0.2 else None,
            columns if rng.random() < 0.2 else None,
        )

    assert some_of_each(fuzz("rosters", 600, make, read_roster))


def zipped(parts):
    with ZipFile(content := BytesIO(), "w") as archive:
        for name, part in parts.items():
            archive.writestr(ZipInfo(name), part, ZIP_DEFLATED)
    return content.getvalue()


def test_workbooks():
    book, saved = Workbook(), BytesIO()
    for row in ROSTERS[1]:
        book.active.append(row)
    book.save(saved)
    with ZipFile(saved) as archive:
        sample = {name: archive.read(name) for name in archive.namelist() if not name.startswith("docProps")}

    def make(rng):
        name = rng.choice([*sample, *["xl/worksheets/sheet1.xml"] * 8])
        part = sample[name]
        swaps = (b'r="4"', b'r="1048576"'), (b"B4", b"XFD4"), (b"inlineStr", b"s"), (b"Lee", b"_xD800_"), (b"Ann", b"")
        part = part.replace(*rng.choice(swaps), 1) if rng.random() < 0.3 else damaged_bytes(rng, part)
        content = zipped(sample | {name: part}) if rng.random() < 0.8 else damaged_bytes(rng, zipped(sample))
        return content, None, None

    assert some_of_each(fuzz("workbooks", 50, make, read_roster))
