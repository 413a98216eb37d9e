import json
import re
from hashlib import sha256

import nbformat
import pytest

import bohnanza_widgets as bw
from bohnanza_widgets.cli.jupyter_app import vouched_for
from bohnanza_widgets.cli.workspace import fill
from bohnanza_widgets.learn.lessons.library import shipped_notebooks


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


def notebook(code="1 + 1", prose="# Sums", **metadata):
    cells = [nbformat.v4.new_markdown_cell(prose), nbformat.v4.new_code_cell(code, metadata=metadata)]
    return nbformat.writes(nbformat.v4.new_notebook(cells=cells))


def run_and_save(path, cell=0, add=""):
    """Leaves the file as Jupyter does."""
    saved = nbformat.read(path, 4)
    saved.metadata.language_info = {"name": "python", "version": "3.13.1"}
    for code in (each for each in saved.cells if each.cell_type == "code"):
        code.execution_count, code.outputs = 1, [nbformat.v4.new_output("stream", text="2")]
    saved.cells[cell].source += add
    saved.cells.append(nbformat.v4.new_code_cell())
    nbformat.write(saved, path)
    return path.read_bytes()


@pytest.fixture
def copied(tmp_path):
    source, folder = tmp_path / "a.ipynb", tmp_path / "work"
    source.write_text(notebook())
    fill(folder, [source])
    return source, folder, folder / source.name


@pytest.mark.parametrize("upgrade", [notebook("2 + 2"), notebook(tags=["new"])], ids=["code", "tags"])
def test_a_notebook_that_was_only_run_keeps_its_outputs_until_an_upgrade(copied, upgrade):
    source, folder, copy = copied
    saved = run_and_save(copy)
    assert (fill(folder, [source]), copy.read_bytes()) == ([], saved)
    source.write_text(upgrade)
    assert (fill(folder, [source]), copy.read_text()) == ([], upgrade)


@pytest.mark.parametrize("cell", [0, 1], ids=["prose", "code"])
def test_a_changed_cell_is_never_replaced(copied, cell):
    source, folder, copy = copied
    saved = run_and_save(copy, cell, " + 1")
    for release in notebook(), notebook("2 + 2"), notebook("3 + 3"):
        source.write_text(release)
        assert (fill(folder, [source]), copy.read_bytes()) == (["a.ipynb"], saved)


@pytest.mark.parametrize("content", ["", "[]", '{"cells": [1]}', '{"cells": [{"cell_type": "code", "source": 1}]}'])
def test_a_damaged_notebook_is_kept(copied, content):
    source, folder, copy = copied
    copy.write_text(content)
    assert (fill(folder, [source]), copy.read_text()) == (["a.ipynb"], content)


@pytest.mark.parametrize(("add", "kept"), [("", []), ("!", ["a.ipynb"])])
def test_a_record_of_format_1_knows_a_notebook_that_was_only_run(copied, add, kept):
    source, folder, copy = copied
    kernel = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}
    cells = [nbformat.v4.new_markdown_cell("# Old\n\nRun ▸", id="cell-0"), nbformat.v4.new_code_cell("0", id="cell-1")]
    old = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel, "language_info": {"name": "python"}})
    copy.write_bytes(f"{nbformat.writes(old)}\n".encode())
    record = {"format": 1, "copied": {"a.ipynb": sha256(copy.read_bytes()).hexdigest()}}
    (folder / ".bohnanza-widgets.json").write_text(json.dumps(record))
    saved = run_and_save(copy, add=add)
    assert (fill(folder, [source]), copy.read_bytes()) == (kept, saved if kept else source.read_bytes())


@pytest.mark.parametrize("path", shipped_notebooks(), ids=lambda path: path.name)
def test_a_notebook_says_what_to_press_and_answers_nothing_unasked(path):
    cells = nbformat.read(path, 4).cells
    [note] = [cell for cell in cells if "how-to-run" in cell.metadata.get("tags", ())]
    assert note in cells[:2]
    assert [cell for cell in cells if "Run All Cells" in cell.source] == [note]
    for cell in vouched_for([path], path.parent, path.parent)[path.name]:
        assert cell["run"] == (not re.search(r"\.(check|answer)\(|desk\.save\(", cell["source"]))


def test_only_our_folder_is_vouched_for_when_jupyter_serves_another(tmp_path):
    start, folder = shipped_notebooks()[:1], tmp_path / "ours"
    assert list(vouched_for(start, folder, tmp_path)) == ["ours/00-start-here.ipynb"]
    assert vouched_for(start, folder, tmp_path / "theirs") == {}
