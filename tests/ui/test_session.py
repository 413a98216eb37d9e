"""A session needs no Jupyter, and answers only what its panel offers."""

import subprocess
import sys

import pytest
from htpy import div

from bohnanza_widgets import beasty
from bohnanza_widgets.core.saving import RETRY_DELAY
from bohnanza_widgets.drawing.markup import choices, press, text_entry, wrap
from bohnanza_widgets.text.language import Text
from bohnanza_widgets.ui import assets
from bohnanza_widgets.ui.panels.glance import GlancePanel
from bohnanza_widgets.ui.screen import Screen
from bohnanza_widgets.ui.session import Session

WITHOUT_JUPYTER = """
import json, pkgutil, sys
sys.modules.update(dict.fromkeys(["anywidget", "ipywidgets", "IPython", "traitlets"]))
from bohnanza_widgets import ui
for module in pkgutil.walk_packages(ui.__path__, "bohnanza_widgets.ui."):
    __import__(module.name)
from bohnanza_widgets.learn.progress.learner import Progress
from bohnanza_widgets.ui.panels.learning.course import CoursePanel
session = ui.session.Session(CoursePanel("beasty", Progress()))
for intent in "open|beasty/crocodile", "step|1", "watch|":
    assert session.receive({"do": intent, "epoch": session.screen["epoch"]}).redrawn
print(json.dumps(session.screen))
"""


def test_a_lesson_is_taken_where_jupyter_cannot_be_imported():
    assert b"Two snacks!" in subprocess.check_output([sys.executable, "-c", WITHOUT_JUPYTER])


class Probe(GlancePanel):
    def __init__(self, screen):
        super().__init__(beasty.new_game())
        self.screen, self.heard = screen, []

    def draw(self, lang):
        return self.screen

    def handle(self, verb, argument, value):
        self.heard.append(f"{verb} {argument}{value}")


def test_only_what_is_offered_is_answered():
    menu = choices(Text("Size"), {"small": Text("Small")}, "small", "en", "size")
    forged = wrap("p", "", '<button data-do="cheat|">')
    shell = wrap("div", "", press("Go", "go", 1), press("No", "no", enabled=False), menu, text_entry("say")) + forged
    session = Session(Probe(Screen(shell, [press("Then", "past"), press("Now", "now")], withdrawn=["late|"])))
    for intent, value in [
        *((intent, "") for intent in ("go|1", "go|2", "no|", "cheat|", "past|", "now|", "late|")),
        *(("size|", "small"), ("size|", "huge"), ("say|", "anything"), ("go|1", "more")),
    ]:
        session.receive({"do": intent, "value": value, "epoch": session.screen["epoch"]})
    assert session.panel.heard == ["go 1", "now ", "late ", "size small", "say anything"]


def test_a_button_cannot_lose_its_offer_in_silence():
    with pytest.raises(TypeError, match="would be dead"):
        str(div[press("Go", "go")])


def test_work_that_fails_is_not_asked_for_again_at_once():
    class Failing(Probe):
        def wants_work(self):
            return True

        def work(self):
            raise OSError("broken")

    session = Session(Failing(Screen(wrap("p", ""))))
    assert session.screen["wait"] == 0
    session.receive({"do": session.screen["work"], "epoch": session.screen["epoch"]})
    assert (session.screen["wait"], "broken" in session.screen["shell"]) == (RETRY_DELAY, True)


def test_scripts_and_styles_arrive_as_they_were_written(tmp_path, monkeypatch):
    (tmp_path / "a.js").write_text("import { b } from './b.js';\nconst text = 'a, b: c';")
    (tmp_path / "odd.css").write_text('p::after { content: "a, b: c"; }')
    monkeypatch.setattr(assets, "_STATIC", tmp_path)
    assert assets.source().splitlines()[1:] == ["const text = 'a, b: c';"]
    assert assets.styles("odd") == 'p::after { content: "a, b: c"; }'
