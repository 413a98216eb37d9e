"""What a widget leaves in a notebook, for exports and for readers with no kernel."""

import json
import re
import sys
from urllib.parse import unquote
from xml.etree.ElementTree import fromstring

import ipywidgets
import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.display import display
from markupsafe import Markup
from traitlets.config import Config

import bohnanza_widgets as bw
from bohnanza_widgets import beasty, bohnanza
from bohnanza_widgets.text.errors import InvalidInput

LUNCH = beasty.position(queue=["red zebra", "blue parrot"], hands={"green": ["crocodile", "seal"], "red": ["hippo"]})
FARM = bohnanza.position({"A": {"hand": ["red"], "fields": ["5 soy"]}, "B": {}, "C": {}})
SVG = "image/svg+xml"


@pytest.fixture
def outputs(monkeypatch, tmp_path):
    """The outputs as a notebook would save them."""
    saved = {}

    def publish(data, metadata=None, transient=None, update=False):
        saved[(transient or {}).get("display_id", len(saved))] = data

    config = Config({"HistoryManager": {"enabled": False}})
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])
    shell = InteractiveShell.instance(config=config, ipython_dir=str(tmp_path))
    monkeypatch.setattr(shell.display_pub, "publish", publish)
    yield saved.values()
    InteractiveShell.clear_instance()


def written(picture):
    return " ".join(" ".join(text.text for text in fromstring(picture).iterfind(".//{*}text")).split())


def on_paper(outputs, place=0):
    """The words of a still as a web page has them, its picture's among them, and as LaTeX is given them."""
    still = [output for output in outputs if SVG in output][place]
    board = unquote(re.search('src="data:image/svg\\+xml,([^"]*)"', still["text/html"])[1])
    return f"{Markup(still['text/html']).striptags()} {written(board)}", written(still[SVG])


def test_a_question_is_whole_and_takes_the_learners_answer_but_never_the_right_one(outputs):
    question = bw.Question(LUNCH, "crocodile", "fate", "red zebra", title="<b>Eaten?</b>", after="The zebra is safe.")
    display(question)
    for words in on_paper(outputs):
        for part in "<b>Eaten?</b>", "Green plays: crocodile.", "What happens to the red zebra?", "hippo":
            assert part in words
        assert "☐ It gets into the bar ☐ It stays in the queue ☐ It is out" in words
    question.answer("out")
    for words in on_paper(outputs):
        assert "☐ It stays in the queue ☑ It is out You said: It is out Not quite." in words
        assert "parrot" in words and "safe" not in words
    assert [output["text/plain"] for output in outputs][1:] == [""]


def test_a_question_that_is_shown_again_has_its_latest_answer(outputs):
    question = bw.Question(LUNCH, "crocodile", "fate", "red zebra")
    question.answer("out")
    question.answer("queue")
    display(question)
    for words in on_paper(outputs):
        assert "You said: It stays in the queue That is right!" in words


def test_cards_to_place_have_lines_to_write_on(outputs):
    display(question := bw.Question(LUNCH, "crocodile"))
    for words in on_paper(outputs):
        assert "Queue, from the gate: ___" in words and "Out (any order): ___" in words and "Drag" not in words
    question.answer({"queue": ["red zebra", "green crocodile"], "out": ["blue parrot"]})
    for words in on_paper(outputs):
        assert "gate: red zebra and green crocodile In the bar: — Out: blue parrot That is right!" in words


def test_a_harvest_has_the_prices_and_not_what_it_pays(outputs):
    display(bw.Question(FARM, "harvest 1", "coins"))
    for words in on_paper(outputs):
        assert "×2 ×4 ×6 ×7" in words and "Pays" not in words and "2 coins" not in words


def test_a_question_on_the_winner_does_not_announce_one(outputs):
    over = beasty.position(hands={"green": [], "red": []}, bar=["red lion", "red zebra", "green skunk"])
    display(bw.Question(over, ask="winner"))
    for words in on_paper(outputs):
        assert "In the bar: " in words and "green skunk" in words and "Red wins" not in words


def test_a_puzzle_has_its_goal_and_the_moves_that_were_tried(outputs):
    display(puzzle := bw.Puzzle(LUNCH, {"out": ["blue parrot"]}, title="Lunch", hints=["Who is hungry?"]))
    for words in on_paper(outputs):
        assert "Lunch" in words and "blue parrot" in words and "Your answer: ___" in words
        assert "hungry" not in words and "plays" not in words
    for move, verdict in ("seal", "Not quite."), ("crocodile", "Well done!"):
        puzzle.play(move)
        assert all(f"Your answer: Green plays: {move}. {verdict}" in words for words in on_paper(outputs))


def test_a_hidden_hand_leaves_no_trace(outputs):
    for place, held in enumerate(["hippo", "lion"]):
        state = beasty.position(queue=["blue parrot"], hands={"green": ["crocodile", "seal"], "red": [held]})
        display(bw.Puzzle(state, {"out": ["blue parrot"]}, hidden=["red"]))
        assert "Red holds 1 of these 12." in on_paper(outputs, place)[1]
    assert on_paper(outputs, 0) == on_paper(outputs, 1)


def test_a_lesson_shows_the_step_that_is_up_in_its_language(outputs):
    steps = [{"text": "Look.\n\n1. *One*\n2. Two", "position": LUNCH}, {"text": "Later."}]
    display(lesson := bw.Lesson({"title": "Lunch", "step": steps}))
    assert "Lunch Step 1 of 2 Look. 1. One 2. Two" in on_paper(outputs)[1]
    assert "Later" not in json.dumps(list(outputs))
    lesson.next()
    lesson.lang = "ja"
    assert all("ステップ 2／2" in words and "Later." in words and "ワニ" in words for words in on_paper(outputs))


@pytest.mark.parametrize("make", [bw.Puzzles, lambda: bw.Practice("bohnanza", seed=1)])
def test_whatever_sets_exercises_shows_one(outputs, make):
    display(make())
    assert all("___" in words or "☐" in words for words in on_paper(outputs))


def test_a_timeline_is_well_formed_in_both_forms(outputs):
    explorer = bw.Explorer(LUNCH)
    explorer.play("crocodile")
    display(bw.Timeline(explorer))
    assert all("In the bar" in words for words in on_paper(outputs))
    assert " href=" not in next(iter(outputs))[SVG]


def test_widgets_in_boxes_have_stills_until_they_leave(outputs):
    question = bw.Question(LUNCH, "crocodile", "fate", "red zebra")
    inner = ipywidgets.HBox([question, bw.QueueView(LUNCH)])
    display(ipywidgets.VBox([ipywidgets.Label("Hello"), inner]))
    question.answer("queue")
    assert [SVG in output for output in outputs] == [True, True, False]
    assert "☑ It stays in the queue" in on_paper(outputs)[1]
    inner.children = inner.children[1:]
    question.answer("out")
    assert [SVG in output for output in outputs] == [False, True, False]
    display(ipywidgets.HBox())
    assert list(outputs)[-1]["text/plain"] == "HBox()"


@pytest.mark.parametrize("frame", [lambda widget: widget, lambda widget: ipywidgets.HBox([widget])])
def test_an_explorer_that_is_shown_again_leaves_its_earlier_still_as_it_was(outputs, frame):
    display(shown := frame(explorer := bw.Explorer(LUNCH)))
    before = on_paper(outputs)
    explorer.play("crocodile")
    display(shown)
    assert on_paper(outputs, 0) == before != on_paper(outputs, 1)


def test_a_closed_box_shows_as_it_would_without_us(outputs, capsys):
    box = ipywidgets.HBox([bw.QueueView(LUNCH)])
    box.close()
    display(box)
    # ipywidgets 7 shows nothing for it, and 8 shows its name.
    assert [list(output) for output in outputs] == [["text/plain"]] * (not ipywidgets.__version__.startswith("7."))
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize("state", [LUNCH, FARM])
def test_a_diagram_takes_a_width_and_keeps_its_shape(state):
    whole, half = fromstring(bw.diagram(state).svg), fromstring(bw.diagram(state, width=300).svg)
    assert (half.get("width"), half.get("viewBox")) == ("300", whole.get("viewBox"))
    assert int(half.get("height")) == pytest.approx(300 * int(whole.get("height")) / int(whole.get("width")), abs=1)
    # MuPDF paints a pattern black, and Inkscape leaves out what a plain href names.
    assert whole.find(".//{*}pattern") is None and whole.find(".//*[@href]") is None
    links = {use.get("{http://www.w3.org/1999/xlink}href") for use in whole.iterfind(".//{*}use")}
    assert links and links <= {f"#{part.get('id')}" for part in whole.iter()}
    for bad in 0, "wide", True, 10**6:
        with pytest.raises(InvalidInput, match="width"):
            bw.diagram(state, width=bad)
