from concurrent.futures import ThreadPoolExecutor

import pytest

from bohnanza_widgets.classroom.class_progress import ClassProgress
from bohnanza_widgets.classroom.database import ClassFile
from bohnanza_widgets.classroom.students import expect, holder_of, join, kept_setting
from bohnanza_widgets.learn.journal import Entry
from bohnanza_widgets.text.errors import InvalidInput


@pytest.fixture
def file(tmp_path):
    return ClassFile(tmp_path / "class.sqlite", create=True)


def test_two_students_with_one_name_are_kept_apart(file):
    first, second = (holder_of(file, join(file, name, 9)) for name in ("Ada", " ada "))
    ClassProgress(file, first).finish("beasty/lion", 3)
    assert ClassProgress(file, first).record.stars == {"beasty/lion": 3}
    assert (ClassProgress(file, second).learner, ClassProgress(file, second).record.stars) == ("ada (2)", {})
    assert holder_of(file, "") is None


@pytest.mark.parametrize("name", ["", " \u3000", "a" * 41, "a\0b", "\u202eAda", "\u0301"])
def test_a_bad_name_is_refused(file, name):
    with pytest.raises(InvalidInput, match="cannot be a name"):
        join(file, name, 9)


def test_the_limit_holds_when_all_join_at_once(file):
    with ThreadPoolExecutor(8) as pool:
        attempts = [pool.submit(join, file, "a" * 40, 5) for _ in range(8)]
    assert sum("class is full" in str(attempt.exception()) for attempt in attempts) == 3
    assert ClassProgress(file, 5).learner.endswith("(5)")


def test_the_teacher_moves_a_student_to_another_device_once(file):
    old = [join(file, "山田 花子", 2) for _ in range(2)]
    expect(file, 2, True)
    new = join(file, "山田花子", 2)
    assert [holder_of(file, secret) for secret in (*old, new)] == [1, None, 2]
    with pytest.raises(InvalidInput, match="full"):
        join(file, "山田花子", 2)


def test_a_setting_is_kept(file):
    assert [kept_setting(ClassFile(file.path), "code", fresh) for fresh in "12"] == ["1", "1"]


def test_what_could_not_be_saved_goes_with_the_next_change(file, tmp_path):
    progress = ClassProgress(file, holder_of(file, join(file, "Ada", 1)))
    entries = [Entry(time=time, did="seen") for time in (1, 2)]
    path, file.path = file.path, tmp_path / "gone/class.sqlite"
    progress.log(entries[0])
    progress.mark("beasty", "lion", right=False)
    assert "not saved yet" in str(progress.warning)
    file.path = path
    progress.log(entries[1])
    again = ClassProgress(file, 1)
    assert (progress.warning, again.entries(), again.record.trouble) == (None, entries, {"beasty": {"lion": 2}})
    assert not (tmp_path / "data").exists()
