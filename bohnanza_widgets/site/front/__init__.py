"""What a visitor to the static site sees. JupyterLite is beside it, in the folder `lite`."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from ...classroom.worksheets.paper import Printer
from ...core.files import write_atomically
from ...core.games import GAMES, game_named
from ...text.language import LANGUAGES
from .bundle import bundle
from .pages import Pages, page_name

__all__ = ["write_pages"]


def write_pages(folder: Path, assignment: Path | None, notebooks: Mapping[str, str] = {}) -> None:
    """Write the front page, the learning page and the rules, in every language."""
    assigned = bundle(assignment) if assignment else None
    # A file manager may leave files of its own in the folder.
    static = (Path(__file__).parent / "static").iterdir()
    files = {f"front/{path.name}": path.read_text("utf-8") for path in static if path.suffix in (".css", ".js")}
    for lang in LANGUAGES:
        pages = Pages(lang, assigned, notebooks)
        files |= {page_name("index", lang): pages.front(), page_name("learn", lang): pages.learn()}
        for name in GAMES:
            files[page_name(f"rules-{name}", lang)] = Printer("a4", lang).reference(game_named(name))
    (folder / "front").mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        write_atomically(folder / name, content.encode())
