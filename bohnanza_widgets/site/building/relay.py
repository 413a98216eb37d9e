"""Ties JupyterLite to the course's storage. The other end of the relay is `widgets/lite_storage.py`."""

from __future__ import annotations

import json
import shutil
from pathlib import Path

import htpy as h
from jupyterlite_pyodide_kernel.constants import PYODIDE_KERNEL_PLUGIN_ID

from ...text.language import LANGUAGES, Text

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
    for page in (lite / "lab" / "index.html", lite / "repl" / "index.html"):
        page.write_text(page.read_text("utf-8").replace("</title>", f"</title>{script}", 1), encoding="utf-8")
