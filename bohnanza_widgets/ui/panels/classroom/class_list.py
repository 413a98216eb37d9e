"""Giving the class list. Its names are shown for correction before anything uses them."""

from __future__ import annotations

from htpy import Node

from ....classroom.roster.encoding import ENCODINGS
from ....classroom.roster.reading import LARGEST, class_list
from ....classroom.roster.rows import LONGEST_NAME, MOST_STUDENTS, too_many_names
from ....drawing.markup import choices, fold, press, text_area, text_entry, wrap
from ....text.errors import GameError, InvalidInput
from ....text.language import Plural, Text, Verbatim
from ....text.spelling import read_name
from ...transfers import file_button, received
from .teacher_tab import box, remark, row

#: The text goes back to the browser with every screen.
_LONGEST_TEXT = 200_000
_MOST_LEFT_OUT = 200
#: Words go as they are typed, so that a reload loses none.
_TYPING = {"spellcheck": "false", "data_eager": True}


def _fitting(text: str) -> str:
    if len(text) > _LONGEST_TEXT:
        raise InvalidInput(Text("That is too long for this box. Save it as a file, and open that."))
    return text.encode(errors="replace").decode()


class ListDraft:
    """A list on its way in: first its source, and then the names that were read from that."""

    def __init__(self, names: list[str] | None = None) -> None:
        self._pasted = self._columns = self._encoding = ""
        self._upload: tuple[str, bytes] | None = None
        self._has_source, self._paste_name = False, ""
        #: One a line. `None` until some have been read.
        self._names = None if names is None else "\n".join(names)
        self._left_out: list[Text] = []
        #: The encoding that gave the names, if it is not Unicode.
        self._read_as: str | None = None
        self._problem: Text | None = None
        #: A browser keeps what was typed in a box, so each reading gets a new one.
        self._readings = 0

    def on_list_paste(self, text: str) -> None:
        self._pasted = _fitting(text)

    def on_list_read(self, _: str) -> None:
        if not self._pasted.strip():
            raise InvalidInput(Text("Paste the names into the box first."))
        self._upload = None
        self.on_list_again("")

    def on_list_upload(self, value: str) -> None:
        self._upload, self._columns, self._encoding = received(value), "", ""
        self.on_list_again("")

    def on_list_columns(self, columns: str) -> None:
        self._columns = "".join(filter(str.isprintable, columns[:200])).strip()

    def on_list_encoding(self, encoding: str) -> None:
        self._encoding = encoding
        self.on_list_again("")

    def on_list_again(self, _: str) -> None:
        name, data = self._upload or (self._paste_name, self._pasted.encode())
        encoding = self._encoding or None if self._upload else "utf-8"
        self._has_source, self._readings = True, self._readings + 1
        try:
            names, self._left_out, self._read_as = class_list(data, name, encoding, self._columns or None)
            self._names, self._problem = "\n".join(names), None
        except GameError as error:
            self._names, self._left_out, self._problem = None, [], error.text

    def on_list_names(self, text: str) -> None:
        self._names = _fitting(text)

    def names(self) -> list[str]:
        names = [read_name(line, LONGEST_NAME) for line in (self._names or "").splitlines() if line.strip()]
        if not names:
            raise InvalidInput(Text("There are no names in it."))
        if len(names) > MOST_STUDENTS:
            raise too_many_names()
        return names

    def _encodings(self, chosen: str, lang: str) -> Node:
        menu: dict[str, Text] = {"": Text("Choose…")} | {name: Verbatim(name) for name in ENCODINGS.values()}
        return choices(Text("Encoding"), menu, chosen, lang, "list_encoding")

    def _options(self, lang: str, columns: bool, encoding: bool) -> Node:
        field = text_entry("list_columns", value=self._columns, maxlength=200, data_id=self._readings)
        return row(
            encoding and bool(self._upload) and self._encodings(self._encoding, lang),
            columns and wrap("label", "bw-choice", wrap("span", "", Text("Name columns").say(lang)), field),
            columns and press(Text("Read it again").say(lang), "list_again"),
        )

    def _source(self, lang: str) -> Node:
        name = Text("Paste the names here, or rows from a spreadsheet").say(lang)
        parts: list[Node] = []
        if problem := self._problem:
            asks = problem.say("en")
            options = "--columns" in asks or bool(self._columns), "--encoding" in asks or bool(self._encoding)
            parts = [wrap("p", "bw-query-box", problem.say(lang), role="alert"), self._options(lang, *options)]
        return box(
            Text("Class list"),
            lang,
            wrap("div", "bw-reading", parts),
            text_area("list_paste", self._pasted, rows=8, placeholder=name, aria_label=name, **_TYPING),
            row(
                press(Text("Read the names").say(lang), "list_read", "", "bw-primary"),
                file_button(Text("Upload a file (.xlsx or .csv)"), lang, "list_upload", "", LARGEST),
                press(Text("Cancel").say(lang), "list_close"),
            ),
        )

    def draw(self, lang: str) -> Node:
        self._paste_name = Text("The pasted list").say(lang)
        if self._names is None:
            return self._source(lang)
        count, how = (
            sum(bool(line.strip()) for line in self._names.splitlines()),
            Text("One name a line. Correct, add or delete any."),
        )
        facts = {"aria_label": how.say(lang), "data_id": self._readings, **_TYPING}
        unseen = len(self._left_out) - _MOST_LEFT_OUT
        reasons = [*self._left_out[:_MOST_LEFT_OUT], *[Text("and {count} more", count=unseen)] * (unseen > 0)]
        left_out = bool(reasons) and [
            wrap("h4", "", Text("Rows that were left out").say(lang)),
            wrap("ul", "bw-left-out", [wrap("li", "", reason.say(lang)) for reason in reasons]),
        ]
        wrong = Text("If it read the wrong column, or the letters are garbled")
        if self._read_as:
            wrong = Text("If it read the wrong column")
        advice = Text("It was read as {encoding}. If any letters are wrong, choose another.", encoding=self._read_as)
        return box(
            Plural("Check {n} name", "Check {n} names", count),
            lang,
            remark(how, lang),
            text_area("list_names", self._names, rows=12, **facts),
            self._read_as and [remark(advice, lang), row(self._encodings(self._read_as, lang))],
            left_out,
            self._has_source and fold("bw-inside", wrong.say(lang), self._options(lang, True, not self._read_as)),
            row(
                press(Text("Use these names").say(lang), "list_keep", "", "bw-primary"),
                press(Text("Cancel").say(lang), "list_close"),
            ),
        )
