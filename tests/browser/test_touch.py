"""How the board answers a hand: previews, presses, captions, sounds and the moment of success."""

from playwright.sync_api import expect

import bohnanza_widgets as bw
from bohnanza_widgets import beasty
from tools.bare_page import DEVICES

STATE = beasty.position(
    queue=["blue parrot", "red zebra", "blue crocodile", "red snake"],
    hands={"green": ["lion", "seal"], "red": ["hippo"]},
)
LION = '[data-do="play|lion"]'
FATES = "cards => cards.map((card) => `${card.dataset.key} ${card.querySelector('.bw-fate').textContent}`)"


def test_pointing_previews_and_a_press_shows_before_python_answers(bare):
    page = bare()
    page.open(bw.Table(STATE), listening=False)
    page.page.hover(LION)
    # The lion leads, and the crocodile has only the zebra ahead of it.
    assert page.root.locator(".bw-card:has(.bw-fate)").evaluate_all(FATES) == [
        "blue parrot In!",
        "red zebra 1",
        "blue crocodile 2",
        "red snake Out",
        "green lion In!",
    ]
    page.page.click(LION)
    expect(page.root.locator(".bw-fate")).to_have_count(0)
    expect(page.root.locator(LION)).to_have_css("scale", "0.94")


def test_a_first_tap_previews_and_a_second_plays_however_soon(bare):
    page, table = bare("phone"), bw.Table(STATE)
    page.open(table)
    for card in '[data-do="play|seal"]', LION:
        page.page.tap(card)
        expect(page.root.locator(".bw-tip")).to_contain_text("Tap it again")
        assert table._panel.state == STATE
    page.page.tap(LION)
    expect(page.root.locator('.bw-bar [data-key="green lion"]')).to_be_visible()


def test_a_recurring_effect_has_a_marker_an_arrow_and_a_caption(bare):
    page = bare(speed="1")
    page.open(
        bw.Table(beasty.position(queue=["red lion", "blue crocodile"], hands={"green": ["kangaroo"], "red": ["seal"]}))
    )
    page.page.click(".bw-hand button")
    page.page.click('[data-do="play|kangaroo 1"]')
    page.page.click("[data-local=toggle]")
    for _ in range(2):
        page.page.keyboard.press("ArrowRight")
    expect(page.root.locator(".bw-caption")).to_contain_text("the blue crocodile eats the green kangaroo.")
    expect(page.root.locator('.bw-slot:has(.bw-marker) [data-key="blue crocodile"]')).to_be_visible()
    expect(page.root.locator(".bw-arrows g")).to_have_count(1)
    expect(page.root.locator(".bw-story")).to_be_hidden()
    page.page.click("[data-local=story]")
    expect(page.root.locator(".bw-story")).to_contain_text("joins the back")


def test_success_is_cheered_and_silent_until_sounds_are_asked_for(bare):
    page, notes = bare(speed="2.5"), []
    page.page.evaluate(
        "window.notes = 0; OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => notes++; 0"
    )
    for asked in False, True:
        page.open(bw.Puzzle(STATE, goal={"bar": ["green lion"], "out": ["red snake"]}))
        if asked:
            page.page.click(".bw-menu summary")
            page.page.click("[data-local=sound]")
            page.page.keyboard.press("Escape")
            page.page.evaluate("notes = 0")
        page.page.click(LION)
        page.page.click("[data-local=skip]")
        expect(page.root.locator(".bw-confetti").first).to_be_attached()
        expect(page.root.locator(".bw-cheer .bw-a-crocodile")).to_be_visible()
        notes.append(page.page.evaluate("notes"))
    assert notes[0] == 0 < notes[1]


def test_jupyterlab_gives_a_widget_the_room_that_the_measurements_assume(notebook):
    page = notebook('bw.Lesson("bohnanza/trading")', own=True)
    widget = page.widget()
    for name, (width, height, room, _) in DEVICES.items():
        page.page.set_viewport_size({"width": width, "height": height})
        if name == "phone":
            page.command("application:toggle-left-area")
        page.page.wait_for_timeout(500)
        box, notebook_box = widget.root.bounding_box(), page.page.locator(".jp-WindowedPanel-outer").bounding_box()
        assert box["width"] >= room[0] and box["height"] <= min(room[1], notebook_box["height"]), (
            name,
            box,
            notebook_box,
        )


def test_the_way_on_shows_an_unseen_verdict_first(bare):
    page, question = bare(speed="0.5"), bw.Question(STATE, "lion", "fate", "red zebra")
    page.open(question)
    page.page.click('[data-do="option|out"]')
    page.page.click(".bw-way-on button")
    expect(page.root.locator(".bw-bad")).to_be_visible()
    assert question._panel.run.status == "failed"
