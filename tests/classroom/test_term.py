import pytest

from bohnanza_widgets.classroom.database import ClassFile
from bohnanza_widgets.classroom.term import Term, from_files
from bohnanza_widgets.text.errors import InvalidInput


@pytest.fixture
def file(tmp_path):
    return ClassFile(tmp_path / "class.sqlite", create=True)


def week(title, more='lessons = ["beasty/lion"]'):
    return from_files(f'format = 1\ntitle = "{title}"\n{more}'.encode(), "week.toml", {})


def test_the_term_and_the_choice_outlast_a_restart(file):
    term = Term(file)
    for assignment in week("One"), week("Two"), week("One", 'lessons = ["beasty/seal"]'):
        term.keep(assignment)
    term.choose("One")
    term.show("Two")
    again = Term(ClassFile(file.path))
    assert (term.current.id, list(again.assignments)) == ("Two", ["One", "Two"])
    assert [item.key for item in again.current.items] == ["beasty/seal"]


def test_an_assignment_is_known_by_its_id_or_else_its_title():
    assert [week(" Week  1 ").id, week("Week 1", 'id = "w1"\nlessons = ["beasty/lion"]').id] == ["Week 1", "w1"]


def test_a_dropped_assignment_s_title_stays_taken(file):
    term = Term(file)
    assert [term.add(week("One")), term.add(week("One"))] == [True, False]
    term.choose("One")
    term.drop("One")
    for one in term, Term(ClassFile(file.path)):
        assert (one.current, one.add(week("One")), one.assignments) == (None, False, {})


def test_an_unreadable_assignment_spares_the_others_and_can_be_replaced(file):
    for title in "One", "Two":
        Term(file).keep(week(title))
    with file.writing() as database:
        database.execute("UPDATE assignments SET content = x'3d' WHERE id = 'Two'")
    term = Term(file)
    assert (list(term.assignments), list(term.faults)) == (["One"], ["Two"])
    assert not term.add(week("Two"))
    term.keep(week("Two"))
    assert term.faults == {}


def test_a_listed_file_is_never_taken_from_the_disk(tmp_path):
    (tmp_path / "own.toml").write_text("format = 1")
    with pytest.raises(InvalidInput, match=r"own\.toml is missing"):
        week("One", f"lessons = ['{tmp_path / 'own.toml'}']")
