import json
import os
import tarfile
from base64 import b64encode
from hashlib import sha256, sha512
from http.server import BaseHTTPRequestHandler, HTTPServer
from importlib import import_module
from io import BytesIO
from pathlib import Path
from threading import Thread
from zipfile import ZipFile

import pytest
from typer.testing import CliRunner

from bohnanza_widgets import InvalidInput
from bohnanza_widgets.cli import app
from bohnanza_widgets.site.building import npm, runtime
from bohnanza_widgets.site.building.downloads import download_wheels
from bohnanza_widgets.site.building.folder import RECORD, replacing
from bohnanza_widgets.site.building.wheels import pack
from tests.browser.site_fixtures import built_site  # noqa: F401

WHOLE = {f"package/{name}": name.encode() for name in runtime.FILES}


class Answer(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append((self.path, self.headers["Authorization"]))
        body = self.server.pages.get(self.path)
        self.send_response(404 if body is None else 200)
        self.send_header("Content-Type", "text/html" if self.path.endswith("/") else "application/octet-stream")
        self.end_headers()
        self.wfile.write(body or b"")

    def log_message(self, *arguments):
        pass


class Mirror(HTTPServer):
    """Stands in for both an npm registry and a Python package index."""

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
    Path("user.npmrc").write_text('; mine\r\nregistry = "http://127.0.0.1/user" # school\r\n', "utf-16")
    assert npm.Registry().address == "http://127.0.0.1/user/"
    Path(".npmrc").write_text("registry=http://127.0.0.1/project/")
    assert npm.Registry().address == "http://127.0.0.1/project/"
    monkeypatch.setenv("NPM_CONFIG_REGISTRY", "http://ann:secret@127.0.0.1/variable")
    assert npm.Registry().address == "http://127.0.0.1/variable/"


def test_a_token_goes_to_its_registry_only(mirror, monkeypatch):
    monkeypatch.setenv("TOKEN", "secret")
    Path(".npmrc").write_text(f"{mirror.address.removeprefix('http:')}/npm/:_authToken=${{TOKEN}}")
    mirror.publish(link=f"{mirror.address}/elsewhere.tgz")
    mirror.pages["/elsewhere.tgz"] = mirror.pages["/npm/p.tgz"]
    npm.Registry().package("pyodide", "1.0")
    assert mirror.asked == [("/npm/pyodide", "Bearer secret"), ("/elsewhere.tgz", None)]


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
