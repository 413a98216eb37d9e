"""Every widget under axe-core in both themes, and in Japanese and Chinese at a phone's width, with no button covered.

STRESS=20 sees more.
"""

import os
from itertools import product

from playwright.sync_api import expect

from tests.browser import axe
from tests.browser.covering import covered
from tests.every_widget import WIDGETS

#: Clicks that lead to a widget's other screens. An intent may be given by its start.
TOURS = {
    "beasty table": ["take|red", "reference|", "hint|"],
    "bohnanza table": ["take|A", "play|plant", "play|next", "draft|hand", "draft|want", "draft|explain", "reference|"],
    "beasty explorer": [
        "tab|moves",
        "play|",
        "tab|compare",
        "pin|",
        "tab|share",
        "tab|puzzle",
        "tab|change",
        "editor|",
    ],
    "bohnanza explorer": ["tab|moves", "play|", "tab|change", "editor|", "edit|open"],
    "beasty lesson": ["step|2", "play|crocodile", "step|6", "play|monkey", "step|7", "arrange|spot", "check|"],
    "bohnanza lesson": ["step|1", "step|2", "step|3", "step|4"],
    "beasty puzzle": ["unguide|", "hint|"],
    "course": ["open|beasty/set-up", "game|beasty", "game|bohnanza", "assign|", "toggle|"],
    "student": ["page|learn"],
    "teacher": ["page|together", "page|report", "page|worksheets", "page|students", "page|assignments"],
    "site": ["page|table", "page|play", "start|", "whatif|"],
}
THOROUGH = int(os.environ.get("STRESS", "1")) >= 20
#: The text of whatever is cut off, or sticks out of its card or button or of the widget.
MISFITS = """(root) => {
    const texts = document.createTreeWalker(root.querySelector(".bw-page"), NodeFilter.SHOW_TEXT);
    const [range, found] = [document.createRange(), []];
    while (texts.nextNode()) {
        const [text, parent] = [texts.currentNode, texts.currentNode.parentElement];
        if (!/[\\u3040-\\u9fff]/.test(text.data) || !parent.checkVisibility({visibilityProperty: true})) continue;
        let box = parent;
        const frames = (one) => one.matches(".bw-card, button") || getComputedStyle(one).overflowX !== "visible";
        if (parent.closest(".bw-badge, .bw-node")) continue;
        while (box !== root && !frames(box)) box = box.parentElement;
        if (box.clientWidth <= 1 || getComputedStyle(box).overflowX === "auto") continue;
        range.selectNode(text);
        const [inner, outer] = [range.getBoundingClientRect(), box.getBoundingClientRect()];
        if (inner.left < outer.left - 2 || inner.right > outer.right + 2 || inner.bottom > outer.bottom + 4)
            found.push(`${box.className}: ${text.data}`);
    }
    return found;
}"""
#: A widget moves its arrows and answer buttons in the frame after its width changes, before that is painted.
RESIZE = """(root, width) => {
    root.style.width = width;
    return new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
}"""
SHOW = """
import tempfile, pathlib, ipywidgets
from tests.every_widget import WIDGETS
box = ipywidgets.Box()
def show(name):
    global widget
    for old in box.children:
        old.close()
    widget = WIDGETS[name](pathlib.Path(tempfile.mkdtemp(dir=".")))
    widget.add_class(name.replace(" ", "-"))
    box.children = [widget]
box"""


def screens(page, faults):
    """Each tour's last screen. Every screen on the way is searched for covered buttons."""
    for name in WIDGETS:
        assert page.python(f"show({name!r})") == ""
        expect(page.page.locator(f".{name.replace(' ', '-')} .bw[data-serial]")).to_have_count(1)
        widget, tour = page.widget(), TOURS.get(name, [])
        for clicks, intent in enumerate([None, *tour]):
            if intent:
                widget.click(f'[data-do^="{intent}"]')
            for width in "360px", "":
                widget.root.evaluate(RESIZE, width)
                faults |= dict.fromkeys(covered(widget.root), (name, clicks, width))
            if THOROUGH or clicks == len(tour):
                yield f"{name} {clicks}", widget


def test_every_widget_suits_everyone(notebook):
    page, faults = notebook(SHOW, height=1500, reduced_motion="reduce", own=True), {}
    page.page.locator(".widget-box").wait_for(state="attached")
    for name, widget in screens(page, faults):
        for theme in "false", "true":
            page.page.evaluate("light => { document.body.dataset.jpThemeLight = light }", theme)
            faults |= dict.fromkeys(axe.serious(widget.root), (name, theme))
        for lang, width in product(("ja", "zh-TW"), ("360px", "") if THOROUGH else ("360px",)):
            page.python(f"widget.lang = {lang!r}")
            expect(widget.root).to_have_attribute("lang", lang)
            widget.root.evaluate(RESIZE, width)
            faults |= dict.fromkeys(widget.root.evaluate(MISFITS), (name, lang, width))
            if folder := os.environ.get("SCREENSHOTS"):
                widget.root.screenshot(path=f"{folder}/{name} {lang} {width}.png")
        page.python("widget.lang = 'en'")
        expect(widget.root).to_have_attribute("lang", "en")
    assert not faults, "\n".join(f"{where} {fault}" for fault, where in faults.items())
    planted = '<button style="width:20px;overflow:hidden;white-space:nowrap">はみ出す文字</button><img src="">'
    widget.root.locator(".bw-page").evaluate("(page, html) => page.insertAdjacentHTML('afterbegin', html)", planted)
    assert axe.serious(widget.root) and widget.root.evaluate(MISFITS)
    lid = '<button>Under</button><b style="margin-top:-16px;height:16px">Over</b>'
    widget.root.locator(".bw-page").evaluate("(page, html) => page.insertAdjacentHTML('beforeend', html)", lid)
    assert 'b "Over" covers button "Under" in DejaVu Sans' in covered(widget.root)


def test_each_event_is_announced_at_any_speed(notebook):
    position = 'beasty.position(queue=["red zebra", "blue parrot"], hands={"green": ["crocodile"], "red": ["seal"]})'
    page = notebook(f"bw.Table({position})")
    for speed in "2.5", "0":
        table = page.widget(speed=speed)
        table.root.locator("> [aria-live]").evaluate(
            "one => { heard = ''; new MutationObserver(() => heard += one.textContent).observe(one, {childList: 1}) }"
        )
        table.do("play|crocodile")
        page.page.wait_for_function("heard.includes('Red: pick a card')")
        for sentence in "joins the back", "eats the blue parrot", "The red zebra stops":
            assert sentence in page.page.evaluate("heard")
        table.press("Undo")
