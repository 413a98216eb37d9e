"""The rule that is blamed for a wrong answer, tested again, and credited for a right one."""

from collections import Counter
from functools import cache

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty
from bohnanza_widgets.classroom.report.reporter import Reporter
from bohnanza_widgets.classroom.report.rules import rule_of
from bohnanza_widgets.core.games import teaching_of
from bohnanza_widgets.learn.diagnosis.causes import Lapse
from bohnanza_widgets.learn.diagnosis.quiz import Quiz
from bohnanza_widgets.learn.lessons.plan import LessonPlan
from bohnanza_widgets.learn.lessons.reading import load_lesson
from bohnanza_widgets.learn.lessons.steps import Predict
from bohnanza_widgets.learn.progress.journal import Entry, task_of
from bohnanza_widgets.learn.progress.learner import Progress
from bohnanza_widgets.learn.puzzles.follow_up import follow_up
from bohnanza_widgets.learn.taking import LessonRun
from bohnanza_widgets.text.language import Verbatim, all_of
from tests.helpers import random_game
from tests.pupils import write
from tests.stress.fuzzing import STRESS

AGAIN = ("crocodile-recurs", "hippo-recurs", "giraffe-recurs")
#: The queue in step 3 of "Acting again", after the seal's action and no more.
TURNED_ROUND = ("green seal", "red zebra", "red giraffe", "blue crocodile")


def forgetting(quiz, *rules):
    """The answer to a question about one turn of Beasty Bar without these rules, by the public API alone."""
    start, ((move, _),) = quiz.start, quiz.moves
    state = start.with_rules(start.rules.without(*rules))
    after = state.play(next(other for other in state.legal_moves() if f"{move} ".startswith(f"{other} ")))
    if quiz.ask == "fate":
        return (("bar" if quiz.about in after.bar else "out" if quiz.about in after.out else "queue",),)
    return quiz.tidy((after.queue, tuple({*after.bar} - {*start.bar}), tuple({*after.out} - {*start.out})))


def question(queue, move, ask="queue", about="", teaches=None):
    start = beasty.position(queue=queue, hands={"green": [move.split()[0]]})
    return Quiz(start, ((move, "green"),), ask, about, teaches)


def as_step(quiz):
    return Predict(text=Verbatim(""), start=quiz.start, quiz=quiz)


@cache
def turns():
    games = (random_game(beasty.new_game(4, seed), seed) for seed in range(500, 500 + 20 * STRESS))
    return [(state, ((move, seat),)) for game in games for state, move, seat in game]


@pytest.mark.parametrize("rule", AGAIN)
def test_whoever_forgets_only_that_an_animal_acts_again_is_told_so(rule):
    animal = rule.removesuffix("-recurs")
    quizzes = [Quiz(start, moves, "queue") for start, moves in turns() if any(animal in card for card in start.queue)]
    guesses = [(quiz, forgetting(quiz, rule)) for quiz in quizzes]
    blamed = Counter(quiz.diagnose(guess).rule for quiz, guess in guesses if not quiz.is_right(guess))
    assert blamed[rule] >= max(4, 0.95 * blamed.total()), blamed


@pytest.mark.parametrize(
    ("lesson", "number", "rule", "said"),
    [
        ("phases", 4, "crocodile-recurs", "A crocodile eats again on every turn"),
        ("recurring", 2, "giraffe-recurs", "On every turn after the one in which it is played"),
        ("recurring", 4, "crocodile-recurs", "A crocodile eats again on every turn"),
        ("recurring", 6, "giraffe-recurs", "On every turn after the one in which it is played"),
        ("seal", 3, "crocodile-recurs", "missed this: Acting again, the red crocodile eats the green seal."),
        ("kangaroo", 3, "crocodile-recurs", "Or you may have missed this: The green kangaroo jumps"),
    ],
)
def test_the_lessons_name_acting_again_and_no_wider_idea(lesson, number, rule, said):
    quiz = load_lesson(f"beasty/{lesson}").steps[number - 1].quiz
    found = quiz.diagnose(forgetting(quiz, rule))
    assert (found.rule, found.subject, found.idea) == (rule, rule, None)
    assert said in found.words.say()


def test_the_wider_cause_is_named_once_the_guess_shows_it():
    played = question(["red seal"], "crocodile")
    assert played.diagnose(forgetting(played, "crocodile-eats")).rule == "crocodile-eats"
    one = question(["red seal", "green giraffe"], "zebra", teaches="never-recurs")
    assert one.diagnose(forgetting(one, *AGAIN)).idea is None
    two = question(["green giraffe", "red hippo"], "kangaroo 2")
    assert two.diagnose(forgetting(two, *AGAIN)).mistake == "never-recurs"


def test_an_idea_is_not_recorded_where_a_forgotten_rule_gives_the_same_guess():
    quiz = load_lesson("beasty/chameleon").steps[1].quiz
    found = quiz.diagnose(forgetting(quiz, "crocodile-recurs"))
    assert (found.idea, found.mistake) == ("chameleon-stays-strong", None)
    assert "Or you may have missed this: A crocodile eats again" in found.words.say()


def test_where_two_beliefs_fit_both_are_named_and_neither_is_held_against_the_learner():
    """Green has no animal that acts again, so one who waits for the owner's turn answers as one who forgets."""
    found = load_lesson("beasty/recurring").steps[2].quiz.diagnose((TURNED_ROUND, (), ()))
    assert "“An animal acts again only on its owner's turn.”" in found.words.say()
    assert "“An animal acts only when it is played.”" in found.words.say()
    assert (found.subject, found.idea, found.mistake) == ("giraffe-recurs", None, None)


def test_no_lesson_names_one_belief_alone_where_another_fits():
    shared = 0
    for quiz in filter(None, (step.quiz for id in bw.lessons() for step in load_lesson(id).steps)):
        beliefs = [teaching_of(quiz.start).mistakes[name].belief.say() for name in quiz.mistakes]
        for guess in filter(None, dict.fromkeys(map(quiz.answer_by, quiz.mistakes))):
            if not quiz.is_right(guess) and sum(bool(one.cause.mistake) for one in quiz.causes.fitting(guess)) > 1:
                found, shared = quiz.diagnose(guess), shared + 1
                assert sum(f"“{belief}”" in found.words.say() for belief in beliefs) != 1
                assert found.mistake is None
    assert shared > 3


#: They show only where their rule does nothing, so that switching it off cannot change the answer too.
OVERDONE = {"lone-monkey-acts", "single-never-sells"}


@pytest.mark.parametrize("game", ["beasty", "bohnanza"])
def test_a_follow_up_cannot_be_passed_with_the_same_slip(game):
    met = set()
    for quiz in filter(None, (step.quiz for id in bw.lessons(game) for step in load_lesson(id).steps)):
        causes = [*(Lapse(off=rule) for rule in quiz.start.rules.switches), *map(Lapse, quiz.mistakes)]
        for guess in dict.fromkeys(quiz.imagine([cause]) for cause in causes):
            if guess and not quiz.is_right(guess) and (found := quiz.diagnose(guess)).subject not in met:
                met.add(found.subject)
                for seed in range(STRESS):
                    next_one = follow_up(quiz, found.subject, seed).steps[0].quiz
                    assert not found.idea or not next_one.is_right(next_one.answer_by(found.idea)), found.idea
                    if found.rule in quiz.start.rules.switches and found.idea not in OVERDONE:
                        answer = next_one.imagine([Lapse(off=found.rule)])
                        assert answer is None or not next_one.is_right(answer), found.subject
    assert len(met) > 8


def test_a_guess_that_two_rules_explain_is_followed_up_on_both():
    quiz = question(["blue seal", "red snake"], "chameleon snake")
    found = quiz.diagnose(forgetting(quiz, "snake-sorts"))
    for seed in range(3):
        next_one = follow_up(quiz, found.subject, seed).steps[0].quiz
        assert not any(next_one.is_right(forgetting(next_one, rule)) for rule in ("snake-sorts", "chameleon-copies"))


@pytest.mark.parametrize(("box", "drawn"), [("", 3), ("@rio-grande-6", 4), ("@big-box-4", 1)])
def test_drawing_is_followed_up_with_the_cards_that_the_box_draws(box, drawn):
    [quiz] = [step.quiz for step in load_lesson(f"bohnanza/planting{box}").steps if step.quiz]
    [step] = follow_up(quiz, "draw-to-front", 0).steps
    new = step.quiz.end.hand("A")[len(step.start.hand("A")) :]
    assert len(new) == drawn
    assert all_of(new).say() in step.text.say().partition("draws")[2]


def test_a_choice_of_three_is_not_put_down_to_a_mistaken_belief_where_a_forgotten_rule_fits():
    quiz = question(["red lion", "blue hippo", "red crocodile", "blue parrot"], "kangaroo 2", "fate", "red lion")
    assert quiz.answer_by("gate-first") == forgetting(quiz, "crocodile-recurs") == (("bar",),)
    found = quiz.diagnose((("bar",),))
    assert (found.rule, found.idea) == ("crocodile-recurs", None)


def test_a_question_counts_only_under_a_rule_that_changes_its_answer():
    counted = Counter()
    for state, moves in turns()[::8]:
        for card in state.queue[:2]:
            quiz = Quiz(state, moves, "fate", card, "giraffe-recurs")
            key = rule_of(as_step(quiz), None, None).key
            deciding = {rule for rule in state.rules.switches if not quiz.is_right(forgetting(quiz, rule))}
            assert key in deciding if deciding else key not in state.rules.switches
            counted[bool(deciding)] += 1
    assert min(counted.values()) > 30


@pytest.mark.parametrize(
    ("about", "rule", "topics"), [("red zebra", "", []), ("blue seal", "giraffe-recurs", ["giraffe"])]
)
def test_the_learner_and_the_report_give_the_same_credit(about, rule, topics):
    """The giraffe steps over the seal. That keeps the seal from the bar, and is nothing to the zebra in front."""
    step = as_step(question(["red zebra", "blue seal", "red giraffe", "blue snake"], "zebra", "fate", about))
    plan = LessonPlan(Verbatim(""), (step,), teaches="giraffe-recurs", topic="giraffe")
    progress = Progress(None)
    progress.mark("beasty", "giraffe-recurs", right=False)
    LessonRun(plan, progress).succeeded()
    assert rule_of(step, plan.teaches, plan).key == (rule or "gate-opens")
    assert list(progress.training("beasty").answers) == topics
    assert progress.due("beasty") == ([] if rule else ["giraffe-recurs"])


@pytest.mark.parametrize("rule", AGAIN[::2])
def test_a_class_that_forgets_acting_again_is_to_be_taught_it_again(tmp_path, rule):
    entries = [
        Entry(time=0, item=id, step=index, task=task_of(step), did="guess", guess=[[*map(str, row)] for row in guess])
        for id in ("beasty/phases", "beasty/recurring")
        for index, step in enumerate(load_lesson(id).steps)
        if step.quiz and (guess := forgetting(step.quiz, rule))
    ]
    for name in ("Ann", "Ben"):
        write(tmp_path, f"{name}.json", name, entries)
    first = Reporter(tmp_path, None, lambda path: False).findings.to_teach_again[0]
    assert (first.rule.key, first.struggling) == (rule, ["Ann", "Ben"])


def test_wrong_answers_about_one_rule_take_one_place_in_the_report(tmp_path):
    steps = load_lesson("beasty/recurring").steps
    queues = {1: ["red seal", "red giraffe", "blue giraffe", "green zebra"], 2: [*TURNED_ROUND]}
    entries = [
        Entry(
            time=0, item="beasty/recurring", step=index, task=task_of(steps[index]), did="guess", guess=[queue, [], []]
        )
        for index, queue in queues.items()
    ]
    write(tmp_path, "Ann.json", "Ann", entries)
    write(tmp_path, "Ben.json", "Ben", entries[1:])
    [found] = Reporter(tmp_path, None, lambda path: False).findings.misunderstandings
    assert (found.rule.key, found.students) == ("giraffe-recurs", ["Ann", "Ben"])
    assert (found.slip.start, found.slip.mistake) == (steps[2].start, None)
