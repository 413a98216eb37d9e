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


@pytest.fixture
def notebook(jupyter):
    """Opens a notebook made of the given cells, and runs it."""
    opened = []

    def open_notebook(*cells, **options):
        opened.append(lab.Notebook(*jupyter, *cells, **options))
        return opened[-1]

    yield open_notebook
    for page in opened:
        page.close()
        assert page.errors == []
