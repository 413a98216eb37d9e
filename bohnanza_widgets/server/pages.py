"""The HTML around the widgets. Voilà's own template asks a CDN for stylesheets, so this takes its place."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any

import htpy as h
from markupsafe import Markup

from ..learn.progress import LONGEST_NAME
from ..text.language import Text
from .kernels import Kernel

_TITLE = Text("Bohnanza and Beasty Bar")


def _document(lang: str, *content: h.Node) -> str:
    head = h.head[
        h.meta(charset="utf-8"),
        h.meta(name="viewport", content="width=device-width, initial-scale=1"),
        h.title[_TITLE.say(lang)],
        h.link(rel="icon", href="data:,"),
        h.link(rel="stylesheet", href="/static/page.css"),
    ]
    return str(h.html(lang=lang)[head, h.body(data_base_url="/voila/", data_voila="voila")[content]])


def _card(lang: str, *content: h.Node) -> str:
    return _document(lang, h.main(".card")[h.h1[_TITLE.say(lang)], content])


def notice(lang: str, words: Text) -> str:
    return _card(lang, h.p(role="alert")[words.say(lang)])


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
        h.label[Text("Your name").say(lang), h.input(typing, name="name", value=name, maxlength=LONGEST_NAME)],
    ]
    return _card(
        lang,
        problem is not None and h.p(".problem", role="alert")[problem.say(lang)],
        bool(again) and h.form(method="post", action="/join")[token, again],
        h.form(method="post", action="/join")[token, fields, h.button[Text("Join the class").say(lang)]],
    )


def _data(value: object) -> Markup:
    return Markup(json.dumps(value).replace("<", "\\u003c"))


def widget_page(lang: str, kernel: Kernel, config: dict[str, Any]) -> str:
    view = {"application/vnd.jupyter.widget-view+json": {"model_id": kernel.model, "version_major": 2}}
    output = {"output_type": "display_data", "data": view, "metadata": {}, "trusted": True}
    paused = Text("This page is paused, because it is open somewhere else or was left alone.")
    return _document(
        lang,
        h.p("#offline.banner", role="alert", hidden=True)[
            Text("The teacher's computer is not answering. This page comes back when it does.").say(lang)
        ],
        h.p("#paused.banner", role="alert", hidden=True)[paused.say(lang), h.a(href="")[Text("Continue").say(lang)]],
        h.p("#wait", role="status")[Text("Loading…").say(lang)],
        h.main("#page")[h.div[h.script(type="application/vnd.voila.cell-output+json")[_data(output)]]],
        h.script("#jupyter-config-data", type="application/json")[_data(config | {"kernelId": kernel.id})],
        h.script(src="/static/watch.js", data_kernel=kernel.id),
        h.script(src="/voila/static/voila.js"),
    )
