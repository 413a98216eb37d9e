"""The helper beside the real game fits a phone, and a finger."""

import pytest

import bohnanza_widgets as bw
from tests.browser import axe
from tests.helpers import click

TOO_SMALL = """() => [...document.querySelectorAll(".bw-at-table :is(button, select, input, li)")]
    .filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 44).map((one) => one.outerHTML)"""
PAGES = {
    "beasty": [["animal|monkey"] * 4, ["animal|parrot"], ["choose|parrot 2"], ["leaf|bar"], ["leaf|rules"]],
    "bohnanza": [["bean|black-eyed", "field|1", "bean|soy", "bean|soy", "field|0"], ["leaf|deck"], ["leaf|score"]],
}


@pytest.mark.parametrize("device", ["phone", "laptop"])
def test_each_page_fits_one_screen_and_has_large_targets(bare, device):
    page = bare(device)
    for game, pages in PAGES.items():
        course = bw.Course(game)
        click(course, "at_table|")
        for taps in pages:
            click(course, *taps)
            page.open(course)
            assert page.page.evaluate(TOO_SMALL) == [], taps
            assert page.root.bounding_box()["height"] <= page.device.room[1], taps
            assert device == "laptop" or axe.serious(page.root) == [], taps
    assert not page.errors
