"""Pointing at a move in the explorer's list shows it on the board."""

from playwright.sync_api import expect

import bohnanza_widgets as bw
from bohnanza_widgets import beasty
from tests.helpers import click


def test_the_board_shows_the_move_under_the_pointer_or_the_focus_until_it_leaves(bare):
    explorer = bw.Explorer(beasty.position(queue=["blue seal"], hands={"red": ["crocodile", "zebra"]}))
    click(explorer, "tab|moves")
    view = bare()
    view.open(explorer)
    queue, shown = view.root.locator(".bw-slot .bw-card"), view.root.locator(".bw-peeked")
    view.root.locator(".bw-option").last.hover()
    expect(shown).to_contain_text("zebra")
    expect(queue).to_have_count(2)
    view.root.locator("h3").hover()
    expect(shown).to_have_count(0)
    expect(queue).to_have_count(1)
    view.root.locator('[data-do="weigh|"]').focus()
    view.page.keyboard.press("Tab")
    expect(shown).to_contain_text("crocodile")
    assert len(explorer.tree) == 1
    view.page.keyboard.press("Enter")
    expect(shown).to_have_count(0)
    assert explorer.tree.current.state.queue == ("red crocodile",)
