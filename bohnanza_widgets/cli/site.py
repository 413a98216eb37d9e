"""`bohnanza-widgets site`: the course as static files that run in the visitor's browser."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Annotated

import typer

from ..core.files import read_path
from ..text.language import Text
from ..text.spelling import printable
from .extras import require


def site(
    folder: Annotated[Path, typer.Argument(help="A new or empty folder, or one that holds an earlier build.")],
    files: Annotated[
        list[Path] | None,
        typer.Argument(help="An assignment, your own notebooks, and lessons or puzzles for them, in any order."),
    ] = None,
) -> None:
    """Build a web site that runs the course in the browser, with nothing to install."""
    require("site", "jupyterlite_core", "jupyterlite_pyodide_kernel", "packaging", "pip")

    from ..site.building.build import build
    from ..site.building.own_notebooks import read_files

    assignment, own = read_files(map(read_path, files or ()))
    for warning in own.warnings:
        print(printable(warning.say()), file=sys.stderr)
    folder = read_path(folder)
    size = build(folder, assignment, own)
    if own.files:
        print(printable(Text("Added to the notebooks: {files}", files=", ".join(own.files)).say()))
    print(Text("The site is in {folder}, and takes {size} MB.", folder=folder, size=round(size / 1e6)))
