"""`bohnanza-widgets check`."""

from __future__ import annotations

from glob import glob
from typing import Annotated

import typer

from ..text.spelling import printable


def check(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Lessons, puzzles, assignments or studies.")],
) -> None:
    """Report every problem in lessons, puzzles, assignments and saved studies."""
    from ..learn.teacher.checking import check_files

    # Windows leaves "*.toml" for the program to expand.
    paths = [path for file in files for path in ("*" in file and sorted(glob(file))) or [file]]  # noqa: PTH207
    sound = True
    for verdict in check_files(paths):
        sound = sound and not verdict.problems
        for line in verdict.lines:
            print(printable(line.say()))
    if not sound:
        raise typer.Exit(1)
