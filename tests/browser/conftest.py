import os

import pytest

from bohnanza_widgets.ui.preferences import FILE_NAME
from tests.browser import lab


@pytest.fixture(scope="session")
def jupyter(tmp_path_factory):
    if not lab.find_chromium():
        missing = pytest.fail if os.environ.get("CI") else pytest.skip
        missing("Chromium is not on the PATH. Install it, or name it in the CHROMIUM variable.")
    home = tmp_path_factory.mktemp("jupyter")
    with lab.server(home) as address, lab.chromium() as browser:
        yield browser, address, home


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
