import json
import os
import shutil
import tarfile
from base64 import b64encode
from hashlib import sha256, sha512
from http.server import BaseHTTPRequestHandler, HTTPServer
from importlib import import_module
from io import BytesIO
from pathlib import Path
from threading import Thread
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
from tests.browser.site_fixtures import built_site  # noqa: F401

STORED = Path(__file__).parents[1] / "stored" / "format-1"
WHOLE = {f"package/{name}": name.encode() for name in runtime.FILES}


class Answer(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append((self.path, self.headers["Authorization"]))
        body = self.server.pages.get(self.path)
        if isinstance(body, str):
            self.send_response(302)
            self.send_header("Location", body)
            return self.end_headers()
        if isinstance(body, int):
            return self.send_error(body)
        self.send_response(404 if body is None else 200)
        self.send_header("Content-Type", "text/html" if self.path.endswith("/") else "application/octet-stream")
        self.end_headers()
        return self.wfile.write(body or b"")

    def log_message(self, *arguments):
        pass


class Mirror(HTTPServer):
    """Stands in for both an npm registry and a Python package index. A page is bytes, a redirect or a status."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Answer)
        self.address, self.pages, self.asked = f"http://127.0.0.1:{self.server_port}", {}, []

    def publish(self, files=WHOLE, link=None):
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
        dist = {"tarball": link or f"{self.address}/npm/p.tgz", "integrity": integrity}
        self.pages["/npm/pyodide"] = json.dumps({"versions": {"1.0": {"dist": dist}}}).encode()
        self.pages["/npm/p.tgz"] = packed.getvalue()

    def publish_wheel(self, wheel):
        content = self.pages[f"/{wheel.name}"] = wheel.read_bytes()
        link = f'<a href="/{wheel.name}#sha256={sha256(content).hexdigest()}">{wheel.name}</a>'
        self.pages["/simple/mdurl/"] = link.encode()


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    for name in list(os.environ):
        if name.lower().startswith(("npm_config_", "pip_")) or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    with Mirror() as server:
        monkeypatch.setenv("BOHNANZA_WIDGETS_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("npm_config_userconfig", str(tmp_path / "user.npmrc"))
        monkeypatch.setenv("npm_config_globalconfig", str(tmp_path / "global.npmrc"))
        monkeypatch.setenv("npm_config_registry", f"{server.address}/npm")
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
    runtime.unpack_runtime("1.0", tmp_path / "out")
    assert names("out") == sorted(runtime.FILES)
    assert names(tmp_path) == ["cache", "out"]


@pytest.mark.parametrize("files", [{}, WHOLE | {"package/pyodide.mjs": None}])
def test_a_missing_file_or_a_link_is_refused(mirror, files):
    mirror.publish(files)
    with pytest.raises(InvalidInput, match="incomplete"):
        runtime.unpack_runtime("1.0", Path("out"))


def test_a_download_is_cached_until_it_is_damaged(mirror):
    mirror.publish()
    first = npm.Registry().package("pyodide", "1.0")
    assert npm.Registry().package("pyodide", "1.0") == first and len(mirror.asked) == 2
    Path("cache/pyodide-1.0.tgz").write_bytes(first[:-1])
    assert npm.Registry().package("pyodide", "1.0") == first and len(mirror.asked) == 4


@pytest.mark.parametrize(
    ("page", "body", "cause"),
    [
        ("/npm/p.tgz", b"other", "does not match"),
        ("/npm/p.tgz", None, "Not Found"),
        ("/npm/pyodide", b"<html>Log in to the wifi", "does not list"),
        ("/npm/pyodide", b'{"versions": {}}', "does not list"),
    ],
)
def test_a_bad_download_is_explained_and_not_kept(mirror, page, body, cause):
    mirror.publish()
    mirror.pages[page] = body
    with pytest.raises(InvalidInput, match=f"pyodide 1.0 cannot be downloaded from {mirror.address}/npm/: .*{cause}"):
        npm.Registry().package("pyodide", "1.0")
    assert names("cache") == []


def test_a_registry_cannot_name_a_local_file(mirror, tmp_path):
    mirror.publish(link=(tmp_path / "p.tgz").as_uri())
    Path("p.tgz").write_bytes(mirror.pages["/npm/p.tgz"])
    with pytest.raises(InvalidInput, match="must start with https"):
        npm.Registry().package("pyodide", "1.0")


def test_the_registry_is_chosen_as_npm_chooses_it(mirror, monkeypatch):
    monkeypatch.delenv("npm_config_registry")
    assert npm.Registry().address == npm.PUBLIC
    Path("global.npmrc").write_text("registry=http://127.0.0.1/global")
    assert npm.Registry().address == "http://127.0.0.1/global/"
    Path("user.npmrc").write_text('; mine\r\nregistry = "http://127.0.0.1/user" # school\r\n', "utf-16")
    assert npm.Registry().address == "http://127.0.0.1/user/"
    Path(".npmrc").write_text("registry=http://127.0.0.1/project/")
    assert npm.Registry().address == "http://127.0.0.1/project/"
    Path("package.json").write_text("{}")
    Path("below").mkdir()
    monkeypatch.chdir("below")
    assert npm.Registry().address == "http://127.0.0.1/project/"
    monkeypatch.setenv("NPM_CONFIG_REGISTRY", "http://ann:secret@127.0.0.1/variable")
    assert npm.Registry().address == "http://127.0.0.1/variable/"


def npmrc(mirror, text):
    Path(".npmrc").write_text(text.replace("HOST", mirror.address.removeprefix("http:")))


def logins(mirror):
    npm.Registry().package("pyodide", "1.0")
    return [login for _, login in mirror.asked]


#: Each with the header that npm 11.19 sends. In base64, "c2VjcmV0IQ==" is "secret!", and the other is "ann:secret!".
LOGINS = {
    "HOST/npm/:_authToken=a": "Bearer a",
    "HOST/npm:_authToken=a": "Bearer a",
    "HOST/:_authToken=a": "Bearer a",
    "HOST:_authToken=a": "Bearer a",
    "HOST/npm/:_authToken=long\nHOST/:_authToken=short": "Bearer long",
    "HOST/:_authToken=short\nHOST/npm:_auth=long": "Basic long",
    "HOST/:_auth=b\nHOST/:_authToken=a": "Bearer a",
    "HOST/:username=ann\nHOST/:_password=c2VjcmV0IQ==": "Basic YW5uOnNlY3JldCE=",
    'HOST/:username=ann\nHOST/:_password="c2VjcmV0IQ"': "Basic YW5uOnNlY3JldCE=",
    "HOST/npm/:username=ann\nHOST/:_authToken=a": "Bearer a",
    "HOST/:_authToken=${TOKEN}": "Bearer a#b;c",
    "HOST/:_authToken=a${NOT_SET?}": "Bearer a",
    "HOST/:_authToken=\\${TOKEN}": "Bearer ${TOKEN}",
    "HOST/${FEED}/:_authToken = 'a #b'": "Bearer a #b",
    "HOST/:_authToken=a\\;b;c": "Bearer a;b",
    "HOST/np:_authToken=a": None,
    "HOST/other/:_authToken=a": None,
    "//127.0.0.1/:_authToken=a": None,
    "; HOST/:_authToken=a": None,
    "[old]\nHOST/:_authToken=a": None,
}


@pytest.mark.parametrize(("text", "login"), LOGINS.items())
def test_a_login_is_found_as_npm_finds_it(mirror, monkeypatch, text, login):
    monkeypatch.setenv("TOKEN", "a#b;c")
    monkeypatch.setenv("FEED", "npm")
    npmrc(mirror, text)
    mirror.publish()
    assert logins(mirror) == [login, login]


def test_a_variable_gives_a_login_and_wins_over_the_file(mirror, monkeypatch):
    npmrc(mirror, "HOST/:_authToken=file")
    monkeypatch.setenv(f"npm_config_{mirror.address.removeprefix('http:')}/:_authToken", "variable")
    mirror.publish()
    assert logins(mirror) == ["Bearer variable"] * 2


def test_the_registrys_address_may_hold_the_login(mirror, monkeypatch):
    monkeypatch.setenv("npm_config_registry", mirror.address.replace("//", "//ann:secret%21@") + "/npm")
    mirror.publish()
    assert logins(mirror) == ["Basic YW5uOnNlY3JldCE="] * 2


@pytest.mark.parametrize(("more", "login"), [("", "Bearer a"), ("HOST/files/:_authToken=b", "Bearer b")])
def test_an_archive_on_another_path_gets_its_own_login_or_else_the_registrys(mirror, more, login):
    npmrc(mirror, f"HOST/npm/:_authToken=a\n{more}")
    mirror.publish(link=f"{mirror.address}/files/p.tgz")
    mirror.pages |= {"/files/p.tgz": "/moved.tgz", "/moved.tgz": mirror.pages["/npm/p.tgz"]}
    assert logins(mirror) == ["Bearer a", login, login]


@pytest.mark.parametrize("redirected", [False, True])
@pytest.mark.parametrize("own", ["", "b"])
def test_a_login_never_goes_to_another_host(mirror, redirected, own):
    with Mirror() as other:
        Thread(target=other.serve_forever, args=(0.01,), daemon=True).start()
        npmrc(mirror, f"HOST/:_authToken=a\n{other.address.removeprefix('http:')}/:_authToken={own}")
        mirror.publish(link=None if redirected else f"{other.address}/p.tgz")
        other.pages["/p.tgz"], mirror.pages["/npm/p.tgz"] = mirror.pages["/npm/p.tgz"], f"{other.address}/p.tgz"
        assert set(logins(mirror)) == {"Bearer a"}
        other.shutdown()
    assert other.asked == [("/p.tgz", "Bearer b" if own else None)]


def test_the_usual_port_is_left_out_and_https_never_gives_way_to_http(mirror, monkeypatch):
    monkeypatch.setenv("npm_config_registry", "https://LOCALHOST:443/npm")
    npmrc(mirror, "//localhost/:_authToken=a")
    links = ("https://localhost:443/p.tgz", "https://localhost:8443/p.tgz", "http://localhost/p.tgz")
    assert list(map(npm.Registry()._login_for, links)) == ["Bearer a", None, None]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("registry=http:HOST/npm\nHOST/:_authToken=hush", "Unauthorized"),
        ("registry=http:HOST/npm\nHOST/:_authToken=${NOT_SET}", "the variable NOT_SET in .npmrc is not set"),
        ('registry=http:HOST/npm\nHOST/:_authToken="hush\\nhush"', "cannot be sent"),
        ("registry=http:HOST/${TOKEN}/", "Not Found"),
        ("registry=http:HOST/loop", "redirects too many times"),
        ("registry=http://ann:hush/hush@127.0.0.1/", "valid host and port"),
        ("registry=ann:hush@127.0.0.1/", "must start with https"),
    ],
)
def test_a_failure_is_explained_without_the_secret(mirror, monkeypatch, text, cause):
    monkeypatch.delenv("npm_config_registry")
    monkeypatch.setenv("TOKEN", "hush")
    npmrc(mirror, text)
    mirror.pages |= {"/npm/pyodide": 401, "/loop/pyodide": "/loop/pyodide"}
    with pytest.raises(InvalidInput, match=cause) as caught:
        npm.Registry().package("pyodide", "1.0")
    assert "hush" not in str(caught.value)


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
    monkeypatch.setattr(steps, "PYODIDE_VERSION", "1.0")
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
    assert "hush" not in text and [cell.source for cell in notebook.cells[1:]] == code
    front = Path("public/index.html").read_text("utf-8")
    assert 'path=%E8%B1%86%20%26%20co.ipynb" target="_blank">The zebra &amp; &lt;b&gt;</a>' in front
    assert ">Untitled</a>" in front and "Your assignment: Tuesday" in front


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        ("gone.ipynb", "gone.ipynb cannot be read"),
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
    assert packages.keys().isdisjoint({"jupyterlab", "typer", "rich", "loky", "openpyxl", "psutil", "pexpect"})
    for package in packages.values():
        assert set(package["depends"]) <= packages.keys()
        assert sha256((python / package["file_name"]).read_bytes()).hexdigest() == package["sha256"]
        with ZipFile(python / package["file_name"]) as wheel:
            assert "wasm32" in package["file_name"] or not any(name.endswith(".so") for name in wheel.namelist())
    assert not list(built_site.rglob("*.map"))
    assert names(built_site / "lite/extensions") == ["@jupyter-widgets", "@jupyterlite", "anywidget"]
    assert "01-course.ipynb" in names(built_site / "lite/files")


def test_a_picture_that_stays_behind_is_warned_of(tmp_path):
    shown = "![a](<my pics/豆.png>) ![b](https://example.org/b.png) ![c](attachment:c.png) `![d](d.png)`"
    write_notebook(tmp_path / "mine.ipynb", "'![f](f.png)'", heading=f"{shown}\n\n<img width=9 src='e.jpg'>")
    warnings = [warning.say().partition(",")[0] for warning in read_files([tmp_path / "mine.ipynb"])[1].warnings]
    assert warnings == ["mine.ipynb shows the picture my pics/豆.png", "mine.ipynb shows the picture e.jpg"]
