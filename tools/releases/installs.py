"""Each way to install gives the whole package and nothing else, and the course then runs."""

from __future__ import annotations

import tarfile
from collections.abc import Iterable
from pathlib import Path

from tools.releases.check import PACKAGE, ROOT, Check, compare

WAYS = ("wheel", "sdist", "git")
#: What the repository has and an sdist does not need.
_REPOSITORY_ONLY = (".ci/", ".github/", ".gitattributes", "biome.json")
#: The repository comes last on the path, so the package is the installed one.
_TOUR = f"import sys; sys.path.append({str(ROOT)!r}); from tools.releases.tour import tour; print(tour())"


def as_installed(sources: Iterable[str]) -> set[str]:
    """Where these files of the repository are in an installed package, for those that are in it."""
    moved = (f"{PACKAGE}/{name}" if name.startswith("notebooks/") else name for name in sources)
    return {name for name in moved if name.startswith(f"{PACKAGE}/")}


def run(check: Check, way: str) -> str:
    version = check.prepare()
    sources = set(check.run("git", "ls-files", cwd=check.clone).splitlines())
    check.install(f"git+{check.clone.as_uri()}" if way == "git" else _build(check, way, sources))
    (package,) = check.environment.glob(f"**/site-packages/{PACKAGE}")
    files = (path for path in package.rglob("*") if path.is_file() and path.suffix != ".pyc")
    compare("The package", {path.relative_to(package.parent).as_posix() for path in files}, as_installed(sources))
    check.clone.rename(check.folder / "out-of-reach")
    return f"{version}; {check.run(check.python, '-I', '-c', _TOUR).splitlines()[-1]}"


def _build(check: Check, way: str, sources: set[str]) -> Path:
    # A real working copy has such things in it.
    for litter in ("notes.txt", "notebooks/.ipynb_checkpoints/old.ipynb", f"{PACKAGE}/.DS_Store"):
        (check.clone / litter).parent.mkdir(exist_ok=True)
        (check.clone / litter).touch()
    check.run(check.uv, "build", f"--{way}", "--out-dir", check.folder / "dist", check.clone)
    (built,) = (check.folder / "dist").glob(f"{PACKAGE}-*")
    if way == "sdist":
        with tarfile.open(built) as archive:
            found = {name.partition("/")[2] for name in archive.getnames()}
        wanted = {name for name in sources if not name.startswith(_REPOSITORY_ONLY)}
        compare("The sdist", found, wanted | {"PKG-INFO"})
    return built
