"""Timing a bot from inside its own process."""

from __future__ import annotations

import sys
from dataclasses import replace
from functools import partial
from random import Random
from time import monotonic
from types import FrameType
from typing import Any

from ..core.state import View
from ..core.strategy import Bot
from ..text.language import Text
from .match import Match, Overtime

_PACKAGE = __name__.partition(".")[0] + "."


def too_slow(seconds: float) -> str:
    return str(Text("It took more than the {seconds} s that one move may take.", seconds=f"{seconds:g}"))


def timed(bot: Bot, seconds: float, view: View, rng: Random) -> str | None:
    """The bot's move, unless it comes late."""
    deadline = monotonic() + seconds
    try:
        return bot(view, rng)
    finally:
        if monotonic() > deadline:
            raise Overtime(too_slow(seconds))


def traced(match: Match, seconds: float) -> Match:
    """For Python in a browser, which has no process to kill: users' bots are stopped between two of their lines."""
    bots = {
        name: bot if isinstance(bot, str) else partial(timed, partial(_trace, bot, seconds), seconds)
        for name, bot in match.bots.items()
    }
    return replace(match, bots=bots)


def _trace(bot: Bot, seconds: float, view: View, rng: Random) -> str | None:
    deadline = monotonic() + seconds

    def check(frame: FrameType, event: str, argument: object) -> Any:
        if event == "call" and str(frame.f_globals.get("__name__")).startswith(_PACKAGE):
            return None
        if monotonic() > deadline:
            raise Overtime
        return check

    before = sys.gettrace()
    sys.settrace(check)
    try:
        return bot(view, rng)
    finally:
        sys.settrace(before)
