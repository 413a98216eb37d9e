"""Which packages the site has, and Pyodide's list of them, which lets a plain `import` load each one."""

from __future__ import annotations

import json
import shutil
from hashlib import sha256
from importlib.metadata import Distribution, PathDistribution, distribution
from pathlib import Path
from typing import Any
from zipfile import Path as ZipPath
from zipfile import ZipFile

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from .downloads import download_wheels
from .runtime import LOCK
from .wheels import OWN, pack

#: What JupyterLite's kernel loads as it starts.
_KERNEL = ("micropip", "ipython", "jedi", "comm")
#: Declared by some package, but never imported in a browser.
_LEFT_OUT = {"jupyterlab", "jupyterlab-widgets", "widgetsnbextension", "cloudpickle", "openpyxl", "rich", "typer"}


def add_packages(folder: Path) -> None:
    """Put the wheels beside the runtime in this folder, and list them in place of those that it lists."""
    info = json.loads((folder / LOCK).read_bytes())["info"]
    downloaded = {}
    for wheel in download_wheels(_to_download(), info["python"], f"pyemscripten_{info['abi_version']}_wasm32"):
        downloaded[str(canonicalize_name(wheel.name.partition("-")[0]))] = wheel
    packages: dict[str, dict[str, Any]] = {}
    wanted = [OWN, *_KERNEL]
    for name in wanted:
        if name not in packages:
            wheel = Path(shutil.copy(downloaded[name], folder)) if name in downloaded else pack(name, folder)
            packages[name] = _entry(name, wheel, info["python"])
            wanted += packages[name]["depends"]
    (folder / LOCK).write_text(json.dumps({"info": info, "packages": packages}), encoding="utf-8")


def _to_download() -> list[str]:
    """Micropip installs only in a browser, and pydantic needs code that is compiled for one."""
    declared = map(Requirement, distribution(OWN).requires or ())
    return ["micropip>=0.11.1,<0.12", *(str(needed) for needed in declared if needed.name == "pydantic")]


def _entry(name: str, wheel: Path, python: str) -> dict[str, Any]:
    with ZipFile(wheel) as archive:
        tops = sorted({path.partition("/")[0].removesuffix(".py") for path in archive.namelist()})
        info = next(top for top in tops if top.endswith(".dist-info"))
        package = PathDistribution(ZipPath(archive, f"{info}/"))
        return {
            "name": name,
            "version": package.version,
            "file_name": wheel.name,
            "sha256": sha256(wheel.read_bytes()).hexdigest(),
            "install_dir": "site",
            "package_type": "package",
            "unvendored_tests": False,
            "imports": [top for top in tops if top.isidentifier()],
            "depends": _needs(package, python),
        }


def _needs(package: Distribution, python: str) -> list[str]:
    browser = {
        "sys_platform": "emscripten",
        "platform_system": "Emscripten",
        "platform_machine": "wasm32",
        "os_name": "posix",
        "python_full_version": python,
        "python_version": python.rpartition(".")[0],
        "extra": "",
    }
    declared = map(Requirement, package.requires or ())
    names = {str(canonicalize_name(each.name)) for each in declared if not each.marker or each.marker.evaluate(browser)}
    return sorted(names - _LEFT_OUT)
