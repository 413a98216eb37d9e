from playwright.sync_api import expect


def test_a_reload_is_sent_no_hand_and_brings_the_curtain_down(notebook):
    page = notebook("bw.Table(beasty.new_game(2, 1))", own=True)
    table = page.widget()
    table.do("take|red")
    hand = table.keys_in(".bw-hand")
    assert len(hand) == 4
    table.do("whatif|")
    # The explorer's styles come in a trait, and its screen in a message.
    expect(table.find(".bw-moves")).to_have_css("display", "grid")

    page.command("docmanager:save")
    page.forget_received()
    page.page.reload()
    page.wait_until_idle()
    expect(table.find("h3")).to_have_text("What if?")
    sent = "".join(page.received)
    assert "Pass the device to Red" in sent and not [card for card in hand if card in sent]
    table.press("I am Red: show my cards")
    assert table.keys_in(".bw-hand") == hand
