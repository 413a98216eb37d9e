"""The folder that a site goes in. A build replaces what an earlier build made there, and nothing else."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from ...core.files import check_format, unwritable, write_atomically
from ...text.errors import InvalidInput
from ...text.language import Text

RECORD = ".bohnanza-site.json"
_DRAFT = ".bohnanza-draft-"


@contextmanager
def replacing(folder: Path) -> Iterator[Path]:
    """Gives an empty folder to build in, whose files move into place if all goes well. Its parent is scratch space."""
    try:
        with ExitStack() as stack:
            if not folder.exists():
                folder.mkdir(parents=True)
                stack.callback(_remove_if_empty, folder)
            ours = _made_before(folder)
            drafts = TemporaryDirectory(prefix=_DRAFT, dir=folder.resolve(), ignore_cleanup_errors=True)
            site = Path(stack.enter_context(drafts)) / "site"
            site.mkdir()
            yield site
            _swap(site, folder, ours)
    except OSError as error:
        raise unwritable(error.filename or folder, error) from None


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def _made_before(folder: Path) -> set[str]:
    present = {path.name for path in folder.iterdir() if not path.name.startswith(_DRAFT)}
    if not present:
        return set()
    try:
        record = dict(json.loads((folder / RECORD).read_bytes()))
        made = present & {RECORD, *record["made"]}
    except (OSError, ValueError, KeyError, TypeError, RecursionError):
        raise _not_ours(folder / min(present)) from None
    check_format(record, RECORD, 1)
    return made


def _not_ours(path: Path) -> InvalidInput:
    return InvalidInput(Text("{file} is not part of a site built here. Choose a new or empty folder.", file=path))


def _swap(site: Path, folder: Path, ours: set[str]) -> None:
    """Only renames, which are undone if one of them fails."""
    made = sorted(path.name for path in site.iterdir())
    for name in made:
        if name not in ours and os.path.lexists(folder / name):
            raise _not_ours(folder / name)
    write_atomically(site / RECORD, json.dumps({"format": 1, "made": made}).encode())
    old = site.with_name("old")
    old.mkdir()
    moves = [(folder / name, old / name) for name in sorted(ours, reverse=True)]
    moves += [(site / name, folder / name) for name in (RECORD, *made)]
    with ExitStack() as undo:
        for source, target in moves:
            source.rename(target)
            undo.callback(target.rename, source)
        undo.pop_all()
