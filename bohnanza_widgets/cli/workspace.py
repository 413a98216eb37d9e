"""The folder that holds a user's own copies of the notebooks."""

from __future__ import annotations

import json
from hashlib import sha256
from pathlib import Path

from ..core.files import write_atomically
from ..text.errors import InvalidInput
from ..text.language import Text

#: Remembers what was copied, to tell a notebook that is merely old from one that the user changed.
_RECORD = ".bohnanza-widgets.json"


def _copied(record: Path) -> dict[str, object]:
    """With no readable record, every notebook counts as changed."""
    try:
        return dict(json.loads(record.read_bytes())["copied"])
    except (OSError, ValueError, KeyError, TypeError):
        return {}


def fill(folder: Path, notebooks: list[Path]) -> list[str]:
    """Copy the notebooks in, never over a file that the user changed. Gives the names of those left alone."""
    copied, kept = _copied(folder / _RECORD), []
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for source in notebooks:
            target, content = folder / source.name, source.read_bytes()
            digest = sha256(content).hexdigest()
            present = sha256(target.read_bytes()).hexdigest() if target.exists() else None
            if present not in (None, digest, copied.get(source.name)):
                kept.append(source.name)
                continue
            if present != digest:
                write_atomically(target, content)
            copied[source.name] = digest
    except OSError as error:
        raise InvalidInput(
            Text(
                "The folder {folder} cannot be used: {cause}. Choose another with --folder.",
                folder=folder,
                cause=error.strerror,
            )
        ) from None
    write_atomically(folder / _RECORD, json.dumps({"format": 1, "copied": copied}, indent=1).encode())
    return kept
