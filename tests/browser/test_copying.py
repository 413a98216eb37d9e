"""Only the browser says that something was copied. Where it cannot copy, it shows the text."""

import pytest
from playwright.sync_api import expect

import bohnanza_widgets as bw
from bohnanza_widgets import beasty
from tests.browser import axe
from tests.browser.lab import Widget
from tests.site_page import visit

BROWSERS = {
    "plain http": "delete Navigator.prototype.clipboard",
    "refusing": "() => { navigator.clipboard.writeText = () => Promise.reject(new Error('Not allowed')) }",
}


def buttons():
    """Each widget that copies, the presses that copy, and how the text starts."""
    explorer = bw.Explorer(beasty.new_game(2, 1), open=True)
    yield explorer, ["tab|share", "text|"], "game:"
    yield explorer, ["copy|"], "beasty.position("
    yield visit(link="lesson=beasty/lion"), ["link|"], "learn.html#lesson=beasty/lion"


def test_each_button_copies_and_says_so(bare):
    shown = bare("phone", permissions=["clipboard-read", "clipboard-write"])
    for widget, presses, start in buttons():
        shown.open(widget)
        for intent in presses:
            Widget(shown.root).do(intent)
        expect(shown.root.get_by_text("Copied.")).to_be_visible()
        assert shown.page.evaluate("navigator.clipboard.readText()").startswith(start)


@pytest.mark.parametrize("browser", BROWSERS)
def test_with_no_clipboard_the_text_is_ready_to_copy_by_hand(bare, browser):
    shown = bare("phone")
    shown.page.evaluate(BROWSERS[browser])
    for widget, presses, start in buttons():
        shown.open(widget)
        for intent in presses:
            Widget(shown.root).do(intent)
        box = shown.root.get_by_role("dialog")
        expect(field := box.get_by_role("textbox")).to_be_focused()
        selected = field.evaluate("one => one.value.slice(one.selectionStart, one.selectionEnd)")
        assert selected == field.input_value() and selected.startswith(start)
        expect(shown.root).not_to_contain_text("Copied")
        if browser == "plain http" and presses == ["link|"]:
            assert axe.serious(box) == []
        box.get_by_role("button", name="Close").tap()
        expect(box).to_have_count(0)
