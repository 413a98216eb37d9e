from concurrent.futures import ThreadPoolExecutor

import pytest

from bohnanza_widgets.classroom.database import ClassFile
from bohnanza_widgets.classroom.students import (
    expect,
    expected,
    holder_of,
    join,
    keep_list,
    kept_setting,
    listed_names,
    merge,
    remove,
    rename,
)
from bohnanza_widgets.learn.progress.journal import Entry
from bohnanza_widgets.text.errors import InvalidInput
from tests.pupils import student_progress


@pytest.fixture
def file(tmp_path):
    return ClassFile(tmp_path / "class.sqlite", create=True)


def test_two_students_with_one_name_are_kept_apart(file):
    first, second = (holder_of(file, join(file, name, 9)) for name in ("Ada", " ada "))
    student_progress(file, first).finish("beasty/lion", 3)
    assert student_progress(file, first).profile.stars == {"beasty/lion": 3}
    assert (student_progress(file, second).learner, student_progress(file, second).profile.stars) == ("ada (2)", {})
    assert holder_of(file, "") is None


@pytest.mark.parametrize("name", ["", " \u3000", "a" * 41, "a\0b", "\u202eAda", "\u0301"])
def test_a_bad_name_is_refused(file, name):
    with pytest.raises(InvalidInput, match="cannot be a name"):
        join(file, name, 9)


def test_the_limit_holds_when_all_join_at_once(file):
    with ThreadPoolExecutor(8) as pool:
        attempts = [pool.submit(join, file, "a" * 40, 5) for _ in range(8)]
    assert sum("class is full" in str(attempt.exception()) for attempt in attempts) == 3
    assert student_progress(file, 5).learner.endswith("(5)")


def test_the_teacher_moves_a_student_to_another_device_once(file):
    old = [join(file, "山田 花子", 2) for _ in range(2)]
    expect(file, 2, True)
    new = join(file, "山田花子（2）", 2)
    assert [holder_of(file, secret) for secret in (*old, new)] == [1, None, 2]
    with pytest.raises(InvalidInput, match="full"):
        join(file, "山田花子", 2)


def test_a_setting_is_kept(file):
    assert [kept_setting(ClassFile(file.path), "code", fresh) for fresh in "12"] == ["1", "1"]


def test_what_could_not_be_saved_goes_with_the_next_change(file, tmp_path):
    progress = student_progress(file, holder_of(file, join(file, "Ada", 1)))
    entries = [Entry(time=time, did="seen") for time in (1, 2)]
    path, file.path = file.path, tmp_path / "gone/class.sqlite"
    progress.log(entries[0])
    progress.mark("beasty", "lion", right=False)
    assert "not saved yet" in str(progress.warning)
    file.path = path
    progress.log(entries[1])
    again = student_progress(file, 1)
    assert (progress.warning, again.entries(), again.profile.trouble) == (None, entries, {"beasty": {"lion": 2}})
    assert not (tmp_path / "data").exists()


def labels(file):
    return [name for _, name in file.students()]


def test_a_second_tap_on_join_makes_no_second_student(file):
    assert [join(file, "Ada", 9, "s") for _ in range(2)] == ["s", "s"]
    assert labels(file) == ["Ada"]


def test_a_namesake_on_one_browser_is_not_taken_for_the_first(file):
    first = join(file, "Ada", 9)
    with pytest.raises(InvalidInput, match="Ada has joined on this device already"):
        join(file, "ada", 9, held=[first])
    join(file, "Ada King", 9, held=[first])
    assert [student.name for student in file.students()] == ["Ada", "Ada King"]


def test_a_label_outlasts_its_namesakes(file):
    for name in ("Ada", "Ada", "Ada (2)", "Ada"):
        join(file, name, 9)
    assert labels(file) == ["Ada", "Ada (2)", "Ada (2) (2)", "Ada (3)"]
    remove(file, 1)
    rename(file, 2, "Ada Byron")
    assert file.students() == [(2, "Ada Byron"), (3, "Ada (2) (2)"), (4, "Ada (3)")]


def test_a_namesake_moves_by_their_label(file):
    old = [join(file, "Ada", 2) for _ in range(2)]
    expect(file, 1, True)
    expect(file, 2, True)
    new = join(file, "ada (2)", 2)
    assert [holder_of(file, secret) for secret in (*old, new)] == [1, None, 2]
    assert expected(file) == {1}


def test_a_rename_keeps_the_work_and_refuses_a_taken_name(file):
    secret, _ = join(file, "Aad", 9), join(file, "Ben", 9)
    student_progress(file, 1).finish("beasty/lion", 2)
    with pytest.raises(InvalidInput, match="merge them"):
        rename(file, 1, "BEN")
    rename(file, 1, " Ada ")
    assert (labels(file), holder_of(file, secret)) == (["Ada", "Ben"], 1)
    assert student_progress(file, 1).profile.stars == {"beasty/lion": 2}


def test_a_merge_keeps_the_best_stars_and_every_answer_in_the_order_of_arrival(file):
    secrets = [join(file, "Ada", 9) for _ in range(3)]
    work = {1: ({"a": 3, "b": 1}, [1, 4]), 2: ({"b": 2}, [2]), 3: ({"a": 1, "c": 1}, [3])}
    for student, (stars, times) in work.items():
        progress = student_progress(file, student)
        for key, earned in stars.items():
            progress.finish(key, earned)
        for time in times:
            progress.log(Entry(time=time, did="seen"))
    merge(file, 3, 2)
    merge(file, 2, 1)
    progress.log(Entry(time=5, did="seen"))
    merged = student_progress(file, 1)
    assert merged.profile.stars == {"a": 3, "b": 2, "c": 1}
    assert [entry.time for entry in merged.entries()] == [1, 4, 2, 3, 5]
    assert (labels(file), [holder_of(file, secret) for secret in secrets]) == (["Ada"], [1, 1, 1])


def test_a_removed_student_leaves_no_work_and_frees_a_place(file):
    secret = join(file, "Ada", 1)
    progress = student_progress(file, 1)
    progress.log(Entry(time=1, did="seen"))
    remove(file, 1)
    progress.log(Entry(time=2, did="seen"))
    with file.reading() as database:
        assert database.execute("SELECT count(*) FROM answers").fetchone() == (0,)
    assert (holder_of(file, secret), holder_of(file, join(file, "Ben", 1))) == (None, 2)
    for change in (lambda: rename(file, 1, "Cy"), lambda: merge(file, 2, 1), lambda: remove(file, 1)):
        with pytest.raises(InvalidInput, match="no longer in the class"):
            change()


def test_the_class_list_is_kept(file):
    assert listed_names(file) == []
    keep_list(file, ["Inés", "髙橋"])
    assert listed_names(ClassFile(file.path)) == ["Inés", "髙橋"]
