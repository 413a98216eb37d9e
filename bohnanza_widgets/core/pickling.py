"""Pickles that name no module but the package itself, so that code can move and they still load."""

from __future__ import annotations

import copyreg
import sys
from collections.abc import Callable, Mapping
from importlib import import_module
from types import ModuleType
from typing import Any

_PACKAGE = __name__.partition(".")[0]
_makers: dict[str, Callable[..., Any]] = {}


def register(name: str, kind: type, parts: Callable[[Any], tuple[Any, ...]], make: Callable[..., Any]) -> None:
    """`name` is the game's, a dot and a word. Pickles hold it with the `parts`, so neither may ever change."""
    _makers[name] = make
    copyreg.pickle(kind, lambda value: (_unpickle, (name, *parts(value))))


def _unpickle(name: str, *parts: Any) -> Any:
    import_module(f"{_PACKAGE}.{name.partition('.')[0]}")
    return _makers[name](*parts)


_unpickle.__module__ = _PACKAGE


def stand_in(package: str, modules: Mapping[str, Mapping[str, object]]) -> None:
    """For each `old_pickles.py`: fake the modules that have moved, with the names that they had."""
    for name, contents in modules.items():
        module = sys.modules.setdefault(full := f"{_PACKAGE}.{package}.{name}", ModuleType(full))
        vars(module).update(contents)
