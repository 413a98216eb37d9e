import os

import pytest

from tests.browser import lab


@pytest.fixture(scope="session")
def jupyter(tmp_path_factory):
    if not lab.find_chromium():
        missing = pytest.fail if os.environ.get("CI") else pytest.skip
        missing("Chromium is not on the PATH. Install it, or name it in the CHROMIUM variable.")
    home = tmp_path_factory.mktemp("jupyter")
    with lab.server(home) as address, lab.chromium() as browser:
        yield browser, address, home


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
