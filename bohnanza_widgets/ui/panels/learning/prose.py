"""Lesson text as HTML."""

from __future__ import annotations

from functools import lru_cache

from markdown_it import MarkdownIt
from markupsafe import Markup

# No raw HTML and no images: a lesson is data, and a classroom may be offline.
_MARKDOWN = MarkdownIt("zero").enable(["emphasis", "backticks", "list", "newline", "escape"])


@lru_cache(maxsize=256)
def prose(text: str) -> Markup:
    return Markup(_MARKDOWN.render(text))
