import os
import tempfile
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from bohnanza_widgets.core import shuffle
from bohnanza_widgets.ui import news

settings.register_profile(
    "seeded", derandomize=True, max_examples=15, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# The notebooks run in kernels of their own, which must not touch the real user's progress either.
_NOTEBOOK_DATA = tempfile.TemporaryDirectory()
os.environ["BOHNANZA_WIDGETS_DATA"] = _NOTEBOOK_DATA.name

#: What `--quick` leaves out: whatever starts a browser, a kernel or a server, and the longest searches.
_SLOW = (
    "notebooks",
    "tests/browser",
    "tests/cli",
    "tests/stress",
    "tests/test_docs.py",
    "tests/analysis/test_simulation.py",
    "tests/bohnanza/test_bots.py",
    "tests/learn/test_generator.py",
    "tests/widgets/test_hidden_cards.py",
    "tests/widgets/test_shared_device.py",
    "tests/widgets/test_sizes.py",
)


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the slow tests, for daily work")


def pytest_ignore_collect(collection_path, config):
    slow = config.getoption("quick") and any(collection_path.is_relative_to(config.rootpath / part) for part in _SLOW)
    return slow or None


@pytest.fixture(autouse=True)
def same_luck(monkeypatch):
    """A game with no seed is dealt the same in every run."""
    monkeypatch.setattr(shuffle, "os", SimpleNamespace(urandom=Random(0).randbytes))


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("BOHNANZA_WIDGETS_DATA", str(tmp_path / "data"))


@pytest.fixture(autouse=True)
def own_notebook(monkeypatch):
    """The widgets that earlier tests left open hear nothing of this one."""
    for kind in news.SET_UP, news.LEARNER:
        monkeypatch.setattr(kind, "_followers", [])
