"""Training from one day to the next, and what the learner knows."""

from playwright.sync_api import expect

import bohnanza_widgets as bw
from bohnanza_widgets.learn.progress.learner import Progress
from tests.browser.test_keeping import OWN_FOLDER
from tests.helpers import click


def test_what_you_know_fits_two_screens_of_a_phone(bare):
    Progress().mark("beasty", "zebra-blocks", right=False)
    course, page = bw.Course("beasty"), bare("phone")
    click(course, "knowledge|")
    page.open(course)
    assert page.root.bounding_box()["height"] <= 2 * page.device.room[1]
    page.root.get_by_role("button", name="zebra").tap()
    page.root.get_by_text("A new puzzle").wait_for()


def test_a_keen_player_comes_back_to_a_lost_game_and_solves_the_mistake(notebook, tmp_path):
    """The monkey let the lion and the hippo in. The seal would have turned the zebra to the gate."""
    page = notebook(OWN_FOLDER.format(str(tmp_path)) + 'bw.Course("beasty")')
    course = page.widget()
    page.python("from tests.learn.test_training import lost_game; lost_game()")
    page.restart()
    course.do("own_games|")
    expect(course.root).to_contain_text("A bot won")
    course.press("Next puzzle")
    course.set_speed("0")
    expect(course.root).to_contain_text("Your move was: monkey")
    course.do("play|monkey")
    expect(course.root).to_contain_text("Not quite")
    course.do("play|seal")
    expect(course.find(".bw-good")).to_be_visible()

    page.restart()
    course.do("own_games|")
    expect(course.find(".bw-tile.bw-done")).to_have_count(1)
