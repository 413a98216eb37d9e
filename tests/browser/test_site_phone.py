"""The site's page on a phone, with no Python in the browser."""

import pytest
from playwright.sync_api import expect

from bohnanza_widgets.learn.teacher.assignment import load_assignment
from bohnanza_widgets.site.front import write_pages
from bohnanza_widgets.site.front.pages import RUNTIME_FILES
from bohnanza_widgets.ui.panels.site import SitePanel
from bohnanza_widgets.ui.session import Session
from bohnanza_widgets.widgets.base import Widget
from tests.browser.test_site_offline import hosting, kept_builds
from tests.helpers import click

ROWS = "tabs => new Set(tabs.map((tab) => tab.offsetTop)).size"


def site_on(page, *taps, lang="en", assignment=None):
    site = Widget(Session(SitePanel("learn.html", "bohnanza", assignment), lang))
    click(site, *taps)
    page.page.evaluate("document.querySelector('main').style.width = '382px'")
    page.open(site)
    return page.root


def test_a_score_counts_as_it_is_typed(bare):
    page = bare("phone")
    root = site_on(page, "page|table", "leaf|score")
    for seat, coins in enumerate(["9", "3", "12"]):
        root.locator(f'[data-do="coins|{seat}"]').press_sequentially(coins)
    expect(root).to_contain_text("Player 3 wins with 12 coins")
    expect(site_on(page, "page|table")).to_contain_text("Player 3 wins with 12 coins")


def test_a_link_is_copied_from_the_menu(bare):
    page = bare("phone", permissions=["clipboard-read", "clipboard-write"])
    root = site_on(page, "page|play", "start|", "whatif|")
    expect(root.get_by_role("button", name="Timeline")).to_be_visible()
    # Python answers only after the browser has drawn the menu shut.
    page.page.evaluate(
        "() => { const now = receive; receive = (sent) => new Promise((go) => setTimeout(go, 100, sent)).then(now) }"
    )
    root.locator(".bw-menu > summary").tap()
    root.get_by_role("button", name="Copy link").tap()
    expect(root).to_contain_text("Copied.")
    assert page.page.evaluate("navigator.clipboard.readText()").startswith("learn.html#position=")


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_the_tabs_take_one_row(bare, tmp_path, lang):
    (file := tmp_path / "week.toml").write_text('format = 1\ntitle = "Week"\nlessons = ["beasty/lion"]')
    page = bare("phone")
    for assignment, count in ((None, 4), (load_assignment(file), 5)):
        tabs = site_on(page, "page|explore", lang=lang, assignment=assignment).locator(".bw-pages > button")
        assert (tabs.count(), tabs.evaluate_all(ROWS)) == (count, 1)


def test_the_notebooks_say_that_they_need_a_network(chromium, tmp_path):
    write_pages(tmp_path, None)
    for file in RUNTIME_FILES:
        (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / file).touch()
    with chromium.new_context() as context:
        page = context.new_page()
        with hosting(tmp_path) as server:
            page.goto(f"http://127.0.0.1:{server.server_port}/")
            page.evaluate("navigator.serviceWorker.register('offline.js').then(() => {})")
            kept_builds(page)
        with page.expect_popup() as opened:
            page.get_by_role("link", name="Open the notebooks").click()
        expect(opened.value.get_by_text("The notebooks need a network")).to_be_visible()
