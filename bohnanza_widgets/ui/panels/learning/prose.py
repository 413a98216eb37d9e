"""Lesson text as HTML."""

from __future__ import annotations

from functools import lru_cache

from markdown_it import MarkdownIt
from markupsafe import Markup

from ....drawing.markup import wrap
from ....learn.lessons.steps import Step

# No raw HTML and no images: a lesson is data, and a classroom may be offline.
_MARKDOWN = MarkdownIt("zero").enable(["emphasis", "backticks", "list", "newline", "escape"])


@lru_cache(maxsize=256)
def prose(text: str) -> Markup:
    return Markup(_MARKDOWN.render(text))


def paragraphs(text: str) -> list[str]:
    """As plain text. Each item of a list is a paragraph."""
    found, bullet = [], ""
    for token in _MARKDOWN.parse(text):
        if token.type == "list_item_open":
            bullet = f"{token.info}{token.markup} " if token.info else "• "
        elif token.children:
            found.append(bullet + "".join(" " if "break" in part.type else part.content for part in token.children))
            bullet = ""
    return found


def step_text(step: Step, lang: str) -> Markup:
    text = prose(step.text.say(lang))
    return wrap("div", "bw-teacher", text, aria_live="polite") if text else Markup()
