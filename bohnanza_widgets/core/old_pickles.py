"""The modules outside the games that earlier releases' pickles name, and where their classes are now."""

from __future__ import annotations

from importlib import import_module

from .pickling import stand_in


def _moved(old: str, new: str, **renamed: str) -> None:
    """Fake a module that a release's pickles name. The real one is imported when such a pickle is loaded."""

    def find(name: str) -> object:
        if not name[0].isupper():
            raise AttributeError(name)
        return getattr(import_module(f"..{new}", __package__), renamed.get(name, name))

    stand_in(old.rpartition(".")[0], {old.rpartition(".")[2]: {"__getattr__": find}})


_moved("core.tree", "core.trees.old_pickles", Node="OldNode", Tree="OldTree")
_moved("core.entering", "core.trees.entering")
_moved("learn.guesses", "learn.lessons.guesses", AnswerRecord="MarkedAnswer")
