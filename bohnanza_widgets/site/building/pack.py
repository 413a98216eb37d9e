"""All the Python that the course needs, in one file that the page's worker unpacks.

The standard library is in it too. Left in Pyodide's zip, each of its modules would be compiled twice at every start.
A first visit compiles each module that it imports. So what the map and a lesson do not need is imported inside the
function that first uses it, all through the package.
"""

from __future__ import annotations

import json
import zlib
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZipFile

from .runtime import LOCK
from .wheels import OWN

#: Only notebooks need these, or only a computer with other processes and a home folder.
_UNUSED = {"anywidget", "ipywidgets", "traitlets", "filelock", "platformdirs"}
#: What the course never imports.
_SPARE = ("pydantic/v1/", "pydoc_data/", "bohnanza_widgets/widgets/", "bohnanza_widgets/cells/")
#: The site has no plugins for pydantic. Its own search for them imports a tenth of all that a first visit compiles.
_NO_PLUGINS = {"pydantic/plugin/_loader.py": b"def get_plugins():\n    return ()\n"}
_SITE = Path(__file__).parents[1]


def _unzipped(archive: Path) -> Iterator[tuple[str, bytes]]:
    with ZipFile(archive) as files:
        for name in files.namelist():
            if not (name.endswith(("/", ".pyi", ".po", ".pot")) or name.startswith(_SPARE) or ".dist-info/" in name):
                yield name, files.read(name)


def course_pack(runtime: Path) -> bytes:
    """From the folder with Pyodide and the wheels. Deflated, it is a line of JSON with each size, then the files."""
    lock = json.loads((runtime / LOCK).read_bytes())
    files = dict(_unzipped(runtime / "python_stdlib.zip"))
    wanted = [OWN]
    for name in wanted:
        package = lock["packages"][name]
        wanted += [other for other in package["depends"] if other not in {*wanted, *_UNUSED}]
        files |= _unzipped(runtime / package["file_name"])
    files |= _NO_PLUGINS
    for name in ("__init__.py", "host.py"):
        files[f"bohnanza_widgets/site/{name}"] = (_SITE / name).read_bytes()
    head = {"lock": {"info": lock["info"], "packages": {}}, "sizes": {name: len(data) for name, data in files.items()}}
    return zlib.compress(json.dumps(head).encode() + b"\n" + b"".join(files.values()))
