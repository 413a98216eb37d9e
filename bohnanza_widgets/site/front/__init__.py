"""What a visitor to the static site sees. JupyterLite is beside it, in the folder `lite`."""

from __future__ import annotations

import json
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from ...classroom.worksheets.paper import Printer
from ...core.files import write_atomically
from ...core.games import GAMES, game_named
from ...text.language import LANGUAGES
from ...ui import assets
from .bundle import bundle
from .pages import RUNTIME_FILES, VERSION, Pages, page_name

__all__ = ["write_pages"]


def write_pages(folder: Path, assignment: Path | None, notebooks: Mapping[str, str] = {}, python: bytes = b"") -> None:
    """Write the front page, the learning page and the rules, in every language. `python` is the course's pack.

    What the pages load is in a folder named for the build, so that a browser never mixes two builds.
    """
    assigned = bundle(assignment) if assignment else None
    # A file manager may leave files of its own in the folder.
    static = sorted((Path(__file__).parent / "static").iterdir())
    parts = {path.name: path.read_bytes() for path in static if path.suffix in (".css", ".js", ".png")}
    parts |= {"widget.js": assets.source_for_a_page().encode(), "course.bin": python}
    offline = parts.pop("offline.js").decode()
    pages = {"no-network.html": Pages("en", assigned).no_network()}
    for lang in LANGUAGES:
        made = Pages(lang, assigned, notebooks)
        pages |= {page_name("index", lang): made.front(), page_name("learn", lang): made.learn()}
        pages[f"{lang}.webmanifest"] = made.manifest()
        for name in GAMES:
            pages[page_name(f"rules-{name}", lang)] = Printer("a4", lang).reference(game_named(name))
    version = sha256(repr((pages, offline)).encode() + b"".join(parts.values())).hexdigest()[:12]
    files = {f"front/{version}/{name}": content for name, content in parts.items()}
    files |= {name: text.replace(VERSION, version).encode() for name, text in pages.items()}
    kept = [*files, *(f"{address}?v={version}" for address in RUNTIME_FILES)]
    files["offline.js"] = offline.replace('"BUILD"', json.dumps(json.dumps([version, kept]))).encode()
    (folder / "front" / version).mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        write_atomically(folder / name, content)
