"""JupyterLite itself, with the notebooks as its files."""

from __future__ import annotations

import json
import shutil
from collections.abc import Mapping
from importlib.metadata import files
from pathlib import Path

import htpy as h
from jupyterlite_pyodide_kernel.constants import PYODIDE_KERNEL_PLUGIN_ID
from markupsafe import Markup

from ...learn.lessons.library import shipped_notebooks
from ...text.errors import InvalidInput
from ...text.language import LANGUAGES, Text, sentences
from ..front.pages import SCRIPT_TYPES
from .downloads import run_module

#: Only these packages' extensions are taken, whatever else is installed.
_EXTENDING = ("jupyterlite-pyodide-kernel", "jupyterlab-widgets", "anywidget")
_KERNEL = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
_PAGE = {"exposeAppInBrowser": True, "litePluginSettings": {PYODIDE_KERNEL_PLUGIN_ID: {"disablePyPIFallback": True}}}


def build_lite(source: Path, target: Path, own: Mapping[str, str]) -> None:
    """`source` already has the browser's Python, in static/pyodide. `own` has the text of a teacher's files."""
    options = {
        # Not "repl", which runs any code that its address holds.
        "apps": ["lab"],
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        # It would silently leave out such names as Untitled.ipynb.
        "ignore_contents": [],
        "ignore_sys_prefix": True,
        "federated_extensions": [str(_extension(name)) for name in _EXTENDING],
        "output_dir": str(target),
    }
    _write(source / "jupyter_lite_config.json", {"LiteBuildConfig": options})
    _write(source / "jupyter-lite.json", {"jupyter-lite-schema-version": 0, "jupyter-config-data": _PAGE})
    (source / "files").mkdir()
    for name, text in ({path.name: path.read_text("utf-8") for path in shipped_notebooks()} | dict(own)).items():
        path = source / "files" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.suffix == ".ipynb":
            notebook = json.loads(text)
            notebook["metadata"]["kernelspec"] = _KERNEL
            _write(path, notebook)
        else:
            path.write_bytes(text.encode())
    if cause := run_module("jupyterlite_core", "build", cwd=source):
        raise InvalidInput(Text("JupyterLite could not build the site: {cause}", cause=cause))
    add_relay(target)
    _tidy(target)


def _tidy(target: Path) -> None:
    for path in target.glob("rspack.config*"):
        path.unlink()
    # Files from npm are dated 1985, and a browser would take that as leave to cache them for years.
    for path in target.rglob("*"):
        path.touch()


def _extension(name: str) -> Path:
    manifests = (path for path in files(name) or () if path.name == "package.json" and "labextensions" in path.parts)
    return Path(min(manifests, key=lambda path: len(path.parts)).locate()).resolve().parent


def _write(path: Path, data: object) -> None:
    path.write_text(json.dumps(data, indent=1), encoding="utf-8")


_STATIC = Path(__file__).parent / "static"
#: The kernel imports this in place of Pyodide, and looks for Pyodide's other files beside it.
_LOADER = "./static/pyodide/relay-kernel.mjs"


def add_relay(lite: Path) -> None:
    shutil.copyfile(_STATIC / "relay-page.js", lite / "relay-page.js")
    shutil.copyfile(_STATIC / "relay-kernel.js", lite / _LOADER)
    shutil.copyfile(Path(__file__).parents[1] / "front" / "static" / "storage.js", lite / "storage.js")
    settings = json.loads((lite / "jupyter-lite.json").read_bytes())
    settings["jupyter-config-data"]["litePluginSettings"][PYODIDE_KERNEL_PLUGIN_ID]["pyodideUrl"] = _LOADER
    (lite / "jupyter-lite.json").write_text(json.dumps(settings, indent=1), encoding="utf-8")
    unsaved = Text("This browser is not saving your progress. Use Hand in before you close the page.")
    script = h.script(src="../relay-page.js", data_unsaved=json.dumps({lang: unsaved.say(lang) for lang in LANGUAGES}))
    added = h.fragment[script, _script_types(), h.script(type="module")[_script("entities.js")]]
    page = lite / "lab" / "index.html"
    page.write_text(page.read_text("utf-8").replace("</title>", f"</title>{added}", 1), encoding="utf-8")


def _script_types() -> h.Fragment:
    """The page cannot tell the reader's language, so all are here."""
    said = sentences([Text("The notebooks could not start."), SCRIPT_TYPES])
    return h.fragment[
        h.template("#mistyped")[[h.p(lang=lang)[said.say(lang)] for lang in LANGUAGES]],
        h.script(type="module")[_script("script-types.js")],
    ]


def _script(name: str) -> Markup:
    return Markup((_STATIC / name).read_text("utf-8"))
