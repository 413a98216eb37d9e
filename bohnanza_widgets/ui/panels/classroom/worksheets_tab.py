"""Worksheets, their key and the rules on one page, as downloads to print."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from functools import partial
from threading import Thread

from htpy import Node

from ....classroom.database import ClassFile
from ....classroom.students import listed_names
from ....classroom.worksheets.paper import Printer
from ....classroom.worksheets.questions import MOST_QUESTIONS, Worksheets, new_worksheets
from ....core.games import game_named
from ....drawing.markup import choices, fold, press, text_entry, wrap
from ....text.errors import InvalidInput
from ....text.language import LANGUAGES, Plural, Text, Verbatim
from ...transfers import download
from ..learning.map_page import game_titles
from ..learning.practice import LEVELS
from .teacher_tab import TeacherTab, box, remark, row

_LONGEST_SEED = 18


def _begun(make: Callable[[], Worksheets]) -> Future[Worksheets]:
    """A large class takes longer than a browser waits for an answer. The thread does not keep the server alive."""
    future = Future[Worksheets]()

    def run() -> None:
        try:
            future.set_result(make())
        except Exception as error:
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    return future


class WorksheetsTab(TeacherTab):
    def __init__(self, class_file: ClassFile) -> None:
        super().__init__()
        self._file = class_file
        #: By each menu's name. For whom, and in which language, follow the class and the page until they are chosen.
        self._chosen = {"game": next(iter(game_titles())), "level": "1", "questions": "4", "paper": "a4"}
        self._subjects: dict[str, list[str]] = {"topic": [], "rule": []}
        self._seed = str(1 + secrets.randbelow(9999))
        self._making: Future[Worksheets] | None = None
        #: What was last asked for, and what came of it.
        self._order: tuple[object, ...] = ()
        self._made: Worksheets | None = None

    def shared(self) -> dict[str, list[str]]:
        """The names for each choice of whom the sheets are for."""
        groups = {"list": listed_names(self._file), "joined": [name for _, name in self._file.students()], "one": [""]}
        return {group: names for group, names in groups.items() if names}

    def _group(self, groups: Mapping[str, list[str]]) -> str:
        return chosen if (chosen := self._chosen.get("for", "")) in groups else next(iter(groups))

    def _wish(self) -> tuple[str, list[str], list[str], list[str], int, int, str]:
        groups, chosen = self.shared(), self._chosen
        topics, rules = map(list, self._subjects.values())
        names = groups[self._group(groups)]
        return chosen["game"], names, topics, rules, int(chosen["level"]), int(chosen["questions"]), self._seed

    def on_option(self, name: str, value: str) -> None:
        if name == "game" and value != self._chosen[name]:
            self._subjects = {"topic": [], "rule": []}
        self._chosen[name] = value

    def on_subject(self, subject: str) -> None:
        kind, _, name = subject.partition(" ")
        ticked = self._subjects[kind]
        self._subjects[kind] = [other for other in ticked if other != name] if name in ticked else [*ticked, name]

    def on_seed(self, typed: str) -> None:
        self._seed = "".join(filter(str.isprintable, typed.strip()[: _LONGEST_SEED + 1]))

    def on_make(self, _: str) -> None:
        game, names, topics, rules, level, questions, seed = wish = self._wish()
        if not seed.isdecimal() or len(seed) > _LONGEST_SEED:
            raise InvalidInput(Text("The seed is a whole number of at most {limit} digits.", limit=_LONGEST_SEED))
        if (asked := len(topics) + len(rules)) > questions:
            raise InvalidInput(
                Text(
                    "{asked} subjects do not fit in {count} questions. Tick fewer, or set more questions.",
                    asked=asked,
                    count=questions,
                )
            )
        self._order, self._made = wish, None
        self._making = _begun(partial(new_worksheets, game, names, topics, rules, level, questions, int(seed)))

    @property
    def work_delay(self) -> int:
        return 200 if self._making else super().work_delay

    def work(self) -> bool:
        if not ((making := self._making) and making.done()):
            return super().work()
        self._making = None
        self._made = making.result()
        return True

    def on_print(self, what: str) -> None:
        part, _, lang = what.partition(" ")
        printer = Printer(self._chosen["paper"], lang)
        if part == "reference":
            name, page = "worksheet-reference", printer.reference(game_named(self._chosen["game"]))
        else:
            made = self._made
            assert made
            name = f"worksheet-{made.seed}" + "-key" * (part == "key")
            page = printer.key(made) if part == "key" else printer.sheets(made)
        self.outbox.append(download(f"{name}.html", page.encode()))

    def _ticks(self, kind: str, names: Mapping[str, Text], lang: str) -> Node:
        def tick(name: str) -> Node:
            ticked = str(name in self._subjects[kind]).lower()
            return press(names[name].say(lang), "subject", f"{kind} {name}", aria_pressed=ticked, data_repeat=True)

        return row([tick(name) for name in names])

    def _downloads(self, lang: str, printed: str) -> Node:
        """The sheets stay while students join, so that their key can still be fetched."""
        made, order, wish = self._made, self._order, self._wish()
        if self._making:
            return wrap("p", "bw-remark", Text("Making the sheets…").say(lang), role="status")
        make = press(Text("Make the sheets").say(lang), "make", "", "bw-primary" * (made is None or order != wish))
        if made is None:
            return row(make)
        ready = Plural("{n} sheet is ready.", "{n} sheets are ready.", len(made.variants)).say(lang)
        stale = order != wish and remark(Text("The choices or the names have changed since these were made."), lang)
        return [
            order != wish and row(make),
            wrap("p", "", wrap("b", "", ready), role="status"),
            stale,
            row(
                press(Text("Download the sheets").say(lang), "print", f"sheets {printed}", "bw-primary" * (not stale)),
                press(Text("Download the key").say(lang), "print", f"key {printed}"),
            ),
        ]

    def content(self, lang: str) -> Node:
        groups = self.shared()
        chosen = {"lang": lang} | self._chosen | {"for": self._group(groups)}
        teaching = game_named(chosen["game"]).teaching
        whom = {
            "list": Text("the class list ({count})", count=len(groups.get("list", ()))),
            "joined": Text("those who have joined ({count})", count=len(groups.get("joined", ()))),
            "one": Text("one sheet with no name"),
        }

        def menu(name: str, title: Text, options: Mapping[str, Text]) -> Node:
            return choices(title, options, chosen[name], lang, "option", name)

        counts = {str(count): Verbatim(str(count)) for count in range(1, MOST_QUESTIONS + 1)}
        seed = text_entry("seed", value=self._seed, inputmode="numeric", size=8, maxlength=_LONGEST_SEED)
        rules = [Text("Single rules").say(lang), f" ({len(ticked)})" if (ticked := self._subjects["rule"]) else ""]
        questions = box(
            Text("Worksheets"),
            lang,
            remark(Text("Each student gets different questions. Four fill a page."), lang),
            row(
                menu("game", Text("Game"), game_titles()),
                menu("for", Text("Sheets for"), {group: whom[group] for group in groups}),
                menu("level", Text("Level"), LEVELS),
                menu("questions", Text("Questions"), counts),
            ),
            wrap("h4", "", Text("Subjects: tick none for a mix").say(lang)),
            self._ticks("topic", teaching.topics, lang),
            fold("bw-inside", rules, self._ticks("rule", teaching.effects, lang)),
            row(
                wrap("label", "bw-choice", wrap("span", "", Text("Seed").say(lang)), seed),
                wrap("small", "", Text("The same seed gives the same questions.").say(lang)),
            ),
        )
        printing = box(
            Text("Printing"),
            lang,
            remark(Text("Open each download, and print it from the browser."), lang),
            row(
                menu("paper", Text("Paper"), {"a4": Verbatim("A4"), "letter": Verbatim("Letter")}),
                menu("lang", Text("Language"), {code: Verbatim(name) for code, name in LANGUAGES.items()}),
                press(Text("Download the rules on one page").say(lang), "print", f"reference {chosen['lang']}"),
            ),
            self._downloads(lang, chosen["lang"]),
        )
        return [questions, printing]
