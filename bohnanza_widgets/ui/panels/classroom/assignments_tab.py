"""The term's assignments: making and uploading them, and choosing the one that the class sees."""

from __future__ import annotations

from collections.abc import Callable

from htpy import Node

from ....classroom.term import Term
from ....classroom.uploads import UploadedAssignment, own_files, retitled, short_name, with_file
from ....drawing.markup import fold, icon, press, text_entry, wrap
from ....learn.lessons.schema import LARGEST_FILE
from ....learn.teacher.assignment import Assignment
from ....text.errors import GameError, InvalidInput
from ....text.language import Plural, Text, Verbatim, sentences
from ...assets import styles
from ...screen import Screen
from ...transfers import download, file_button, received
from ..learning.assignment_maker import LONGEST_TITLE, typed_title
from .teacher_tab import Confirmation, TeacherTab, box, remark, row
from .term_maker import TermMaker


class AssignmentsTab(TeacherTab):
    def __init__(self, term: Term) -> None:
        super().__init__()
        self._term = term
        self._maker: TermMaker | None = None
        self._upload: UploadedAssignment | None = None
        #: A new assignment whose title is taken, and the other title that has been typed for it.
        self._clash: Assignment | None = None
        self._other_title = ""

    def shared(self) -> object:
        kept = [(id, one.content, one.files) for id, one in self._term.assignments.items()]
        return kept, self._term.current and self._term.current.id, list(self._term.faults)

    def style(self) -> str:
        return self._maker.style() + styles(*self.sheets) if self._maker else super().style()

    def handle(self, verb: str, argument: str, value: str) -> None:
        if self._maker and not hasattr(self, f"on_{verb}"):
            self._maker.handle(verb, argument, value)
        else:
            super().handle(verb, argument, value)

    @property
    def epoch(self) -> int:
        return max(super().epoch, self._maker.epoch if self._maker else 0)

    def _kept(self, id: str) -> Assignment:
        if (assignment := self._term.assignments.get(id)) is None:
            raise InvalidInput(Text("That assignment is no longer in the term."))
        return assignment

    def on_show(self, id: str) -> None:
        self._term.choose(self._kept(id).id if id else None)

    def on_fetch(self, id: str) -> None:
        assignment = self._kept(id)
        self.outbox.append(download(f"{assignment.id[:60]}.toml", assignment.content))

    def on_drop(self, id: str) -> None:
        said = [Text("It leaves this list, with your own files in it. The students' answers stay in the class file.")]
        assignment = self._term.assignments.get(id)
        if assignment and assignment is self._term.current:
            said.append(Text("The class will see the whole course."))
        question = Text('Drop "{title}"?', title=assignment.title if assignment else Verbatim(id))
        self.ask(Confirmation(question, sentences(said), Text("Drop it"), lambda: self._term.drop(id)))

    def _own(self, place: str) -> tuple[Assignment, str]:
        """`place` is an id, which has no tab in it, then a tab and the name of one of its files."""
        id, _, name = place.partition("\t")
        if name not in (assignment := self._kept(id)).files:
            raise InvalidInput(Text("{file} is missing.", file=name))
        return assignment, name

    def on_fetch_own(self, place: str) -> None:
        assignment, name = self._own(place)
        self.outbox.append(download(short_name(name), assignment.files[name]))

    def _take(self, wanted: str, value: str, use: Callable[[bytes], None]) -> None:
        """A file under another name may be the wrong one."""
        name, content = received(value)
        if short_name(name).casefold() == short_name(wanted).casefold():
            use(content)
        else:
            question = Text("Use {file} as {wanted}?", file=name, wanted=wanted)
            why = Text("The names differ, so it may be the wrong file.")
            self.ask(Confirmation(question, why, Text("Use it"), lambda: use(content)))

    def on_correct(self, place: str, value: str) -> None:
        def use(content: bytes) -> None:
            assignment, name = self._own(place)
            try:
                corrected = with_file(assignment, name, content)
            except GameError as error:
                kept = Text("The class keeps the last version that worked.")
                raise InvalidInput(sentences([error.text, kept])) from None
            self._term.keep(corrected)
            self._done = Text("{file} is replaced.", file=name)

        self._take(self._own(place)[1], value, use)

    def on_make(self, _: str) -> None:
        self._maker = TermMaker(self._term, self._offer)

    def on_game(self, _: str) -> None:
        """The maker's Close button, which on the course leads to a game's map."""
        self.on_leave("")

    def on_leave(self, _: str) -> None:
        self._maker = self._upload = self._clash = None
        self.move_on()

    def on_upload(self, value: str) -> None:
        upload = UploadedAssignment(*received(value))
        if whole := upload.whole():
            self._offer(whole)
        else:
            self._upload = upload
            self.move_on()

    def on_supply(self, name: str, value: str) -> None:
        def use(content: bytes) -> None:
            upload = self._upload
            assert upload
            upload.supply(name, content)
            if whole := upload.whole():
                self._upload = None
                self._offer(whole)

        self._take(name, value, use)

    def _offer(self, assignment: Assignment) -> None:
        if self._term.add(assignment):
            self._announce(assignment)
        else:
            self._clash, self._other_title = assignment, ""
            self.move_on()

    def _announce(self, assignment: Assignment) -> None:
        self.on_leave("")
        current = self._term.current
        self._done = (
            Text('The class now has the new version of "{title}".', title=assignment.title)
            if current and current.id == assignment.id
            else Text('"{title}" is ready. Press "Show to the class" when it is time.', title=assignment.title)
        )

    def on_other_title(self, title: str) -> None:
        self._other_title = typed_title(title)

    def on_settle(self, how: str) -> None:
        assert self._clash
        if how == "replace":
            self._term.keep(self._clash)
            self._announce(self._clash)
        elif how == "back":
            self._clash = None
            self.move_on()
        elif not self._other_title:
            raise InvalidInput(Text("Type another title first."))
        else:
            self._offer(retitled(self._clash, self._other_title))

    def _clash_boxes(self, clash: Assignment, lang: str) -> Node:
        taken = (
            Text('The term already has "{title}"', title=earlier.title)
            if (earlier := self._term.assignments.get(clash.id))
            else Text('The class has had "{title}" before', title=clash.id)
        )
        name = Text("Another title").say(lang)
        field = text_entry(
            "other_title", placeholder=name, aria_label=name, maxlength=LONGEST_TITLE, data_id=self.epoch
        )
        return box(
            taken,
            lang,
            wrap("p", "", Text("If this is new work, give it another title. Everyone then starts afresh.").say(lang)),
            row(field, press(Text("Add under this title").say(lang), "settle", "retitle", "bw-primary")),
            wrap("p", "", Text("If this is a correction, replace it. What students have done stays done.").say(lang)),
            row(
                press(Text("Replace it and keep the work").say(lang), "settle", "replace"),
                press(Text("Cancel").say(lang), "settle", "back"),
            ),
        )

    def _upload_box(self, upload: UploadedAssignment, lang: str) -> Node:
        lines = [
            wrap(
                "li",
                "bw-listing",
                wrap("b", "", name),
                wrap("span", "bw-state-tag", icon("tick"), Text("Uploaded").say(lang))
                if name in upload.files
                else file_button(Text("Choose the file"), lang, "supply", name, LARGEST_FILE),
            )
            for name in upload.wanted
        ]
        cancel = press(Text("Cancel").say(lang), "leave")
        title = Text("{file} needs these files of yours", file=upload.name)
        return box(title, lang, wrap("ul", "bw-listings", lines), row(cancel))

    def _entry(self, id: str, title: Text, shown: bool, lang: str, tools: Node = None, more: Node = None) -> Node:
        switch = (
            wrap("span", "bw-state-tag", icon("tick"), Text("The class sees this").say(lang))
            if shown
            else press(Text("Show to the class").say(lang), "show", id)
        )
        classes = "bw-listing" + " bw-on-show" * shown
        return wrap("li", classes, wrap("b", "", title.say(lang)), row(switch, tools), more, data_key=id)

    def _assignment(self, assignment: Assignment, shown: bool, lang: str) -> Node:
        id = assignment.id
        tools = [
            press(Text("Download").say(lang), "fetch", id, "bw-quiet"),
            press(Text("Drop").say(lang), "drop", id, "bw-quiet"),
        ]
        parts = wrap("ol", "", [wrap("li", "", item.title.say(lang)) for item in assignment.items])
        own = [
            row(
                wrap("span", "", file.title.say(lang), " ", wrap("small", "", name)),
                file_button(Text("Replace"), lang, "correct", f"{id}\t{name}", LARGEST_FILE),
                press(Text("Download").say(lang), "fetch_own", f"{id}\t{name}", "bw-quiet"),
            )
            for name, file in own_files([assignment]).items()
        ]
        count = Plural("{n} thing to do", "{n} things to do", len(assignment.items)).say(lang)
        return self._entry(id, assignment.title, shown, lang, tools, [fold("bw-inside", count, parts), own])

    def content(self, lang: str) -> Node:
        if self._clash:
            return self._clash_boxes(self._clash, lang)
        if self._upload:
            return self._upload_box(self._upload, lang)
        current, kept = self._term.current, list(self._term.assignments.values())
        entries: list[Node] = [
            [self._assignment(one, one is current, lang) for one in reversed(kept)],
            [
                wrap("li", "bw-listing", wrap("b", "", id), press(Text("Drop").say(lang), "drop", id, "bw-quiet"))
                for id in self._term.faults
            ],
            self._entry("", Text("The whole course"), current is None, lang),
        ]
        adders = row(
            press(Text("Make an assignment").say(lang), "make", "", "bw-primary"),
            file_button(Text("Upload an assignment"), lang, "upload", "", LARGEST_FILE),
        )
        why = remark(Text("The class sees one at a time. Each keeps its own progress and its own report."), lang)
        return box(Text("Assignments"), lang, why, adders, wrap("ul", "bw-listings", entries))

    def draw(self, lang: str) -> Screen:
        if self._maker and not self._clash:
            self._drawn_from = self.shared()
            return self._maker.draw(lang)
        return super().draw(lang)
