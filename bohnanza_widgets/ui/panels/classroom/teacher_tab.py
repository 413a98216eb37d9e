"""What the tabs that the teacher manages a class with share."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from htpy import Node

from ....drawing.markup import press, wrap
from ....text.language import Text
from ...screen import Screen
from ..panel import Panel

#: Milliseconds between two looks at what others may have changed.
WATCHING = 1000


def box(title: Text, lang: str, *content: Node) -> Node:
    return wrap("section", "bw-folio", wrap("h3", "", title.say(lang)), *content)


def row(*content: Node) -> Node:
    return wrap("div", "bw-foot", *content)


def remark(words: Text, lang: str) -> Node:
    return wrap("p", "bw-remark", words.say(lang))


class Confirmation(NamedTuple):
    question: Text
    consequence: Text
    yes: Text
    act: Callable[[], None]


class TeacherTab(Panel):
    """It is drawn again when another page changes what it shows, and it asks before a step that cannot be undone."""

    sheets = ("teacher",)

    def __init__(self) -> None:
        super().__init__()
        self._asking: Confirmation | None = None
        #: What the last press did.
        self._done: Text | None = None
        self._drawn_from: object = None

    @abstractmethod
    def shared(self) -> object:
        """What it shows that others can change."""

    @abstractmethod
    def content(self, lang: str) -> Node: ...

    @property
    def work_delay(self) -> int:
        return WATCHING

    def work(self) -> bool:
        return self.shared() != self._drawn_from

    def handle(self, verb: str, argument: str, value: str) -> None:
        self._done = None
        super().handle(verb, argument, value)

    def ask(self, confirmation: Confirmation | None) -> None:
        self._asking = confirmation
        self.move_on()

    def on_confirm(self, answer: str) -> None:
        asked = self._asking
        self.ask(None)
        if asked and answer == "yes":
            asked.act()

    def draw(self, lang: str) -> Screen:
        self._drawn_from = self.shared()
        if asked := self._asking:
            yes = press(asked.yes.say(lang), "confirm", "yes", "bw-grave")
            no = press(Text("Cancel").say(lang), "confirm", "no", data_focus=True)
            content = box(asked.question, lang, wrap("p", "", asked.consequence.say(lang)), row(yes, no))
            return Screen(wrap("div", "bw-folios bw-asking", content))
        done = self._done is not None and wrap("p", "bw-receipt", self._done.say(lang), role="status")
        return Screen(wrap("div", "bw-folios", done, self.content(lang)))
