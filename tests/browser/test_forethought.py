"""A page lets the coach think ahead, and then goes quiet."""

from playwright.sync_api import expect

import bohnanza_widgets as bw


def test_a_hint_is_there_when_it_is_asked_for(bare, monkeypatch):
    page, table = bare(), bw.Table(bw.beasty.new_game(2, 1), seat="red", bots={"blue": "easy"})
    session, asked = table._session, []
    receive = session.receive
    monkeypatch.setattr(session, "receive", lambda message: asked.append(message["do"]) or receive(message))
    page.open(table)
    expect(page.root.locator('[data-do="hint|"]')).to_be_visible()
    for _ in range(400):
        if session._pondering:
            page.page.wait_for_timeout(50)
    assert not session._pondering and {intent.partition("|")[0] for intent in asked} == {"ponder"}
    expect(page.root.locator(".bw-coach")).to_have_count(0)
    asked.clear()
    page.root.locator('[data-do="hint|"]').click()
    expect(page.root.locator(".bw-coach")).to_contain_text("Wins about")
    assert [intent for intent in asked if not intent.startswith("ponder|")] == ["hint|"]
