"""The first release, from the repository's history, to measure beside today's code."""

import os
import subprocess
import tarfile
from contextlib import chdir, contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

COMMIT = "09869e4"


@contextmanager
def first_release():
    """Gives its folder. Meanwhile, any Python that is started imports it."""
    archive = subprocess.check_output(["git", "archive", COMMIT], cwd=Path(__file__).parents[2])
    with TemporaryDirectory() as folder, chdir(folder), mock.patch.dict(os.environ, PYTHONPATH=folder):
        with tarfile.open(fileobj=BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
        yield Path(folder)
