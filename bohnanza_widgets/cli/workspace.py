"""The folder that holds a user's own copies of the notebooks."""

from __future__ import annotations

import json
from hashlib import sha256
from pathlib import Path

from ..core.files import write_atomically
from ..text.errors import InvalidInput
from ..text.language import Text
from .old_workspaces import as_first_shipped

#: Remembers what was copied, to tell a notebook that is merely old from one that the user changed.
_RECORD = ".bohnanza-widgets.json"
_NOT_A_NOTEBOOK = (ValueError, KeyError, TypeError, RecursionError)


def _recorded(record: Path, part: str) -> dict[str, object]:
    """With no readable record, every notebook that differs from the shipped one counts as changed."""
    try:
        return dict(json.loads(record.read_bytes())[part])
    except (OSError, ValueError, KeyError, TypeError):
        return {}


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()


def _cells(content: bytes) -> list[tuple[str, str]]:
    """Each cell's kind and source. Shift+Enter on the last cell adds an empty one, which is nobody's work."""
    cells = [(cell["cell_type"], "".join(cell["source"])) for cell in json.loads(content)["cells"]]
    return [(kind, source) for kind, source in cells if source]


def _digest_of_cells(content: bytes) -> str:
    """Jupyter saves outputs and metadata into a notebook that was merely opened, so only the sources count."""
    try:
        return _digest(json.dumps(_cells(content)).encode())
    except _NOT_A_NOTEBOOK:
        return _digest(content)


def _file_digests(content: bytes) -> tuple[str, ...]:
    try:
        return _digest(content), _digest(as_first_shipped(_cells(content)))
    except _NOT_A_NOTEBOOK:
        return (_digest(content),)


def fill(folder: Path, notebooks: list[Path]) -> list[str]:
    """Copy the notebooks in, never over one whose code or prose was changed. Gives the names of those left alone."""
    copied, cells = _recorded(folder / _RECORD, "copied"), _recorded(folder / _RECORD, "cells")
    kept: list[str] = []
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for source in notebooks:
            name, target, content = source.name, folder / source.name, source.read_bytes()
            digest, shipped = _digest(content), _digest_of_cells(content)
            if not target.exists():
                stale = True
            elif (present := _digest_of_cells(theirs := target.read_bytes())) == shipped:
                # A release may change nothing but a cell's tags.
                stale = copied.get(name, digest) != digest
            elif present == cells.get(name) or copied.get(name) in _file_digests(theirs):
                stale = True
            else:
                kept.append(name)
                continue
            if stale:
                write_atomically(target, content)
            copied[name], cells[name] = digest, shipped
    except OSError as error:
        raise InvalidInput(
            Text(
                "The folder {folder} cannot be used: {cause}. Choose another with --folder.",
                folder=folder,
                cause=error.strerror,
            )
        ) from None
    write_atomically(folder / _RECORD, json.dumps({"format": 2, "copied": copied, "cells": cells}, indent=1).encode())
    return kept
