"""What can be checked on any system about how the package travels to the others."""

import ast
import re
from pathlib import Path
from zipfile import ZipFile

import pytest

from tools.releases.check import PACKAGE, ROOT
from tools.releases.installs import as_installed

#: Where each call takes its encoding, if not by name.
ENCODING_AT = {"read_text": 0, "write_text": 1, "TextIOWrapper": 1}
RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?|.*[. ]", re.IGNORECASE)


def sources():
    paths = (path for folder in (PACKAGE, "notebooks") for path in (ROOT / folder).rglob("*") if path.is_file())
    names = (path.relative_to(ROOT).as_posix() for path in paths)
    return [name for name in names if not re.search(r"/(\.|__pycache__/|Thumbs\.db$|desktop\.ini$)", name)]


def assumes_an_encoding(call):
    name = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
    keywords = {keyword.arg: keyword.value for keyword in call.keywords}
    if "encoding" in keywords:
        return False
    if name in ENCODING_AT:
        return len(call.args) <= ENCODING_AT[name]
    if name != "open":
        return any(getattr(keywords.get(key), "value", None) is True for key in ("text", "universal_newlines"))
    given = [getattr(value, "value", None) for value in (*call.args, keywords.get("mode"))]
    modes = [value for value in given if isinstance(value, str) and re.fullmatch("[rwxabt+]+", value)]
    # Other things than paths have an `open` method, and those are given no mode.
    return "b" not in modes[-1] if modes else isinstance(call.func, ast.Name) or not (call.args or keywords)


@pytest.mark.parametrize(
    ("code", "assumes"),
    [
        *[(code, True) for code in ("p.read_text()", "p.write_text(t)", "open(p)", "p.open('w')", "run(c, text=True)")],
        *[(code, False) for code in ("p.read_text('utf-8')", "p.open('rb')", "open(p, encoding=e)", "zip.open(m)")],
    ],
)
def test_the_guard_knows_a_default_encoding(code, assumes):
    assert assumes_an_encoding(ast.parse(code, mode="eval").body) == assumes


def test_no_text_is_read_or_written_in_the_default_encoding():
    faults = [
        f"{path.relative_to(ROOT)}:{node.lineno}"
        for path in (*(ROOT / PACKAGE).rglob("*.py"), *(ROOT / "tools").glob("*.py"))
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and assumes_an_encoding(node)
    ]
    assert faults == []


def test_every_name_suits_windows_and_a_disk_that_ignores_case():
    paths = {path.as_posix() for name in sources() for path in (Path(name), *Path(name).parents[:-1])}
    assert len({path.lower() for path in paths}) == len(paths)
    names = {path.rpartition("/")[2] for path in paths}
    assert [name for name in names if RESERVED.fullmatch(name) or not re.fullmatch(r"[\w.-]+", name, re.ASCII)] == []


def test_a_wheel_holds_every_file_and_no_other(tmp_path):
    builder = pytest.importorskip("hatchling.builders.wheel").WheelBuilder(str(ROOT))
    (built,) = builder.build(directory=str(tmp_path), versions=["standard"])
    with ZipFile(built) as wheel:
        packed = {name for name in wheel.namelist() if ".dist-info/" not in name}
    assert packed == as_installed(sources())
    assert {".css", ".ipynb", ".js", ".mo", ".svg", ".toml", ".typed"} <= {Path(name).suffix for name in packed}
