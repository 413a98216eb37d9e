import pytest

import bohnanza_widgets as bw
from bohnanza_widgets.learn.diagnosis.quiz import Quiz
from bohnanza_widgets.learn.lessons.challenge import Challenge
from bohnanza_widgets.learn.lessons.plan import LessonPlan
from bohnanza_widgets.learn.lessons.steps import Predict, Tell, Watch, YourMove
from bohnanza_widgets.learn.progress.learner import Progress
from bohnanza_widgets.learn.taking import LessonRun
from bohnanza_widgets.text.language import Verbatim
from bohnanza_widgets.ui.panels.learning.lesson import LessonPanel
from bohnanza_widgets.ui.session import Session
from tests.helpers import click, frames, words
from tests.sent import traits_of

LESSON = """format = 1
game = "beasty"
title = "ワニ <b>"

[[step]]
kind = "move"
text = "Eat **it** <script>alert(1)</script> {x}"
position = { queue = ["red seal"], hands = { green = ["crocodile", "zebra"] } }
goal = { out = ["red seal"] }
"""


@pytest.fixture
def lesson_from(tmp_path):
    def load(content):
        path = tmp_path / "mine.toml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return bw.Lesson(path)

    return load


def test_steps_go_forward_and_back():
    lesson = bw.Lesson("beasty/crocodile")
    lesson.back()
    assert lesson.step == 0
    for _ in range(20):
        lesson.next()
    assert lesson.step == len(lesson.steps) - 1
    assert lesson.state == lesson.steps[-1].start
    click(lesson, "step|1")
    assert lesson.step == 1


def test_a_wrong_move_is_explained_and_can_be_retried():
    lesson = bw.Lesson("beasty/crocodile")
    lesson.step = 5
    click(lesson, "draft|kangaroo", "play|kangaroo 1")
    assert "Not quite. Acting again, the blue crocodile eats the green kangaroo." in words(lesson)
    assert lesson.state == lesson.steps[5].start
    click(lesson, "draft|kangaroo", "play|kangaroo 2")
    assert "Well done!" in words(lesson)


def test_the_answer_is_not_sent_before_the_move():
    lesson = bw.Lesson("beasty/crocodile")
    lesson.step = 6
    assert "With the zebra gone" not in str(traits_of(lesson))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_file_reads_the_same_however_it_was_saved(lesson_from, encoding):
    assert frames(lesson_from(LESSON.replace("\n", "\r\n").encode(encoding))) == frames(lesson_from(LESSON))


def test_text_stays_text(lesson_from):
    page = frames(lesson_from(LESSON))[-1]
    assert "<strong>it</strong> &lt;script&gt;alert(1)&lt;/script&gt; {x}" in page
    assert "ワニ &lt;b&gt;" in page


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (LESSON.replace("goal =", "gaol ="), 'mine.toml, step 1: .*Did you mean "goal"'),
        (LESSON.replace('"move"', '"tell"'), 'does not belong in a "tell" step'),
        (LESSON.replace('"crocodile", ', ""), "step 1: goal: No move meets"),
        (LESSON.replace("queue =", "qeue ="), 'position: .*Did you mean "queue"'),
        (LESSON.replace("format = 1", "format = 2"), "newer release"),
        (LESSON.replace("format = 1", ""), "no format version"),
        (LESSON.replace('"beasty"', "“beasty”"), "curly quotation marks"),
        (LESSON.replace('"beasty"', "3"), '"game" cannot be 3'),
        (LESSON.encode("shift-jis"), "Save it again as UTF-8"),
        (LESSON + "x = " + "[" * 5000, "nested too deeply"),
        (LESSON + "x" + ".x" * 5000 + " = 1", "nested too deeply"),
        (LESSON + "#" * 300_000, "too large"),
        ("", "empty"),
    ],
    ids=range(13),
)
def test_a_bad_file_names_its_fault(lesson_from, content, message):
    with pytest.raises(bw.InvalidInput, match=message):
        lesson_from(content)


def test_a_missing_lesson_is_named():
    with pytest.raises(bw.InvalidInput, match='Did you mean "beasty/crocodile"'):
        bw.Lesson("beasty/crocodil")
    with pytest.raises(bw.InvalidInput, match="cannot be read"):
        bw.Lesson("nowhere.toml")


def test_a_lesson_is_made_from_values_with_no_file():
    start = bw.beasty.position(queue=["red zebra", "blue parrot"], hands={"green": ["crocodile", "seal"]})
    lunch = (("crocodile", "green"),)
    steps = (
        Tell(text=Verbatim("Look."), start=start),
        Watch(text=Verbatim("Watch."), start=start, play=lunch),
        Predict(text=Verbatim("Guess."), start=start, quiz=Quiz(start, lunch, "fate", "red zebra")),
        YourMove(text=Verbatim("Eat."), start=start, challenge=Challenge(start, {"out": ["blue parrot"]})),
    )
    session = Session(LessonPanel(LessonPlan(Verbatim("Lunch"), steps, "lunch"), Progress("Ann")))
    for intent in ("step|1", "watch|", "step|2", "option|out", "step|2", "option|queue", "step|3", "play|crocodile"):
        assert session.receive({"do": intent, "epoch": session.screen["epoch"]}).redrawn
    assert Progress("Ann").profile.stars == {"lunch": 3}


@pytest.mark.parametrize(("steps", "stars"), [(1, [3, 2, 1, 1, 1, 1, 1]), (2, [3, 3, 2, 2, 1, 1, 1])])
def test_a_puzzle_loses_a_star_for_each_hint_and_a_lesson_for_every_two(steps, stars):
    step = Tell(text=Verbatim("Look."), start=bw.beasty.new_game(2, seed=1))
    run = LessonRun(LessonPlan(Verbatim("Stars"), (step,) * steps, "stars"), Progress())
    for expected in stars:
        assert run.stars == expected
        run.hinted()


def test_a_missed_question_is_asked_again_until_every_animal_is_known():
    lesson = bw.Lesson("beasty/gate")
    lesson.step = 2
    asked = lesson.state
    click(lesson, "option|bar")
    assert "Try this one again" in words(lesson)
    click(lesson, "similar|")
    assert lesson.state == asked


def test_a_refutation_names_the_shut_gate_and_the_wrong_offer():
    puzzle = bw.Puzzle("beasty/zebra-1")
    puzzle.play("crocodile")
    assert "The gate stays shut" in puzzle.last_answer.feedback
    lesson = bw.Lesson("bohnanza/trading")
    lesson.step = 2
    lesson.answer("offer 1 red for 1 soy")
    assert "You have not made that offer" in lesson.last_answer.feedback
