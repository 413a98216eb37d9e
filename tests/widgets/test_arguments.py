"""What a widget makes of its keywords, and of the language that was chosen last time."""

import ipywidgets
import numpy as np
import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty, bohnanza
from bohnanza_widgets.core.files import data_folder
from bohnanza_widgets.ui.preferences import FILE_NAME
from tests.class_pages import student_page
from tests.helpers import click, words
from tests.test_promises import WIDGETS, market, queue
from tests.together import new_class

#: What every widget of ipywidgets takes beside a layout. Colab's version has neither.
INHERITED = {} if ipywidgets.__version__.startswith("7.") else {"tooltip": "Hello", "tabbable": False}


def made(name, **keywords):
    return getattr(bw, name)(*WIDGETS[name][0], **keywords)


@pytest.mark.parametrize("name", WIDGETS)
def test_a_misspelt_keyword_is_refused_before_anything_is_stored(name):
    for wrong, right in {"language": "lang", "layuot": "layout"}.items():
        with pytest.raises(bw.InvalidInput, match=f'"{wrong}" is not a keyword of {name}. Did you mean "{right}"'):
            made(name, **{wrong: "ja"})
    assert not data_folder().exists()
    widget = made(name, layout={"width": "50%"}, **INHERITED)
    assert widget.layout.width == "50%"
    assert {key: getattr(widget, key) for key in INHERITED} == INHERITED


@pytest.mark.parametrize(
    ("name", "keyword", "advice"),
    [("Course", "student", 'mean "learner"'), ("Table", "bot", 'mean "bots"'), ("Table", "learner", "Choose from")],
)
def test_the_right_keyword_is_suggested(name, keyword, advice):
    with pytest.raises(bw.InvalidInput, match=advice):
        made(name, **{keyword: "Ann"})


@pytest.mark.parametrize("name", WIDGETS)
def test_the_language_is_remembered_unless_one_is_asked_for(name):
    click(made(name), "lang|", value="ja")
    assert (made(name, lang="en").lang, made(name, lang="zh-TW").lang, made(name).lang) == ("en", "zh-TW", "ja")


@pytest.mark.parametrize("damage", [b"", b"[]", b'{"format": 1, "lang": []}', b'{"format": 1, "lang": "x"}', b"\xff"])
def test_a_damaged_preference_gives_english(damage):
    click(made("QueueView"), "lang|", value="ja")
    (data_folder() / FILE_NAME).write_bytes(damage)
    assert made("QueueView").lang == "en"


def test_a_students_language_is_that_students_alone(tmp_path):
    new_class(tmp_path)
    click(student_page(str(tmp_path), None, "en", 1), "lang|", value="ja")
    assert [student_page(str(tmp_path), None, "en", id).lang for id in (1, 2)] == ["ja", "en"]
    assert made("Course").lang == "en"


def calls(n):
    """Each place that takes a whole number, given numbers made by `n`."""
    lesson = bw.Lesson("beasty/zebra")
    lesson.step = n(1)
    players = {"A": {"coins": n(2), "hand": ["red"]}, "B": {}, "C": {}}
    offers = [{"seat": "A", "move": "offer 1 red", "id": n(2)}]
    beans = {"soy": {"cards": n(9), "prices": [n(2), n(4), n(6), n(7)]}}
    return [
        lesson.step,
        beasty.new_game(n(3), n(1)).as_python(),
        bohnanza.new_game(n(3), n(1), bohnanza.rule_set(hands=[n(3), n(4)], beans=beans)).as_python(),
        bohnanza.position(players, deck_pass=n(2), phase="trade", offers=offers, offered=n(3), seed=n(1)).as_python(),
        bw.Practice(level=n(2), seed=n(1)).state.as_python(),
        bw.choose(queue(), "random", seed=n(1)),
        bw.simulate("beasty", ["random", "random"], n(3), n(1)).win_rates,
    ]


@pytest.mark.parametrize("kind", [np.int64, np.uint8])
def test_numpys_integers_are_whole_numbers(kind):
    assert repr(calls(kind)) == repr(calls(int))


@pytest.mark.parametrize("value", [np.float64(3), np.True_, np.array([2, 3])], ids=repr)
def test_numpys_other_things_are_not(value):
    for keyword in ("players", "seed"):
        with pytest.raises(bw.InvalidInput, match="whole number"):
            beasty.new_game(**{keyword: value})


@pytest.mark.parametrize(
    ("kind", "own", "other", "advice"),
    [(bw.QueueView, queue, market, "Use FieldView"), (bw.FieldView, market, queue, "Use QueueView")],
)
def test_a_view_keeps_to_its_game(kind, own, other, advice):
    table = bw.Table(own())
    view = kind(table)
    with pytest.raises(bw.InvalidInput, match=advice):
        view.state = other()
    table.state = other()
    assert (view.state, table.state, advice in words(view)) == (own(), other(), True)
    table.state = own()
    assert advice not in words(view)


@pytest.mark.parametrize("move", ["offer 1 red for", "offer 1 red for beans", "offer 1 red for to A"])
def test_half_a_trade_is_not_a_gift(move):
    with pytest.raises(bw.InvalidInput, match='after "for"'):
        market().play(move, "B")
    assert market().play("offer 1 red", "B").offers[-1].wants == ()
