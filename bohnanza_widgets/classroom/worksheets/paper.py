"""Worksheets, their key and the rules reference, as pages that need nothing but a browser and a printer."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import htpy as h
from htpy import Node
from markupsafe import Markup

from ...core.game import Game, printouts_of
from ...drawing import svg, theme
from ...drawing.markup import wrap
from ...drawing.printing import Face, Strip
from ...text.language import Text, sentences
from .questions import PrintedQuestion, StudentSheet, Worksheets

PAPERS = ("a4", "letter")
QUESTIONS_A_PAGE = 4
#: Near the top of every page that is written here, so that it can be told from a teacher's own file.
MARK = "bohnanza-widgets worksheet, format 1"


class Printer(NamedTuple):
    paper: str
    lang: str

    def sheets(self, work: Worksheets) -> str:
        pages = [
            self._page(work, variant, first)
            for variant in work.variants
            for first in range(0, len(variant.questions), QUESTIONS_A_PAGE)
        ]
        strips = [strip for variant in work.variants for one in variant.questions for strip in one.diagram.strips]
        return self._document(Text("{game}: worksheet", game=work.game.title), strips, pages)

    def key(self, work: Worksheets) -> str:
        title = Text("{game}: answer key", game=work.game.title)
        heading = h.header[h.h1[self._say(title)]]
        answers = [
            h.section(".answers")[
                h.h2[self._label(work, variant), " ", h.bdi[variant.name]], h.ol[map(self._answer, variant.questions)]
            ]
            for variant in work.variants
        ]
        return self._document(title, [], h.main(".page")[heading, answers])

    def reference(self, game: Game) -> str:
        title, (sections, cards) = Text("{game}: the rules", game=game.title), printouts_of(game).summary()
        rules = [
            h.section[h.h2[self._say(heading)], h.ol[(h.li[self._say(point)] for point in points)]]
            for heading, points in sections
        ]
        entries = [
            h.div(".entry")[_art(face), h.p[h.b[face.corner, " ", self._say(face.name)], h.br, self._say(face.note)]]
            for face in cards.faces
        ]
        content: Node = [
            h.header[h.h1[self._say(title)]],
            rules,
            h.h2[self._say(cards.title)],
            h.div(".entries")[entries],
        ]
        return self._document(title, [cards], h.main(".page.reference")[content])

    def _say(self, text: Text | None) -> str:
        return text.say(self.lang) if text else ""

    def _document(self, title: Text, strips: Iterable[Strip], content: Node) -> str:
        pictures = sorted({face.art for strip in strips for face in strip.faces if face.art})
        drawings = svg.svg(".drawings")[svg.defs[(svg.g(id=art.name)[svg.art(art)] for art in pictures)]]
        style = Path(__file__).with_suffix(".css").read_text("utf-8")
        head = h.head[
            h.meta(charset="utf-8"),
            h.meta(name="generator", content=MARK),
            h.title[self._say(title)],
            h.style[Markup(style)],
        ]
        return str(h.html(lang=self.lang, class_=self.paper)[head, h.body[drawings, content]])

    def _label(self, work: Worksheets, variant: StudentSheet) -> str:
        facts = {"number": variant.number, "level": work.level, "seed": work.seed}
        return self._say(Text("Sheet {number} (level {level}, seed {seed})", **facts))

    def _page(self, work: Worksheets, variant: StudentSheet, first: int) -> Node:
        questions = variant.questions[first : first + QUESTIONS_A_PAGE]
        how = [Text("Answer with the letters on the cards.")] * any(one.letters for one in questions)
        if any(one.lines and not one.letters for one in questions):
            how.append(Text("Write the names of the cards on the lines."))
        return h.section(".page.sheet")[
            h.header[
                h.div[
                    h.h1[self._say(work.game.title)], h.small[self._say(Text("Sheet {number}", number=variant.number))]
                ],
                h.p(".student")[h.small[self._say(Text("Name"))], h.bdi[variant.name]],
            ],
            h.p(".legend")[self._say(sentences([*how, *filter(None, [questions[0].diagram.legend])]))],
            [self._question(number, question) for number, question in enumerate(questions, first + 1)],
        ]

    def _question(self, number: int, question: PrintedQuestion) -> Node:
        sheet, letters = question.quiz.form, question.letters
        strips = [self._strip(strip, letters) for strip in question.diagram.strips if strip.faces]
        lines = [wrap("span", "line", self._say(row)) for row in question.lines]
        boxes = [wrap("span", "option", self._say(option)) for option in sheet.options.values()]
        return h.article[
            h.p[h.b(".number")[number], self._say(question.text)],
            h.div(".diagram")[strips],
            h.div(".room")[lines, boxes],
        ]

    def _strip(self, strip: Strip, letters: dict[str, str]) -> Node:
        faces = [self._face(face, letters.get(face.card or "")) for face in strip.faces]
        return wrap("figure", "", wrap("figcaption", "", self._say(strip.title)), wrap("div", "faces", faces))

    def _face(self, face: Face, letter: str | None) -> Node:
        owner = face.owner and [_shape(face.owner[0]), self._say(face.owner[1])]
        return wrap(
            "div",
            "face fixed" if face.fixed else "face",
            wrap("b", "corner", face.corner),
            letter and wrap("b", "tag", letter),
            _art(face),
            wrap("span", "", self._say(face.name)),
            wrap("small", "", owner, self._say(face.note)),
        )

    def _answer(self, question: PrintedQuestion) -> Node:
        rows = [
            h.span[h.small[self._say(title)] if title else None, h.b[self._say(row)]]
            for title, row in question.answer()
        ]
        return h.li[h.p(".answer")[rows], h.p[self._say(question.explanation())]]


def _art(face: Face) -> Node:
    return wrap("svg", "art", wrap("use", "", href=f"#{face.art.name}") if face.art else None, viewBox="0 0 64 64")


def _shape(colour: int) -> Node:
    return wrap("svg", "shape", wrap("path", "", d=theme.SEAT_LOOKS[colour][1]), viewBox="0 0 12 12")
