import json
import re
import subprocess
import sys
from base64 import b64encode

import pytest

from bohnanza_widgets import beasty
from bohnanza_widgets.core import study
from bohnanza_widgets.core.games import GAMES
from bohnanza_widgets.core.trees.tree import Tree
from bohnanza_widgets.learn.lessons.library import COURSE
from bohnanza_widgets.learn.progress.learner import Progress, learners
from bohnanza_widgets.site.front import write_pages
from bohnanza_widgets.text.errors import InvalidInput
from bohnanza_widgets.ui import links
from tests.helpers import click, offered, state_in, words
from tests.site_page import USUAL, visit

PUZZLE = (COURSE / "beasty/puzzles/lion-1.toml").read_bytes()


def given_by(page):
    return json.loads(re.search('<script id="given" type="application/json">(.*?)</script>', page)[1])


def copied(site):
    click(site, "link|")
    return next(message["copy"] for message in reversed(site.sent) if "copy" in message).removeprefix("learn.html#")


def test_the_first_lesson_opens_without_what_only_later_pages_need():
    """A first visit waits while each module that it imports is compiled."""
    code = (
        "import sys; from bohnanza_widgets.site.host import SiteHost\n"
        "assert 'for 2 to 4 players' in SiteHost(sys.argv[1]).hear(sys.argv[2]); print(*sys.modules)"
    )
    given = json.dumps(USUAL | {"embedded": False}), json.dumps({"early": {"do": "open|beasty/set-up"}})
    loaded = subprocess.check_output([sys.executable, "-c", code, *given], text=True).split()
    later = ("analysis", "core.study", "ui.panels.table", "ui.panels.explorer", "ui.panels.play", "widgets")
    assert {*(f"bohnanza_widgets.{name}" for name in later), "statistics", "xml"} & set(loaded) == set()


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
    assert "Your name, saving and handing in (Åsa)" in words(site)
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
    assert (learners(), Progress().profile.stars, Progress("").entries()) == (["Åsa"], {"beasty/set-up": 3}, [])


@pytest.mark.parametrize("game", GAMES)
def test_a_link_carries_an_explorers_position(game):
    site = visit(game=game)
    click(site, "page|explore")
    other = visit(link=copied(site))
    assert "From your link" in words(other)
    assert state_in(other._panel).arguments() == state_in(site._panel).arguments()


@pytest.mark.parametrize("game", GAMES)
def test_a_link_from_a_game_gives_no_hidden_card_away(game):
    site = visit(game=game)
    click(site, "page|play", "start|")
    assert "link|" not in offered(site)
    state = state_in(site._panel)
    click(site, "whatif|")
    root = links.read(copied(site)).root
    assert root.state.hand(state.seats[0]) == state.hand(state.seats[0])
    assert all(root.unknown[f"hand:{state.seats[1]}"])
    click(site, "return|")
    assert "again|" in offered(site)
    assert state_in(site._panel) is state


def test_a_puzzle_that_is_made_in_the_explorer_travels_by_link():
    start = links.read(links.write("puzzle", PUZZLE)).steps[0].start
    site = visit(link=links.write("position", study.dumps(Tree(start))))
    click(site, "tab|puzzle", "goal|0")
    site.hear({"link": copied(site)})
    assert "A new puzzle" in words(site)
    assert "hint|" in offered(site)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ('position="); import os #', "incomplete"),
        ("puzzle=é", "incomplete"),
        ("other=AAAA", "incomplete"),
        ("lesson=beasty/loin", "beasty/lion"),
        ("lesson=../../etc/passwd", "is not a lesson"),
        ("puzzle=mine.toml", "is not a puzzle"),
        ("position=", "empty"),
        ("page=learn/beasty/open/mine.toml", "is not a puzzle"),
        ("page=learn/beasty/practise/loin", "lion"),
        (links.write("position", b"[1]"), "not a study"),
        (links.write("puzzle", PUZZLE.replace(b"red snake", b"red snail")), "snail"),
        ("puzzle=" + "A" * links.LONGEST, "30 KB"),
    ],
    ids=range(12),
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
    files = given_by(page)["assignment"]
    site = visit(assignment=files)
    click(site, "open|file:own/king.toml")
    assert "Make way for the king" in words(site)
    assert copied(site) == "puzzle=own/king.toml"
    assert "Make way for the king" in words(visit(assignment=files, link="puzzle=own/king.toml"))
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


@pytest.mark.parametrize(
    ("link", "title"),
    [
        ("lesson=beasty/lion", "The lion"),
        ("puzzle=beasty/lion-1", "Make way for the king"),
        ("lesson=bohnanza/planting@big-box-3", "Hand order and planting"),
    ],
)
def test_a_lesson_or_a_puzzle_has_an_address_and_shows_alone_in_a_frame(link, title):
    site, framed = visit(link=link), visit(link=link, embedded=True)
    assert title in words(site) and "page|play" in offered(site) and copied(site) == link
    assert title in words(framed) and "page|play" not in offered(framed)


@pytest.fixture
def week():
    text = b'format = 1\ntitle = "Week"\nlessons = ["beasty/lion"]\n[[practice]]\ngame = "beasty"\ncount = 2'
    return {"week.toml": b64encode(text).decode()}


def heading(site):
    return type(site._panel.guest.guest), site._panel.tab, re.findall("<h3.*?</h3>", site._screen["shell"])


@pytest.mark.parametrize("start", ["page=assignment", "page=learn/beasty", "page=learn/bohnanza"])
def test_whatever_a_map_opens_has_an_address_that_back_forward_and_a_reload_lead_to(week, start):
    site = visit(assignment=week, link=start)
    on_map, places = heading(site), [start]
    one_of_each = {intent.partition("|")[0]: intent for intent in offered(site) if "|" in intent}
    first = [intent for intent in offered(site) if intent.startswith("open|")][:1]
    for intent in dict.fromkeys([*one_of_each.values(), *first]):
        if intent.partition("|")[0] in ("page", "game", "lang", "learner") or not site._session.offers[intent]:
            continue
        click(site, intent)
        if (opened := heading(site)) != on_map:
            places.append(place := site.place)
            assert heading(visit(assignment=week, link=place)) == opened, intent
            site.hear({"link": start})
            assert heading(site) == on_map
            site.hear({"link": place})
            assert (heading(site), site.place) == (opened, place)
        site.hear({"link": start})
    assert len(set(places)) == len(places) > 2


def test_a_lesson_that_is_also_assigned_comes_back_under_the_tab_that_it_was_on(week):
    site = visit(assignment=week, game="beasty")
    click(site, "open|beasty/lion")
    assert visit(assignment=week, link=site.place)._panel.tab == "learn"
    assert visit(assignment=week, link="lesson=beasty/lion")._panel.tab == "assignment"


def test_a_links_explorer_offers_only_work_on_its_own_position():
    one, other = (links.write("position", study.dumps(Tree(beasty.new_game(2, seed)))) for seed in (1, 2))
    site = visit(link=one)
    for _ in range(4):
        click(site, next(intent for intent in offered(site) if intent.startswith("play|")))
    restoring = [any(intent.startswith("restore|") for intent in offered(visit(link=link))) for link in (one, other)]
    assert restoring == [True, False]


def test_the_address_leaves_a_link_with_the_user_and_back_finds_it_as_it_was():
    site = visit(link=(link := links.write("puzzle", PUZZLE)))
    click(site, "play|lion")
    solved = words(site)
    assert site.place == link
    click(site, "page|play")
    assert site.place == "page=play" and "From your link" not in words(visit(link=site.place))
    site.hear({"link": link})
    assert words(site) == solved


@pytest.mark.parametrize(
    "path", ["", "link", "assignment/open/x", "learn/chess", "learn/beasty/hand_in", "learn/beasty/lookup/x"]
)
def test_an_address_that_names_nothing_leads_to_the_map(path):
    site = visit(link=f"page={path}")
    assert site.place == "page=learn/beasty" and "Start learning" in words(site)


def test_the_pages_drawn_beforehand_are_those_that_python_draws_and_hold_nobodys_progress(tmp_path):
    Progress().finish("beasty/lion", 3)
    write_pages(tmp_path, None)
    openings = given_by((tmp_path / "learn.ja.html").read_text("utf-8"))["openings"]
    for game in GAMES:
        opening = openings["pages"][openings["first"][game]]
        assert "bw-done" not in opening["screen"]["shell"] and not opening["screen"]["serial"]
        site = visit(game=game, lang="ja")
        site.hear({"early": {"do": f"open|{game}/set-up", "value": "", "epoch": 0}})
        lesson = openings["pages"][opening["leads"][f"open|{game}/set-up"]]
        assert lesson["screen"]["shell"] == site._screen["shell"]
        assert (opening["place"], lesson["place"]) == (f"page=learn/{game}", site.place)


def test_a_rebuild_has_a_new_version_only_if_something_has_changed(tmp_path):
    for name, python in (("one", b"1"), ("same", b"1"), ("other", b"2")):
        write_pages(tmp_path / name, None, python=python)
    one, same, other = ((tmp_path / name / "offline.js").read_bytes() for name in ("one", "same", "other"))
    assert one == same != other
