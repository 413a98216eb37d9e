"""A class written as an ordinary notebook: diagrams, questions, reacting to them, and getting them back marked."""

import csv
import io
from xml.etree.ElementTree import fromstring

import ipywidgets
import numpy as np
import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty, bohnanza
from bohnanza_widgets.learn.teacher.checking import check_files
from tests.beasty.inventions import LLAMA
from tests.helpers import click, frames, words
from tests.sent import traits_of

LUNCH = beasty.position(queue=["red zebra", "blue parrot"], hands={"green": ["crocodile", "seal"]})
FARM = bohnanza.position({"A": {"hand": ["soy", "red", "blue"], "fields": ["3 soy", "1 red"]}, "B": {}, "C": {}})
LAST = beasty.position(hands={"green": ["seal"], "red": []}, bar=["red lion", "red zebra", "green skunk"])
ARROW = [("green crocodile", "blue parrot")]
SVG = "{http://www.w3.org/2000/svg}"


def test_a_diagram_rings_points_and_keeps_its_caption_as_text(tmp_path):
    picture = bw.diagram(LUNCH, highlight=["Red Zebra"], arrows=ARROW, caption="<b>Lunch</b> & more")
    picture.save(tmp_path / "lunch.svg")
    root = fromstring((tmp_path / "lunch.svg").read_bytes())
    [ring] = (rect for rect in root.iter(f"{SVG}rect") if rect.get("stroke-width") == "4")
    [arrow] = (group for group in root.iter(f"{SVG}g") if group.get("class") == "arrow")
    (_, from_y), (to_x, to_y) = (
        map(float, arrow[0].get("d")[1:].replace("Q", " ").split()[at : at + 2]) for at in (0, 4)
    )
    assert float(ring.get("x")) + float(ring.get("width")) < to_x and float(ring.get("y")) < to_y < from_y
    assert "<b>Lunch</b> & more" in [text.text for text in root.iter(f"{SVG}text")]


@pytest.mark.parametrize(
    ("state", "keys", "why"),
    [
        (LUNCH, {"highlight": ["red zebar"]}, 'Did you mean "zebra"'),
        (LUNCH, {"highlight": "zebra"}, "Whose zebra"),
        (LUNCH, {"highlight": ["red lion"]}, '"red lion" cannot be seen'),
        (LUNCH, {"arrows": ("red zebra", "gate")}, "Each arrow is a pair"),
        (beasty.new_game(2, 1), {"highlight": beasty.new_game(2, 1).hand("red")[:1]}, "cannot be seen"),
        (FARM, {"arrows": [("soy", "D field 1")]}, "not a bean or a part"),
        ("red zebra", {}, "Expected a state"),
    ],
)
def test_a_diagram_refuses_what_it_cannot_point_at(state, keys, why):
    with pytest.raises(bw.InvalidInput, match=why):
        bw.diagram(state, **keys)


@pytest.mark.parametrize(
    ("kind", "state", "arrows", "told"),
    [
        (bw.Table, LUNCH, ARROW, "green crocodile to blue parrot"),
        (bw.Explorer, LUNCH, ARROW, "green crocodile to blue parrot"),
        (bw.QueueView, LUNCH, ARROW, "green crocodile to blue parrot"),
        (bw.FieldView, FARM, [("soy", "B field 2")], "soy to Field 2 (B)"),
    ],
)
def test_arrows_are_keywords_and_traits(kind, state, arrows, told):
    widget = kind(state, arrows=arrows)
    assert f"An arrow from {told}." in words(widget)
    assert 'class="arrow"' in widget._panel.picture("en")
    with pytest.raises(bw.InvalidInput):
        widget.arrows = [("nothing", "nowhere")]
    assert widget.arrows == arrows
    widget.arrows, widget.highlight = [], [arrows[0][1]]
    assert "An arrow" not in words(widget) and "data-ring" in frames(widget)[-1]


def test_pointing_at_a_dealt_card_does_not_say_where_it_is():
    one = beasty.new_game(2, 1)
    pictures = [bw.QueueView(state, highlight=one.hand("red")) for state in (one, one.view(None).sample(5))]
    assert frames(pictures[0]) == frames(pictures[1])


@pytest.mark.parametrize(
    ("state", "keys", "wrong", "right"),
    [
        (
            LUNCH,
            {"play": "crocodile"},
            {"queue": ["green crocodile"], "bar": [], "out": ["red zebra", "blue parrot"]},
            {"queue": ["red zebra", "green crocodile"], "bar": [], "out": ["blue parrot"]},
        ),
        (LUNCH, {"play": ["crocodile"], "ask": "fate", "about": "blue parrot"}, "queue", "out"),
        (LAST, {"play": "seal", "ask": "winner"}, "green", "red"),
        (FARM, {"play": "harvest 1", "ask": "coins"}, 3, np.int64(1)),
        (FARM, {"ask": "sellable"}, [1, 2], [1]),
        (FARM, {"play": ["plant", "plant"], "ask": "hand"}, ["red", "blue"], ["blue"]),
    ],
)
def test_each_question_is_answered_from_python_and_saved(state, keys, wrong, right, tmp_path):
    bw.Question(state, **keys).save(tmp_path / "q.toml")
    assert [verdict.problems for verdict in check_files([tmp_path / "q.toml"])] == [[]]
    for question in bw.Question(state, **keys), bw.Lesson(tmp_path / "q.toml"), bw.Question(tmp_path / "q.toml"):
        seen = []
        question.observe(
            lambda it, seen=seen: seen.append((it.new.guess, it.new.right, it.owner.status, it.owner.stars)),
            "last_answer",
        )
        assert (question.last_answer, question.status, question.stars) == (None, "open", 0)
        question.answer(wrong)
        assert question.last_answer.feedback.split(". ")[1] in words(question)
        question.answer(right)
        assert seen == [(wrong, False, "failed", 0), (right, True, "solved", 2)]


def test_a_click_sets_the_same_traits_and_names_the_mistake():
    question = bw.Question(LUNCH, "crocodile")
    click(question, *(f"arrange|spot {spot}" for spot in ("0 0", "2 0", "0 0", "2 0")), "check|")
    assert (question.last_answer.rule, question.last_answer.mistake) == ("zebra-blocks", "crocodile-eats-zebra")
    with pytest.raises(Exception, match="read-only"):
        question.status = "solved"


def test_the_browser_is_not_sent_the_answer():
    state = traits_of(bw.Question(LUNCH, "crocodile", "fate", "blue parrot", after="SECRET"))
    assert "SECRET" not in str(state) and "eats the" not in str(state["_screen"]).replace("Eats the", "")
    assert not {"last_answer", "status", "stars", "state"} & set(state)


@pytest.mark.parametrize(
    ("guess", "why"),
    [
        ({"queue": ["red zebra"]}, 'must also say where "blue parrot" goes'),
        ({"queue": ["red lion"]}, "not one of the cards to place"),
        ({"gone": []}, "not a part of this answer"),
        ("out", "must be a dictionary"),
    ],
)
def test_a_guess_that_cannot_be_clicked_is_refused_and_not_counted(guess, why):
    question = bw.Question(LUNCH, "crocodile")
    with pytest.raises(bw.InvalidInput, match=why):
        question.answer(guess)
    assert (question.status, question._panel.progress.entries()) == ("open", [])


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (lambda: bw.Question(LUNCH, "lion"), "Question: play: Green has no lion"),
        (lambda: bw.Question(LUNCH, "seal", "fate"), "Question: ask: Say which card"),
        (lambda: bw.Question(LUNCH, "seal", txet="Hi"), 'Did you mean "text"'),
        (lambda: bw.Question(LUNCH, "seal", arrows=[("red lion", "gate")]), 'arrows: "red lion" cannot be seen'),
        (lambda: bw.Puzzle(LUNCH), '"goal" is missing'),
        (lambda: bw.Puzzle(LUNCH, goal={"out": "red zebra"}), "Puzzle: goal: No move meets this goal"),
        (lambda: bw.Puzzle("beasty/zebra-1", goal={"win": True}), "goal goes with a state"),
        (
            lambda: bw.Lesson(
                {"title": "T", "step": [{"text": "Hi", "position": LUNCH}, {"kind": "watch", "text": ""}]}
            ),
            'Lesson, step 2: kind: A "watch" step needs "play"',
        ),
        (lambda: bw.Lesson({"title": "T", "steps": []}), 'Did you mean "step"'),
    ],
)
def test_a_cell_gets_the_errors_that_a_file_does(make, why):
    with pytest.raises(bw.InvalidInput, match=why):
        make()


def test_a_puzzle_from_a_cell(tmp_path):
    bw.Puzzle(LUNCH, goal={"out": ["blue parrot"]}, hints="Who is hungry?").save(tmp_path / "p.toml")
    puzzle = bw.Puzzle(tmp_path / "p.toml")
    puzzle.play("seal")
    assert (puzzle.status, puzzle.last_answer.guess, puzzle.last_answer.right) == ("failed", "seal", False)
    assert puzzle.hint() == "Who is hungry?"
    click(puzzle, "play|crocodile")
    assert (puzzle.status, puzzle.stars) == ("solved", 1)
    assert puzzle.last_answer.feedback.startswith(
        "Well done! The green crocodile eats the blue parrot. Why not “seal”?"
    )


def test_a_lesson_from_a_cell_follows_a_slider(tmp_path):
    steps = [
        {"text": "Look.", "position": LUNCH, "arrows": ARROW},
        {"kind": "predict", "text": "Guess.", "play": "crocodile", "ask": "fate", "about": "red zebra"},
    ]
    bw.Lesson({"title": "昼ごはん", "step": steps}).save(tmp_path / "l.toml")
    lesson, slider = bw.Lesson(tmp_path / "l.toml"), ipywidgets.IntSlider(0, 0, 1)
    ipywidgets.link((slider, "value"), (lesson, "step"))
    assert "An arrow from green crocodile" in words(lesson)
    with pytest.raises(bw.InvalidInput, match="asks no question"):
        lesson.answer("queue")
    slider.value = 1
    lesson.answer("queue")
    assert (lesson.status, lesson.stars) == ("solved", 3)


def test_practice_is_answered_from_python():
    practice = bw.Practice(seed=1)
    step = practice._panel.guest.run.step
    practice.answer(step.challenge.line(step.start, 1)[0])
    assert practice.last_answer.right


def test_a_change_to_the_tree_shows_at_once():
    explorer = bw.Explorer(LUNCH)
    explorer.tree.play("crocodile").comment = "Yum"
    assert "eats the blue parrot" in words(explorer) and "Yum" in words(explorer)


def test_a_notebook_is_handed_in_and_marked(tmp_path):
    (folder := tmp_path / "work").mkdir()
    own = beasty.position(queue=["red seal"], hands={"green": ["llama"]}, rules=beasty.rule_set(animals=[LLAMA]))
    for name, guesses, seal in (
        ("Ann", ["queue"], lambda queue, me: queue[::-1]),
        ("Bo", ["out", "queue"], lambda queue, me: queue),
    ):
        desk = bw.HandIn()
        zebra, llama = (
            bw.Question(LUNCH, "crocodile", "fate", "red zebra", title="=Zebra"),
            bw.Question(own, "llama", "fate", "red seal"),
        )
        click(desk, "learner|", value=name)
        for guess in guesses:
            zebra.answer(guess)
        llama.answer("queue" if name == "Ann" else "bar")
        beasty.check("seal", seal)
        click(desk, "hand_in|")
        assert "It has your answers to 2 tasks. It has the check of 1 function." in words(desk)
        desk.save(folder / f"{name}.json")
    report = bw.Report(folder, animals=[LLAMA])
    assert "Ann✓✓Bo~✗" in words(report) and "Code, self-checked" in words(report) and "Ann✓ 1Bo✗ 1" in words(report)
    report._panel.on_gradebook("en")
    rows = list(csv.DictReader(io.StringIO(report._panel.outbox[0]["text"])))
    assert [(row["Right first time: =Zebra (%)"], row["Self-checked: seal (%)"]) for row in rows] == [
        ("100", "100"),
        ("0", "0"),
    ]
    assert '"llama" is an invented animal' in words(bw.Report(folder))


def test_an_empty_hand_in_warns(tmp_path):
    with pytest.warns(UserWarning, match="empty"):
        bw.HandIn().save(tmp_path / "none.json")


def test_check_does_not_run_a_notebook(tmp_path):
    (file := tmp_path / "class.ipynb").write_text('{"cells": []}')
    [verdict] = check_files([file])
    assert "check never runs code. Open it and choose Run All Cells" in str(verdict.problems[0])


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (lambda: bw.Question(LUNCH, "crocodile", "fate", "red lion"), "red lion is not in the queue"),
        (lambda: bw.Question(LUNCH, "crocodile", "fate", "green seal"), "nobody plays it"),
        (lambda: bw.Question(LUNCH, "seal", highlight=["red lion"]), "cannot be seen"),
        (
            lambda: bw.Lesson({"title": "x", "step": [bw.Question(LUNCH, "seal")]}),
            "Each step of a lesson is a dictionary",
        ),
        (lambda: bw.Question(LUNCH), "Say which card is played"),
        (lambda: bw.Question(LUNCH, "crocodile", about="red zebra"), 'add ask = "fate"'),
        (lambda: bw.Question(LUNCH, "crocodile", answer="out"), "work out the answer"),
        (lambda: bw.Question(FARM, "harvest 1"), 'ask = "coins"'),
        (lambda: bw.Puzzle(LUNCH, goal={"safe": ["red zebra"]}), "Any move meets this goal"),
        (lambda: bw.Lesson({"title": "x", "step": [{"position": LUNCH}, {"position": FARM}]}), "two different games"),
    ],
)
def test_a_teachers_slip_is_named(make, why):
    with pytest.raises(bw.InvalidInput, match=why):
        make()


def test_a_file_that_asks_about_an_absent_card_opens_and_tells_the_truth(tmp_path):
    bw.Question(LUNCH, "crocodile", "fate", "red zebra").save(path := tmp_path / "lunch.toml")
    path.write_text(path.read_text().replace('about = "red zebra"', 'about = "red lion"'))
    (question := bw.Question(path)).answer("queue")
    assert "It never joins the queue" in question.last_answer.feedback
    assert "red lion is not in the queue" in str(next(check_files([path])).problems[0])


def test_a_question_about_coins_keeps_its_answer_and_follows_the_harvester():
    farm = bohnanza.position({"A": {"hand": ["red"]}, "B": {"fields": ["3 red"]}, "C": {}})
    question = bw.Question(farm, "B: harvest 1", "coins")
    assert "Harvest field 1" in words(question) and "for 2 coins" not in words(question)
    question.answer(2)
    assert question.last_answer.right


def test_a_question_about_beans_counts_under_its_own_rule(tmp_path):
    bw.Question(FARM, ask="sellable", title="Same").answer([1])
    bw.Question(FARM, "harvest 1", "coins", title="Same").answer(5)
    bw.HandIn().save(tmp_path / "mia.json")
    said = words(bw.Report(tmp_path))
    assert "Teach again: What a harvest pays" in said and "Same (2)" in said


def test_two_fields_are_too_few_to_record_a_mistaken_idea():
    (question := bw.Question(FARM, ask="sellable")).answer([1, 2])
    assert (question.last_answer.right, question.last_answer.mistake) == (False, None)


def test_the_example_in_the_message_about_steps_works():
    with pytest.raises(bw.InvalidInput) as refusal:
        bw.Lesson({"title": "x", "step": ["one"]})
    example = eval(str(refusal.value).partition("as in ")[2].removesuffix("."), {"state": LUNCH})
    assert "Where is everyone" in words(bw.Lesson({"title": "x", "step": [example]}))


def test_a_spare_move_that_is_the_rivals_is_not_called_the_learners():
    state = beasty.position(queue=["red parrot"], hands={"green": ["crocodile", "seal"], "red": ["zebra"]})
    assert "2 moves are left, counting everyone's." in words(bw.Puzzle(state, goal={"out": "red parrot"}, moves=2))
