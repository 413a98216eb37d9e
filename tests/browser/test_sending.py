"""A game is pasted, written up and sent to someone who has only a browser."""

from playwright.sync_api import expect

import bohnanza_widgets as bw
from bohnanza_widgets import beasty
from tests.core.test_records import SAMPLE


def test_a_pasted_game_gets_an_arrow_and_is_read_offline(bare, chromium, tmp_path):
    shown, explorer = bare("phone"), bw.Explorer(beasty.new_game(2, 1), open=True)
    shown.open(explorer)
    page = shown.page

    def press(name):
        if name in ("Save and share", "Notes"):
            page.get_by_label("More", exact=True).tap()
        page.get_by_role("button", name=name, exact=True).tap()

    press("Save and share")
    page.get_by_label("Paste a game here").fill(SAMPLE + "giraffe [chapter: </script>]")
    press("Read the game")
    page.get_by_label("Comment on this position").press_sequentially("a pp\n<i>b")
    press("Notes")
    press("Draw an arrow")
    expect(page.get_by_text("Where does the arrow start?")).to_be_visible()
    card = page.locator('[data-key="red crocodile"]').bounding_box()
    page.touchscreen.tap(card["x"] + card["width"] / 2, card["y"] + card["height"] / 2)
    expect(page.get_by_text("Where does the arrow end?")).to_be_visible()
    page.get_by_role("button", name="blue giraffe", exact=True).press("Enter")
    expect(page.locator(".bw-arrows g")).to_have_count(1)
    assert shown.root.bounding_box()["height"] <= 620
    press("Save and share")
    with page.expect_download() as download:
        press("Download as a web page")
    download.value.save_as(tmp_path / "study.html")
    assert (tmp_path / "study.html").stat().st_size < 60_000

    with chromium.new_context(offline=True) as context:
        friend = context.new_page()
        friend.goto((tmp_path / "study.html").as_uri())
        friend.get_by_label("Chapters").select_option(label="</script>")
        expect(friend.locator(".bw-said")).to_have_text("a pp\n<i>b")
        expect(friend.locator(".bw-arrows g")).to_have_count(1)
        friend.get_by_label("Step back").click()
        friend.get_by_role("button", name="3. Ann: seal").click()
        expect(friend.locator(".bw-words")).to_contain_text("The red seal")
        friend.keyboard.press("ArrowLeft")
        expect(friend.locator(".bw-said")).to_have_text("the zebra is gone")
