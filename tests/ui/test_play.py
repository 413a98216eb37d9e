"""Choosing who plays, and a game that outlasts its page."""

import json
import os
import shutil
from pathlib import Path

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty
from bohnanza_widgets.core.game import boxes_of
from bohnanza_widgets.core.games import GAMES, game_named
from bohnanza_widgets.learn.playing.line_up import chosen_set_up
from bohnanza_widgets.learn.playing.saved_play import has_game_in_progress
from bohnanza_widgets.learn.progress.learner import Progress
from bohnanza_widgets.ui.mirror import Mirror
from bohnanza_widgets.ui.panels.learning.course import CoursePanel
from bohnanza_widgets.ui.panels.play.panel import PlayPanel
from bohnanza_widgets.ui.panels.site import SitePanel
from bohnanza_widgets.ui.session import Session
from bohnanza_widgets.widgets.base import Widget
from tests.helpers import click, frames, offered, play, random_game, state_in, tick, wait, words

SAMPLE = Path(__file__).parents[1] / "stored/format-1-play/games"


def visit(game=""):
    site = Widget(Session(SitePanel("learn.html", game, None)))
    click(site, "page|play")
    return site


def seat(site, *names):
    for place, name in enumerate(names):
        click(site, f"player_kind|{place}", value="person")
        click(site, f"player_name|{place}", value=name)


def move(widget):
    click(widget, next(intent for intent in offered(widget) if intent.startswith(("play|", "take|"))))


def saved(tmp_path, change=None):
    shutil.copytree(SAMPLE, tmp_path / "data/games")
    file = tmp_path / "data/games/current.json"
    if change:
        file.write_text(json.dumps(json.loads(file.read_bytes()) | change))
    return file


@pytest.mark.parametrize(("game", "players"), [("beasty", 2), ("bohnanza", 3)])
def test_one_press_starts_a_game_against_bots(game, players):
    site = visit(game)
    assert not has_game_in_progress()
    click(site, "start|")
    assert len(state_in(site._panel).seats) == chosen_set_up(game, Progress())[1] == players
    assert "Pass the device" not in words(site)
    assert has_game_in_progress()


@pytest.mark.parametrize("game", GAMES)
def test_every_box_and_number_of_players_starts_and_comes_back(game):
    site = visit(game)
    for box, (_, counts) in boxes_of(game_named(game)).named.items():
        for count in counts[0], counts[-1]:
            if len(boxes_of(game_named(game)).named) > 1:
                click(site, "box|", value=box)
            click(site, "players|", value=str(count))
            click(site, "start|", *["start|anyway"] * has_game_in_progress())
            state = state_in(visit()._panel)
            assert (state, len(state.seats)) == (state_in(site._panel), count)
            assert state.rules == game_named(game).new_game(count, rules=box).rules
            click(site, "again|")


def test_the_chooser_starts_from_the_box_of_the_course_and_then_from_the_last_game(tmp_path):
    Progress().choose_set_up("bohnanza", "rio-grande", 2)
    site = visit("bohnanza")
    click(site, "player_kind|1", value="strong")
    click(site, "player_name|0", value=" Ann ")
    click(site, "start|")
    (tmp_path / "data/games/current.json").unlink()
    click(visit(), "start|")
    again = json.loads((tmp_path / "data/games/current.json").read_bytes())
    assert (again["game"], again["box"]) == ("bohnanza", "rio-grande")
    assert again["players"] == [{"name": "Ann", "bot": ""}, {"name": "", "bot": "strong"}]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("ANN", "Two players are called"),
        ("Green", "calls another seat"),
        ("x" * 31, "1 to 30"),
        ("a\0b", "cannot be a name"),
    ],
    ids=range(4),
)
def test_a_bad_name_is_explained_and_loses_nothing(name, cause):
    site = visit("beasty")
    seat(site, "Ann", name)
    click(site, "start|")
    assert cause in words(site).partition("Player 2: ")[2]
    assert not has_game_in_progress()
    click(site, "player_name|1", value="<b>Ben")
    click(site, "start|")
    assert "Pass the device to Ann." in words(site)
    assert "<b>Ben" in words(site)


def test_somebody_has_to_play():
    site = visit("beasty")
    click(site, "player_kind|0", value="easy")
    click(site, "start|")
    assert "Every player is a bot" in words(site)


@pytest.mark.parametrize("game", GAMES)
def test_two_deals_look_the_same_until_someone_takes_the_device(game, tmp_path):
    site = visit(game)
    seat(site, "Ann", "Me")
    click(site, "start|")
    file, screens, hands = tmp_path / "data/games/current.json", [], []
    for seed in 1, 2:
        position = game_named(game).new_game(len(state_in(site._panel).seats), seed=seed).arguments()
        file.write_text(json.dumps(json.loads(file.read_bytes()) | {"position": json.dumps(position)}))
        site = visit()
        screens.append(frames(site))
        move(site)
        hands.append(frames(site))
        click(site, "again|", "go_on|")
        assert frames(site) == screens[-1]
    assert screens[0] == screens[1]
    assert hands[0] != hands[1]


def test_a_stored_game_goes_on_behind_the_curtain_with_its_names(tmp_path):
    saved(tmp_path)
    state = beasty.new_game(["green", "red", "blue"], seed=7)
    for spelling in "kangaroo", "skunk", "monkey", "chameleon skunk":
        state = state.play(spelling)
    site = visit("bohnanza")
    assert state_in(site._panel) == state
    assert "I am Ben: show my cards" in words(site)
    click(site, "whatif|")
    assert "Åsa" in words(site)
    click(site, "return|", "again|")
    assert 'value="Åsa"' in frames(site)[-1]


def test_a_game_stored_with_its_position_opens(tmp_path):
    shutil.copytree(SAMPLE.parents[1] / "format-2-play/games", tmp_path / "data/games")
    site = visit()
    third = site._panel.guest.guest.tree.current.path()[2].state
    assert third == play(beasty.new_game(["green", "red", "blue"], seed=7), "green: kangaroo", "red: skunk")
    assert third.dealt
    click(site, "whatif|")
    assert "Åsa" in words(site)


def test_a_game_that_people_finished_together_stays_until_the_next_begins():
    site = visit("beasty")
    seat(site, "Ann", "Ben")
    click(site, "start|")
    page = site._panel.guest
    for _, spelling, mover in random_game(state_in(page), 1):
        page.handle("take", mover, "")
        page.handle("play", spelling, "")
    site = visit()
    shown = state_in(site._panel)
    assert (shown, shown.is_over, has_game_in_progress()) == (
        state_in(page),
        True,
        False,
    )
    click(site, "again|")
    assert "See the last game" in words(site)
    click(site, "go_on|", "again|", "start|")
    assert not state_in(visit()._panel).is_over


def test_the_game_played_last_is_known_whatever_the_clock_said(tmp_path):
    click(visit("beasty"), "start|")
    os.utime(tmp_path / "data/games/line-up-beasty.json", (4e9, 4e9))
    click(visit("bohnanza"), "again|", "which|bohnanza", "start|", "start|anyway")
    assert PlayPanel("")._chooser.line_up.game == "bohnanza"


def test_a_long_game_with_trades_comes_back_through_the_pages_copies(tmp_path):
    mirror, site = Mirror(tmp_path / "data"), visit("bohnanza")
    click(site, "players|", value="4")
    seat(site, "Ann", "Ben", "Cho", "Dee")
    click(site, "start|")
    play = site._panel.guest
    for _, (_, spelling, mover) in zip(range(120), random_game(state_in(play), 3), strict=False):
        play.handle("take", mover, "")
        play.handle("play", spelling, "")
    copies = mirror.changes()
    assert "offer" in copies["games/current.json"][1]
    shutil.rmtree(tmp_path / "data")
    Mirror(tmp_path / "data").restore(copies)
    assert state_in(visit()._panel) == state_in(play)


def test_a_new_game_asks_first_even_if_the_other_began_in_another_window():
    first, second = visit("beasty"), visit("bohnanza")
    click(first, "start|")
    click(second, "start|")
    assert "not finished" in words(second)
    click(second, "go_on|")
    assert state_in(second._panel) == state_in(first._panel)
    click(second, "again|", "which|bohnanza", "start|", "start|anyway")
    move(first)
    assert state_in(first._panel) == state_in(second._panel)
    assert state_in(first._panel).game == "bohnanza"


def test_a_game_from_the_map_is_kept_for_that_maps_learner():
    course = bw.Course("beasty", learner="Ann")
    click(course, "play_game|", "start|", "game|beasty")
    assert "Go on with your game" in words(course)
    Progress("Ben").finish("beasty/lion", 1)
    click(course, "play_game|")
    table = course._panel.guest
    while not state_in(table).is_over:
        with course._changing():
            table.handle("play", state_in(table).legal_moves()[0], "")
        tick(course)
    assert [len(Progress(name).training("beasty").games) for name in ("Ann", "Ben")] == [1, 0]
    assert not has_game_in_progress()
    click(course, "again|", "start|")
    assert not state_in(table).is_over


def test_a_served_class_has_no_chooser_and_no_progress_files():
    offers = Session(CoursePanel("beasty", Progress(), in_class=True)).offers
    assert not {"play_game|", "save_progress|", "open_progress|"} & set(offers)


def test_a_game_that_cannot_be_saved_says_so_and_is_saved_later(tmp_path):
    (blocker := tmp_path / "data").write_text("a file, where the folder should be")
    site = visit("beasty")
    click(site, "start|")
    assert "not saved yet" in words(site)
    blocker.unlink()
    wait(site)
    assert "not saved yet" not in words(site)
    assert state_in(visit()._panel) == state_in(site._panel)


@pytest.mark.parametrize(
    "change",
    [{"moves": [["green", "unicorn"]]}, {"moves": 3}, {"seed": None}, {"box": []}, {"players": [1]}, {"format": "1"}],
    ids=str,
)
def test_a_damaged_game_is_set_aside(change, tmp_path):
    content = saved(tmp_path, change).read_bytes()
    site = visit()
    assert "The saved game was damaged" in words(site)
    click(site, "start|")
    assert [file.read_bytes() for file in tmp_path.rglob("*.damaged")] == [content]


def test_a_game_from_a_newer_release_is_left_alone(tmp_path):
    file = saved(tmp_path, {"format": 3})
    site = visit()
    click(site, "start|")
    assert "newer release" in words(site)
    assert json.loads(file.read_bytes())["format"] == 3


@pytest.mark.parametrize(("game", "name"), [("beasty", "Pip"), ("bohnanza", "Fern")])
def test_the_chooser_calls_a_bot_what_the_game_will(game, name):
    site = visit(game)
    click(site, "players|", value="3")
    assert name in words(site)
    click(site, "start|")
    assert name in words(site)


def test_a_bot_has_its_name_in_the_story_too():
    start = bw.beasty.position(queue=[], hands={"blue": ["zebra"], "green": ["seal"]}, to_move="blue")
    table = bw.Table(start, seat="green", bots={"blue": "easy"})
    tick(table)
    assert "Pip has no card left to draw." in words(table) and "Blue" not in words(table)


def test_the_site_opens_on_the_game_that_was_worked_on_last():
    first = Widget(Session(SitePanel("learn.html", "bohnanza", None)))
    click(first, "open|bohnanza/set-up")
    click(first, next(intent for intent in offered(first) if intent.startswith(("step|1", "onward|"))))
    assert "open|bohnanza/set-up" in offered(Widget(Session(SitePanel("learn.html", "", None))))


def test_names_that_were_typed_outlast_a_reload_before_the_game_starts():
    click(site := visit("bohnanza"), "players|", value="5")
    seat(site, "Ann", "Ben", "Cho", "Dev", "Eli")
    click(site, "player_name|0", value="A" * 99)
    page = frames(visit("bohnanza"))[-1]
    assert all(f'value="{name}"' in page for name in ("Ann", "Ben", "Cho", "Dev", "Eli"))
