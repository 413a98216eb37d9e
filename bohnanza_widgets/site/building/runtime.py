"""Pyodide, the Python that runs in a browser."""

from __future__ import annotations

import tarfile
from io import BytesIO
from pathlib import Path

from ...text.language import Text
from .downloads import cannot_download
from .npm import LARGEST, package

LOCK = "pyodide-lock.json"
FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", LOCK)


def unpack_runtime(version: str, folder: Path) -> None:
    """Only the files named here are read, so nothing in the archive chooses where anything is written."""
    content = package("pyodide", version)
    folder.mkdir(parents=True)
    try:
        with tarfile.open(fileobj=BytesIO(content)) as archive:
            for name in FILES:
                (folder / name).write_bytes(_plain_file(archive, f"package/{name}"))
    except (tarfile.TarError, KeyError, EOFError):
        raise cannot_download(f"pyodide {version}", "npm", Text("the archive is incomplete")) from None


def _plain_file(archive: tarfile.TarFile, name: str) -> bytes:
    member = archive.getmember(name)
    if not member.isfile() or member.size > LARGEST or not (file := archive.extractfile(member)):
        raise KeyError(name)
    return file.read()
