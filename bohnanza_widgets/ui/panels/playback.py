"""The controls of a story as it plays. They work in the browser alone."""

from __future__ import annotations

from functools import lru_cache

from markupsafe import Markup

from ...drawing.markup import group, icon, wrap
from ...text.language import Text


def _control(name: str, label: Text, lang: str, keys: str | None = None) -> Markup:
    words = label.say(lang)
    facts = {"data_local": name, "data_keys": keys, "aria_label": words, "title": words}
    return wrap("button", "bw-button bw-round", icon(name), type="button", **facts)


@lru_cache(maxsize=8)
def transport(lang: str) -> Markup:
    return group(
        _control("story", Text("What happened"), lang),
        _control("toggle", Text("Pause or play"), lang, "p"),
        _control("skip", Text("Skip to the end"), lang, "End"),
    )


@lru_cache(maxsize=8)
def stepping(lang: str) -> Markup:
    back = _control("back", Text("Step back"), lang, "ArrowLeft")
    forward = _control("forward", Text("Step forward"), lang, "ArrowRight")
    close = _control("close", Text("Close"), lang)
    return wrap("div", "bw-foot", wrap("b", "bw-gap", Text("What happened").say(lang)), back, forward, close)


@lru_cache(maxsize=8)
def settings(lang: str) -> Markup:
    speeds = {"0.5": Text("Slow"), "1": Text("Normal"), "2.5": Text("Fast"), "0": Text("Instant")}
    menu = wrap(
        "select",
        "",
        [wrap("option", "", name.say(lang), value=value) for value, name in speeds.items()],
        data_local="speed",
    )
    switches = [
        wrap("button", "bw-button", icon(name), label.say(lang), type="button", data_local=name)
        for name, label in (("sound", Text("Sounds")), ("voice", Text("Read aloud")))
    ]
    return group(switches, wrap("label", "bw-choice", Text("Speed").say(lang), menu))
