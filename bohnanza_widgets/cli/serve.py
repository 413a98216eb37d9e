"""`bohnanza-widgets serve`: the course or an assignment as a page with no code."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from ..core.files import read_path
from ..text.spelling import language
from .extras import require


def serve(
    assignment: Annotated[
        Path | None, typer.Argument(help="An assignment file. Without one, what the teacher's page chose last.")
    ] = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let other devices on the network join, with a code.")] = False,
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port to listen on. 0 takes a free one.")] = 8866,
    folder: Annotated[Path, typer.Option(help="Where the class is kept. Use one folder for each class.")] = Path(
        "~/bohnanza-class"
    ),
    students: Annotated[int, typer.Option(min=1, max=200, help="How many students may join the class.")] = 40,
    lang: Annotated[str, typer.Option(help="The language that pages start in: en, ja or zh-TW.")] = "en",
) -> None:
    """Run a class from this computer: a page for each student, and one for the teacher."""
    require("serve", "tornado", "segno", "psutil")
    lang = language(lang)

    from ..learn.teacher.assignment import load_assignment
    from ..server.folder import sole_server
    from ..server.served_class import ServedClass
    from ..server.server import run

    if assignment:
        assignment = read_path(assignment).resolve()
        load_assignment(assignment)
    with sole_server(folder := read_path(folder).resolve()):
        run(ServedClass(folder, assignment, lan, students, lang), "0.0.0.0" if lan else "127.0.0.1", port)
