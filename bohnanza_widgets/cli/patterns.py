"""Windows leaves a pattern such as "*.toml" for the program to expand."""

from __future__ import annotations

import os
from collections.abc import Iterable
from glob import glob
from pathlib import Path

from ..core.files import read_path
from ..text.errors import InvalidInput
from ..text.language import Text
from ..text.spelling import printable


def expanded(names: Iterable[str | Path]) -> list[Path]:
    return [file for name in names for file in _fitting(read_path(name))]


def _fitting(path: Path) -> list[Path]:
    """Only * and ? are wild on Windows, where a folder may well be called "Class [5b]"."""
    if {"*", "?"}.isdisjoint(str(path)) or os.path.lexists(path):
        return [path]
    if found := glob(str(path).replace("[", "[[]")):  # noqa: PTH207 - Path.glob takes no absolute pattern
        return sorted(map(Path, found))
    raise InvalidInput(Text("No file matches {pattern}.", pattern=printable(str(path))))
