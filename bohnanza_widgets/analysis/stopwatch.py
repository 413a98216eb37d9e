"""Timing a bot from inside its own process."""

from __future__ import annotations

import sys
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from time import monotonic
from types import CodeType

from ..core.state import View
from ..core.strategy import Bot
from ..text.language import Text
from .match import Match, Overtime

_PACKAGE = str(Path(__file__).parent.parent)
#: One of the ids of `sys.monitoring` that no debugger or profiler uses.
_TOOL = 4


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


def monitored(match: Match, seconds: float) -> Match:
    """For Python in a browser, which has no process to kill: a user's bot is stopped as it loops or calls."""
    bots = {
        name: bot if isinstance(bot, str) else partial(timed, partial(_monitor, bot, seconds), seconds)
        for name, bot in match.bots.items()
    }
    return replace(match, bots=bots)


def _monitor(bot: Bot, seconds: float, view: View, rng: Random) -> str | None:
    """A trace function is dropped once it raises. A monitor raises again, until it gets past the bot's `except`."""
    deadline = monotonic() + seconds
    monitoring = vars(sys)["monitoring"]  # It is in the browser's Python, but not in 3.11.

    def check(code: CodeType, *places: int) -> object:
        if code.co_filename.startswith(_PACKAGE):
            return monitoring.DISABLE
        if monotonic() > deadline:
            raise Overtime
        return None

    monitoring.use_tool_id(_TOOL, __name__)
    try:
        monitoring.register_callback(_TOOL, monitoring.events.JUMP, check)
        monitoring.register_callback(_TOOL, monitoring.events.PY_START, check)
        monitoring.set_events(_TOOL, monitoring.events.JUMP | monitoring.events.PY_START)
        return bot(view, rng)
    finally:
        monitoring.set_events(_TOOL, 0)
        monitoring.free_tool_id(_TOOL)
