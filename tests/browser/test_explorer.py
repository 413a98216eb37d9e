import pytest
from playwright.sync_api import expect

import bohnanza_widgets as bw
from bohnanza_widgets import beasty
from tests.helpers import click, random_game

POSITION = (
    'beasty.position(queue=["red zebra", "blue parrot"], hands={"green": ["crocodile", "seal"], "red": ["lion"]})'
)


def type_and_leave(box, words):
    box.select_text()
    box.press_sequentially(words)
    expect(box).to_have_js_property("defaultValue", words)
    box.press("Tab")


def test_a_lost_game_is_set_up_studied_and_sent_to_a_friend(notebook, tmp_path):
    page = notebook("explorer = bw.Explorer(beasty.position())\nexplorer", height=1500)
    explorer = page.widget()
    explorer.press("Change something")
    explorer.press("Edit the position")
    with explorer.answering():
        explorer.root.get_by_label("Players").select_option("red blue")
    rows = {0: ["blue zebra", "blue seal", "red hippo"], 3: ["red parrot", "red monkey"], 5: ["?"]}
    for row, cards in rows.items():
        explorer.do(f"edit|open {row}")
        for card in cards:
            explorer.do(f"edit|add {card}")
    explorer.find('[data-do="edit|spot 0 1"]').drag_to(explorer.find('[data-do="edit|spot 0 0"]'))
    expect(explorer.find('[data-do="edit|spot 0 0"] .bw-chip')).to_have_attribute("aria-label", "blue seal")
    explorer.find('[data-do="edit|spot 3 1"]').focus()
    explorer.key("Enter")
    explorer.key("ArrowLeft")
    explorer.press("Use this position")
    assert page.python('print(*explorer.state.queue, *explorer.state.hand("red"), sep=",")') == (
        "blue seal,blue zebra,red hippo,red monkey,red parrot"
    )

    explorer.press("Try")
    explorer.press("Hint")
    expect(explorer.find(".bw-best")).to_contain_text("Wins about")
    explorer.press("Play it")
    comment = explorer.root.get_by_label("Comment on this position")
    type_and_leave(comment, "add a box")
    explorer.press("Save and share")
    with page.page.expect_download() as download:
        explorer.press("Download the study")
    download.value.save_as(tmp_path / "study.json")
    assert bw.load(tmp_path / "study.json").current.comment == "add a box"

    friend = notebook("bw.Explorer(bohnanza.new_game())", height=1500).widget()
    friend.press("Save and share")
    friend.find("[type=file]").set_input_files(tmp_path / "study.json")
    expect(friend.root.get_by_label("Comment on this position")).to_have_value("add a box")


def test_the_comment_box_shows_the_comment_of_the_tree_that_is_open(notebook, tmp_path):
    page = notebook(f"explorer = bw.Explorer({POSITION})\nexplorer", height=1500)
    explorer = page.widget()
    comment = explorer.root.get_by_label("Comment on this position")
    type_and_leave(comment, "typed")
    page.python('explorer.tree.root.comment = "from a cell"')
    expect(comment).to_have_value("from a cell")
    type_and_leave(comment, "typed again")
    bw.save(bw.beasty.new_game(), tmp_path / "other.json")
    explorer.press("Save and share")
    explorer.find("[type=file]").set_input_files(tmp_path / "other.json")
    expect(comment).to_have_value("")


def test_work_survives_a_kernel_restart(notebook):
    page = notebook(f"bw.Explorer({POSITION})", height=1300)
    explorer = page.widget()
    explorer.do("play|seal")
    page.page.wait_for_timeout(500)
    page.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    page.wait_until_idle()
    page.command("notebook:run-all-cells")
    explorer.root.get_by_role("button", name="2 positions, saved").click()
    expect(explorer.find(".bw-node[aria-current]")).to_have_text("seal")


def test_the_editor_works_by_touch_at_400_px(notebook):
    page = notebook(f"bw.Table({POSITION})", width=400, has_touch=True, is_mobile=True)
    table = page.widget()
    for intent in "whatif|", "tab|change", "editor|", "edit|spot 0 1", "edit|spot 0 0", "edited|keep":
        button = table.reach(table.find(f'[data-do="{intent}"]'))
        with table.answering():
            button.tap()
        assert table.root.evaluate("root => root.scrollWidth <= root.clientWidth")
    assert table.keys_in(".bw-slot") == ["blue parrot", "red zebra"]
    table.press("Back to the game")
    assert table.keys_in(".bw-slot") == ["red zebra", "blue parrot"]


@pytest.mark.parametrize(("seats", "moves"), [(2, 20), (4, 44)])
def test_a_hint_leaves_a_phone_the_whole_hand(bare, seats, moves):
    explorer = bw.Explorer(list(random_game(beasty.new_game(seats, 1), 1))[moves][0], open=True)
    click(explorer, "hint|")
    shown = bare("phone")
    shown.open(explorer)
    stage, card = (shown.page.locator(part).first.bounding_box() for part in (".bw-stage", ".bw-hand .bw-card"))
    assert card["y"] + card["height"] <= stage["y"] + stage["height"]


def test_a_raised_card_stays_below_its_question_on_a_phone(bare):
    explorer = bw.Explorer(beasty.position(queue=["blue zebra", "blue seal"], hands={"red": ["chameleon"]}))
    click(explorer, "draft|chameleon")
    shown = bare("phone")
    shown.open(explorer)
    prompt, card = (shown.page.locator(part).bounding_box() for part in (".bw-prompt", ".bw-raised"))
    assert prompt["y"] + prompt["height"] <= card["y"]


def test_a_laptop_shows_a_whole_game_and_the_keys_walk_it(bare):
    tree = bw.Tree(beasty.new_game(4, 1))
    for _, move, seat in random_game(tree.root.state, 3):
        tree.play(move, seat)
    explorer, shown = bw.Explorer(tree, open=True), bare("laptop")
    shown.open(explorer)
    moves, current = shown.page.locator(".bw-moves"), shown.page.locator(".bw-node[aria-current]")
    assert moves.evaluate("list => list.scrollHeight <= list.clientHeight")
    current.focus()
    for key, node in ("Home", 0), ("ArrowRight", 1), ("End", 48), ("ArrowLeft", 47):
        shown.page.keyboard.press(key)
        expect(current).to_have_attribute("data-do", f"goto|{node}")
        expect(current).to_be_focused()
    shown.page.get_by_role("button", name="Hint").focus()
    shown.page.keyboard.press("ArrowLeft")
    expect(current).to_have_attribute("data-do", "goto|46")


def test_a_puzzles_title_is_kept_as_it_is_typed(bare):
    page, lunch = bare("laptop"), beasty.position(["red zebra", "green crocodile"], {"green": ["parrot", "monkey"]})

    def open_tool():
        click(explorer := bw.Explorer(lunch), "tab|puzzle", "goal|0")
        page.open(explorer)

    open_tool()
    goal, facts, _ = (part.bounding_box() for part in page.root.locator(".bw-goal-option").first.locator("*").all())
    assert facts["y"] >= goal["y"] + goal["height"]
    title = page.root.get_by_label("Title")
    title.clear()
    expect(title).to_have_js_property("defaultValue", "")
    title.press_sequentially("Who eats?")
    expect(title).to_have_js_property("defaultValue", "Who eats?")
    open_tool()
    expect(title).to_have_value("Who eats?")
