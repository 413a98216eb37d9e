"""`bohnanza-widgets check`."""

from __future__ import annotations

from typing import Annotated

import typer

from ..text.spelling import printable
from .patterns import expanded


def check(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Lessons, puzzles, assignments or studies.")],
) -> None:
    """Report every problem in lessons, puzzles, assignments and saved studies."""
    from ..learn.teacher.checking import check_files

    sound = True
    for verdict in check_files(expanded(files)):
        sound = sound and not verdict.problems
        for line in verdict.lines:
            print(printable(line.say()))
    if not sound:
        raise typer.Exit(1)
