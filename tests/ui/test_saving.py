"""Every kind of work is saved, warned of and tried again in one way, and no window undoes another's."""

import json

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty
from bohnanza_widgets.learn.playing.kept_games import keep_game
from bohnanza_widgets.learn.progress.learner import Progress
from bohnanza_widgets.learn.progress.training import MOST_GAMES
from bohnanza_widgets.ui.panels.site import SitePanel
from bohnanza_widgets.ui.session import Session
from bohnanza_widgets.widgets.base import Widget
from tests.helpers import click, frames, offered, wait, words


def site(tab, game="beasty"):
    page = Widget(Session(SitePanel("learn.html", game, None)))
    click(page, f"page|{tab}")
    return page


def press(widget, start):
    click(widget, next(intent for intent in offered(widget) if intent.startswith(start)))


def first_game():
    return bw.Lesson("beasty/first-game", learner="Ann")


def play_a_card(lesson):
    """And hear the bot's answer, whatever the coach thinks."""
    with lesson._changing() as panel:
        panel.handle("play", panel.guest.state.legal_moves()[0], "")
        panel.handle("tick", "", "")


def score_pad():
    page = site("table", "bohnanza")
    click(page, "table_game|bohnanza", "leaf|score")
    return page


@pytest.mark.parametrize(
    ("tab", "steps", "file"),
    [
        ("learn", ["open|beasty/set-up"], "progress/*.journal"),
        ("learn", ["open|beasty/first-game", "play|"], "games/first-*"),
        ("play", ["start|"], "games/current.json"),
        ("explore", ["play|"], "explorers/*"),
        ("table", ["animal|lion"], "preferences/table-beasty.json"),
    ],
)
def test_a_failed_save_is_told_once_and_tried_again_from_any_tab(tab, steps, file, tmp_path):
    page = site(tab)
    (tmp_path / "data").mkdir(exist_ok=True)
    if (blocker := tmp_path / "data" / file.partition("/")[0]).exists():
        blocker.rename(tmp_path / "aside")
    blocker.write_text("a file, where the folder should be")
    for step in steps:
        press(page, step)
    assert words(page).count("not saved yet") == 1
    click(page, "page|explore" if tab == "play" else "page|play")
    wait(page)
    assert words(page).count("not saved yet") == 1
    blocker.unlink()
    wait(page)
    assert "not saved" not in words(page)
    assert len(list((tmp_path / "data").glob(file))) == 1


def test_a_game_that_is_not_written_yet_goes_on_in_a_new_widget_and_the_later_moves_win(tmp_path):
    (tmp_path / "data").mkdir()
    (blocker := tmp_path / "data/games").touch()
    play_a_card(old := first_game())
    new = first_game()
    assert new.state == old.state
    blocker.unlink()
    play_a_card(new)
    wait(old)
    assert first_game().state == new.state != old.state


def test_a_window_that_is_behind_does_not_undo_the_first_game():
    ahead, behind = first_game(), first_game()
    play_a_card(ahead)
    press(behind, "play|")
    assert first_game().state == behind.state == ahead.state


def test_two_windows_fill_in_one_score_pad(tmp_path):
    one, two = score_pad(), score_pad()
    click(two, "coins|2", value="5")
    click(one, "player|0", value="Ann")
    click(one, "coins|0", value="12")
    click(two, "undo|")
    press(two, "leaf|")
    press(two, "bean|")
    stored = json.loads((tmp_path / "data/preferences/table-bohnanza.json").read_bytes())
    assert [(line["name"], line["coins"]) for line in stored["scores"][:3]] == [("Ann", 12), ("", None), ("", 5)]
    assert stored["fields"][0]
    click(two, "leaf|score")
    assert 'value="Ann"' in frames(two)[-1]


def test_the_game_just_finished_is_kept_though_the_clock_runs_backwards():
    progress = Progress("Ann")
    for seed in range(MOST_GAMES + 2):
        progress.clock = lambda seed=seed: 1e9 - seed
        keep_game(progress, tree := bw.Tree(beasty.new_game(seed=seed)), "red")
        assert beasty.position(**json.loads(progress.training("beasty").games[-1].position)) == tree.root.state


def test_what_nbgrader_marks_stays_out_of_the_teachers_progress(tmp_path, monkeypatch):
    monkeypatch.delenv("BOHNANZA_WIDGETS_DATA")
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "teacher")
    state = beasty.position(queue=["red zebra"], hands={"green": ["crocodile"]})
    for marking, saved in ("autograde", False), ("", True):
        monkeypatch.setenv("NBGRADER_EXECUTION", marking)
        bw.Question(state, play="crocodile", ask="fate", about="red zebra").answer("out")
        assert (tmp_path / "teacher").exists() == saved
