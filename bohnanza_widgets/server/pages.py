"""The HTML around the widgets."""

from __future__ import annotations

from collections.abc import Mapping

import htpy as h

from ..classroom.students import LONGEST_LABEL
from ..text.language import LANGUAGES, Text
from .channel import LARGEST_MESSAGE

_TITLE = Text("Bohnanza and Beasty Bar")


def _document(lang: str, *content: h.Node) -> str:
    head = h.head[
        h.meta(charset="utf-8"),
        h.meta(name="viewport", content="width=device-width, initial-scale=1"),
        h.title[_TITLE.say(lang)],
        h.link(rel="icon", href="data:,"),
        h.link(rel="stylesheet", href="/static/page.css"),
    ]
    return str(h.html(lang=lang)[head, h.body[content]])


def _card(lang: str, *content: h.Node) -> str:
    return _document(lang, h.main(".card")[h.h1[_TITLE.say(lang)], content])


def notice(lang: str, words: Text) -> str:
    return _card(lang, h.p(role="alert")[words.say(lang)])


def wrong_address(lang: str) -> str:
    onward = h.a(href="/")[Text("Go to the class").say(lang)]
    return _card(lang, h.p(role="alert")[Text("There is no page at this address.").say(lang)], h.p[onward])


def join_form(
    lang: str, xsrf: bytes, code: str | None, name: str, known: Mapping[int, str], problem: Text | None
) -> str:
    """`code` is what has been typed of the join code, or None if none is needed. `known` have joined here before."""
    token = h.input(type="hidden", name="_xsrf", value=xsrf.decode())
    again = [
        h.button(".again", name="student", value=str(id))[Text("Continue as {name}", name=known_as).say(lang)]
        for id, known_as in known.items()
    ]
    typing = {"required": "", "autocomplete": "off"}
    fields = [
        code is not None
        and h.label[Text("Join code").say(lang), h.input(typing, name="code", value=code, inputmode="numeric")],
        h.label[Text("Your name").say(lang), h.input(typing, name="name", value=name, maxlength=LONGEST_LABEL)],
    ]
    return _card(
        lang,
        problem is not None and h.p(".problem", role="alert")[problem.say(lang)],
        bool(again) and h.form(method="post", action="/join")[token, again],
        h.form(method="post", action="/join")[token, fields, h.button[Text("Join the class").say(lang)]],
    )


def widget_page(lang: str, socket: str) -> str:
    banners = {
        "offline": Text("The teacher's computer is not answering. This page comes back when it does."),
        "paused": Text("This page is paused, because it is open somewhere else or was left alone."),
        "large": Text("That is too large to send: the limit is {limit} MB.", limit=LARGEST_MESSAGE // 10**6),
        "hasty": Text("That was too much at once. Wait a moment, and try again."),
    }

    def banner(name: str, words: Text) -> h.Node:
        """In every language, since the server may be out of reach when the user changes to another."""
        onward = {code: name == "paused" and h.a(href="")[Text("Continue").say(code)] for code in LANGUAGES}
        said = [h.span(lang=code)[words.say(code), onward[code]] for code in LANGUAGES]
        return h.p(".banner", id=name, role="alert", hidden=True)[said]

    return _document(
        lang,
        [banner(name, words) for name, words in banners.items()],
        h.p("#wait", role="status")[Text("Loading…").say(lang)],
        h.main("#page", data_socket=socket, data_limit=LARGEST_MESSAGE),
        h.script(type="module", src="/static/host.js"),
    )
