from urllib.error import HTTPError
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

POSITION = (
    'beasty.position(queue=["red zebra", "blue parrot"], hands={"green": ["crocodile", "parrot"], "red": ["seal"]})'
)


def test_the_command_protects_jupyter_with_a_token(jupyter):
    with pytest.raises(HTTPError, match="403"):
        urlopen(jupyter[1].split("/lab")[0] + "/api/contents")


def test_a_newcomer_takes_the_lesson_plays_a_game_and_branches(notebook):
    page = notebook()
    expect(page.page.locator(".bw[data-serial]")).to_have_count(4)
    lesson = page.widget(1)
    steps = [[], ["watch|"], ["play|crocodile"], ["watch|"], ["watch|"], ["draft|kangaroo", "play|kangaroo 2"]]
    for intents in steps:
        for intent in intents:
            lesson.do(intent)
        lesson.press("Next")
    lesson.do("play|monkey")
    expect(lesson.find(".bw-bad")).to_contain_text("The red zebra stops the green crocodile.")
    lesson.do("draft|parrot")
    lesson.do("play|parrot 3")
    expect(lesson.find(".bw-good")).to_be_visible()

    table = page.widget(2)
    for _ in range(12):
        table.click(".bw-hand button")
        while table.find(".bw-lit").count():
            table.click(".bw-lit")
    expect(table.find(".bw-over")).to_contain_text("win")
    assert page.python("print(table.state.is_over)") == "True"

    explorer = page.widget(3)
    explorer.do("play|seal")
    explorer.press("Start")
    explorer.do("draft|parrot")
    explorer.do("play|parrot 2")
    expect(explorer.find(".bw-node")).to_have_text(["Start", "seal", "parrot on place 2"])
    explorer.find(".bw-node[aria-current]").focus()
    explorer.key("ArrowUp")
    expect(explorer.find(".bw-node[aria-current]")).to_have_text("seal")


def test_a_turn_plays_out_and_can_be_stepped_with_no_kernel(notebook):
    page = notebook(f"bw.Table({POSITION})")
    table = page.widget(speed="1")
    table.do("play|crocodile")
    page.page.wait_for_function("document.getAnimations().some(animation => animation.id === 'slide')")
    expect(table.find(".bw-story")).to_contain_text("The green crocodile eats the blue parrot.")
    table.find("[data-local=toggle]").click()
    page.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
    table.find("[data-local=story]").click()
    table.find("[data-at='1']").click()
    expect(table.find(".bw-phases [aria-current]")).to_have_text("Play")
    assert table.keys_in(".bw-slot") == ["red zebra", "blue parrot", "green crocodile"]
    table.find("[data-local=forward]").click()
    expect(table.find(".bw-phases [aria-current]")).to_have_text("Action")
    expect(table.find(".bw-leaving")).to_have_attribute("data-key", "blue parrot")
    table.find("[data-local=forward]").click()
    assert table.keys_in(".bw-slot") == ["red zebra", "green crocodile"]
    table.find("[data-local=skip]").click()
    table.find('[data-do="play|seal"]').click()
    expect(table.find(".bw-busy")).to_be_visible()


def test_the_keyboard_plays_and_never_reaches_the_notebook(notebook):
    page = notebook(f"table = bw.Table({POSITION})\ntable", "1")
    table, keyboard = page.widget(), page.page.keyboard
    cells = page.page.locator(".jp-Cell").count()
    table.find(".bw-bar").click()
    keyboard.type("xddabm")
    table.find('[data-do="play|crocodile"]').focus()
    keyboard.press("Tab")
    expect(table.root.locator(".bw-tip")).to_contain_text("Shoos one animal out")
    table.key("Enter")
    table.key("Escape")
    expect(table.find(".bw-lit")).to_have_count(0)
    table.find('[data-do="draft|parrot"]').focus()
    table.key("Space")
    keyboard.press("Tab")
    table.key("Enter")
    keyboard.type("xddab")
    table.key("Enter")
    assert page.python("print(table.state.queue)") == "('red seal', 'green parrot', 'red zebra')"
    assert page.page.locator(".jp-CodeCell").count() == cells
    keyboard.press("Control+s")
    page.page.wait_for_function("!jupyterapp.shell.currentWidget.context.model.dirty")


def test_views_follow_a_cell_and_survive_a_reload(notebook):
    page = notebook(f"table = bw.Table({POSITION})\ntable", "table", "bw.QueueView(table)", height=2000, own=True)
    views = [page.widget(index) for index in range(3)]
    expect(page.page.locator("[class^=bw-still]:visible")).to_have_count(0)
    page.python('table.play("crocodile")')
    for view in views:
        expect(view.find('.bw-slot [data-key="green crocodile"]')).to_be_visible()
    page.command("docmanager:save")
    page.page.reload()
    page.wait_until_idle()
    page.widget(1).do("play|seal")
    expect(page.widget(2).find('[data-key="red seal"]')).to_be_visible()


def test_a_saved_notebook_shows_a_picture_with_no_kernel(notebook, jupyter):
    page = notebook(f"bw.Table({POSITION})", POSITION, own=True)
    page.widget()
    page.wait_until_idle()
    page.command("docmanager:save")
    saved = jupyter[2] / "notebooks" / page.page.evaluate("jupyterapp.shell.currentWidget.context.path")
    assert "bw-board" not in saved.read_text()
    page.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
    page.page.reload()
    expect(page.page.get_by_alt_text("red zebra and blue parrot").locator("visible=true")).to_have_count(2)


def test_a_double_click_plays_once(notebook):
    page = notebook(
        'table = bw.Table(beasty.position(hands={"red": ["lion", "seal"], "blue": ["lion", "seal"]}))\ntable'
    )
    table = page.widget()
    for delay in 0, 200:
        with table.answering():
            table.find('[data-do="play|lion"]').dblclick(delay=delay)
        assert page.python("print(table.state.to_move, table.state.out)") == "blue ()"
        table.press("Undo")


def test_a_busy_kernel_is_reported_and_then_answers(notebook):
    page = notebook(
        f"import time\ntable = bw.Table({POSITION}, bots={{'red': lambda *_: time.sleep(4) or 'lion'}})\ntable"
    )
    table = page.widget()
    table.do("play|crocodile")
    expect(table.find(".bw-busy")).to_be_visible()
    expect(table.find("[role=alert]")).to_contain_text("Ruby has no lion in hand")
    expect(table.find(".bw-busy")).to_be_hidden()


def test_a_phone_in_the_dark_with_reduced_motion(notebook):
    page = notebook(f"bw.Table({POSITION})", width=400, has_touch=True, is_mobile=True, reduced_motion="reduce")
    page.command("apputils:change-theme", {"theme": "JupyterLab Dark"})
    table = page.widget(speed="1")
    expect(table.root).to_have_css("background-color", "rgb(22, 27, 40)")
    assert table.root.evaluate("root => root.scrollWidth <= root.clientWidth && root.clientWidth <= 400")
    height = table.root.bounding_box()["height"]
    table.find('[data-do="draft|parrot"] .bw-ask').tap()
    expect(table.root.locator(".bw-tip")).to_contain_text("Shoos one animal out")
    table.find('[data-do="play|crocodile"]').tap()
    with table.answering():
        table.find('[data-do="play|crocodile"]').tap()
    assert table.root.evaluate("root => root.getAnimations({subtree: true}).length") == 0
    expect(table.find('[data-do="play|seal"]')).to_be_visible()
    assert table.root.bounding_box()["height"] == height
