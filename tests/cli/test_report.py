import csv
from pathlib import Path

import pytest

from bohnanza_widgets.learn.reading import load_lesson
from tests.pupils import journal, write


@pytest.fixture
def run(tmp_path, command):
    """Runs the command in a folder with one hand-in."""
    write(tmp_path, "ann.json", "Ann", journal(load_lesson("beasty/zebra"), "crocodile-eats-zebra"))
    Path("class.csv").write_text("Name\nAnn\n花子\n", "utf-8")
    return lambda line, **options: command(f"report {line}", **options)


def test_it_writes_a_page_and_a_gradebook_and_the_same_again(run):
    Path("week.toml").write_text('format = 1\ntitle = "Week"\nlessons = ["beasty/zebra", "beasty/seal"]')
    code, said = first = run(". --assignment week.toml --roster class.csv")
    assert code == 0 and said.startswith("1 student\nTeach again: The zebra blocks\n")
    page = Path("report.html").read_text("utf-8")
    assert "Not handed in" in page and "Left out" not in page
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
    assert code == 0 and shown in said and "report.csv" in said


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
