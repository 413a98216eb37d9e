import os

import pytest

from bohnanza_widgets.ui.preferences import FILE_NAME
from tests.browser import lab
from tools.bare_page import BarePage


@pytest.fixture(scope="session")
def chromium():
    if not lab.find_chromium():
        missing = pytest.fail if os.environ.get("CI") else pytest.skip
        missing("Chromium is not on the PATH. Install it, or name it in the CHROMIUM variable.")
    with lab.chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def jupyter(chromium, tmp_path_factory):
    home = tmp_path_factory.mktemp("jupyter")
    with lab.server(home) as address:
        yield chromium, address, home


@pytest.fixture
def bare(chromium):
    """Opens a plain page on a device, for what does not depend on the host."""
    pages = []

    def open_page(device="laptop", **options):
        pages.append(BarePage(chromium, device, **options))
        return pages[-1]

    yield open_page
    for page in pages:
        page.close()
    assert [error for page in pages for error in page.errors] == []


@pytest.fixture(autouse=True)
def in_english(request):
    """The tests share one data folder, and the language that one of them chose is not for the next."""
    if "jupyter" in request.fixturenames:
        (request.getfixturevalue("jupyter")[2] / "bohnanza_widgets_data" / FILE_NAME).unlink(missing_ok=True)


@pytest.fixture(scope="session")
def idle_pages():
    return []


@pytest.fixture
def notebook(jupyter, idle_pages):
    """Opens a notebook made of the given cells, and runs it. A test that reloads the page asks for its `own`."""
    opened = {}

    def open_notebook(*cells, own=False, **options):
        shared = bool(cells) and not own and options.keys() <= {"height"}
        if shared and idle_pages:
            page = idle_pages.pop()
            page.reopen(jupyter[2], *cells, **options)
        else:
            page = lab.Notebook(*jupyter, *cells, **options)
        opened[page] = shared
        return page

    yield open_notebook
    errors = [error for page in opened for error in page.errors]
    for page, shared in opened.items():
        if shared and not idle_pages:
            page.put_away()
            idle_pages.append(page)
        else:
            page.close()
    assert errors == []
