"""`bohnanza-widgets site`: the course as static files that run in the visitor's browser."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from ..core.files import read_path
from ..text.language import Text
from .extras import require


def site(
    folder: Annotated[Path, typer.Argument(help="A new or empty folder, or one that holds an earlier build.")],
    assignment: Annotated[Path | None, typer.Argument(help="An assignment file. Without one, the course.")] = None,
) -> None:
    """Build a web site that runs the course in the browser, with nothing to install."""
    require("site", "jupyterlite_core", "jupyterlite_pyodide_kernel", "packaging", "pip")

    from ..learn.assignment import load_assignment
    from ..site.building.build import build

    if assignment:
        assignment = read_path(assignment).resolve()
        load_assignment(assignment)
    folder = read_path(folder)
    size = build(folder, assignment)
    print(Text("The site is in {folder}, and takes {size} MB.", folder=folder, size=round(size / 1e6)))
