import re

import pytest

from bohnanza_widgets.classroom.worksheets.paper import Printer
from bohnanza_widgets.classroom.worksheets.questions import new_worksheets
from bohnanza_widgets.core.games import GAMES

NAMES = ["髙橋 さくら", ("Wolfeschlegelstein " * 6)[:100]]
POINTS = {"a4": (595, 842), "letter": (612, 792)}
SPILLS = """[...document.querySelectorAll('.page, article, .face, .room')]
    .filter(box => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1).length"""


@pytest.fixture(scope="module")
def browser(jupyter):
    """Playwright runs only once at a time, so the browser of the other tests is shared."""
    return jupyter[0]


def printed(page, html):
    """The size of each page of the PDF."""
    page.set_content(html)
    assert page.evaluate(SPILLS) == 0
    boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", page.pdf(prefer_css_page_size=True))
    return [(round(float(width)), round(float(height))) for width, height in boxes]


@pytest.mark.parametrize("game", GAMES)
def test_four_questions_fill_one_page_and_so_do_the_rules(browser, game):
    work = new_worksheets(game, NAMES, (), (), 3, 8, 0)
    with browser.new_page() as page:
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        for paper, size in POINTS.items():
            for lang in ("en", "ja"):
                printer = Printer(paper, lang)
                assert printed(page, printer.sheets(work)) == [size] * 2 * len(NAMES)
                assert printed(page, printer.reference(work.game)) == [size]
        assert set(printed(page, Printer("letter", "en").key(work))) == {POINTS["letter"]}
        assert requests == []
