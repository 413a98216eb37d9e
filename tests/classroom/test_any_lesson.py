"""A teacher and a class act in any order, on the server's own sessions. STRESS=20 runs twenty times as many lessons."""

import json
import os
from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from unittest.mock import patch

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from bohnanza_widgets.classroom import students
from bohnanza_widgets.classroom.report.reporter import Reporter
from bohnanza_widgets.core import shuffle
from bohnanza_widgets.learn.lessons.reading import load_lesson
from bohnanza_widgets.server.served_class import ServedClass
from bohnanza_widgets.server.visits import student_session, teacher_session
from bohnanza_widgets.ui.panels.classroom import student, table_seat
from bohnanza_widgets.ui.panels.classroom.poll_views import Voting
from bohnanza_widgets.ui.panels.classroom.table_seat import TableSeat

STRESS = int(os.environ.get("STRESS", "1"))
NAMES = ("Zelda", "Quincy", "Xiomara", "Yusuf", "O'Neill", "Wilhelmina", "山田 花子", "Ugo")
LESSONS = {id: load_lesson(id) for id in ("beasty/crocodile", "bohnanza/harvesting", "bohnanza/protection")}
QUESTIONS = [(id, index) for id, plan in LESSONS.items() for index, step in enumerate(plan.steps) if step.quiz]
#: What a page may be told when its press crosses with another's.
CROSSED = ("Too late", "You are no longer playing")
anyone, any_question, any_name = st.integers(0, 59), st.sampled_from(QUESTIONS), st.sampled_from(NAMES)
#: Who presses, what, and whether their page is up to date.
any_presses = st.lists(st.tuples(anyone, anyone, st.booleans()), max_size=6)


def quiz_of(question):
    return LESSONS[question[0]].steps[question[1]].quiz


def press(page, *intents, value=""):
    for intent in intents:
        assert intent in page.offers, (intent, list(page.offers))
        page.receive({"do": intent, "value": value, "epoch": page.screen["epoch"]})
        assert page.error is None or str(page.error).startswith(CROSSED), str(page.error)


def look(page):
    """As a page does by itself."""
    press(page, next(intent for intent in page.offers if intent.startswith("work|")))


def sent(page):
    return json.dumps([page.screen["shell"], page.screen["blocks"]], ensure_ascii=False)


def shown(page):
    """The activity of a student's Together tab, if that is in front."""
    return page.panel.guest.guest if page.panel.tab == "together" else None


def answer(page, question, knows):
    """Gives whether the answer was right. Cards are left as they lie."""
    form = quiz_of(question).form
    if form.rows:
        press(page, "check|")
        return quiz_of(question).is_right((tuple(form.cards), *[()] * len(form.rows[1:])))
    chosen = form.answer[0] if knows else [option for option in form.options if option not in form.answer[0]][:1]
    press(page, *(f"option|{option}" for option in chosen), *["check|"] * form.many)
    return set(chosen) == set(form.answer[0])


@dataclass
class Pupil:
    """What the test knows of a student. Each of the `answers` is its number, its question and whether it was right."""

    names: set
    secrets: list
    answers: list = field(default_factory=list)
    vote: bool | None = None

    def tally(self):
        rights = {}
        for _, question, right in sorted(self.answers):
            rights.setdefault(question, []).append(right)
        return Counter("first" if one[0] else "later" if any(one) else "wrong" for one in rights.values())


class Lesson(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.lesson, self.server = ExitStack(), ExitStack()
        self.folder = Path(self.lesson.enter_context(TemporaryDirectory()))
        self.lesson.enter_context(patch.object(shuffle, "os", SimpleNamespace(urandom=Random(0).randbytes)))
        self.lesson.enter_context(patch.object(student, "_POLL_SECONDS", 0))
        self.lesson.enter_context(patch.object(table_seat, "BEAT", 0))
        (self.folder / "week.toml").write_text(f'format = 1\ntitle = "Week"\nlessons = {json.dumps(list(LESSONS))}')
        self.pupils, self.erased, self.ids, self.clock = {}, set(), count(1), count()
        #: Each question that has been put up, and whether the last is "open", "revealed" or "closed".
        self.asked, self.status = [], "closed"
        self.restart()
        for name in NAMES[:4]:
            self.join(name)

    def teardown(self):
        self.server.close()
        self.lesson.close()

    @rule()
    def restart(self):
        self.server.close()
        self.site = ServedClass(self.folder / "class", self.folder / "week.toml", False, 99, "en")
        self.file, self.site.links, self.pages = self.site.file, ["http://127.0.0.1"], {}
        self.server.enter_context(self.file.kept_open())
        self.reporter = Reporter(self.file, None, lambda path: False, stored=self.site.term.assignments)
        self.teacher = teacher_session(self.site, "en")

    def pick(self, who):
        return list(self.pupils)[who % len(self.pupils)]

    def page(self, id, fresh=True):
        """One that is not `fresh` has not heard what has happened since its last press."""
        if id not in self.pages:
            self.pages[id] = student_session(self.site, id, "en")
            self.file.present = frozenset(self.pages)
        if fresh:
            look(self.pages[id])
            self.check_page(id)
        return self.pages[id]

    def leave(self, id):
        self.pages.pop(id, None)
        self.file.present = frozenset(self.pages)

    @rule(name=any_name)
    def join(self, name):
        self.pupils[id := next(self.ids)] = Pupil({name}, [students.join(self.file, name, 99)])
        self.page(id)

    @rule(who=anyone, after_long=st.booleans())
    def reload(self, who, after_long):
        if after_long:
            self.leave(self.pick(who))
        self.page(self.pick(who), fresh=False).receive({"do": "resume|"})
        self.page(self.pick(who))

    @rule(who=anyone)
    def close_the_lid(self, who):
        self.leave(self.pick(who))

    @rule()
    def time_passes(self):
        self.site.tend()
        assert self.site.warnings() == []
        look(self.teacher)
        for id in self.pages:
            self.page(id)

    @precondition(lambda self: self.status != "open")
    @rule(who=anyone, question=any_question, knows=st.booleans(), explores=st.booleans())
    def study(self, who, question, knows, explores):
        page = self.page(id := self.pick(who))
        press(page, "page|learn")
        press(page, *(intent for intent in page.offers if intent.startswith("game|")))
        press(page, f"open|{question[0]}", f"step|{question[1]}")
        self.pupils[id].answers.append((next(self.clock), question, answer(page, question, knows)))
        press(page, *["whatif|"] * explores)

    @rule(presses=any_presses)
    def students_press(self, presses):
        """Whatever the class is doing together. The others stay silent."""
        for who, choice, fresh in presses:
            page = self.page(id := self.pick(who), fresh)
            activity = shown(page)
            if isinstance(activity, Voting) and any(do.startswith(("check|", "option|")) for do in page.offers):
                self.vote(id, page, activity, knows=choice % 2)
            elif isinstance(activity, TableSeat):
                moves = sorted(do for do in page.offers if do.startswith(("play|", "draft|", "pass|")))
                press(page, *moves[choice % max(1, len(moves)) :][:1])

    def vote(self, id, page, voting, knows):
        number, pupil = voting._poll.id, self.pupils[id]
        if self.status == "open" and number == len(self.asked):
            right = answer(page, self.asked[-1], knows)
            pupil.vote = right if pupil.vote is None else pupil.vote
        else:
            press(page, "check|" if "check|" in page.offers else next(do for do in page.offers if "option|" in do))
            assert str(page.error).startswith("Too late")

    def end_the_voting(self, status):
        for pupil in self.pupils.values():
            if pupil.vote is not None:
                pupil.answers.append((next(self.clock), self.asked[-1], pupil.vote))
            pupil.vote = None
        self.status = status

    def go_to_desk(self, desk):
        press(self.teacher, "page|together", *["poll_close|"] * (self.status != "closed"), f"desk|{desk}")
        self.end_the_voting("closed")

    @rule(question=any_question, presses=any_presses)
    def ask(self, question, presses):
        self.go_to_desk("questions")
        press(self.teacher, "poll_menu|game", value=question[0].partition("/")[0])
        press(self.teacher, "poll_menu|lesson", value=question[0])
        press(self.teacher, f"poll_step|{question[1]} {question[0]}")
        self.asked, self.status = [*self.asked, question], "open"
        self.students_press(presses)

    @precondition(lambda self: self.status == "open")
    @rule()
    def reveal(self):
        press(self.teacher, "page|together", "poll_reveal|")
        self.end_the_voting("revealed")
        self.time_passes()

    @rule(game=st.sampled_from(["bohnanza", "beasty"]), who=anyone, then=st.integers(0, 3), presses=any_presses)
    def seat_everyone(self, game, who, then, presses):
        """The games start at once, after a merger or a removal, or not yet."""
        self.go_to_desk("tables")
        press(self.teacher, "table_game|", value=game)
        press(self.teacher, *{"table_arrange|"} & set(self.teacher.offers))
        if then in (1, 2) and len(self.pupils) > 1:
            self.merge(who, who) if then == 1 else self.remove(who)
            self.go_to_desk("tables")
        if then < 3 and "table_start|" in self.teacher.offers:
            press(self.teacher, "table_start|")
        self.students_press(presses)

    @rule(choice=anyone)
    def run_the_tables(self, choice):
        """Start what was planned, or else hand a seat over or back, or end a table."""
        self.go_to_desk("tables")
        verbs = "table_start|" if "table_start|" in self.teacher.offers else ("table_b", "table_ask", "table_end")
        buttons = sorted(do for do in self.teacher.offers if do.startswith(verbs))
        press(self.teacher, *buttons[choice % max(1, len(buttons)) :][:1])

    def open_card(self, id):
        press(self.teacher, "page|students")
        look(self.teacher)
        press(self.teacher, *[f"student|{id}"] * (f"remove|{id}" not in self.teacher.offers))

    @rule(who=anyone, name=any_name)
    def rename(self, who, name):
        self.open_card(id := self.pick(who))
        press(self.teacher, "new_name|", value=f"{name} {next(self.clock)}")
        press(self.teacher, f"rename|{id}")
        self.pupils[id].names.add(name)

    @precondition(lambda self: len(self.pupils) > 1)
    @rule(who=anyone, whom=anyone)
    def merge(self, who, whom):
        twin = self.pupils.pop(id := self.pick(who))
        pupil = self.pupils[into := self.pick(whom)]
        self.open_card(id)
        press(self.teacher, f"merge|{id}", value=str(into))
        press(self.teacher, "confirm|yes")
        pupil.names, pupil.secrets = pupil.names | twin.names, pupil.secrets + twin.secrets
        pupil.answers, pupil.vote = pupil.answers + twin.answers, twin.vote if pupil.vote is None else pupil.vote
        self.leave(id)

    @precondition(lambda self: len(self.pupils) > 1)
    @rule(who=anyone)
    def remove(self, who):
        self.open_card(id := self.pick(who))
        press(self.teacher, f"remove|{id}", "confirm|yes")
        pupil = self.pupils.pop(id)
        self.erased |= pupil.names
        self.leave(id)
        assert {students.holder_of(self.file, secret) for secret in pupil.secrets} == {None}
        stored = b"".join(path.read_bytes() for path in self.site.folder.glob("class.sqlite*"))
        for name in self.forgotten():
            assert name.encode() not in stored and json.dumps(name)[1:-1].encode() not in stored

    def forgotten(self):
        return self.erased.difference(*(pupil.names for pupil in self.pupils.values()))

    def check_page(self, id):
        """Of a page that is up to date."""
        page, activity = self.pages[id], shown(self.pages[id])
        assert not [name for name in self.forgotten() if name in sent(page)]
        if self.status == "open":
            assert isinstance(activity, Voting) and "page|learn" not in page.offers
            assert "bw-after" not in sent(page) and len(page.screen["frames"]) == 1
            assert ("Your answer is in" in sent(page)) == (self.pupils[id].vote is not None)

    @invariant()
    def no_page_shows_an_error(self):
        for page in (self.teacher, *self.pages.values()):
            assert page.error is None or str(page.error).startswith(CROSSED), str(page.error)

    @invariant()
    def no_page_depends_on_a_hidden_card(self):
        for id, page in self.pages.items():
            if isinstance(seat := shown(page), TableSeat):
                assert seat.table.seats[seat.seat].student == id
                real, drawn = seat.state, seat.draw("en")
                seat.table.states[seat._told] = real.view(seat.seat).sample(next(self.clock))
                redealt, seat.table.states[seat._told] = seat.draw("en"), real
                assert (redealt.shell, redealt.frames) == (drawn.shell, drawn.frames)

    @invariant()
    def each_browser_opens_its_own_work(self):
        assert [id for id, _ in self.file.students()] == list(self.pupils)
        for id, pupil in self.pupils.items():
            assert {students.holder_of(self.file, secret) for secret in pupil.secrets} == {id}

    @invariant()
    def the_marks_equal_the_tally(self):
        self.reporter.refresh()
        findings, names = self.reporter.findings, dict(self.file.students())
        marks = {name: Counter(map(marks.outcome, marks.firsts)) for name, marks in findings.rows}
        assert marks == {names[id]: pupil.tally() for id, pupil in self.pupils.items()}
        assert findings.problems == []


TestLesson = Lesson.TestCase
# Shrinking a failure takes many minutes.
TestLesson.settings = settings(
    max_examples=10 * STRESS, stateful_step_count=20 if STRESS == 1 else 60, phases=[Phase.generate]
)
