"""`bohnanza-widgets lab`: the course in JupyterLab."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Annotated

import typer

from ..core.files import read_path
from ..learn.lessons.library import shipped_notebooks
from ..text.language import Text
from .workspace import fill

START = "00-start-here.ipynb"


def lab(
    context: typer.Context,
    folder: Annotated[Path, typer.Option(help="Where your copies of the notebooks are kept.")] = Path(
        "~/bohnanza-notebooks"
    ),
) -> None:
    """Open the course in JupyterLab. Other options, such as --port and --no-browser, go to Jupyter."""
    folder = read_path(folder).resolve()
    notebooks = shipped_notebooks()
    for name in fill(folder, notebooks):
        print(Text("Keeping your own {name}. Delete it to get a fresh copy.", name=name))
    print(Text("Your notebooks are in {folder}", folder=folder), flush=True)

    from .jupyter_app import launch

    os.chdir(folder)
    arguments = list(context.args)
    # Jupyter refuses an option that is given twice.
    if not any(argument.startswith("--LabApp.default_url") for argument in arguments):
        arguments.insert(0, f"--LabApp.default_url=/lab/tree/{START}")
    # Jupyter refuses to start as root unless told to, and containers often have no other user.
    if hasattr(os, "geteuid") and os.geteuid() == 0 and "--allow-root" not in arguments:
        arguments.append("--allow-root")
    launch(notebooks, folder, arguments)
