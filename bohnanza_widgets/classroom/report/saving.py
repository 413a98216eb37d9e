"""Writing a report's two files, without losing an earlier report that is better or that the teacher has added to."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from ...core.files import read_bytes, write_atomically
from ...learn.progress.journal import LARGEST_FILE
from ...text.errors import GameError, InvalidInput
from ...text.language import Text, sentences
from .findings import Findings
from .gradebook import digest, gradebook, is_untouched_old_gradebook
from .page import DIGEST, is_output, page


def check_target(target: Path) -> None:
    """Only an earlier report is written over: a roster may well have the name that the CSV would get."""
    if target.suffix.lower() not in (".html", ".htm"):
        raise InvalidInput(Text("The name of the page must end in .html, and {file} does not.", file=target))
    for path in (target, target.with_suffix(".csv")):
        if _exists(path) and not is_output(path):
            raise InvalidInput(Text("{file} exists and is not a report. Choose another name with --out.", file=path))


def save(findings: Findings, target: Path, lang: str, css: str) -> list[Text]:
    """Gives what to tell the teacher."""
    said = []
    if findings.damage and (_exists(target) or _exists(target.with_suffix(".csv"))):
        said.append(Text("The earlier report is left as it is."))
        check_target(target := target.with_stem(f"{target.stem}-partial"))
    usual = target.with_suffix(".csv")
    noted, marks = _noted_digest(target), gradebook(findings, lang)
    table = next(path for path in _numbered(usual) if not _exists(path) or _seems_untouched(path, noted, path == usual))
    if table != usual:
        said.append(Text("{file} may have changes of yours, so it is left as it is.", file=usual))
    try:
        # With no digest, a mark that the teacher changed looks like any other.
        if not noted and _exists(table) and (old := read_bytes(table, LARGEST_FILE)) != marks:
            copy = next(path for path in _numbered(usual.with_stem(f"{usual.stem}-earlier")) if not _exists(path))
            write_atomically(copy, old)
            said.append(Text("The earlier gradebook is kept as {file}.", file=copy))
        write_atomically(table, marks)
        write_atomically(target, page(findings, lang, css))
    except GameError as error:
        raise InvalidInput(sentences([error.text, Text("Say where to write with --out.")])) from None
    return [*said, Text("Wrote {page} and {table}.", page=target, table=table)]


def _exists(path: Path) -> bool:
    return os.path.exists(path)  # noqa: PTH110 - Path.exists raises on a name that is too long


def _numbered(path: Path) -> Iterator[Path]:
    return chain([path], (path.with_stem(f"{path.stem}-{number}") for number in count(2)))


def _noted_digest(page: Path) -> str | None:
    """A page has the digest of the CSV that was written with it. Earlier releases' pages have none."""
    with suppress(GameError):
        if found := re.search(rf'name="{DIGEST}" content="(\w+)"'.encode(), read_bytes(page, 1000)):
            return found[1].decode()
    return None


def _seems_untouched(table: Path, noted: str | None, usual: bool) -> bool:
    with suppress(GameError):
        content = read_bytes(table, LARGEST_FILE)
        return noted == digest(content) if noted else usual and is_untouched_old_gradebook(content)
    return False
