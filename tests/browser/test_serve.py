import os

import pytest
from playwright.sync_api import expect

from tests.browser.lab import Widget
from tests.cli.served import serving


@pytest.fixture
def device(jupyter):
    """Opens a page in a browser of its own. None may ask another host for anything."""
    contexts, asked, errors = [], [], []

    def open_page(address, width=1280):
        contexts.append(jupyter[0].new_context(viewport={"width": width, "height": 800}))
        page = contexts[-1].new_page()
        page.on("request", lambda request: asked.append(request.url))
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda said: "Content Security Policy" in said.text and errors.append(said.text))
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert [url for url in asked if not url.startswith(("http://127.0.0.1:", "blob:", "data:"))] == errors == []


def join(page, name):
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Join the class").click()
    expect(page.locator(".bw-whose")).to_contain_text(name)


def shoot(page, name):
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=f"{folder}/serve-{name}.png")


def test_progress_survives_a_reload_and_a_restart(device, tmp_path):
    with serving(tmp_path, "--lan") as served:
        page = device(f"{served.address}/join?code={served.code}", width=400)
        join(page, "Ada")
        widget = Widget(page.locator(".bw"))
        widget.do("open|beasty/lion")
        shoot(page, "lesson")
        widget.press("What if?")
        widget.do("return|")
        widget.do("game|beasty")
        widget.do("open|beasty/set-up")
        while not widget.find('[data-do="onward|"]').count():
            widget.press("Next")
        widget.do("game|beasty")
        earned = widget.find(".bw-haul").first.inner_text()
        assert earned == "3 stars"

        widget.find('[data-do="lang|"]').select_option("ja")
        page.reload()
        expect(widget.root).to_have_attribute("lang", "ja")
        widget.find('[data-do="lang|"]').select_option("en")
        expect(widget.root).to_contain_text(earned)
    expect(page.get_by_text("computer is not answering")).to_be_visible()

    with serving(tmp_path, "--lan", port=served.address.rpartition(":")[2]) as again:
        assert again[:3] == served[:3]
        expect(page.locator("#offline")).to_be_hidden()
        expect(widget.root).to_contain_text(earned)
        shoot(page, "map")

        teacher = device(again.address + again.teacher)
        assert "key" not in teacher.url
        widget.root.get_by_role("link", name="Not you?").click()
        expect(page.get_by_role("button", name="Continue as Ada")).to_be_visible()
        page.get_by_label("Join code").fill(again.code)
        page.get_by_label("Your name").fill("ada")
        page.get_by_role("button", name="Join the class").click()
        expect(page.get_by_role("alert")).to_contain_text("Ada has joined on this device already.")
        page.get_by_role("button", name="Continue as Ada").click()
        expect(widget.root).to_contain_text(earned)
        page.close()
        page = device(f"{again.address}/join?code={again.code}", width=400)
        widget = Widget(page.locator(".bw"))
        join(page, "Ada")
        expect(widget.root).not_to_contain_text(earned)
        expect(teacher.locator(".bw-present")).to_have_text(["Ada (2)"])
        shoot(teacher, "door")

        desk = Widget(teacher.locator(".bw"))
        desk.do("page|assignments")
        desk.press("Make an assignment")
        desk.do("toggle|beasty/lion")
        desk.find('[data-do="title|"]').fill("Week on")
        expect(desk.find('[data-do="title|"]')).to_have_attribute("value", "Week on")
        teacher.reload()
        expect(desk.find('[data-do="title|"]')).to_have_value("Week on")
        expect(desk.find('[data-do="toggle|beasty/lion"]')).to_have_attribute("aria-pressed", "true")

        widget.do("open|beasty/lion")
        widget.press("What if?")
        desk.do("page|together")
        desk.press("Put it up")
        expect(widget.find('[data-do="page|together"]')).to_have_attribute("aria-pressed", "true")
        shoot(page, "question")
        shoot(teacher, "projector")
        expect(widget.root.get_by_role("button", name="My lessons")).to_be_disabled()
        desk.press("Reveal")
        widget.do("page|learn")
        expect(widget.root).to_contain_text("strongest animal")
        desk.do("page|report")
        desk.press("Show names")
        expect(desk.root).to_contain_text("Ada (2)")


def test_two_students_share_a_table_and_one_rejoins_it(device, tmp_path):
    with serving(tmp_path) as served:
        pages = [device(served.address) for _ in range(2)]
        for page, name in zip(pages, ("Ada", "Bo"), strict=True):
            join(page, name)
        teacher = device(served.address + served.teacher)
        expect(teacher.locator(".bw-present")).to_have_count(2)
        desk = Widget(teacher.locator(".bw"))
        desk.do("page|together")
        desk.press("Play at tables")
        desk.press("Seat everyone")
        shoot(teacher, "seating")
        desk.press("Start the games")
        for page in pages:
            expect(page.locator(".bw-hand .bw-card")).to_have_count(4)
        mover, other = sorted(pages, key=lambda page: -page.locator(".bw-hand button").count())
        card = mover.locator(".bw-hand button").first.get_attribute("data-key")
        expect(other.locator(f'[data-key="{card}"]')).to_have_count(0)
        mover.locator(".bw-hand button").first.click()
        expect(other.locator(f'.bw-slot [data-key="{card}"]')).to_be_visible()
        hand = Widget(other.locator(".bw")).keys_in(".bw-hand")
        other.reload()
        expect(other.locator(f'.bw-slot [data-key="{card}"]')).to_be_visible()
        assert Widget(other.locator(".bw")).keys_in(".bw-hand") == hand
        shoot(other, "table")


def test_a_second_tab_pauses_the_first_until_it_is_asked_to_go_on(device, tmp_path):
    with serving(tmp_path) as served:
        first = device(served.address)
        join(first, "Ada")
        second = first.context.new_page()
        second.goto(served.address)
        # Long enough for the first page's next look for news, which must not change what it says.
        first.wait_for_timeout(1500)
        expect(first.locator(".banner:visible")).to_contain_text("This page is paused")
        first.get_by_role("link", name="Continue").click()
        expect(second.locator(".banner:visible")).to_contain_text("This page is paused")
        Widget(first.locator(".bw")).do("open|beasty/lion")


def test_a_teacher_with_no_python_sets_two_weeks_and_reads_each_report(device, tmp_path):
    with serving(tmp_path) as served:
        teacher, student = device(served.address + served.teacher), device(served.address, width=400)
        desk, ada = Widget(teacher.locator(".bw")), Widget(student.locator(".bw"))
        join(student, "Ada")
        desk.press("Assignments")
        desk.press("Make an assignment")
        desk.do("toggle|beasty/zebra-1")
        with desk.answering():
            desk.root.get_by_label("Title of the assignment").fill("Week 1")
            teacher.keyboard.press("Enter")
        desk.click("button:has-text('Add to the term')")
        desk.click("li:has-text('Week 1') button:has-text('Show to the class')")
        expect(ada.root).to_contain_text("Week 1")
        ada.do("open|beasty/zebra-1")
        ada.set_speed("0")
        ada.do("play|crocodile")
        expect(ada.find(".bw-bad")).to_be_visible()
        desk.press("Report")
        expect(desk.root).to_contain_text("Teach again: The zebra blocks")
        desk.press("Make the next assignment")

    with serving(tmp_path, port=served.address.rpartition(":")[2]):
        expect(ada.root).to_contain_text("Week 1")
        expect(desk.root).to_contain_text("Open this address")
        desk.press("Assignments")
        desk.click("li:has-text('Review: The zebra blocks') button:has-text('Show to the class')")
        expect(ada.root).to_contain_text("Review: The zebra blocks")
        desk.press("Report")
        expect(desk.root).to_contain_text("Class report: Review: The zebra blocks")
        expect(desk.root).not_to_contain_text("Teach again")
