"""Who is in the class: mending their names, the class list, and a backup of all of it."""

from __future__ import annotations

from datetime import date

from htpy import Node

from ....classroom import students
from ....classroom.database import ClassFile, Student
from ....classroom.report.roll import roll_call
from ....drawing.markup import choices, press, text_entry, wrap
from ....learn.progress.storage import LONGEST_NAME
from ....text.errors import InvalidInput
from ....text.language import Plural, Text, Verbatim
from ...transfers import download
from .class_list import ListDraft
from .teacher_tab import Confirmation, TeacherTab, box, remark, row


class StudentsTab(TeacherTab):
    def __init__(self, class_file: ClassFile) -> None:
        super().__init__()
        self._file = class_file
        #: The student whose card is open, and the name that has been typed on it.
        self._chosen: int | None = None
        self._typed: str | None = None
        self._draft: ListDraft | None = None

    def shared(self) -> tuple[list[Student], frozenset[int], set[int], list[str]]:
        file = self._file
        return file.students(), file.present, students.expected(file), students.listed_names(file)

    def handle(self, verb: str, argument: str, value: str) -> None:
        if self._draft and not hasattr(self, f"on_{verb}"):
            getattr(self._draft, f"on_{verb}")(value)
        else:
            super().handle(verb, argument, value)

    def _label(self, student: str) -> str:
        if (label := dict(self._file.students()).get(int(student))) is None:
            raise InvalidInput(Text("That student is no longer in the class."))
        return label

    def on_student(self, student: str) -> None:
        self._chosen, self._typed = None if self._chosen == int(student) else int(student), None

    def on_new_name(self, typed: str) -> None:
        self._typed = typed

    def on_rename(self, student: str) -> None:
        before = self._label(student)
        if self._typed is None:
            raise InvalidInput(Text("Type the new name first."))
        students.rename(self._file, int(student), self._typed)
        self._chosen, self._done = None, Text("{old} is now {new}.", old=before, new=self._label(student))

    def on_expect(self, student: str) -> None:
        self._label(student)
        students.expect(self._file, int(student), int(student) not in students.expected(self._file))

    def on_merge(self, student: str, into: str) -> None:
        if not into:
            return
        names = {"name": self._label(student), "other": self._label(into)}

        def merge() -> None:
            students.merge(self._file, int(student), int(into))
            self._done = Text("{name} is merged into {other}.", **names)

        what = Text(
            "They become one student, called {other}, with the work of both. Both devices open that work. "
            "This cannot be undone.",
            other=names["other"],
        )
        self.ask(Confirmation(Text("Merge {name} into {other}?", **names), what, Text("Merge them"), merge))

    def on_remove(self, student: str) -> None:
        name = self._label(student)

        def remove() -> None:
            students.remove(self._file, int(student))
            self._done = Text("{name} is removed.", name=name)

        what = Text("Their name and all their work are deleted. At a table, a bot takes over. This cannot be undone.")
        self.ask(Confirmation(Text("Remove {name}?", name=name), what, Text("Remove and delete the work"), remove))

    def on_list_open(self, how: str) -> None:
        self._draft = ListDraft(students.listed_names(self._file) if how == "correct" else None)
        self.move_on()

    def on_list_close(self, _: str) -> None:
        self._draft = None
        self.move_on()

    def on_list_keep(self, _: str) -> None:
        assert self._draft
        students.keep_list(self._file, self._draft.names())
        self.on_list_close("")
        self._done = Text("The class list is saved.")

    def on_list_delete(self, _: str) -> None:
        question, what = Text("Delete the class list?"), Text("Those who have joined stay, and so does their work.")
        self.ask(Confirmation(question, what, Text("Delete the list"), lambda: students.keep_list(self._file, [])))

    def on_backup(self, _: str) -> None:
        self.outbox.append(download(f"class-{date.today()}.sqlite", self._file.backup()))

    def _card(self, student: Student, everyone: list[Student], awaited: bool, lang: str) -> Node:
        id, name = student
        field = text_entry("new_name", value=name, maxlength=LONGEST_NAME, aria_label=Text("Name").say(lang))
        others = {"": Text("Choose…")} | {str(other.id): Verbatim(other.name) for other in everyone if other.id != id}
        move = Text("Stop waiting") if awaited else Text("Move to another device")
        how = Text('The next to join as "{name}" takes over this work, and the old device loses it.', name=name)
        return wrap(
            "div",
            "bw-student-card",
            row(field, press(Text("Rename").say(lang), "rename", id)),
            row(press(move.say(lang), "expect", id), awaited and wrap("span", "", how.say(lang))),
            len(others) > 1 and row(choices(Text("Merge into"), others, "", lang, "merge", str(id))),
            row(press(Text("Remove from the class").say(lang), "remove", id, "bw-grave")),
            data_key=id,
        )

    def _register(self, everyone: list[Student], here: frozenset[int], awaited: set[int], lang: str) -> Node:
        cells: list[Node] = []
        for student in everyone:
            id, name = student
            state = Text("moving") if id in awaited else Text("here") if id in here else None
            label = [name, state is not None and wrap("small", "", state.say(lang))]
            pressed = str(id == self._chosen).lower()
            cells.append(press(label, "student", id, "bw-present" * (id in here), aria_pressed=pressed, data_key=id))
            cells.append(id == self._chosen and self._card(student, everyone, id in awaited, lang))
        how = Text("Press a name to rename, merge or remove that student, or to move them to another device.")
        return box(
            Plural("{n} student has joined", "{n} students have joined", len(everyone)),
            lang,
            bool(everyone) and [remark(how, lang), wrap("div", "bw-names", cells)],
        )

    def _roll(self, listed: list[str], everyone: list[Student], lang: str) -> Node:
        if not listed:
            why = remark(Text("With a list, you see who has not joined, and worksheets carry names."), lang)
            return box(
                Text("Class list"), lang, why, row(press(Text("Add a class list").say(lang), "list_open", "new"))
            )

        def names(title: Text, some: list[str]) -> Node:
            chips = wrap("ul", "bw-name-tags", [wrap("li", "", name) for name in some])
            return bool(some) and [wrap("h4", "", title.say(lang)), chips]

        roll = roll_call(listed, [student.name for student in everyone])
        return box(
            Plural("Class list: {n} name", "Class list: {n} names", len(listed)),
            lang,
            names(Text("Not joined yet"), roll.absent(lang)) or remark(Text("Everyone on the list has joined."), lang),
            names(Text("Joined, but not on the list"), roll.strangers),
            names(Text("Taken to be the same"), [f"{name} = {full}" for name, full in roll.matched.items()]),
            row(
                press(Text("Correct the names").say(lang), "list_open", "correct"),
                press(Text("Give another list").say(lang), "list_open", "new"),
                press(Text("Delete the list").say(lang), "list_delete", "", "bw-quiet"),
            ),
        )

    def content(self, lang: str) -> Node:
        if self._draft:
            return self._draft.draw(lang)
        everyone, here, awaited, listed = self.shared()
        secret = Text(
            "One file holds every name, answer and assignment. It also holds the secret that opens this page, "
            "so keep it from students."
        )
        how = Text("Use this button. A copy of the class's folder that is made during class may be damaged.")
        backup = [remark(secret, lang), remark(how, lang), row(press(Text("Download a backup").say(lang), "backup"))]
        return [
            self._register(everyone, here, awaited, lang),
            self._roll(listed, everyone, lang),
            box(Text("Backup"), lang, backup),
        ]
