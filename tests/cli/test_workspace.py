import pytest

import bohnanza_widgets as bw
from bohnanza_widgets.cli.workspace import fill
from bohnanza_widgets.learn.notebooks import shipped_notebooks


def test_the_start_notebook_is_shipped():
    assert shipped_notebooks()[0].name == "00-start-here.ipynb"


def test_an_upgrade_replaces_only_what_the_user_left_alone(tmp_path):
    sources, folder = [tmp_path / "a.ipynb", tmp_path / "b.ipynb"], tmp_path / "work"
    for source in sources:
        source.write_text("old")
    assert fill(folder, sources) == []
    (folder / "a.ipynb").write_text("mine")
    for source in sources:
        source.write_text("new")
    for _ in range(2):
        assert fill(folder, sources) == ["a.ipynb"]
        assert [(folder / source.name).read_text() for source in sources] == ["mine", "new"]


def test_without_its_record_nothing_is_replaced(tmp_path):
    source, folder = tmp_path / "a.ipynb", tmp_path / "work"
    source.write_text("old")
    fill(folder, [source])
    (folder / ".bohnanza-widgets.json").write_text("{")
    source.write_text("new")
    assert fill(folder, [source]) == ["a.ipynb"]


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(bw.InvalidInput, match="Choose another with --folder"):
        fill(tmp_path / "file", [])
