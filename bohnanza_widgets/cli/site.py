"""`bohnanza-widgets site`: the course as static files that run in the visitor's browser."""

from __future__ import annotations

import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from ..core.files import read_path
from ..text.language import Text
from ..text.spelling import printable
from .extras import require
from .patterns import expanded


def site(
    folder: Annotated[Path, typer.Argument(help="A new or empty folder, or one that holds an earlier build.")],
    files: Annotated[
        list[Path] | None,
        typer.Argument(help="An assignment, your own notebooks, and lessons or puzzles for them, in any order."),
    ] = None,
    preview: Annotated[bool, typer.Option("--preview", help="Then let this computer's browser open it.")] = False,
) -> None:
    """Build a web site that runs the course in the browser, with nothing to install."""
    require("site", "comm", "jupyterlite_core", "jupyterlite_pyodide_kernel", "packaging", "pip")

    from ..site.building.build import build
    from ..site.building.own_notebooks import read_files
    from ..site.preview import Preview

    assignment, own = read_files(expanded(files or ()))
    for warning in own.warnings:
        print(printable(warning.say()), file=sys.stderr)
    folder = read_path(folder)
    size = build(folder, assignment, own)
    if own.files:
        print(printable(Text("Added to the notebooks: {files}", files=", ".join(own.files)).say()))
    print(Text("The site is in {folder}, and takes {size} MB.", folder=folder, size=round(size / 1e6)))
    if preview:
        with Preview(folder) as server, suppress(KeyboardInterrupt):
            print(Text("To try it, open {link} in your browser. Press Ctrl+C to stop.", link=server.link), flush=True)
            server.serve_forever()
