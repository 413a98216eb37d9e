import json
import re
from base64 import b64encode
from html import unescape

import pytest

from bohnanza_widgets.core import study
from bohnanza_widgets.core.games import GAMES
from bohnanza_widgets.core.tree import Tree
from bohnanza_widgets.learn.library import COURSE
from bohnanza_widgets.learn.progress import Progress, learners
from bohnanza_widgets.site.front import write_pages
from bohnanza_widgets.text.errors import InvalidInput
from bohnanza_widgets.ui import links
from bohnanza_widgets.widgets.site import SiteWidget
from tests.helpers import click, offered, words

PUZZLE = (COURSE / "beasty/puzzles/lion-1.toml").read_bytes()


def packed(value):
    return b64encode(json.dumps(value).encode()).decode()


def visit(**given):
    """The widget, with the messages that it sends to the page in `.sent`."""
    usual = {"address": "learn.html", "game": "", "lang": "en", "assignment": {}, "link": "", "kept": {}}
    site = SiteWidget(packed(usual | given))
    site.sent = []
    site.send = site.sent.append
    return site


def copied(site):
    click(site, "link|")
    return next(message["copy"] for message in reversed(site.sent) if "copy" in message).removeprefix("learn.html#")


def test_progress_comes_back_from_the_pages_copies_and_bad_copies_are_passed_over(tmp_path, monkeypatch):
    site = visit()
    click(site, "learner|", value="Åsa")
    click(site, "open|beasty/set-up")
    kept = {name: copy for message in site.sent for name, copy in message.get("keep", {}).items()}
    monkeypatch.setenv("BOHNANZA_WIDGETS_DATA", str(tmp_path / "later"))
    assert "Start learning" in words(visit())
    bad = {"../stray.json": [1, "x"], "progress/a.json": None, "progress/b.json": [1, 2], "progress/c.json": "x"}
    site = visit(kept=kept | bad)
    assert " 3 stars" in words(site)
    assert not (tmp_path / "stray.json").exists()
    click(site, "hand_in|")
    assert site.sent[-1]["download"] == "hand-in-Åsa.json"
    assert "beasty/set-up" in site.sent[-1]["text"]


def test_a_guests_work_and_language_come_back_under_the_name(tmp_path, monkeypatch):
    site = visit()
    click(site, "open|beasty/set-up", "game|beasty", "hand_in|")
    click(site, "learner|", value="Åsa")
    assert "beasty/set-up" in site.sent[-1]["text"]
    click(site, "lang|", value="ja")
    kept = {name: copy for message in site.sent for name, copy in message.get("keep", {}).items()}
    monkeypatch.setenv("BOHNANZA_WIDGETS_DATA", str(tmp_path / "later"))
    assert (visit(kept=kept).lang, visit(kept=kept, lang="zh-TW").lang) == ("ja", "zh-TW")
    assert (learners(), Progress().record.stars, Progress("").entries()) == (["Åsa"], {"beasty/set-up": 3}, [])


@pytest.mark.parametrize("game", GAMES)
def test_a_link_carries_an_explorers_position(game):
    site = visit(game=game)
    click(site, "page|explore")
    other = visit(link=copied(site))
    assert "From your link" in words(other)
    assert other._panel.state.arguments() == site._panel.state.arguments()


@pytest.mark.parametrize("game", GAMES)
def test_a_link_from_a_game_gives_no_hidden_card_away(game):
    site = visit(game=game)
    click(site, "page|play")
    assert "link|" not in offered(site)
    state = site._panel.state
    click(site, "bots|", value="strong")
    click(site, "whatif|")
    root = links.read(copied(site)).root
    assert root.state.hand(state.seats[0]) == state.hand(state.seats[0])
    assert all(root.unknown[f"hand:{state.seats[1]}"])
    click(site, "return|")
    assert "deal|" in offered(site)
    assert site._panel.state is state


def test_a_puzzle_that_is_made_in_the_explorer_travels_by_link():
    start = links.read(links.write("puzzle", PUZZLE)).steps[0].start
    site = visit(link=links.write("position", study.dumps(Tree(start))))
    click(site, "tab|puzzle", "goal|0")
    site.hear(packed({"link": copied(site)}))
    assert "A new puzzle" in words(site)
    assert "hint|" in offered(site)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ('position="); import os #', "incomplete"),
        ("puzzle=é", "incomplete"),
        ("other=AAAA", "incomplete"),
        ("position=", "empty"),
        (links.write("position", b"[1]"), "not a study"),
        (links.write("puzzle", PUZZLE.replace(b"red snake", b"red snail")), "snail"),
        ("puzzle=" + "A" * links.LONGEST, "30 KB"),
    ],
    ids=range(7),
)
def test_a_bad_link_is_explained_over_the_course(link, cause):
    text = words(visit(link=link))
    assert cause in text.partition("This link cannot be opened")[2]
    assert "Start learning" in text


def test_an_assignment_travels_with_its_files(tmp_path):
    (tmp_path / "own").mkdir()
    (tmp_path / "own/king.toml").write_bytes(PUZZLE)
    assignment = tmp_path / "week.toml"
    assignment.write_text('format = 1\ntitle = "<b>Week 1"\npuzzles = ["own/king.toml"]')
    write_pages(tmp_path / "site", assignment)
    assert "&lt;b&gt;Week 1" in (tmp_path / "site/index.html").read_text("utf-8")
    page = (tmp_path / "site/learn.html").read_text("utf-8")
    files = json.loads(unescape(re.search('data-assignment="([^"]*)"', page)[1]))
    site = visit(assignment=files)
    click(site, "open|file:own/king.toml")
    assert "Make way for the king" in words(site)
    assert "open|bohnanza/planting" in offered(visit(assignment=files, game="bohnanza"))

    (assignment := tmp_path / "own/week.toml").write_text('format = 1\ntitle = "x"\npuzzles = ["../own/king.toml"]')
    with pytest.raises(InvalidInput, match="outside the assignment's folder"):
        write_pages(tmp_path / "site", assignment)


def test_every_link_between_the_pages_is_relative_and_leads_somewhere(tmp_path):
    write_pages(tmp_path, None)
    for page in tmp_path.glob("*.html"):
        for target in re.findall(r' (?:href|src)="(?!data:|#|lite/)([^"?]*)', page.read_text("utf-8")):
            assert not target.startswith("/")
            assert (tmp_path / target).is_file()
