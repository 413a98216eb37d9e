import csv
import io
import re

import pytest

from bohnanza_widgets.classroom import collecting, marking
from bohnanza_widgets.classroom.database import FILE_NAME, ClassFile
from bohnanza_widgets.classroom.gradebook import gradebook
from bohnanza_widgets.classroom.report import Reporter
from bohnanza_widgets.classroom.report_page import headline, is_output, page
from bohnanza_widgets.learn.journal import hand_in
from bohnanza_widgets.learn.reading import load_lesson
from bohnanza_widgets.widgets.report import Report
from tests.helpers import send, words
from tests.pupils import journal, write

ZEBRA, MISTAKE = load_lesson("beasty/zebra"), "crocodile-eats-zebra"
GOOD = hand_in("Ann", journal(ZEBRA))


def findings(folder, roster=()):
    return Reporter(folder, None, is_output, roster).findings


def names(found):
    return [row.name for row in found.rows]


def join(folder, name, entries):
    with ClassFile(folder / FILE_NAME, create=True).writing() as database:
        id = database.execute("INSERT INTO students (name) VALUES (?)", (name,)).lastrowid
        rows = [(id, entry.model_dump_json(exclude_defaults=True)) for entry in entries]
        database.executemany("INSERT INTO answers (student, entry) VALUES (?, ?)", rows)


def test_it_says_what_to_teach_again_and_to_whom(tmp_path):
    for name, mistake in {"Ann": None, "Ben": MISTAKE, "Cy": MISTAKE}.items():
        write(tmp_path, f"{name}.json", name, journal(ZEBRA, mistake))
    found = findings(tmp_path)
    assert str(headline(found)) == "Teach again: The zebra blocks"
    assert found.standings[0].struggling == found.misunderstandings[0].students == ["Ben", "Cy"]
    html = page(found, "en", "").decode()
    assert "A crocodile can eat a zebra." in html and "stops the" in html
    assert {link[:10] for link in re.findall(r'(?:src|href)="([^"]*)', html)} == {"data:image"}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (GOOD[:-200].encode(), "truncated"),
        (GOOD.replace('"entries":', "entries").encode(), "not valid JSON"),
        (GOOD.replace('"format": 1', '"format": 9').encode(), "newer release"),
        (GOOD.replace('"Ann"', '"\\ud800"').encode(), "cannot be a name"),
        (GOOD[: GOOD.index("[")].encode() + b"[" * 100_000, "bad.json"),
        (GOOD.encode() + b" " * collecting.LARGEST_FILE, "too large"),
        (b"\x89PNG\xff", "not a hand-in"),
        (b'{"kind": "bohnanza-widgets study"}', "not a hand-in"),
        (GOOD.encode("utf-16"), "also in a.json"),
        (hand_in("ANN", journal(ZEBRA)[:2]).encode(), "also in a.json"),
    ],
    ids=range(11),
)
def test_a_bad_or_repeated_file_is_listed_and_the_rest_is_marked(tmp_path, content, cause):
    (tmp_path / "a.json").write_text(GOOD, "utf-8")
    (tmp_path / "bad.json").write_bytes(content)
    found = findings(tmp_path)
    [problem] = map(str, found.problems)
    assert "bad.json" in problem and cause in problem
    assert names(found) == ["Ann"] and found.rows[0].marks.right
    assert b"bad.json" in page(found, "en", "")


def test_a_damaged_class_file_is_listed(tmp_path):
    (tmp_path / "a.json").write_text(GOOD, "utf-8")
    (tmp_path / FILE_NAME).write_text("Not a database, though long enough to be taken for one.")
    found = findings(tmp_path)
    assert names(found) == ["Ann"] and FILE_NAME in str(found.problems[0])


def test_namesakes_are_kept_apart_and_one_student_is_not_counted_twice(tmp_path):
    join(tmp_path, "Ken", journal(ZEBRA, time=1))
    join(tmp_path, "Ken", [])
    write(tmp_path, "copy.json", "Ken", journal(ZEBRA, time=1))
    (tmp_path / "Ben_submission").mkdir()
    write(tmp_path, "Ben_submission/work.json", "Ben", journal(ZEBRA, time=2))
    write(tmp_path, "other.json", "Ben", journal(ZEBRA, time=3))
    found = findings(tmp_path)
    assert names(found) == ["Ben", "Ben (2)", "Ken", "Ken (2)"]
    assert list(map(str, found.problems)) == ["copy.json is left out, because all its work is also in class.sqlite."]


def test_the_roster_is_matched_whatever_the_spacing_and_order(tmp_path):
    for number, name in enumerate(["山田太郎", "ann lee", "Ken", "Zed"]):
        write(tmp_path, f"{number}.json", name, journal(ZEBRA))
    join(tmp_path, "Mia", [])
    found = findings(tmp_path, ["山田　太郎", "Lee, Ann", "Ken", "Ken (2)", "Mia"])
    assert (found.missing, found.strangers) == (["Ken (2)", "Mia"], ["Zed"])
    assert gradebook(found, "en").count(b"Mia") == 1


def test_names_stay_text(tmp_path):
    for number, name in enumerate(["<script>x</script>", "=1+1", "山田 花子", "../x"]):
        write(tmp_path, f"{number}.json", name, journal(ZEBRA, MISTAKE))
    found = findings(tmp_path)
    assert b"<script" not in page(found, "en", "")
    table = gradebook(found, "en")
    rows = list(csv.reader(io.StringIO(table.decode("utf-8-sig"))))
    assert table.startswith(b"\xef\xbb\xbf")
    assert [row[0] for row in rows[1:]] == ["../x", "<script>x</script>", "'=1+1", "山田 花子"]
    assert all(cell.isdigit() for cell in rows[1][1:])


def test_the_widget_follows_the_class_and_marks_only_what_is_new(tmp_path, monkeypatch):
    widget, marked, mark = Report(tmp_path), [], marking.Marker.mark
    monkeypatch.setattr(marking.Marker, "mark", lambda *given: marked.append(given[1].time) or mark(*given))

    def poll():
        marked.clear()
        send(widget, next(intent for intent in widget._offered if intent.startswith("work|")))
        return set(marked)

    assert "no answers yet" in words(widget)
    write(tmp_path, "a.json", "Ann", journal(ZEBRA, time=1))
    assert poll() == {1} and "No rule needs teaching again." in words(widget)
    join(tmp_path, "Ben", journal(ZEBRA, MISTAKE, time=2))
    assert poll() == {2} and "Teach again: The zebra blocks" in words(widget)
    join(tmp_path, "Cy", journal(ZEBRA, time=3))
    assert (poll(), poll()) == ({3}, set())


def test_the_widget_downloads_the_page_and_the_gradebook(tmp_path):
    write(tmp_path, "a.json", "Ann", journal(ZEBRA))
    widget, sent = Report(tmp_path), []
    widget.send = sent.append
    send(widget, "page|en")
    send(widget, "gradebook|en")
    for message in sent:
        (tmp_path / message["download"]).write_bytes(message["text"].encode())
    assert (tmp_path / "report.csv").read_bytes() == gradebook(findings(tmp_path), "en")
    assert "Ann" in (tmp_path / "report.html").read_text("utf-8") and not findings(tmp_path).problems
