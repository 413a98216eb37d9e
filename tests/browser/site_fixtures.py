"""The static site, built once for all the tests that need it."""

import os
import subprocess
import sys
from pathlib import Path

import pytest


def build_site(folder, *files):
    command = [sys.executable, "-m", "bohnanza_widgets", "site", folder, *files]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return folder


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """The site's folder. BUILT_SITE names one that is built already."""
    if ready := os.environ.get("BUILT_SITE"):
        return Path(ready)
    folder = tmp_path_factory.getbasetemp() / "built-site"
    # Each module that imports this fixture gets a copy of its own.
    return folder if folder.exists() else build_site(folder)
