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
    """The first release's pickles name modules that have moved. Each of those is faked, with the names that it had."""
    for name, contents in modules.items():
        module = sys.modules.setdefault(full := f"{_PACKAGE}.{package}.{name}", ModuleType(full))
        vars(module).update(contents)


def _moved(old: str, new: str, **renamed: str) -> None:
    """Fake a module that a release's pickles name. The real one is imported when such a pickle is loaded."""

    def find(name: str) -> object:
        if not name[0].isupper():
            raise AttributeError(name)
        return getattr(import_module(f"{_PACKAGE}.{new}"), renamed.get(name, name))

    stand_in(old.rpartition(".")[0], {old.rpartition(".")[2]: {"__getattr__": find}})


_moved("core.tree", "core.trees.tree")
_moved("core.entering", "core.trees.entering")
_moved("learn.guesses", "learn.lessons.guesses", AnswerRecord="MarkedAnswer")
