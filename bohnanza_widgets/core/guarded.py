"""Running a beginner's function: an exception or an endless loop becomes words."""

from __future__ import annotations

import sys
from collections.abc import Callable
from inspect import signature
from traceback import format_exception_only, walk_tb
from types import FrameType
from typing import Any

from ..text.errors import FaultyCode, InvalidInput
from ..text.language import Text
from ..text.spelling import quoted

MOST_LINES = 100_000
_LONGEST_ERROR = 300


class _Endless(BaseException):
    """Not an `Exception`, so that the function's own `except` lets it through."""


def check_takes(function: Any, *parameters: str) -> None:
    name = str(getattr(function, "__name__", ""))
    example = f"def {name if name.isidentifier() else 'my_function'}({', '.join(parameters)}):"
    if not callable(function):
        raise InvalidInput(
            Text(
                "{value} is not a function. Give the function's name, with no brackets after it.",
                value=quoted(function),
            )
        )
    try:
        signature(function).bind(*parameters)
    except TypeError:
        raise InvalidInput(
            Text("The function has the wrong arguments. Start it like this: {example}", example=example)
        ) from None
    except ValueError:
        pass  # Some of Python's own functions do not say what they take.


def call(function: Callable[..., Any], *arguments: Any) -> Any:
    """Lines are counted, not timed: that needs no thread or signal, so it works on Windows and in a browser."""
    left = MOST_LINES

    def count(frame: FrameType, event: str, argument: object) -> Any:
        nonlocal left
        left -= 1
        if left < 0:
            raise _Endless
        return count

    before = sys.gettrace()
    sys.settrace(count)
    try:
        return function(*arguments)
    except _Endless:
        raise FaultyCode(Text("It never finishes. Look for a loop whose condition stays true.")) from None
    except (Exception, SystemExit) as error:
        sys.settrace(before)
        raise FaultyCode(_told(error)) from error
    finally:
        sys.settrace(before)


def _told(error: BaseException) -> Text:
    words = "".join(format_exception_only(error)).strip()[:_LONGEST_ERROR]
    steps = [(frame.f_code, line) for frame, line in walk_tb(error.__traceback__)][1:]
    theirs = [(code, line) for code, line in steps if code.co_filename == steps[0][0].co_filename]
    if not theirs:
        return Text("Python stopped it with an error: “{error}”.", error=words)
    code, line = theirs[-1]
    return Text(
        "Python stopped “{function}” at line {line} of its cell: “{error}”.",
        function=code.co_name,
        line=line,
        error=words,
    )
