"""The steps of a build, behind a progress bar."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION
from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

from ...text.language import Text
from ..front import write_pages
from .folder import replacing
from .lite import build_lite
from .lock import add_packages
from .own_notebooks import OwnNotebooks
from .pack import course_pack
from .runtime import unpack_runtime


def build(folder: Path, assignment: Path | None, own: OwnNotebooks) -> int:
    """Gives the size of the site in bytes."""
    console = Console(stderr=True)
    columns = TextColumn("{task.description}", markup=False), BarColumn(), TimeElapsedColumn()
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    with replacing(folder) as site, bar:
        source = site.with_name("source")
        python = source / "static" / "pyodide"
        steps: tuple[tuple[Text, Callable[[], None]], ...] = (
            (Text("Fetching Python for the browser"), lambda: unpack_runtime(PYODIDE_VERSION, python)),
            (Text("Gathering packages"), lambda: add_packages(python)),
            (Text("Building the site"), lambda: build_lite(source, site / "lite", own.files)),
            (Text("Building the site"), lambda: write_pages(site, assignment, own.titles, course_pack(python))),
        )
        task = bar.add_task("", total=len(steps))
        for done, (words, step) in enumerate(steps):
            bar.update(task, completed=done, description=str(words))
            step()
        return sum(file.stat().st_size for file in site.rglob("*") if file.is_file())
