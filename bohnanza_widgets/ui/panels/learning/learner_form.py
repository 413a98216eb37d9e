"""Where a learner gives their name and hands in their work."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Literal

from markupsafe import Markup

from ....core.files import LARGEST_UPLOAD
from ....drawing import svg
from ....drawing.markup import choices, group, press, text_entry, wrap
from ....learn.lessons import library
from ....learn.playing.saved_play import adopt_first_games
from ....learn.progress import journal
from ....learn.progress.learner import LONGEST_NAME, Progress, learners
from ....learn.teacher.assignment import Assignment
from ....text.language import Plural, Text, Verbatim, all_of, sentences
from ... import news
from ...screen import Screen
from ...transfers import download, file_button, received
from ..panel import Panel, heading

#: How many unfinished things a hand-in names.
_NAMED = 5


def name_and_hand_in(progress: Progress, lang: str) -> list[Markup]:
    me, words = progress.learner, Text("New learner's name").say(lang)
    names: dict[str, Text] = {name: Verbatim(name) if name else Text("Guest") for name in (me, *learners())}
    return [
        choices(Text("Learner"), names, me, lang, "learner"),
        text_entry("learner", placeholder=words, aria_label=words, maxlength=LONGEST_NAME, data_id=me),
        press(Text("Hand in").say(lang), "hand_in"),
    ]


def progress_files(lang: str) -> Markup:
    return wrap(
        "div",
        "bw-foot bw-carrying",
        wrap("small", "", Text("To go on with another device, save your progress here and open it there.").say(lang)),
        press(Text("Save my progress").say(lang), "save_progress"),
        file_button(Text("Open a progress file"), lang, "open_progress", "", LARGEST_UPLOAD),
    )


class LearnerForm:
    """A panel holds one, and gives it the first chance at each intent."""

    #: What it is asking: for a name, whose the guest's work is, or whether to hand in nothing. Or that it is done.
    _query: Literal["name", "whose", "empty", "sent"] | None = None
    #: What has just been done with a progress file.
    _carried: Text | None = None
    #: Whether Hand in was pressed, and waits for the answer.
    _handing_in = False

    def __init__(
        self,
        panel: Panel,
        progress: Progress,
        changed: Callable[[bool], None],
        assignment: Callable[[], Assignment | None],
    ) -> None:
        """`changed` hears of a new learner, and if the guest's work is theirs."""
        self._panel, self.progress, self._changed, self._assignment = panel, progress, changed, assignment

    def answers(self, verb: str, argument: str) -> bool:
        """Gives whether the intent was its own. Any intent takes its question away."""
        self._query = self._carried = None
        self._handing_in &= verb in ("learner", "adopt")
        if method := getattr(self, f"on_{verb}", None):
            method(argument)
        return method is not None

    def turn_to(self, progress: Progress) -> None:
        self.progress, self._query = progress, None
        self._changed(False)

    def on_learner(self, name: str) -> None:
        """A guest who takes a new name keeps their work. A known name may be somebody else's, so that is asked."""
        self.progress.refresh()
        chosen = Progress(name)
        naming, is_new = bool(chosen.learner) and not self.progress.learner, chosen.is_new
        unclear = naming and not is_new and (self.progress.has_work or bool(self.progress.profile.training))
        # Saving makes this learner the current one, and so the one that a new widget picks.
        chosen.change(lambda profile: None)
        if naming and is_new:
            self.progress = chosen
            self.on_adopt("yes")
            return
        self.turn_to(chosen)
        if unclear:
            self._query = "whose"
        elif self._handing_in:
            self.on_hand_in()

    def on_adopt(self, answer: str) -> None:
        if answer == "yes":
            self.progress.adopt()
            adopt_first_games(self.progress)
            self._changed(True)
        if self._handing_in:
            self._panel.move_on()
            self.on_hand_in()

    def on_hand_in(self, how: str = "") -> None:
        self.progress.refresh()
        self._handing_in = True
        if not self.progress.learner:
            self._query = "name"
        elif not (self.progress.has_work or how == "anyway"):
            self._query = "empty"
        else:
            self._panel.outbox.append({"download": self._file, "text": self.work_as_text()})
            self._query, self._handing_in = "sent", False

    def on_save_progress(self, _: str) -> None:
        from ....learn.progress import progress_file

        name, content, omitted = progress_file.write(self.progress)
        self._panel.outbox.append(download(name, content))
        self._carried = Text("Your progress is in {file}, among your downloads.", file=name)
        if omitted:
            shortened = Text("Your older answers in free practice did not fit in it. They stay on this device.")
            self._carried = sentences([self._carried, shortened])

    def on_open_progress(self, value: str) -> None:
        """The file's learner takes over. The guest's work may be somebody else's, so that is asked."""
        from ....learn.progress import progress_file

        (file, content), before = received(value), self.progress
        before.refresh()
        merged = progress_file.merge(content, file, before)
        self.turn_to(merged)
        if merged.learner and not before.learner and (before.has_work or not before.profile.is_blank):
            self._query = "whose"
        name = Verbatim(merged.learner) if merged.learner else Text("Guest")
        self._carried = Text("The progress in {file} has been added for {name}.", file=file, name=name)

    def work_as_text(self) -> str:
        """The journal is read first, since that is when a guest who has taken a name elsewhere finds out."""
        entries = self.progress.entries()
        return journal.hand_in(self.progress.learner, entries)

    @property
    def _file(self) -> str:
        return re.sub(r"\W+", "-", f"hand-in {self.progress.learner}").strip("-") + ".json"

    def _receipt(self) -> list[Text]:
        entries = self.progress.entries()
        tasks = {str(entry.task) for entry in entries if entry.did in ("guess", "moves")}
        checked = {entry.label for entry in entries if entry.did == "code"}
        said: list[Text] = [Plural("It has your answer to {n} task.", "It has your answers to {n} tasks.", len(tasks))]
        if checked:
            said.append(
                Plural("It has the check of {n} function.", "It has the checks of {n} functions.", len(checked))
            )
        if left := self._unfinished():
            more = [Text("{count} more", count=len(left) - _NAMED)] * (len(left) > _NAMED)
            said.append(Text("Not finished yet: {items}.", items=all_of(left[:_NAMED] + more)))
        return said

    def _unfinished(self) -> list[Text]:
        """What is left of the assignment; or else the lessons that were left half way."""
        progress, assignment = self.progress, self._assignment()
        progress.work_on(assignment.id if assignment else None)
        if assignment:
            return [item.title for item in assignment.items if not item.stars(progress)]
        begun = [id for id, place in progress.headway.places.items() if place > 1 and not progress.stars_in(id)]
        return [library.title(id, "lessons") for id in begun if library.is_lesson(id)]

    def query(self, lang: str) -> Markup:
        said = self._carried is not None and wrap("b", "", self._carried.say(lang), role="status")
        return group(said and wrap("div", "bw-query", said), self._question(lang))

    def _question(self, lang: str) -> Markup:
        name, answers = self.progress.learner, []
        if self._query is None:
            return Markup()
        if self._query == "name":
            words = Text("Type your name first, so that your teacher knows whose work this is.")
        elif self._query == "sent":
            sent = Text("Your work is in {file}, among your downloads. Give it to your teacher.", file=self._file)
            words = sentences([sent, *self._receipt()])
        elif self._query == "whose":
            words = Text("Some work here was done as Guest. Did {name} do it?", name=name)
            answers = [(Text("Yes, add it"), "adopt", "yes"), (Text("No, leave it"), "adopt", "no")]
        else:
            words = Text("{name} has done nothing here yet, so the file would be empty.", name=name)
            answers = [(Text("Add the work done as Guest"), "adopt", "yes")] * Progress("").has_work
            answers.append((Text("Hand in anyway"), "hand_in", "anyway"))
        buttons = [press(label.say(lang), verb, argument) for label, verb, argument in answers]
        return wrap("div", "bw-query", wrap("b", "", words.say(lang), role="alert"), buttons)


class HandInPanel(Panel):
    """The form alone, for any notebook."""

    sheets = ("lesson", "course")

    def __init__(self, progress: Progress, assignment: Assignment | None) -> None:
        super().__init__()
        self.form = LearnerForm(self, progress, self._learner_changed, lambda: assignment)
        self._title = assignment.title if assignment else Text("Hand in your work")

    def handle(self, verb: str, argument: str, value: str) -> None:
        self.form.answers(verb, argument or value)

    def _learner_changed(self, same_work: bool) -> None:
        news.LEARNER.announce(self.form.progress.learner)

    def draw(self, lang: str) -> Screen:
        form = wrap("div", "bw-foot bw-learner", name_and_hand_in(self.form.progress, lang))
        return Screen(wrap("div", "bw-map", heading(lang, self._title, None), form, self.form.query(lang)))

    def picture(self, lang: str) -> str:
        words = self._title.say(lang)
        return svg.document(560, 60, words, svg.label(20, 36, words, font_size=18))
