import pytest
from playwright.sync_api import expect

TRADING = """bohnanza.position(
    players={"Ann": {"hand": ["soy", "blue"]}, "Bo": {"hand": ["green", "red"], "fields": ["5 red"]}, "Cy": {}},
    phase="trade", revealed=["soy", "chili"])"""
#: Plays as a hasty person would, from inside the page: whenever the board waits, presses the likeliest thing.
HASTY = """async (root) => {
    const likely = [...["play|accept", "pass", "play|next", "play|plant"].map((x) => `[data-do^="${x}"]`), ".bw-lit"];
    while (!root.querySelector(".bw-over")) {
        const button = likely.map((selector) => root.querySelector(selector)).find(Boolean);
        const serial = root.dataset.serial;
        button?.click();
        for (let wait = 0; root.dataset.serial === serial; wait++) {
            if (wait > 2000) throw new Error(`Stuck: ${root.innerText}`);
            await new Promise((done) => setTimeout(done, 10));
        }
    }
}"""


def test_the_last_deck_against_three_bots(notebook):
    start = 'bohnanza.position(**bohnanza.new_game(4, seed=1).arguments() | {"deck_pass": 3})'
    page = notebook(f'table = bw.Table({start}, "A", {{"B": "strong", "C": "easy", "D": "strong"}})\ntable')
    table = page.widget()
    table.root.evaluate(HASTY)
    expect(table.find(".bw-over")).to_contain_text("win")
    assert page.python("print(table.state.is_over, max(table.state.scores().values()) > 0)") == "True True"


def test_two_people_trade_and_one_harvests_and_buys_out_of_turn(notebook):
    page = notebook(f"table = bw.Table({TRADING}, open=False)\ntable")
    table = page.widget()
    table.press("I am Ann: show my cards")
    table.click('.bw-revealed-row [aria-label="chili"]')
    table.press("Ask for red")
    table.press("Send offer")
    table.press("Pass the device")
    expect(table.find(".bw-hand-row")).to_have_count(0)
    table.press("Bo")
    table.press("Explain this offer")
    expect(table.find(".bw-sheet")).to_contain_text("chili")
    table.press("Close")
    table.press("Accept")
    table.set_speed("1")
    table.press("Harvest: 4 coins")
    page.page.wait_for_function("document.querySelector('.bw-becomes')?.getAnimations().length")
    table.press("Buy for 3 coins")
    seen = page.python('s = table.state; print(s.active, s.waiting("Ann"), s.coins("Bo"), len(s.fields("Bo")))')
    assert seen == "Ann ('red',) 1 3"


def test_a_turn_by_keyboard_alone(notebook):
    players = '{"A": {"hand": ["soy", "soy", "red"]}, "B": {"hand": ["red"]}, "C": {}}'
    page = notebook(f'table = bw.Table(bohnanza.position({players}, deck=["soy"] * 9), seat="A")\ntable')
    table, keyboard = page.widget(), page.page.keyboard

    def tab_to(selector):
        for _ in range(80):
            if page.page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
            keyboard.press("Tab" if table.root.evaluate(AHEAD, selector) else "Shift+Tab")
        raise AssertionError(f"The keyboard never reached {selector}")

    table.root.focus()
    for intent in ["play|plant 1"] * 2 + ["draft|hand:0:red", "draft|want:blue", "play|offer 1 red@1 for 1 blue"]:
        tab_to(f'[data-do="{intent}"]')
        table.key("Enter")
    for intent in "play|remove 1", "play|next", "play|plant soy 1", "play|plant soy 1":
        tab_to(f'[data-do="{intent}"]')
        table.key("Enter")
    assert page.python('print(table.state.active, table.state.fields("A")[0])') == "B 4 soy"


AHEAD = """(root, selector) =>
    document.activeElement.compareDocumentPosition(root.querySelector(selector)) & Node.DOCUMENT_POSITION_FOLLOWING"""


def test_the_voice_the_catalogue_and_the_divider(notebook):
    page = notebook(f"bw.Table({TRADING})")
    table = page.widget(speed="2.5")
    page.page.evaluate("window.said = []; speechSynthesis.speak = (words) => said.push(words.text); null")
    table.do("draft|want:red")
    assert page.page.evaluate("said") == []
    table.reach(table.find("[data-local=voice]")).click()
    page.page.keyboard.press("Escape")
    table.press("End trading")
    page.page.wait_for_function("said.some((words) => words.startsWith('Ann ends the trading'))")
    table.set_speed("0")
    table.press("Beans")
    expect(table.find(".bw-entry")).to_have_count(8)
    table.press("Close")
    table.find('.bw-hand-row [aria-label="blue"]').hover()
    expect(table.root.locator(".bw-tip")).to_contain_text("10 beans: 4 coins")
    width = table.find(".bw-hand-row").bounding_box()["width"]
    table.find(".bw-divider").drag_to(table.find('.bw-hand-row [aria-label="blue"]'))
    assert (narrow := table.find(".bw-hand-row").bounding_box()["width"]) < width
    table.find(".bw-divider").press("ArrowRight")
    assert table.find(".bw-hand-row").bounding_box()["width"] > narrow


HAGGLING = """bohnanza.position(
    players={"Ann": {"hand": ["black-eyed", "blue"]}, "Bo": {"hand": ["green"]}, "Cy": {"hand": ["red"]}, "Di": {}},
    phase="trade", revealed=["soy", "chili"],
    offers=[{"seat": "Bo", "move": f"offer 1 green for 1 {bean}"} for bean in ("red", "stink", "blue", "soy")])"""
#: Whether the middle of the element's last line is what a click there would hit: it is neither clipped nor covered.
IN_SIGHT = """(elements) => elements.map((element) => {
    const box = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(box.x + box.width / 2, box.bottom - 3));
})"""
TO_THE_TOP = "(root) => root.scrollIntoView({block: 'start'})"


def test_offers_their_answers_and_long_names_stay_in_sight(notebook):
    bots = 'dict.fromkeys(["Bo", "Cy", "Di"], lambda view, rng: None)'
    table = notebook(f"bw.Table({HAGGLING}, bots={bots})", width=1366, height=800).widget()
    table.click('.bw-revealed-row [aria-label="chili"]')
    table.press("Send gift")
    expect(table.find(".bw-answer")).to_have_count(3)
    table.do("draft|explain:3")
    table.root.evaluate(TO_THE_TOP)
    assert table.find(':is(.bw-answer, [data-do^="play|accept"])').evaluate_all(IN_SIGHT) == [True] * 5
    card = table.find('.bw-hand-row [aria-label$="black-eyed"]')
    written = "(name) => { const all = new Range(); all.selectNodeContents(name); return all.getBoundingClientRect() }"
    assert card.locator(".bw-name").evaluate(written)["width"] <= card.evaluate("(card) => card.clientWidth")


@pytest.mark.parametrize("width", [400, 1280])
def test_every_card_of_a_crowded_tray_can_be_seen_and_pressed(notebook, width):
    beans = ["red", "soy", "blue", "chili", "stink"]
    seats = {"A": {"hand": beans * 3, "waiting": beans}, "B": {}, "C": {}}
    position = f"bohnanza.position({seats}, phase='trade', revealed=['green', 'garden'])"
    table = notebook(f"bw.Table({position}, seat='A')", width=width, height=2400).widget()
    on_top = """cards => cards.map((card) => {
        const {x, y, width, height} = card.getBoundingClientRect();
        return [0.1, 0.9].every((part) => card.contains(document.elementFromPoint(x + part * width, y + height / 2)));
    })"""
    assert table.find(".bw-row .bw-card").evaluate_all(on_top) == [True] * 22
