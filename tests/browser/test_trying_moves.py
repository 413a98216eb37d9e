"""Pointing at a move in the explorer's list shows it on the board."""

import pytest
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


@pytest.mark.parametrize("device", ["laptop", "phone"])
def test_a_hidden_seats_buttons_take_neither_the_lists_room_nor_the_timelines(bare, device):
    tree = bw.Tree(beasty.new_game(3, seed=4))
    tree.play(bw.choose(tree.root.state, "easy", seed=1))
    view = bare(device)
    view.open(bw.Explorer(tree, seat="red"))
    expect(view.root.get_by_role("button", name="Let a bot play it")).to_be_in_viewport(ratio=0.9)
    expect(view.root.locator(".bw-moves [aria-current]")).to_be_in_viewport(ratio=0.9)
    view.root.locator('[data-do="tab|timeline"]').click()
    expect(view.root.locator(".bw-timeline")).to_be_visible()
    assert view.root.locator(".bw-stage").bounding_box() == view.root.locator(".bw-main").bounding_box()
