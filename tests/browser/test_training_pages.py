"""The pages of training fit, on a laptop and on a phone."""

import bohnanza_widgets as bw
from bohnanza_widgets.learn.progress import Progress
from tests.browser.test_one_screen import assert_fit, in_every_language
from tests.helpers import click


def test_the_daily_puzzle_fits_one_screen(bare, monkeypatch):
    monkeypatch.setattr(Progress, "clock", staticmethod(lambda: 1_803_902_400))
    screens = []
    for game in ("beasty", "bohnanza"):
        course = bw.Course(game)
        click(course, "daily|")
        screens += in_every_language(game, course)
    assert_fit(bare, screens, ["laptop", "phone"])


def test_what_you_know_fits_two_screens_of_a_phone(bare):
    Progress().mark("beasty", "zebra-blocks", right=False)
    course, page = bw.Course("beasty"), bare("phone")
    click(course, "knowledge|")
    page.open(course)
    assert page.root.bounding_box()["height"] <= 2 * page.device.room[1]
    page.root.get_by_role("button", name="zebra").tap()
    page.root.get_by_text("A new puzzle").wait_for()
