"""Guide me is answered on the cards themselves, by touch and by keyboard."""

from playwright.sync_api import expect

import bohnanza_widgets as bw


def test_a_card_answers_the_question(bare):
    state = bw.beasty.position(queue=["red monkey", "red zebra", "green crocodile"], hands={"green": ["parrot"]})
    page = bare("phone")
    page.open(bw.Puzzle(state, goal={"out": ["red monkey", "red zebra"]}, meeting="guided"))
    guide = page.root.locator(".bw-guide")
    expect(guide).to_contain_text("Who wants to act again")
    zebra = page.root.locator('[data-key="red zebra"]').bounding_box()
    page.page.touchscreen.tap(zebra["x"] + zebra["width"] / 2, zebra["y"] + zebra["height"] / 2)
    expect(guide).to_contain_text("Not that one. The red zebra has no go of its own.")
    page.root.get_by_role("button", name="green crocodile").press("Enter")
    expect(guide).to_contain_text("What holds your crocodile back?")
