import pytest

from bohnanza_widgets.classroom.database import ClassFile
from bohnanza_widgets.classroom.live import polls
from bohnanza_widgets.classroom.term import Term
from bohnanza_widgets.learn.lessons import library
from bohnanza_widgets.learn.lessons.reading import load_lesson
from bohnanza_widgets.learn.progress.journal import Entry, step_of
from bohnanza_widgets.learn.puzzles.generator import new_prediction
from bohnanza_widgets.text.errors import InvalidInput
from tests.together import new_class


def answers(class_file):
    with class_file.reading() as database:
        rows = database.execute("SELECT student, entry FROM answers ORDER BY student")
        return [(student, Entry.model_validate_json(entry)) for student, entry in rows]


def ask(class_file):
    return polls.Poll(class_file, polls.put_up(class_file, new_prediction("beasty", 1).steps[0]))


def test_every_built_in_question_survives_the_class_file(tmp_path):
    class_file = new_class(tmp_path)
    steps = [step for id in library.lessons() for step in load_lesson(id).steps if step.quiz]
    assert len(steps) > 20
    for step in steps:
        poll = polls.Poll(class_file, polls.put_up(class_file, step))
        assert poll.quiz.is_right(step.quiz.form.answer)
        assert poll.step.text.say("ja") == step.text.say("ja")
        assert poll.step.text.say("zh-TW") == step.text.say("zh-TW")


@pytest.mark.parametrize("endings", [("reveal", "reveal", "close"), ("close", "reveal")])
def test_a_first_guess_stands_and_is_counted_once_the_question_is_no_longer_open(tmp_path, endings):
    class_file = new_class(tmp_path)
    poll = ask(class_file)
    right, wrong = poll.quiz.form.answer, (("x",), *poll.quiz.form.answer[1:])
    for student, guess in ((1, wrong), (1, right), (2, right), (3, right)):
        poll.guess(student, guess)
    assert [count for _, count in poll.groups()] == [2, 1]
    assert answers(class_file) == []
    for ending in endings:
        getattr(poll, ending)()
    marks = [(id, step_of(e.task).quiz.is_right(tuple(map(tuple, e.guess)))) for id, e in answers(class_file)]
    assert marks == [(1, False), (2, True), (3, True)]
    with class_file.reading() as database:
        assert polls.current(database) is None


def test_a_guess_after_the_reveal_is_refused(tmp_path):
    class_file = new_class(tmp_path)
    poll = ask(class_file)
    polls.Poll(class_file, poll.id).reveal()
    with pytest.raises(InvalidInput, match="Too late"):
        poll.guess(1, poll.quiz.form.answer)


def test_a_new_question_takes_the_old_one_down_and_keeps_its_guesses(tmp_path):
    class_file = new_class(tmp_path)
    old = ask(class_file)
    old.guess(1, old.quiz.form.answer)
    assert ask(class_file).guesses == {}
    assert len(answers(class_file)) == 1


def test_another_assignment_takes_the_question_down(tmp_path):
    file = ClassFile(tmp_path / "class.sqlite", create=True)
    polls.put_up(file, next(step for step in load_lesson("beasty/lion").steps if step.quiz))
    Term(file).choose("Week 2")
    with file.reading() as database:
        assert polls.current(database) is None
