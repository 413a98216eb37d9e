"""Wheels for the browser, packed from what is installed here, so that the site runs the very same code."""

from __future__ import annotations

import csv
from base64 import urlsafe_b64encode
from collections.abc import Iterator
from hashlib import sha256
from importlib.metadata import Distribution, distribution
from io import StringIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from packaging.utils import canonicalize_name

OWN = "bohnanza-widgets"
_PACKAGE = Path(__file__).parents[2]
#: Compiled code is only ever a speed-up in the packages that are packed here.
_USELESS = {".pyc", ".so", ".pyd", ".dylib", ".c", ".map", ".pth"}
#: Front ends reach the site as JupyterLite extensions, and not through Python.
_SKIPPED = {"..", "__pycache__", "labextension", "nbextension"}
_NOT_IN_A_BROWSER = {"cli", "server", "site", "pettingzoo", "notebooks", "__main__.py"}
_REWRITTEN = {"RECORD", "WHEEL", "INSTALLER", "REQUESTED", "direct_url.json"}
_WHEEL = b"Wheel-Version: 1.0\nGenerator: bohnanza-widgets\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def pack(name: str, folder: Path) -> Path:
    installed = distribution(name)
    stem = f"{canonicalize_name(name).replace('-', '_')}-{installed.version}"
    info = f"{stem}.dist-info"
    files = dict(_installed_files(installed, info))
    if name == OWN:
        files = {path: file for path, file in files.items() if path.startswith(info)} | dict(_own_files())
    contents = {path: file.read_bytes() for path, file in sorted(files.items())} | {f"{info}/WHEEL": _WHEEL}
    contents[f"{info}/RECORD"] = _record(contents, f"{info}/RECORD")
    target = folder / f"{stem}-py3-none-any.whl"
    with ZipFile(target, "w") as wheel:
        for path, content in contents.items():
            wheel.writestr(ZipInfo(path), content, ZIP_DEFLATED)
    return target


def _installed_files(installed: Distribution, info: str) -> Iterator[tuple[str, Path]]:
    for path in installed.files or ():
        file = Path(path.locate())
        if path.parts[0].endswith(".dist-info"):
            if path.name not in _REWRITTEN:
                yield "/".join((info, *path.parts[1:])), file
        elif not path.is_absolute() and _wanted(file, path.parts):
            yield path.as_posix(), file


def _own_files() -> Iterator[tuple[str, Path]]:
    """An editable install lists none of its files, so they are found by looking."""
    for file in _PACKAGE.rglob("*"):
        path = file.relative_to(_PACKAGE.parent)
        if path.parts[1] not in _NOT_IN_A_BROWSER and _wanted(file, path.parts):
            yield path.as_posix(), file


def _wanted(file: Path, parts: tuple[str, ...]) -> bool:
    return file.suffix not in _USELESS and _SKIPPED.isdisjoint(parts) and file.is_file()


def _record(contents: dict[str, bytes], name: str) -> bytes:
    text = StringIO()
    rows = csv.writer(text)
    for path, content in contents.items():
        rows.writerow(
            (path, f"sha256={urlsafe_b64encode(sha256(content).digest()).decode().rstrip('=')}", len(content))
        )
    rows.writerow((name, "", ""))
    return text.getvalue().encode()
