from collections import Counter
from functools import cache
from itertools import product
from random import Random

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty, bohnanza
from bohnanza_widgets.learn.diagnosis.causes import Lapse
from bohnanza_widgets.learn.diagnosis.quiz import Quiz, as_believed
from bohnanza_widgets.learn.lessons.challenge import Challenge
from bohnanza_widgets.learn.lessons.library import variant_lessons
from bohnanza_widgets.learn.lessons.reading import load_lesson, load_puzzle
from bohnanza_widgets.learn.puzzles.attempt import Attempt
from bohnanza_widgets.learn.puzzles.follow_up import follow_up
from tests.helpers import click, random_game, words
from tests.learn.forgetful import forgetful_guesses


def quiz(queue, move, rules="standard"):
    start = beasty.position(queue=queue, hands={"green": [move.split()[0]]}, rules=rules)
    return Quiz(start, ((move, "green"),), "queue")


def rows(queue, bar="", out=""):
    return tuple(tuple(row.split(", ")) if row else () for row in (queue, bar, out))


def asked(lesson, number):
    return load_lesson(lesson).steps[number - 1].quiz


@cache
def quizzes():
    turns = (turn for seed in range(6) for turn in random_game(beasty.new_game(4, seed), seed))
    return [Quiz(state, ((move, seat),), "queue") for state, move, seat in turns]


def test_a_slip_that_is_not_played_out_would_have_changed_nothing():
    skipped = 0
    for one in quizzes()[::2]:
        causes = [*(Lapse(mistake=name) for name in one.mistakes), *(Lapse(off=it) for it in one.start.rules.switches)]
        for cause in filter(one.is_out_of_play, causes):
            end, skipped = as_believed(one.start, [cause]).play(*one.moves[0]), skipped + 1
            assert (end.queue, end.bar, end.out) == (one.end.queue, one.end.bar, one.end.out), cause
    assert skipped > 1000


def test_a_forgotten_rule_is_put_down_to_its_animal():
    named = Counter(
        subject in question.diagnose(guess).words.say()
        for question in quizzes()
        for subject, guess in forgetful_guesses(question)
    )
    assert named.total() > 300
    assert named[True] >= 0.98 * named.total()


def test_a_mistake_is_named_only_if_it_gives_the_guess_and_a_card_is_named_otherwise():
    rng, kinds = Random(0), Counter()
    for question in quizzes()[::2]:
        cards = rng.sample(question.form.cards, len(question.form.cards))
        cut = rng.randint(0, len(cards))
        guess = question.tidy((tuple(cards[:cut]), (), tuple(cards[cut:])))
        if not question.is_right(guess):
            found = question.diagnose(guess)
            kinds[bool(found.rule)] += 1
            assert found.idea is None or question.answer_by(found.idea) == guess
            assert any(card in found.words.say() for card in cards) or found.idea or "Two slips" in found.words.say()
    assert min(kinds[True], kinds[False]) > 5


@pytest.mark.parametrize(
    ("lesson", "number", "guess", "rule", "mistake", "said"),
    [
        (
            "beasty/giraffe",
            2,
            rows("red parrot, green giraffe, blue seal, red monkey"),
            "giraffe-recurs",
            None,
            "the green giraffe steps over the weaker red parrot.",
        ),
        (
            "beasty/recurring",
            4,
            rows("red crocodile", "red lion, blue hippo", "blue parrot, green kangaroo"),
            "effects-before-gate",
            "gate-first",
            "giraffes act again first.",
        ),
        (
            "beasty/seal",
            2,
            rows("red zebra, green skunk", "red lion, blue snake", "green seal"),
            "seal-swaps",
            None,
            "The green seal swaps the gate and the exit.",
        ),
        ("beasty/monkey", 2, (("out",),), "monkeys-lead", None, "A lone monkey does nothing."),
        ("beasty/scoring", 2, (("red",),), "gate-opens", None, "so the gate opens!"),
        ("beasty/advanced", 3, (("red",),), "scoring", None, "the most points in the bar wins"),
        ("bohnanza/deck", 4, (("seat A",),), "final-harvest", None, "every field is harvested"),
        ("bohnanza/deck@field-mats-4", 5, (("seat A",),), "tie-break", None, "last in turn order"),
        ("bohnanza/third-field", 4, (("seat A",),), "buy-field", None, "The price of the third field"),
        ("bohnanza/deck", 2, (("seat B",),), "last-deck", None, "that turn is finished first"),
        ("bohnanza/deck", 2, (("seat A",),), None, None, "goes on until this turn is finished"),
    ],
)
def test_the_lessons_blame_what_was_missed(lesson, number, guess, rule, mistake, said):
    found = asked(lesson, number).diagnose(guess)
    assert (found.rule, found.mistake) == (rule, mistake)
    assert said in found.words.say()


def test_two_slips_are_both_named():
    question = quiz(["red parrot", "blue giraffe", "red zebra"], "kangaroo 1")
    found = question.diagnose(rows("red parrot, blue giraffe, red zebra, green kangaroo"))
    assert found.words.say() == (
        "Your answer fits two slips together. You may have missed this: The green kangaroo jumps over the red zebra. "
        "And this: Acting again, the blue giraffe steps over the weaker red parrot."
    )
    assert found.mistake is None


@pytest.mark.parametrize(
    ("guess", "said"),
    [
        (
            rows("red snake, red zebra", bar="green parrot", out="blue seal"),
            "The green parrot belongs under “Queue, from the gate”. The green parrot joins the back of the queue.",
        ),
        (
            rows("red zebra, green parrot", bar="blue seal", out="red snake"),
            "The blue seal belongs under “Out”. The green parrot squawks and shoos the blue seal out.",
        ),
        (
            rows("red zebra, red snake, green parrot", out="blue seal"),
            "The red snake ends up ahead of the red zebra. Nothing changes their order.",
        ),
    ],
)
def test_with_no_cause_a_misplaced_card_is_shown(guess, said):
    found = quiz(["red snake", "blue seal", "red zebra"], "parrot 2").diagnose(guess)
    assert (found.words.say(), found.rule, found.idea) == (said, None, None)


def test_nothing_is_said_that_the_rule_set_denies():
    fan = quiz(["red monkey", "blue seal"], "lion", "fan-translation")
    assert "straight to the front" not in fan.diagnose(rows("blue seal, green lion", out="red monkey")).words.say()
    free = quiz(["red seal", "red zebra"], "hippo", beasty.rule_set(without=["zebra-blocks"]))
    said = free.diagnose(rows("red seal, red zebra, green hippo")).words.say()
    assert said == "You may have missed this: The green hippo pushes past the red zebra."


def test_every_wrong_answer_in_the_course_has_a_follow_up_under_the_same_rules():
    for question in filter(
        None, (step.quiz for id in (*bw.lessons(), *variant_lessons()) for step in load_lesson(id).steps)
    ):
        form = question.form
        guesses = [((option,),) for option in form.options] or [(form.cards[::-1], *[()] * (len(form.rows) - 1))]
        for guess in [guess for guess in guesses if not question.is_right(guess)][:2]:
            [step] = follow_up(question, question.diagnose(guess).subject, 0).steps
            assert step.start.rules == question.start.rules
            assert step.start.game == "beasty" or len(step.start.seats) == len(question.start.seats)
            assert step.start != question.start


def test_an_answered_question_stays_in_sight_with_one_verdict_and_a_follow_up():
    lesson = bw.Lesson("beasty/scoring")
    click(lesson, "step|2", "option|green")
    assert "Who wins?" in words(lesson)
    assert asked("beasty/scoring", 3).diagnose((("green",),)).words.say().count("Red wins") == 1
    click(lesson, "similar|tie-to-stronger")
    assert "Green plays the last card of the game" in words(lesson)


def refutation(challenge, move):
    attempt = Attempt(challenge)
    attempt.play(move)
    return attempt.refutation.say()


def test_a_wrong_move_is_explained_by_the_rule_that_defeats_it():
    assert "is protected" in refutation(load_puzzle("bohnanza/forced-sale-2").steps[0].challenge, "plant 2")
    start = beasty.position(queue=["red seal", "red zebra"], hands={"green": ["crocodile", "parrot"]})
    said = refutation(Challenge(start, {"out": ["red seal"]}), "crocodile")
    assert said == "The red zebra stops the green crocodile. The red seal is not out."


def test_a_block_that_has_nothing_to_do_with_the_goal_is_not_cited():
    start = beasty.position(queue=["red lion", "blue hippo", "red seal"], hands={"green": ["zebra", "parrot"]})
    assert refutation(Challenge(start, {"out": ["red seal"]}), "zebra") == "The red seal is not out."


@pytest.mark.parametrize(
    ("queue", "move", "guess", "mistake", "moment"),
    [
        (
            ["green seal"],
            "crocodile",
            (["green seal", "green crocodile"], [], []),
            "crocodile-spares-team",
            "same team",
        ),
        (
            ["red seal", "red zebra"],
            "crocodile",
            (["red zebra", "green crocodile"], [], ["red seal"]),
            "crocodile-eats-past-zebra",
            "The red zebra stops the green crocodile.",
        ),
        (
            ["red hippo", "blue crocodile"],
            "chameleon hippo",
            (["red hippo", "green chameleon", "blue crocodile"], [], []),
            "chameleon-stays-strong",
            "eats the green chameleon",
        ),
        (["red seal", "red lion"], "snake", (["red seal", "red lion", "green snake"], [], []), None, "sorts the queue"),
    ],
)
def test_a_wrong_guess_is_diagnosed_and_the_moment_shown(queue, move, guess, mistake, moment):
    diagnosis = quiz(queue, move).diagnose(tuple(map(tuple, guess)), teaches=mistake)
    assert diagnosis.idea == mistake
    assert moment in str(diagnosis.event)


def test_a_wrong_hand_is_explained_by_an_event_that_touches_the_hand():
    state = bohnanza.position({"A": {"hand": ["soy", "blue"]}, "B": {}, "C": {}}, deck=["blue"] * 3)
    diagnosis = Quiz(state, (("plant", "A"), ("next", "A")), "hand").diagnose((("blue", "soy"), ()))
    assert "The soy belongs under “No longer in the hand”. A plants the soy" in str(diagnosis.words)


@pytest.mark.parametrize(
    ("fields", "moves", "ask", "about", "guess", "mistake", "said"),
    [
        (["5 soy"], ["harvest 1"], "coins", "B", ["5"], "coin-for-each-bean", "B harvests 5 soy for 2 coins."),
        (["3 soy"], ["harvest 1"], "coins", "B", ["2"], "price-rounds-up", "only the last step that it has reached"),
        (["6 soy"], ["harvest 1"], "coins", "B", ["6"], None, "B harvests 6 soy for 3 coins."),
        (["4 soy"], ["harvest 1"], "coins", "B", ["3"], "steps-add-up", "The right answer is “2”."),
        (["5 soy"], ["harvest 1"], "coins", "B", ["0"], "exact-count-only", "Extra beans do no harm"),
        (["3 soy", "1 red"], [], "sellable", "B", ["1", "2"], "single-always-sells", "The right answer is “3 soy”."),
        (["1 soy", "1 red"], [], "sellable", "B", [], None, "The right answer is “1 soy and 1 red”."),
        (["3 soy", "2 red"], [], "sellable", "B", [], "harvest-on-own-turn", "on anyone's turn"),
        (["5 soy"], ["harvest 1"], "coins", "B", ["1"], None, "The steps for soy are at 2, 4, 6 and 7 beans."),
    ],
)
def test_bohnanza_mistakes(fields, moves, ask, about, guess, mistake, said):
    state = bohnanza.position({"A": {"hand": ["red"]}, "B": {"fields": fields}, "C": {}})
    diagnosis = Quiz(state, tuple((move, "B") for move in moves), ask, about).diagnose((tuple(guess),))
    assert not mistake or diagnosis.idea == mistake
    assert diagnosis.mistake == (None if ask == "sellable" else mistake), "Two fields allow only four answers."
    assert said in diagnosis.words.say()


@pytest.mark.parametrize(
    ("queue", "move", "about", "guess", "missed"),
    [
        (["red zebra", "blue seal"], "monkey", "green monkey", "out", "The gate stays shut"),
        (["red crocodile"], "kangaroo 1", "green kangaroo", "bar", "Acting again, the red crocodile eats"),
    ],
)
def test_the_missed_event_is_the_one_that_decides_the_answer(queue, move, about, guess, missed):
    start = beasty.position(queue=queue, hands={"green": [move.split()[0]]})
    words = Quiz(start, ((move, "green"),), "fate", about).diagnose(((guess,),)).words
    assert missed in words.say()


@pytest.mark.parametrize(
    ("step", "guess", "missed", "had_right"),
    [
        (
            6,
            ("blue parrot, red giraffe", "red lion, blue snake", "green giraffe"),
            "steps over the weaker",
            "cannot step",
        ),
        (6, ("red lion, blue snake, blue parrot, red giraffe, green giraffe", "", ""), "steps over the", "cannot step"),
        (4, ("red lion, blue hippo, green kangaroo, red crocodile, blue parrot", "", ""), "eats the", "stays shut"),
    ],
)
def test_what_the_guess_has_right_is_not_blamed(step, guess, missed, had_right):
    rows = tuple(tuple(filter(None, row.split(", "))) for row in guess)
    said = asked("beasty/recurring", step).diagnose(rows).words.say()
    assert missed in said
    assert had_right not in said


@pytest.mark.parametrize("box", ["", "@rio-grande-2", "@big-box-3"])
def test_a_question_about_the_end_is_followed_up_on_its_own_rule(box):
    steps = load_lesson(f"bohnanza/deck{box}").steps
    questions = [step.quiz for step in steps if step.quiz and step.quiz.teaches in ("tie-break", "final-harvest")]
    assert len(questions) == 2
    for question, seed in product(questions, range(3)):
        [step] = follow_up(question, "", seed).steps
        coins = sorted(step.quiz.end.scores().values())
        assert step.quiz.end.is_over
        assert question.teaches == "final-harvest" or coins[-1] == coins[-2]
        assert "rio-grande" not in step.text.say()


def test_a_field_that_is_there_already_is_to_be_kept():
    assert "Get 3 soy growing in one field. Keep your 2 green growing." in words(bw.Lesson("bohnanza/duel"))


def test_the_bar_shows_the_strengths_that_break_a_tie():
    lesson = bw.Lesson("beasty/scoring")
    click(lesson, "step|3")
    assert "In the bar6491" in words(lesson)


def test_a_card_that_stays_because_it_blocks_is_said_to_block():
    found = quiz(["blue zebra", "red zebra"], "crocodile").diagnose(
        rows("blue zebra, green crocodile", out="red zebra")
    )
    assert "Nothing takes it from there. The red zebra stops the green crocodile." in found.words.say()
    assert (found.rule, found.mistake) == (None, None)
