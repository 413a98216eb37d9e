"""A teacher's notebooks and the files that they open: checked, and made fit to publish. No code is run."""

from __future__ import annotations

import json
import re
import unicodedata
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Any, Literal
from urllib.parse import unquote

from markdown_it import MarkdownIt
from pydantic import BaseModel

from ...core.files import as_saved, decode, read_bytes
from ...learn.lessons.library import shipped_notebooks
from ...learn.lessons.reading import file_content, lesson_from, puzzle_from, read_toml
from ...learn.lessons.schema import LARGEST_FILE
from ...learn.teacher.assignment import listed_path, load_assignment
from ...text.errors import InvalidInput, located
from ...text.language import LANGUAGES, Text
from ...text.spelling import encodable

LARGEST_NOTEBOOK = 20_000_000
_LONGEST_TITLE = 120
#: JupyterLite takes a notebook of this name for its own settings.
_RESERVED = "jupyter-lite.ipynb"
_HOW_TO_RUN = Text("Nothing to play with yet? Choose Run ▸ Run All Cells in the menu.")
#: The course's own notebooks have such a note already, under this tag.
_NOTE_TAG = "how-to-run"
#: The first minor version of the format in which a cell has an id.
_CELL_IDS = 5
_OPENING = re.compile(r"""(?:\b(?:Lesson|Puzzle)\(\s*(?:\w+\s*=\s*)?|\bassignment\s*=\s*)r?(["'])([^"'\n]+\.toml)\1""")
_IMG = re.compile(r"""<img\b[^<>]*?\ssrc\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""", re.IGNORECASE)
#: An address on the web, or a picture that the notebook itself holds.
_NOT_A_FILE = re.compile(r"(https?|data|attachment):|//|$", re.IGNORECASE)


class _Cell(BaseModel):
    cell_type: Literal["code", "markdown", "raw"]
    source: str | list[str]
    id: str | None = None
    metadata: dict[str, Any] = {}
    attachments: dict[str, Any] | None = None

    @property
    def text(self) -> str:
        return "".join(self.source)

    def published(self) -> dict[str, Any]:
        cell = self.model_dump(exclude_none=True)
        cell["metadata"].pop("execution", None)
        return cell | ({"outputs": [], "execution_count": None} if self.cell_type == "code" else {})


class _NotebookFile(BaseModel):
    """What is not named here is not published: outputs, and the saved state of widgets, may give answers away."""

    nbformat: Literal[4]
    nbformat_minor: int = 0
    metadata: dict[str, Any] = {}
    cells: list[_Cell]

    @property
    def language(self) -> str:
        kernel = self.metadata.get("kernelspec")
        return str((isinstance(kernel, dict) and kernel.get("language")) or "python")

    @property
    def title(self) -> str:
        """The first heading, as plain text."""
        for cell in self.cells:
            tokens = MarkdownIt().parse(cell.text) if cell.cell_type == "markdown" else []
            for opening, heading in pairwise(tokens):
                if opening.type == "heading_open":
                    parts = (part.content for part in heading.children or () if part.type in ("text", "code_inline"))
                    if title := " ".join("".join(parts).split()):
                        return title
        return ""

    @property
    def opened(self) -> list[str]:
        """The names of the files that its code opens, where they are spelt out."""
        code = "\n".join(cell.text for cell in self.cells if cell.cell_type == "code")
        return list(dict.fromkeys(found[2] for found in _OPENING.finditer(re.sub(r"(?m)(^|\s)#.*", "", code))))

    @property
    def local_pictures(self) -> list[str]:
        """The files that its Markdown shows."""
        sources: list[str] = []
        for cell in self.cells:
            blocks = MarkdownIt().parse(cell.text) if cell.cell_type == "markdown" else []
            for token in (token for block in blocks for token in block.children or [block]):
                if token.type == "image":
                    sources.append(str(token.attrs["src"]))
                elif token.type in ("html_block", "html_inline"):
                    sources += map("".join, _IMG.findall(token.content))
        return list(dict.fromkeys(unquote(source) for source in sources if not _NOT_A_FILE.match(source)))

    def published(self) -> str:
        """With no outputs, nothing would show that there is more to it than code. So a note says to run it."""
        cells = [cell.published() for cell in self.cells]
        first = next((place for place, cell in enumerate(self.cells) if cell.cell_type == "code"), None)
        if first is not None and not any(_NOTE_TAG in str(cell.metadata.get("tags")) for cell in self.cells):
            words = "  \n".join(f"> {_HOW_TO_RUN.say(lang)}" for lang in LANGUAGES)
            note = _Cell(cell_type="markdown", source=words, metadata={"tags": [_NOTE_TAG]})
            cells.insert(first, note.published() | ({"id": _NOTE_TAG} if self.nbformat_minor >= _CELL_IDS else {}))
        return json.dumps({"nbformat": 4, "nbformat_minor": self.nbformat_minor, "metadata": {}, "cells": cells})


class OwnNotebooks:
    def __init__(self) -> None:
        #: The text of each file, by its path among the site's notebooks.
        self.files: dict[str, str] = {}
        #: The title of each notebook, by its name.
        self.titles: dict[str, str] = {}
        self.warnings: list[Text] = []
        self._sources: dict[str, Path] = {}

    def add_notebook(self, path: Path) -> None:
        notebook, name = _read_notebook(path), f"{path.stem}.ipynb"
        self._add(name, path, notebook.published())
        self.titles[name] = encodable(notebook.title or path.stem)[:_LONGEST_TITLE]
        self.warnings += [
            Text(
                "{notebook} shows the picture {file}, which is not on the site. Drag it into the cell to attach it.",
                notebook=path.name,
                file=picture,
            )
            for picture in notebook.local_pictures
        ]
        with located(path.name):
            for opened in notebook.opened:
                if as_saved(file := listed_path(path, _inside(opened))).is_file():
                    self.add_opened(_inside(opened), file)
                else:
                    # The notebook may write the file itself.
                    words = Text(
                        "{notebook} opens {file}, which was not found, and so is not on the site.",
                        notebook=path.name,
                        file=opened,
                    )
                    self.warnings.append(words)

    def add_opened(self, name: str, path: Path) -> None:
        """A lesson, a puzzle, or an assignment with the files that it lists."""
        files = {name: path}
        if _is_task(data := read_toml(path)):
            (lesson_from if "step" in data else puzzle_from)(data, path.name)
        else:
            for listed in load_assignment(path).files:
                files[str(PurePosixPath(name).parent / _inside(listed))] = listed_path(path, listed)
        for place, file in files.items():
            self._add(place, file, decode(file_content(file), file.name, LARGEST_FILE))

    def _add(self, name: str, source: Path, text: str) -> None:
        if re.search(r"(^|/)\.|[#?%\\]", name) or not name.isprintable():
            raise InvalidInput(
                Text(
                    "Rename {file}. On the site, a name cannot start with a dot, or hold # ? % or \\.",
                    file=encodable(name),
                )
            )
        # The site may be built or served on a disk that does not tell such names apart.
        key = unicodedata.normalize("NFC", name).casefold()
        if key == _RESERVED or key in (path.name for path in shipped_notebooks()):
            raise InvalidInput(Text("The site already has a notebook called {file}. Rename yours.", file=name))
        if (other := self._sources.setdefault(key, source)).resolve() != source.resolve():
            raise InvalidInput(
                Text("{file} and {other} would have the same name on the site. Rename one.", file=source, other=other)
            )
        self.files[name] = text


def read_files(paths: Iterable[Path]) -> tuple[Path | None, OwnNotebooks]:
    """Sorts the files that the command was given into its assignment and the rest, and checks them all."""
    given = list(dict.fromkeys(paths))
    notebooks = [path for path in given if path.suffix.lower() == ".ipynb"]
    assignment, own = None, OwnNotebooks()
    for path in notebooks:
        own.add_notebook(path)
    for path in (path for path in given if path not in notebooks):
        if _is_task(read_toml(path)):
            if not notebooks:
                raise InvalidInput(
                    Text(
                        "{file} is a lesson or a puzzle. List it in an assignment, or add a notebook that opens it.",
                        file=path,
                    )
                )
            own.add_opened(_place(path, notebooks), path)
        elif assignment and assignment != path.resolve():
            raise InvalidInput(
                Text(
                    "A site has one assignment, but {file} and {other} were given.",
                    file=assignment.name,
                    other=path.name,
                )
            )
        else:
            load_assignment(assignment := path.resolve())
    return assignment, own


def _read_notebook(path: Path) -> _NotebookFile:
    text = decode(read_bytes(path, LARGEST_NOTEBOOK), path.name, LARGEST_NOTEBOOK)
    try:
        notebook = _NotebookFile.model_validate_json(text)
    except ValueError:
        raise InvalidInput(
            Text("{file} is not a notebook, or is damaged. Open it in JupyterLab, and save it again.", file=path)
        ) from None
    if not notebook.language.lower().startswith("python"):
        raise InvalidInput(
            Text(
                "{file} is written in {language}, and the site runs only Python.",
                file=path,
                language=notebook.language[:40],
            )
        )
    return notebook


def _is_task(data: dict[str, Any]) -> bool:
    return "step" in data or "goal" in data


def _inside(name: str) -> str:
    path = PureWindowsPath(name)
    if path.anchor or ".." in path.parts or name.startswith("~"):
        raise InvalidInput(
            Text("{file} is outside the notebook's folder. Move it there, so that the site can hold it.", file=name)
        )
    return path.as_posix()


def _place(path: Path, notebooks: list[Path]) -> str:
    """Where a notebook finds the file: by the same path as here if it is below one's folder, or else beside them."""
    file, folders = path.parent.resolve() / path.name, (notebook.parent.resolve() for notebook in notebooks)
    below = (file.relative_to(folder) for folder in folders if file.is_relative_to(folder))
    return min(below, key=lambda place: len(place.parts), default=Path(path.name)).as_posix()
