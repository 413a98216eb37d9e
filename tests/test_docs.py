"""Every transcript in the README and the docs is run."""

import doctest
import json
import re
from pathlib import Path

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets.learn.lessons import library
from tests.helpers import words

ROOT = Path(__file__).parent.parent
PAGES = [
    page for page in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))) if ">>>" in page.read_text("utf-8")
]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_transcripts(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert (
        doctest.testfile(str(page), module_relative=False, encoding="utf-8", optionflags=doctest.ELLIPSIS).failed == 0
    )


def test_the_notebooks_present_every_lesson_and_are_stored_without_outputs():
    cells = [cell for path in (ROOT / "notebooks").glob("*.ipynb") for cell in json.loads(path.read_bytes())["cells"]]
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in cells)
    code = "".join(line for cell in cells for line in cell["source"])
    # Bohnanza's first lessons depend on the learner's box, so its notebook shows them through the course.
    assert 'bw.Course("bohnanza")' in code
    missing = [id for id in bw.lessons() if f'bw.Lesson("{id}")' not in code]
    assert missing == library.path_of("bohnanza", "tonight")


def test_the_beasty_bar_notebook_follows_its_path():
    cells = json.loads((ROOT / "notebooks" / "10-beasty-tonight.ipynb").read_bytes())["cells"]
    code = "".join(line for cell in cells for line in cell["source"])
    assert re.findall(r'bw.Lesson\("(.*?)"\)', code) == library.path_of("beasty", "tonight")


def anchors(page):
    """As GitHub makes them from the headings."""
    prose = re.sub(r"(?ms)^ *```.*?^ *```", "", page.read_text("utf-8"))
    return [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in re.findall(r"(?m)^#+ (.*)", prose)]


def test_every_link_leads_to_a_file_and_to_just_one_heading():
    for page in *ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md"), *(ROOT / "notebooks").glob("*.ipynb"):
        for name, anchor in re.findall(r"""(?:\]\(|src=")([\w./-]*)(?:#([\w-]+))?[)"]""", page.read_text("utf-8")):
            target = page.parent / name if name else page
            assert target.exists(), (page.name, name)
            assert not anchor or anchors(target).count(anchor) == 1, (page.name, name, anchor)


def test_the_readme_lists_every_page():
    listed = re.findall(r"(?m)^\| \[.*?\]\(docs/(.*?)\)", (ROOT / "README.md").read_text("utf-8"))
    assert sorted(listed) == sorted(page.name for page in (ROOT / "docs").glob("*.md"))


def test_the_api_page_names_everything_public():
    page = (ROOT / "docs" / "api.md").read_text("utf-8")
    names = [f"{alias}.{name}" for alias in ("beasty", "bohnanza") for name in getattr(bw, alias).__all__]
    assert [name for name in names + [f"bw.{name}" for name in bw.__all__] if name not in page] == []


def test_the_lesson_plans_are_sound_assignments(tmp_path):
    plans = re.findall(r"```toml\n(.*?)```", (ROOT / "docs" / "teaching.md").read_text("utf-8"), re.DOTALL)
    for plan in plans:
        (tmp_path / "plan.toml").write_text(plan, "utf-8")
        assert "Start learning" in words(bw.Course(assignment=tmp_path / "plan.toml"))
    assert len(plans) == 2


def test_every_exercise_fails_at_first_and_its_solution_passes():
    passed = []
    for name in "41-program-the-animals", "42-program-the-animals-solutions":
        names, results = {}, []
        for cell in json.loads((ROOT / "notebooks" / f"{name}.ipynb").read_bytes())["cells"]:
            code, call, arguments = "".join(cell["source"]).partition("beasty.check")
            exec(code * (cell["cell_type"] == "code"), names)
            results += [eval(call + arguments, names).passed] if call else []
        passed.append(results)
    assert passed == [[True] + [False] * 10, [True] * 11]
