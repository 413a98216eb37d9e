import io
import sys

import pytest

from bohnanza_widgets.cli import main


@pytest.fixture
def command(tmp_path, monkeypatch):
    """Runs `bohnanza-widgets` in an empty folder, and gives what it exits with and what it prints."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))

    def command(line, pasted="", encoding="utf-8"):
        output = io.TextIOWrapper(io.BytesIO(), encoding, newline="\n")
        with monkeypatch.context() as patch, pytest.raises(SystemExit) as stop:
            patch.setattr(sys, "argv", ["bohnanza-widgets", *line.split()])
            patch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(pasted.encode()), "utf-8"))
            patch.setattr(sys, "stdout", output)
            main()
        output.seek(0)
        return stop.value.code, output.read()

    return command
