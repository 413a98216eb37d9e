"""Writing a report's two files, without losing an earlier report that is better or that the teacher has added to."""

from __future__ import annotations

import os
import re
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
    tables = chain([usual], (usual.with_stem(f"{usual.stem}-{number}") for number in count(2)))
    table = next(path for path in tables if not _exists(path) or _is_untouched(path, target, path == usual))
    if table != usual:
        said.append(Text("{file} may have changes of yours, so it is left as it is.", file=usual))
    try:
        write_atomically(table, gradebook(findings, lang))
        write_atomically(target, page(findings, lang, css))
    except GameError as error:
        raise InvalidInput(sentences([error.text, Text("Say where to write with --out.")])) from None
    return [*said, Text("Wrote {page} and {table}.", page=target, table=table)]


def _exists(path: Path) -> bool:
    return os.path.exists(path)  # noqa: PTH110 - Path.exists raises on a name that is too long


def _is_untouched(table: Path, its_page: Path, usual: bool) -> bool:
    """A page has the digest of the CSV that was written with it. Earlier releases' pages have none."""
    noted = None
    with suppress(GameError):
        noted = re.search(rf'name="{DIGEST}" content="(\w+)"'.encode(), read_bytes(its_page, 1000))
    with suppress(GameError):
        content = read_bytes(table, LARGEST_FILE)
        return noted[1].decode() == digest(content) if noted else usual and is_untouched_old_gradebook(content)
    return False
