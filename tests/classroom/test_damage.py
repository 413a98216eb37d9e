"""The exact answer to damaged or outsized class files and rosters. `tests/stress` looks for more of them."""

from io import BytesIO

import pytest
from openpyxl import Workbook

from bohnanza_widgets.classroom.report.collecting import Collector
from bohnanza_widgets.classroom.roster import workbook as roster_workbook
from bohnanza_widgets.classroom.roster.reading import class_list
from bohnanza_widgets.learn.progress.journal import Entry
from bohnanza_widgets.text.errors import InvalidInput
from tests.pupils import student_progress
from tests.together import new_class


def test_a_damaged_answer_costs_only_itself(tmp_path):
    file, entry = new_class(tmp_path), Entry(time=1, did="seen")
    with file.writing() as database:
        database.execute("INSERT INTO answers (student, entry) VALUES (1, '{')")
        database.execute("UPDATE students SET name = x'ff' WHERE id = 2")
    student_progress(file, 1).log(entry)
    assert (student_progress(file, 1).entries(), len(file.students())) == ([entry], 3)


def test_a_student_who_is_gone_is_told_so(tmp_path):
    file = new_class(tmp_path)
    progress = student_progress(file, 1)
    with file.writing() as database:
        database.execute("DELETE FROM students")
    progress.finish("beasty/lion", 3)
    assert ("not saved yet" in str(progress.warning), progress.profile.stars) == (True, {"beasty/lion": 3})
    with pytest.raises(InvalidInput, match="Student 1 is not in class"):
        student_progress(file, 1)


def test_a_damaged_schema_is_reported(tmp_path):
    path = new_class(tmp_path).path
    path.write_bytes(path.read_bytes().replace(b"CREATE TABLE answers", b"CREATE \xffABLE answers"))
    works, [problem] = Collector(tmp_path, lambda path: False).collect()
    assert [work.name for work in works] == ["Ann", "Bo", "Cy"] and str(problem).startswith("class.sqlite is damaged")


def test_long_cells_and_far_columns_beside_the_names_do_no_harm():
    notes = "年" * 30_000 + "\u0301\u0316" * 20_000
    assert class_list(f"Name,Notes\nAnn,{notes}\nBo,{',' * 50_000}\n".encode(), "a.csv").names == ["Ann", "Bo"]


@pytest.mark.parametrize("encoding", ["punycode", "idna", "unicode_escape", "hex", "\ud800"], ids=ascii)
def test_a_codec_that_is_not_for_files_is_refused(encoding):
    with pytest.raises(InvalidInput, match="is not an encoding"):
        class_list(b"Ann", "a.csv", encoding)


def test_a_workbook_is_measured_before_it_is_parsed(monkeypatch):
    def read(sheets):
        book, content = Workbook(), BytesIO()
        book.active.append(["Ann"])
        for _ in range(sheets - 1):
            book.create_sheet().sheet_state = "hidden"
        book.save(content)
        return class_list(content.getvalue(), "a.xlsx").names

    assert read(50) == ["Ann"]
    with pytest.raises(InvalidInput, match="much more than a class list"):
        read(51)
    monkeypatch.setattr(roster_workbook, "MOST_ELEMENTS", 100)
    with pytest.raises(InvalidInput, match="much more than a class list"):
        read(1)
