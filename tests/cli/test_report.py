import csv
import shutil
import sqlite3
from pathlib import Path

import pytest

from bohnanza_widgets.classroom import students
from bohnanza_widgets.classroom.database import put_setting
from bohnanza_widgets.learn.lessons.reading import load_lesson
from tests.pupils import journal, student_progress, write
from tests.together import new_class


@pytest.fixture
def run(tmp_path, command):
    """Runs the command in a folder with one hand-in."""
    write(tmp_path, "ann.json", "Ann", journal(load_lesson("beasty/zebra"), "crocodile-eats-zebra"))
    Path("class.csv").write_text("Name\nAnn\n花子\n", "utf-8")
    return lambda line, **options: command(f"report {line}", **options)


def test_it_writes_a_page_and_a_gradebook_and_the_same_again(run):
    Path("week.toml").write_text('format = 1\ntitle = "Week"\nlessons = ["beasty/zebra", "beasty/seal"]')
    code, said = first = run(". --assignment week.toml --roster class.csv")
    assert code == 0 and "2. 花子\n1 student\nTeach again: The zebra blocks\n" in said
    page = Path("report.html").read_text("utf-8")
    assert "with no work" in page and "Left out" not in page
    rows = csv.DictReader(Path("report.csv").read_text("utf-8-sig").splitlines())
    assert {row["Student"]: row["Done: Assignment (%)"] for row in rows} == {"Ann": "50", "花子": ""}
    assert run(". --roster class.csv --lang ja --out other.html")[0] == 0
    assert run(". --assignment week.toml --roster class.csv") == first
    assert Path("report.html").read_text("utf-8") == page


def test_the_roster_is_known_under_another_name(run):
    """As on a disk that ignores case."""
    Path(".Class.csv").hardlink_to("class.csv")
    assert run(". --roster .Class.csv") == run(". --roster class.csv")


@pytest.mark.parametrize(("encoding", "shown"), [("cp1252", "???"), ("cp932", "ファイル")])
def test_japanese_survives_an_old_code_page(run, encoding, shown):
    code, said = run(". --lang ja", encoding=encoding)
    assert not code and shown in said and "report.csv" in said


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("nowhere", "not a folder"),
        ("ann.json", "not a folder"),
        (". --out class.html", "class.csv exists and is not a report"),
        (". --out marks.csv", "must end in .html"),
        (". --out nowhere/a.html", "cannot be written"),
        (". --lang klingon", "languages"),
        (". --assignment none.toml", "cannot be read"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(run, line, cause):
    assert cause in run(line)[0]
    assert sorted(path.name for path in Path().iterdir()) == ["ann.json", "class.csv"]


def served(folder, size=1):
    Path(folder).mkdir()
    file = new_class(Path(folder).resolve(), [f"Student {number}" for number in range(size)])
    texts = [entry.model_dump_json() for entry in journal(load_lesson("beasty/zebra"))]
    with file.writing() as database:
        rows = [(student + 1, text) for student in range(size) for text in texts]
        database.executemany("INSERT INTO answers (student, entry) VALUES (?, ?)", rows)
    return file


def tried(path):
    return [int(row["Tasks tried"]) for row in csv.DictReader(Path(path).read_text("utf-8-sig").splitlines())]


def backed_up(file, name):
    with file.writing() as database:
        put_setting(database, "tag", file.path.parent.name)
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_bytes(file.backup())


@pytest.mark.parametrize("name", ["class-2027-01-01.sqlite", "class-2027-01-01 (1).sqlite", "5b#?%41.db"])
def test_a_backup_is_read_under_any_name_and_in_its_folder(run, name):
    backed_up(served("class", 2), f"saved/{name}")
    assert run("saved")[0] == 0 and tried("saved/report.csv") == [4, 4]
    write(Path("saved"), "bo.json", "Bo", journal(load_lesson("beasty/seal")))
    Path("saved", name).rename(alone := f"saved/{name.replace(' ', '')}")
    assert run(alone)[0] == 0 and tried("saved/report.csv") == [4, 4]


def test_of_two_backups_the_later_is_read_whatever_they_are_called(run):
    backed_up(file := served("class", 3), "saved/z.sqlite")
    students.remove(file, 3)
    backed_up(file, "saved/a.sqlite")
    code, said = run("saved")
    assert (code, tried("saved/report.csv")) == (0, [4, 4])
    assert "z.sqlite is left out, because it is a backup of a.sqlite" in said


def test_the_class_file_goes_before_its_backups_and_work_that_it_lacks_is_an_error(run):
    backed_up(file := served("class", 2), "class/old.sqlite")
    student_progress(file, 1).log(journal(load_lesson("beasty/seal"))[1])
    assert (run("class")[0], tried("class/report.csv")) == (0, [5, 4])
    backed_up(file, "class/new.sqlite")
    Path("class/old.sqlite").replace(file.path)
    backed_up(served("other"), "class/other.sqlite")
    code, said = run("class")
    assert (code, tried("class/report.csv")) == (1, [4, 4])
    assert all(f"{name}.sqlite is left out, and may hold work" in said for name in ("new", "other"))


@pytest.mark.parametrize(("name", "start", "status"), [("trip.jpg", b"\xff\xd8\xff", 0), ("all.zip", b"PK\3\4", 1)])
def test_a_stray_file_is_listed_and_is_an_error_only_if_it_may_hold_work(run, name, start, status):
    Path(name).write_bytes(start + bytes(range(256)))
    code, said = run(".")
    assert (code or 0) == status and f"{name} is not a hand-in file." in said and "1 student" in said


@pytest.mark.parametrize("name", ["bo.json", "bo.docx", "class-1.sqlite"])
def test_a_file_that_cannot_be_read_is_an_error_and_the_rest_is_reported(run, name):
    Path(name).write_text(Path("ann.json").read_text()[:-50])
    code, said = run(". --roster class.csv")
    assert code == 1 and name in said and "1 student" in said
    good = Path("report.csv").read_bytes()
    Path("ann.json").unlink()
    assert "nothing was written" in run(". --roster class.csv")[0] and Path("report.csv").read_bytes() == good


def test_a_class_file_and_its_log_are_read_where_nothing_can_be_written(run, monkeypatch):
    """Tests may run as root, whom permissions do not stop, so SQLite is made to refuse as it does there."""
    with (file := served("live")).kept_open():
        student_progress(file, 1).log(journal(load_lesson("beasty/seal"))[1])
        shutil.copytree("live", "copy", ignore=shutil.ignore_patterns("*-shm"))
    connect, before = sqlite3.connect, {path: path.read_bytes() for path in Path("copy").iterdir()}

    def refusing(path, **options):
        if Path(path).parent.name == "copy":
            raise sqlite3.OperationalError("unable to open database file")
        return connect(path, **options)

    monkeypatch.setattr(sqlite3, "connect", refusing)
    assert run("copy --out here.html")[0] == 0
    assert tried("here.csv") == [5]
    assert {path: path.read_bytes() for path in Path("copy").iterdir()} == before


@pytest.mark.parametrize(
    "damage",
    [lambda data: data[:-12_000], lambda data: data[:-12_288] + bytes(4096) + data[-8192:]],
    ids=["cut", "hole"],
)
def test_a_damaged_class_file_gives_what_it_can_and_spares_a_good_report(run, damage):
    path = served("class", 30).path
    assert run("class")[0] == 0 and tried("class/report.csv") == [4] * 30
    good = {name: Path("class", name).read_bytes() for name in ("report.html", "report.csv")}
    path.write_bytes(damage(path.read_bytes()))
    code, said = run("class")
    assert code == 1 and "class.sqlite is damaged" in said and "report-partial.html" in said
    assert {name: Path("class", name).read_bytes() for name in good} == good
    assert 80 < sum(tried("class/report-partial.csv")) < 120
    assert "Some answers may be missing" in Path("class/report-partial.html").read_text("utf-8")
    path.write_bytes(bytes(5000))
    assert "nothing was written" in run("class")[0]


@pytest.mark.parametrize(
    ("old", "new", "with_page"),
    [
        ("\r\n", ",Comment\r\n", True),
        ("Ann,4", "Ann,5", True),
        ("\r\n", ",Comment\r\n", False),
        ("Ann", "Mean,3.5\nAnn", False),
    ],
)
def test_a_gradebook_that_the_teacher_has_changed_is_kept(run, old, new, with_page):
    Path("class.csv").unlink()
    run(".")
    Path("report.csv").write_bytes(changed := Path("report.csv").read_bytes().replace(old.encode(), new.encode()))
    if not with_page:
        Path("report.html").unlink()
    for _ in range(2):
        code, said = run(".")
        assert code == 0 and "report.csv may have changes of yours" in said and "report-2.csv" in said
    assert (Path("report.csv").read_bytes(), tried("report-2.csv")) == (changed, [4])


def test_a_changed_mark_is_kept_even_if_the_page_is_gone(run):
    Path("class.csv").unlink()
    run(".")
    for mark, copy in (b"5", "report-earlier.csv"), (b"6", "report-earlier-2.csv"):
        Path("report.csv").write_bytes(changed := Path("report.csv").read_bytes().replace(b"Ann,4", b"Ann," + mark))
        Path("report.html").unlink()
        code, said = run(".")
        assert (code, copy in said, Path(copy).read_bytes(), tried("report.csv")) == (0, True, changed, [4])
