"""A difficulty, drawn as rising bars."""

from __future__ import annotations

from htpy import Node

from ....drawing.markup import wrap
from ....learn.puzzles.difficulty import MOST_BARS, bars
from ....text.language import Text


def gauge(difficulty: float, lang: str) -> Node:
    count = bars(difficulty)
    label = Text("Difficulty: {count} of {most}", count=count, most=MOST_BARS).say(lang)
    lit = [wrap("i", "bw-reached" * (bar < count)) for bar in range(MOST_BARS)]
    return wrap("span", "bw-gauge", lit, role="img", aria_label=label, title=label)
