"""What is typed reaches the disk while its box still has the focus."""

from playwright.sync_api import expect

import bohnanza_widgets as bw
from bohnanza_widgets.core.saving import backlog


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
    expect(page.root.locator(".bw-side")).to_be_hidden()
    page.root.locator('[data-do="restore|yes"]').click()
    expect(box).to_have_value("Lion first")
