"""ipywidgets passes over a keyword that it does not know. A misspelt one would then change nothing, in silence."""

from __future__ import annotations

from collections.abc import Iterable
from inspect import signature

from ipywidgets import DOMWidget

from ..text.errors import InvalidInput
from ..text.language import Text
from ..text.spelling import unknown

#: Words that are not near in spelling to the keyword that they mean.
_MEANT = dict.fromkeys(("student", "name", "user", "pupil"), "learner") | {"locale": "lang", "difficulty": "level"}


def _parameters(kind: type) -> list[str]:
    parameters = list(signature(kind.__init__).parameters.values())[1:]  # type: ignore[misc]
    return [one.name for one in parameters if one.kind in (one.POSITIONAL_OR_KEYWORD, one.KEYWORD_ONLY)]


def check_keywords(kind: type[DOMWidget], given: Iterable[str]) -> None:
    for name in given:
        # A subclass may hand its keywords on to any class above it.
        known = name == "model_id" or name in kind.class_trait_names()
        if not (known or any(name in _parameters(parent) for parent in kind.__mro__)):
            if name in ("answer", "correct", "solution"):
                raise InvalidInput(Text('Leave out "{key}": the rules of the game work out the answer.', key=name))
            what = Text("a keyword of {widget}", widget=kind.__name__)
            raise unknown(what, name, [*_parameters(kind), "layout"], _MEANT.get(name))
