import json
import mimetypes
import os
import shutil
import socket
import tarfile
from base64 import b64encode
from hashlib import sha256, sha512
from http.server import BaseHTTPRequestHandler, HTTPServer
from importlib import import_module
from io import BytesIO
from pathlib import Path
from threading import Thread
from urllib.request import ProxyHandler, build_opener
from zipfile import ZipFile

import nbformat
import pytest
from nbformat import v4
from typer.testing import CliRunner

from bohnanza_widgets import InvalidInput
from bohnanza_widgets.cli import app
from bohnanza_widgets.site.building import npm, runtime
from bohnanza_widgets.site.building.downloads import download_wheels
from bohnanza_widgets.site.building.folder import RECORD, replacing
from bohnanza_widgets.site.building.own_notebooks import read_files
from bohnanza_widgets.site.building.wheels import pack
from bohnanza_widgets.site.preview import Preview
from tests.browser.site_fixtures import built_site  # noqa: F401

STORED = Path(__file__).parents[1] / "stored" / "format-1"
ARCHIVE = "/npm/pyodide/-/pyodide-1.0.0.tgz"
NPM = shutil.which("npm")
WHOLE = {f"package/{name}": name.encode() for name in runtime.FILES}


class Answer(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append((self.path, self.headers["Authorization"]))
        body = self.server.pages.get(self.path)
        self.send_response(404 if body is None else 200)
        self.send_header("Content-Type", "text/html" if self.path.endswith("/") else "application/octet-stream")
        self.end_headers()
        return self.wfile.write(body or b"")

    def log_message(self, *arguments):
        pass


class Mirror(HTTPServer):
    """Stands in for both an npm registry and a Python package index."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Answer)
        self.address, self.pages, self.asked = f"http://127.0.0.1:{self.server_port}", {}, []

    def publish(self, files=WHOLE):
        """A file whose content is None is a link."""
        packed = BytesIO()
        with tarfile.open(fileobj=packed, mode="w:gz") as archive:
            for name, content in files.items():
                member = tarfile.TarInfo(name)
                member.size = len(content or b"")
                if content is None:
                    member.type, member.linkname = tarfile.SYMTYPE, "pyodide.asm.mjs"
                archive.addfile(member, BytesIO(content or b""))
        integrity = "sha512-" + b64encode(sha512(packed.getvalue()).digest()).decode()
        dist = {"tarball": self.address + ARCHIVE, "integrity": integrity}
        release = {"name": "pyodide", "version": "1.0.0", "dist": dist}
        self.pages["/npm/pyodide"] = json.dumps({"name": "pyodide", "versions": {"1.0.0": release}}).encode()
        self.pages["/npm/pyodide/1.0.0"] = json.dumps(release).encode()
        self.pages[ARCHIVE] = packed.getvalue()

    def publish_wheel(self, wheel):
        content = self.pages[f"/{wheel.name}"] = wheel.read_bytes()
        link = f'<a href="/{wheel.name}#sha256={sha256(content).hexdigest()}">{wheel.name}</a>'
        self.pages["/simple/mdurl/"] = link.encode()


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    """On a computer with no npm."""
    monkeypatch.setattr(npm, "which", lambda name: None)
    for name in list(os.environ):
        if name.lower().startswith(("npm_config_", "pip_")) or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    with Mirror() as server:
        monkeypatch.setenv("BOHNANZA_WIDGETS_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("npm_config_userconfig", str(tmp_path / "user.npmrc"))
        monkeypatch.setenv("npm_config_globalconfig", str(tmp_path / "global.npmrc"))
        monkeypatch.setenv("npm_config_registry", f"{server.address}/npm")
        monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
        monkeypatch.setattr(npm, "PUBLIC", f"{server.address}/npm/")
        monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
        monkeypatch.setenv("PIP_INDEX_URL", f"{server.address}/simple")
        monkeypatch.setenv("PIP_NO_CACHE_DIR", "1")
        monkeypatch.setenv("PIP_DISABLE_PIP_VERSION_CHECK", "1")
        Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def names(folder):
    return sorted(path.name for path in Path(folder).iterdir())


def build(folder, **files):
    with replacing(folder) as site:
        for name, text in files.items():
            (site / name).write_text(text)


def run(*arguments):
    return CliRunner().invoke(app, ["site", *arguments], catch_exceptions=False)


def test_only_the_runtime_is_unpacked(mirror, tmp_path):
    mirror.publish(WHOLE | {"../stray": b"x", "package/pyodide.mjs.map": b"x"})
    runtime.unpack_runtime("1.0.0", tmp_path / "out")
    assert names("out") == sorted(runtime.FILES)
    assert names(tmp_path) == ["cache", "out"]


@pytest.mark.parametrize("files", [{}, WHOLE | {"package/pyodide.mjs": None}])
def test_a_missing_file_or_a_link_is_refused(mirror, files):
    mirror.publish(files)
    with pytest.raises(InvalidInput, match="incomplete"):
        runtime.unpack_runtime("1.0.0", Path("out"))


def test_a_download_is_cached_until_it_is_damaged(mirror):
    mirror.publish()
    first = npm.package("pyodide", "1.0.0")
    assert npm.package("pyodide", "1.0.0") == first and len(mirror.asked) == 2
    Path("cache/pyodide-1.0.0.tgz").write_bytes(first[:-1])
    assert npm.package("pyodide", "1.0.0") == first and len(mirror.asked) == 4


@pytest.mark.parametrize(
    ("page", "body", "cause"),
    [
        (ARCHIVE, b"other", "does not match"),
        (ARCHIVE, None, "Not Found"),
        ("/npm/pyodide/1.0.0", b"<html>Log in to the wifi", "does not list"),
        ("/npm/pyodide/1.0.0", b'{"dist": {}}', "does not list"),
    ],
)
def test_a_bad_download_is_explained_and_not_kept(mirror, page, body, cause):
    mirror.publish()
    mirror.pages[page] = body
    with pytest.raises(InvalidInput, match=f"pyodide 1.0.0 cannot be downloaded from {mirror.address}/npm/: .*{cause}"):
        npm.package("pyodide", "1.0.0")
    assert names("cache") == []


def test_npm_fetches_with_the_projects_login_and_says_what_went_wrong(mirror, monkeypatch):
    monkeypatch.setattr(npm, "which", lambda name: NPM)
    Path(".npmrc").write_text(f"{mirror.address.removeprefix('http:')}/:_authToken=hush")
    mirror.publish()
    with pytest.raises(InvalidInput, match=r"pyodide 2.0.0 cannot be downloaded from npm: .*No matching version"):
        npm.package("pyodide", "2.0.0")
    assert npm.package("pyodide", "1.0.0") == mirror.pages[ARCHIVE]
    assert mirror.asked[-1] == (ARCHIVE, "Bearer hush")
    assert not list(Path().glob("*.tgz"))


def test_wheels_come_from_pips_index_and_are_checked_and_cached(mirror, tmp_path):
    def download():
        return download_wheels(["mdurl"], "3.14.2", "pyemscripten_2026_0_wasm32")

    wheel = pack("mdurl", tmp_path)
    mirror.publish_wheel(wheel)
    mirror.pages[f"/{wheel.name}"] += b"x"
    with pytest.raises(InvalidInput, match=r"mdurl cannot be downloaded.*HASHES"):
        download()
    mirror.publish_wheel(wheel)
    assert [path.read_bytes() for path in download()] == [wheel.read_bytes()]
    mirror.asked.clear()
    assert download() and not mirror.asked


def test_a_rebuild_replaces_its_own_files_and_keeps_the_rest(tmp_path):
    build(tmp_path / "site", page="old", gone="old")
    (tmp_path / "site/CNAME").write_text("mine")
    build(tmp_path / "site", page="new")
    assert names(tmp_path / "site") == [RECORD, "CNAME", "page"]
    with pytest.raises(InvalidInput, match="CNAME is not part of a site"):
        build(tmp_path / "site", page="newer", CNAME="theirs")
    assert [(tmp_path / "site" / name).read_text() for name in ("page", "CNAME")] == ["new", "mine"]


def test_a_failed_move_puts_the_old_site_back(tmp_path, monkeypatch):
    def rename(source, target):
        if source.parent.name == "site" and source.name == "second":
            raise PermissionError(13, "In use")
        return source.replace(target)

    build(tmp_path / "out", first="old", second="old")
    monkeypatch.setattr(Path, "rename", rename)
    with pytest.raises(InvalidInput, match="In use"):
        build(tmp_path / "out", first="new", second="new")
    assert names(tmp_path / "out") == [RECORD, "first", "second"]
    assert (tmp_path / "out/first").read_text() == "old"


def test_a_failed_download_leaves_things_as_they_were(mirror):
    build(Path("old"), page="old")
    for folder in ("old", "new"):
        with pytest.raises(InvalidInput, match="cannot be downloaded"):
            run(folder)
    assert names("old") == [RECORD, "page"] and not Path("new").exists()


def test_mistakes_are_found_before_anything_is_downloaded(mirror, monkeypatch):
    Path("mine").mkdir()
    Path("mine/essay.txt").write_text("mine")
    cases = {"mine": "Choose a new or empty", "mine/essay.txt": "cannot be written", "new week1.toml": "week1.toml"}
    for arguments, problem in cases.items():
        with pytest.raises(InvalidInput, match=problem):
            run(*arguments.split())
    monkeypatch.setattr(import_module("bohnanza_widgets.cli.extras"), "find_spec", lambda name: None)
    with pytest.raises(InvalidInput, match=r"bohnanza-widgets\[site\]"):
        run("new")
    assert names("mine") == ["essay.txt"] and not mirror.asked


def write_notebook(path, *code, heading="", **metadata):
    cells = [v4.new_markdown_cell(heading)]
    cells += [
        v4.new_code_cell(each, execution_count=1, outputs=[v4.new_output("stream", text="hush")]) for each in code
    ]
    Path(path).parent.mkdir(exist_ok=True)
    nbformat.write(v4.new_notebook(cells=cells, metadata={"widgets": {"state": "hush"}, **metadata}), path)


@pytest.fixture
def teacher(mirror):
    for name in ("assignment.toml", "lesson.toml", "puzzle.toml"):
        shutil.copy(STORED / name, name)
    write_notebook("mine.ipynb")


def test_a_teachers_notebooks_are_published_without_outputs_and_with_what_they_open(teacher, mirror, monkeypatch):
    steps = import_module("bohnanza_widgets.site.building.build")
    mirror.publish(WHOLE | {f"package/{runtime.LOCK}": b'{"info": {}, "packages": {}}'})
    monkeypatch.setattr(steps, "PYODIDE_VERSION", "1.0.0")
    monkeypatch.setattr(steps, "add_packages", lambda folder: None)
    monkeypatch.setattr(steps, "course_pack", lambda folder: b"")
    Path("lib").mkdir()
    Path("lib/first.toml").write_text(Path("lesson.toml").read_text(), "utf-16")
    shutil.copy("puzzle.toml", "lib/named.toml")
    shutil.copy("puzzle.toml", "exam.toml")
    code = ['bw.Lesson("lib/first.toml")  # bw.Puzzle("exam.toml")', "bw.Puzzle('later.toml')"]
    write_notebook("豆 & co.ipynb", *code, heading="Hello\n\n## The *zebra* & `<b>`")
    write_notebook("Untitled.ipynb", 'bw.Course(assignment="assignment.toml")')
    done = run("public", "豆 & co.ipynb", "assignment.toml", "lib/named.toml", "Untitled.ipynb")
    assert "later.toml, which was not found" in done.output
    files = Path("public/lite/files")
    published = {path.relative_to(files).as_posix() for path in files.rglob("*.toml")}
    assert published == {"lib/first.toml", "lib/named.toml", "assignment.toml", "lesson.toml", "puzzle.toml"}
    assert (files / "lib/first.toml").read_text("utf-8") == Path("lesson.toml").read_text()
    listed = json.loads(Path("public/lite/api/contents/all.json").read_bytes())["content"]
    assert {"豆 & co.ipynb", "Untitled.ipynb", "lib", "01-course.ipynb"} <= {entry["name"] for entry in listed}
    text = (files / "豆 & co.ipynb").read_text("utf-8")
    nbformat.validate(notebook := nbformat.reads(text, 4))
    assert "hush" not in text and [cell.source for cell in notebook.cells[2:]] == code
    assert "Run All Cells" in notebook.cells[1].source
    front = Path("public/index.html").read_text("utf-8")
    assert 'path=%E8%B1%86%20%26%20co.ipynb" target="_blank">The zebra &amp; &lt;b&gt;</a>' in front
    assert ">Untitled</a>" in front and "Your assignment: Tuesday" in front


def test_patterns_are_expanded_as_windows_does_not(teacher, monkeypatch):
    built = []
    monkeypatch.setattr(
        import_module("bohnanza_widgets.site.building.build"), "build", lambda *how: built.append(how) or 0
    )
    Path("Class [5b]").mkdir()
    for name in "b", "a":
        write_notebook(f"Class [5b]/{name}.ipynb")
    run("public", "Class [5b]/*.ipynb", "m?ne.ipynb", "assign*.toml")
    ((_, assignment, own),) = built
    assert assignment.name == "assignment.toml" and list(own.titles) == ["a.ipynb", "b.ipynb", "mine.ipynb"]


def test_a_preview_sends_scripts_as_scripts_whatever_the_registry_says(tmp_path, monkeypatch):
    kinds = {".js": "text/javascript", ".mjs": "text/javascript", ".css": "text/css", ".wasm": "application/wasm"}
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_, **__: ("text/plain", None))
    with Preview(tmp_path) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        for ending, kind in kinds.items():
            (tmp_path / f"file{ending}").touch()
            with build_opener(ProxyHandler({})).open(f"{server.link}file{ending}?v=1") as answer:
                assert answer.headers.get_content_type() == kind
        server.shutdown()


def test_a_preview_says_nothing_when_a_browser_hangs_up(tmp_path, capsys):
    (tmp_path / "large.wasm").write_bytes(bytes(20_000_000))
    with Preview(tmp_path) as server:
        with socket.create_connection(server.server_address) as browser:
            browser.sendall(b"GET /large.wasm HTTP/1.0\r\n\r\n")
        server.process_request_thread(*server.get_request())
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        ("gone.ipynb", "gone.ipynb cannot be read"),
        ("gone*.ipynb", "No file matches gone"),
        ("cut.ipynb", "cut.ipynb is not a notebook, or is damaged"),
        ("deep.ipynb", "deep.ipynb is not a notebook"),
        ("r.ipynb", "written in R"),
        ("01-Course.ipynb", "already has a notebook called 01-Course.ipynb"),
        ("mine.ipynb other/MINE.ipynb", "same name"),
        ("week#1.ipynb", "Rename week#1.ipynb"),
        ("other/outside.ipynb", r"outside.ipynb: ../lesson.toml is outside the notebook's folder"),
        ("opens.ipynb", "opens.ipynb: bad.toml.*unicorn"),
        ("mine.ipynb bad.toml", "bad.toml.*unicorn"),
        ("lesson.toml", "List it in an assignment"),
        ("assignment.toml mine.ipynb second.toml", "one assignment"),
    ],
)
def test_a_bad_notebook_is_refused_before_anything_is_downloaded(teacher, mirror, arguments, problem):
    for name in ("01-Course.ipynb", "other/MINE.ipynb", "week#1.ipynb"):
        write_notebook(name)
    write_notebook("r.ipynb", kernelspec={"name": "ir", "display_name": "R", "language": "R"})
    write_notebook("other/outside.ipynb", 'bw.Lesson("../lesson.toml")')
    write_notebook("opens.ipynb", 'bw.Lesson("bad.toml")')
    Path("cut.ipynb").write_text(Path("mine.ipynb").read_text()[:-9])
    Path("deep.ipynb").write_text("[" * 5000)
    Path("bad.toml").write_text(Path("lesson.toml").read_text().replace("red parrot", "red unicorn"))
    shutil.copy("assignment.toml", "second.toml")
    with pytest.raises(InvalidInput, match=problem):
        run("public", *arguments.split())
    assert not mirror.asked and not Path("public").exists()


def test_the_site_has_all_that_the_widgets_import_and_no_more(built_site):  # noqa: F811
    python = built_site / "lite/static/pyodide"
    packages = json.loads((python / runtime.LOCK).read_bytes())["packages"]
    assert packages["bohnanza-widgets"]["imports"] == ["bohnanza_widgets"]
    assert packages.keys().isdisjoint(
        {"jupyterlab", "typer", "rich", "loky", "openpyxl", "chardet", "psutil", "pexpect"}
    )
    for package in packages.values():
        assert set(package["depends"]) <= packages.keys()
        assert sha256((python / package["file_name"]).read_bytes()).hexdigest() == package["sha256"]
        with ZipFile(python / package["file_name"]) as wheel:
            assert "wasm32" in package["file_name"] or not any(name.endswith(".so") for name in wheel.namelist())
    assert not list(built_site.rglob("*.map"))
    assert names(built_site / "lite/extensions") == ["@jupyter-widgets", "@jupyterlite", "anywidget"]
    assert "01-course.ipynb" in names(built_site / "lite/files")


def test_the_site_has_no_page_that_runs_the_code_in_its_address(built_site):  # noqa: F811
    """JupyterLite's console, at lite/repl, does."""
    assert [page.parent.name for page in built_site.glob("lite/*/index.html")] == ["lab"]


def test_a_picture_that_stays_behind_is_warned_of(tmp_path):
    shown = "![a](<my pics/豆.png>) ![b](https://example.org/b.png) ![c](attachment:c.png) `![d](d.png)`"
    write_notebook(tmp_path / "mine.ipynb", "'![f](f.png)'", heading=f"{shown}\n\n<img width=9 src='e.jpg'>")
    warnings = [warning.say().partition(",")[0] for warning in read_files([tmp_path / "mine.ipynb"])[1].warnings]
    assert warnings == ["mine.ipynb shows the picture my pics/豆.png", "mine.ipynb shows the picture e.jpg"]
