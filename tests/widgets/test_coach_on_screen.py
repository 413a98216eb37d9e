"""The coach's arrows, the way to an idea's lesson and back, and a review's graph."""

import re

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty
from bohnanza_widgets.analysis import coach, values
from bohnanza_widgets.analysis.search import finish
from bohnanza_widgets.analysis.sight import Sight
from bohnanza_widgets.analysis.turning_points import chances_along
from bohnanza_widgets.core.games import game_named
from bohnanza_widgets.ui.panels.idea_lesson import IdeaLesson
from tests import every_widget
from tests.helpers import change_game, click, frames, offered, random_game, words

#: The seal wins, and the monkey lets Blue's two in.
START = beasty.position(
    queue=["blue lion", "blue snake", "red zebra", "red parrot"], hands={"red": ["monkey", "seal"], "blue": ["zebra"]}
)
IDEA = "learn_idea|beasty/turn-the-tables"
ARROW = "An arrow from red parrot to Heaven's Gate."


@pytest.fixture(autouse=True)
def hurry(monkeypatch):
    monkeypatch.setattr(values, "EFFORT", 2000)
    monkeypatch.setattr(values, "_SOLVING", 5000)
    monkeypatch.setattr(coach, "_FIRST_PASS", 3000)
    change_game(monkeypatch, "beasty", boxes=game_named("beasty").boxes._replace(short_game=lambda *_: START))


def pressed(widget, *intents):
    click(widget, *intents)
    return widget


PLACES = {
    "table": lambda _: pressed(bw.Table(START), "hint|"),
    "explorer": lambda _: pressed(bw.Explorer(START), "hint|"),
    "what-if": lambda _: pressed(bw.Table(START), "whatif|", "hint|"),
    "review": lambda _: pressed(bw.Table(START), "play|monkey", "play|zebra", "play|seal", "review|", "moment|0"),
    "first game": lambda _: pressed(bw.Lesson("beasty/first-game"), "play|monkey"),
    "site": lambda _: pressed(every_widget.visit(), "open|beasty/first-game", "play|monkey"),
    "class": lambda folder: pressed(
        every_widget.student(folder), "page|learn", "open|beasty/first-game", "play|monkey"
    ),
}


@pytest.mark.parametrize("place", PLACES)
def test_an_idea_opens_its_lesson_and_the_way_back_finds_all_as_it_was(place, tmp_path):
    widget = PLACES[place](tmp_path)
    before = words(widget)
    assert ARROW in before
    click(widget, IDEA)
    lesson = words(widget)
    assert lesson != before and any(intent.startswith("step|") for intent in offered(widget))
    click(widget, "whatif|", "return|")
    assert words(widget) == lesson
    click(widget, "return|")
    assert words(widget) == before


def test_the_lesson_counts_for_the_learner_who_is_playing():
    lesson = bw.Lesson("beasty/first-game", learner="Ann")
    bw.Course(learner="Ben")
    click(lesson, "play|monkey", IDEA)
    assert lesson._session.front.guest.progress.learner == "Ann"


@pytest.mark.parametrize("game", ["beasty", "bohnanza"])
def test_every_idea_opens_on_a_step_of_its_own(game):
    table = bw.Table(START)._session.panel
    assert [IdeaLesson(id, table).guest.run.step.idea for id in bw.ideas(game)] == bw.ideas(game)


def test_the_arrows_go_with_the_hint():
    assert ARROW not in words(pressed(bw.Table(START), "hint|", "hush|"))


def test_a_review_praises_a_good_move_and_names_the_idea_that_was_missed():
    good = words(pressed(bw.Table(START, seat="red", bots={"blue": "easy"}), "play|seal", "play|monkey", "review|"))
    assert "Move 1, Red: seal. Well played!" in good and "Better" not in good and "Practise next" not in good
    bad = words(pressed(bw.Table(START, seat="red", bots={"blue": "easy"}), "play|monkey", "play|seal", "review|"))
    assert re.search("Practise next ?Turn the tables", bad) and "Well played" not in bad


@pytest.mark.parametrize("kind", [bw.Table, bw.Explorer])
def test_the_graph_marks_the_moves_of_the_list(kind):
    widget = kind(start := beasty.new_game(2, 3), seat="red")
    for _, move, _ in random_game(start, 3):
        widget.play(move)
    click(widget, "review|")
    marked = re.findall(r'<button class="bw-turning[^>]*aria-label="Move (\d+),', frames(widget)[-1])
    assert marked and sorted(marked) == sorted(re.findall(r"Move (\d+), Red", words(widget)))
    assert "Turning point" not in frames(widget)[-1]


def test_the_graph_falls_at_a_mistake_by_what_it_cost():
    tree = bw.Tree(start := beasty.new_game(2, 3))
    for _, move, seat in list(random_game(start, 3))[:10]:
        tree.play(move, seat)
    line = tree.current.path()
    slips = finish(coach.review(line, ["red"]))
    red = {point.node: point.chances["red"] for point in chances_along(line, Sight("red", False), slips)}
    assert slips and all(red[slip.node.parent] - red[slip.node] == pytest.approx(slip.cost) for slip in slips)
