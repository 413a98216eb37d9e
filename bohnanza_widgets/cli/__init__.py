"""The `bohnanza-widgets` command: one file for each subcommand."""

from __future__ import annotations

import sys
from io import TextIOWrapper

import typer

from ..text.errors import GameError
from .check import check
from .lab import lab
from .report import report
from .serve import serve
from .simulate import simulate
from .site import site
from .worksheet import worksheet

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})(lab)
for command in (serve, site, check, worksheet, report, simulate):
    app.command()(command)


@app.callback()
def _about() -> None:
    """Learn Bohnanza and Beasty Bar in Jupyter. With no command, opens the course in JupyterLab."""


def main() -> None:
    # On Windows, a pipe or a file gets the old code page, which cannot hold every language.
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] != "--help"):
        arguments = ["lab", *arguments]
    try:
        app(arguments, prog_name="bohnanza-widgets")
    except GameError as error:
        sys.exit(str(error))
