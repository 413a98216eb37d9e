"""What is typed reaches the disk while its box still has the focus, and is not sent again over newer words."""

from playwright.sync_api import expect

import bohnanza_widgets as bw
from bohnanza_widgets.core.saving import backlog
from bohnanza_widgets.learn.progress.learner import Progress
from bohnanza_widgets.ui.panels.at_table.panel import AtTablePanel
from bohnanza_widgets.ui.session import Session
from bohnanza_widgets.widgets.base import Widget
from tests.helpers import click


def at_the_table():
    return Widget(Session(AtTablePanel("bohnanza", Progress())))


def test_words_that_are_still_in_their_box_are_kept(bare, tmp_path):
    page, start = bare("phone"), bw.beasty.new_game(seed=1)
    page.open(bw.Explorer(start, open=True))
    box = page.root.get_by_label("Comment on this position")
    box.press_sequentially("Lion first", delay=15)
    expect(box).to_have_js_property("defaultValue", "Lion first")
    expect(box).to_have_value("Lion first")
    expect(box).to_be_focused()
    while backlog(tmp_path / "data"):
        page.page.wait_for_timeout(50)

    page.open(bw.Explorer(start, open=True))
    offer, board = page.root.locator(".bw-offered"), page.root.locator(".bw-stage")
    expect(board).to_be_visible()
    assert offer.bounding_box()["y"] + offer.bounding_box()["height"] <= board.bounding_box()["y"]
    expect(page.root.locator(".bw-side > :not(.bw-game)")).to_be_hidden()
    page.root.locator('[data-do="restore|yes"]').click()
    expect(box).to_have_value("Lion first")


def test_leaving_a_box_does_not_undo_what_another_window_entered_in_it(bare):
    page = bare("phone")
    click(here := at_the_table(), "leaf|score")
    page.open(here)
    first, second = (page.root.locator(f'[data-do="coins|{seat}"]') for seat in (0, 1))
    first.press_sequentially("3")
    expect(first).to_have_attribute("value", "3")
    click(at_the_table(), "coins|0", value="12")
    second.press_sequentially("7")
    expect(second).to_have_attribute("value", "7")
    expect(first).to_have_value("12")
