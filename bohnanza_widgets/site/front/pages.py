"""The front page, which needs no Python, and the page where Python loads."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import quote

import htpy as h
from htpy import Node
from markupsafe import Markup

from ...analysis.driver import Driver
from ...core.game import Game, printouts_of
from ...core.games import GAMES, game_named
from ...core.scene import Scene
from ...drawing import svg
from ...drawing.printing import Face
from ...text.language import LANGUAGES, Text, all_of
from ...ui.links import LONGEST
from .bundle import Bundle
from .openings import openings

_NOTEBOOKS = "lite/lab/index.html?path=00-start-here.ipynb"
#: Stands for the build's version, which is worked out from the pages themselves.
VERSION = "0-version-of-this-build-0"
_PARTS = f"front/{VERSION}"
RUNTIME_FILES = [f"lite/static/pyodide/pyodide.{ending}" for ending in ("mjs", "asm.mjs", "asm.wasm")]
SCRIPT_TYPES = Text("If this is your site, check that its host sends .js and .mjs files as JavaScript.")
_UNSAVED = Text(
    "This browser's storage is full or switched off, so your latest work is not saved. "
    "Before you close the page, save your progress or your study to a file."
)
#: A script that the browser cannot fetch, or refuses to run, cannot say so itself.
_REFUSED = "document.querySelector('#failed').hidden = false; document.querySelector('#waiting').hidden = true"


def page_name(page: str, lang: str) -> str:
    return f"{page}.html" if lang == "en" else f"{page}.{lang}.html"


def _picture(game: Game, lang: str) -> Markup:
    """A game that is under way."""
    state = game.new_game(seed=1)
    driver = Driver(state, dict.fromkeys(state.seats, "easy"), seed=1)
    states = [state]
    while turn := driver.next(states[-1]):
        states.append(states[-1].play(*turn))
    state = states[len(states) * 7 // 12]
    return Markup(svg.image(game.picture(Scene.of(state, state.seats[0], open=False, lang=lang, detailed=True))))


class Pages(NamedTuple):
    lang: str
    assigned: Bundle | None
    #: The title of each of the teacher's notebooks, by its file's name.
    notebooks: Mapping[str, str] = {}

    @property
    def _title(self) -> str:
        return Text("Learn {game}", game=all_of(game_named(name).title for name in GAMES)).say(self.lang)

    def _document(self, kind: str, script: str, content: Node) -> str:
        art = next(face.art for face in printouts_of(game_named(next(iter(GAMES)))).summary()[1].faces if face.art)
        head = h.head[
            h.meta(charset="utf-8"),
            h.meta(name="viewport", content="width=device-width, initial-scale=1"),
            h.title[self._title],
            h.link(rel="icon", href=art.address),
            h.link(rel="stylesheet", href=f"{_PARTS}/page.css"),
            h.link(rel="manifest", href=f"{self.lang}.webmanifest"),
            h.link(rel="apple-touch-icon", href=f"{_PARTS}/icon.png"),
            bool(script) and h.script(type="module", src=f"{_PARTS}/{script}", onerror=_REFUSED),
        ]
        return str(h.html(lang=self.lang)[head, h.body(class_=kind)[content]])

    def _notebooks(self) -> Node:
        return h.a(href=_NOTEBOOKS, target="_blank")[Text("Open the notebooks").say(self.lang)]

    def no_network(self) -> str:
        """What `offline.js` shows in place of the notebooks. It cannot tell the reader's language, so all are here."""
        said = Text("The notebooks need a network. The course and the games work without one.")
        cards = [
            h.section(".card", lang=lang)[
                h.p[said.say(lang)], h.a(href=page_name("index", lang))[Text("Home and rules").say(lang)]
            ]
            for lang in LANGUAGES
        ]
        return self._document("front", "", h.main[cards])

    def front(self) -> str:
        about = Text(
            "Short lessons, puzzles and bots to play against, here in your browser. There is nothing to install."
        )
        languages = [
            h.a(href=page_name("index", code), lang=code)[name] for code, name in LANGUAGES.items() if code != self.lang
        ]
        assigned = (
            self.assigned
            and h.a(".button", href=page_name("learn", self.lang))[
                Text("Your assignment: {title}", title=self.assigned.assignment.title).say(self.lang)
            ]
        )
        own = [
            h.li[h.a(href=f"lite/lab/index.html?path={quote(name)}", target="_blank")[title]]
            for name, title in self.notebooks.items()
        ]
        content = [
            h.header[h.h1[self._title], h.p[about.say(self.lang)], assigned],
            bool(own)
            and h.section(".card.rules.notebooks")[h.h2[Text("Your teacher's notebooks").say(self.lang)], h.ol[own]],
            h.div(".columns")[map(self._offer, GAMES)],
            h.div(".columns")[(self._rules(name) for name in GAMES if game_named(name).printouts)],
        ]
        return self._document("front", "", [h.nav[h.span[languages], self._notebooks()], h.main[content]])

    def _offer(self, name: str) -> Node:
        game = game_named(name)
        words = Text("Learn {game}", game=game.title).say(self.lang)
        faces = game.printouts.summary().cards.faces[:6] if game.printouts else ()
        cast = [h.img(src=face.art.address, alt="") for face in faces if face.art]
        return h.section(".card.offer")[
            h.div(".cast")[cast],
            _picture(game, self.lang),
            h.a(".button", href=f"{page_name('learn', self.lang)}?game={name}")[words],
        ]

    def _rules(self, name: str) -> Node:
        game, lang = game_named(name), self.lang
        sections, cards = printouts_of(game).summary()
        return h.section(".card.rules")[
            h.h2[Text("{game}: the rules", game=game.title).say(lang)],
            h.a(href=page_name(f"rules-{name}", lang))[Text("One page to print").say(lang)],
            [[h.h3[title.say(lang)], h.ol[(h.li[point.say(lang)] for point in points)]] for title, points in sections],
            h.h3[cards.title.say(lang)],
            map(self._entry, cards.faces),
        ]

    def _entry(self, face: Face) -> Node:
        name, note = (text.say(self.lang) if text else "" for text in (face.name, face.note))
        art = h.img(src=face.art.address, alt="", width=48, height=48) if face.art else None
        return h.div(".entry")[art, h.p[h.b[face.corner, " ", name], h.br, note]]

    def manifest(self) -> str:
        """What a phone needs in order to put the course on its home screen."""
        icon = {"src": f"{_PARTS}/icon.png", "sizes": "512x512", "type": "image/png", "purpose": "any maskable"}
        names = {"name": self._title, "short_name": Text("Learn").say(self.lang), "lang": self.lang}
        start = {"id": "learn.html", "start_url": page_name("learn", self.lang), "display": "standalone"}
        return json.dumps(names | start | {"background_color": "#ece7fa", "theme_color": "#5b3fd6", "icons": [icon]})

    def _links(self) -> Node:
        return [h.a(href=page_name("index", self.lang))[Text("Home and rules").say(self.lang)], self._notebooks()]

    def _surround(self) -> dict[str, str]:
        """What stands around the widget, for when its language is changed."""
        return {"title": self._title, "links": str(h.fragment[self._links()]), "unsaved": _UNSAVED.say(self.lang)}

    def learn(self) -> str:
        lang, assigned = self.lang, self.assigned
        failed = Text("This page could not start. Check your connection, use an up-to-date browser, and reload it.")
        given = {
            "assignment": assigned.files if assigned else {},
            "longest": LONGEST,
            "openings": openings(lang, assigned.assignment if assigned else None),
            "surrounds": {code: self._replace(lang=code)._surround() for code in LANGUAGES},
        }
        waiting = h.label("#waiting")[
            h.span(".loading")[Text("Getting ready…").say(lang)],
            h.span(".noted")[Text("One moment…").say(lang)],
            h.progress(max=1, value="0.02"),
        ]
        content = [
            h.p("#unsaved.trouble", role="alert", hidden=True)[_UNSAVED.say(lang)],
            h.p("#failed.trouble", role="alert", hidden=True)[failed.say(lang), h.small[SCRIPT_TYPES.say(lang)]],
            h.noscript[h.p(".trouble")[failed.say(lang)]],
            h.div("#bw-site"),
            h.script("#given", type="application/json")[Markup(json.dumps(given).replace("<", "\\u003c"))],
        ]
        return self._document("learn", "learn.js", [h.nav[self._links()], waiting, h.main[content]])
