"""`python -m tools.catalogues` brings the translations up to date with the code and the course, and compiles them."""

from __future__ import annotations

import ast
import tomllib
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from bohnanza_widgets.text.language import LANGUAGES, LOCALES

TRANSLATED = [lang for lang in LANGUAGES if lang != "en"]
_PACKAGE = Path(LOCALES).parent
_PROSE = ("title", "summary", "text", "after")


def _messages(code: str) -> Iterator[tuple[str | tuple[str, str], str | None]]:
    """Each message with its context. It reads the syntax tree, since messages nest inside each other's fields."""
    calls = [node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        match getattr(call.func, "id", None), [getattr(argument, "value", None) for argument in call.args]:
            case "Text" | "N_", [str(message)]:
                yield message, None
            case "Plural", [str(one), str(many), _]:
                yield (one, many), None
            case "Word", [str(context), str(message)]:
                yield message, context


def _prose(table: dict[str, Any]) -> Iterator[str]:
    yield from filter(None, map(table.get, _PROSE))
    yield from table.get("hints", ())
    for step in table.get("step", ()):
        yield from _prose(step)


def template() -> Catalog:
    """Every message in the code and in the built-in lessons and puzzles."""
    catalog = Catalog()
    for path in sorted(_PACKAGE.rglob("*.py")):
        for message, context in _messages(path.read_text("utf-8")):
            catalog.add(message, context=context, locations=[(path.relative_to(_PACKAGE).as_posix(), 0)])
    for path in sorted(_PACKAGE.glob("course/*/*/*.toml")):
        for message in _prose(tomllib.loads(path.read_text("utf-8"))):
            catalog.add(message, locations=[(path.relative_to(_PACKAGE).as_posix(), 0)])
    return catalog


def source(lang: str) -> Path:
    return Path(LOCALES, lang.replace("-", "_"), "LC_MESSAGES", "messages.po")


def read(lang: str) -> Catalog:
    with source(lang).open("rb") as file:
        return read_po(file)


def compiled(catalog: Catalog) -> bytes:
    buffer = BytesIO()
    write_mo(buffer, catalog)
    return buffer.getvalue()


def write(lang: str, catalog: Catalog) -> None:
    with source(lang).open("wb") as file:
        write_po(file, catalog, width=0, ignore_obsolete=True, include_lineno=False)
    source(lang).with_suffix(".mo").write_bytes(compiled(read(lang)))


if __name__ == "__main__":
    for language in TRANSLATED:
        messages = read(language)
        messages.update(template(), no_fuzzy_matching=True, update_creation_date=False)
        write(language, messages)
        print(f"{source(language)}: {sum(not any(message.string or ()) for message in messages)} to do")
