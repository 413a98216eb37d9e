"""How the cost of a report grows with the class."""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

from bohnanza_widgets.classroom.report.gradebook import gradebook
from bohnanza_widgets.classroom.report.page import is_output, page
from bohnanza_widgets.classroom.report.reporter import Reporter
from bohnanza_widgets.classroom.report.roll import roll_call
from bohnanza_widgets.classroom.report.work import Work, without_repeats
from bohnanza_widgets.classroom.term import Term, from_files
from bohnanza_widgets.learn.lessons.reading import load_lesson
from bohnanza_widgets.learn.teacher.assignment import load_assignment
from bohnanza_widgets.ui.panels.classroom.report import ClassReportPanel
from tests.pupils import ASSIGNMENT, journal, student_progress, write_class
from tests.together import new_class


def seconds(size):
    """For the whole report, at best of three, and for a look that finds nothing new."""
    with TemporaryDirectory() as name:
        folder, took = Path(name), []
        write_class(folder, size)
        (folder / "week.toml").write_text(ASSIGNMENT)
        assignment = load_assignment(folder / "week.toml")
        for _ in range(3):
            start = time.process_time()
            reporter = Reporter(folder, assignment, is_output)
            page(reporter.findings, "en", "")
            gradebook(reporter.findings, "en")
            took.append(time.process_time() - start)
        assert len(reporter.findings.rows) == size and not reporter.findings.problems
        start = time.process_time()
        reporter.refresh()
        return min(took), time.process_time() - start


def best(action):
    took = []
    for _ in range(3):
        start = time.process_time()
        action()
        took.append(time.process_time() - start)
    return min(took)


def roll_seconds(size):
    """Every name is only a part of one on the roster, and all share a word."""
    roster, names = [f"Ann Lee{n} Smith" for n in range(size)], [f"Ann Lee{n}" for n in range(size)]
    return best(lambda: roll_call(roster, names))


def namesake_seconds(size):
    works = [Work("Ann", f"{n}.json", ["shared", *(f"{n} {step}" for step in range(40))]) for n in range(size)]
    return best(lambda: without_repeats(works))


def live_seconds(size=200, weeks=10):
    """For the teacher's page: opening it, a look that finds nothing, and one new answer with its drawing."""
    with TemporaryDirectory() as name:
        file = new_class(Path(name), [f"Student {number}" for number in range(size)])
        term, lessons = Term(file), [load_lesson(f"beasty/{id}") for id in ("crocodile", "zebra", "giraffe")]
        entries = [entry for plan in lessons for entry in journal(plan, "crocodile-eats-zebra")]
        for week in range(weeks):
            term.keep(assignment := from_files(ASSIGNMENT.replace("Week 1", f"Week {week}").encode(), "week", {}))
            term.choose(assignment.id)
            tagged = [entry.model_copy(update={"assignment": assignment.id, "time": week}) for entry in entries]
            texts = [entry.model_dump_json(exclude_defaults=True) for entry in tagged]
            with file.writing() as database:
                rows = [(student + 1, text) for student in range(size) for text in texts]
                database.executemany("INSERT INTO answers (student, entry) VALUES (?, ?)", rows)
        start = time.process_time()
        panel, progress = ClassReportPanel(file, term), student_progress(file, 1)
        opening = time.process_time() - start
        answer = best(lambda: (progress.log(tagged[0]), panel.work(), panel.draw("en")))
        return size * weeks * len(entries), opening, best(panel.work), answer


def run():
    for what, cost in (("roll call", roll_seconds), ("hand-ins with one name", namesake_seconds)):
        print(f"{what}: 2,000 cost {cost(2000) / cost(200):.1f} times what 200 do")
    entries, opening, look, answer = live_seconds()
    print(f"the teacher's report on 200 students and {entries} entries: {opening:.1f} s to open,", end=" ")
    print(f"{1000 * look:.0f} ms if nothing is new, and {1000 * answer:.0f} ms to take in an answer and draw")
    costs = {size: seconds(size) for size in (30, 300)}
    for size, (whole, look) in costs.items():
        print(f"report for {size} students: {whole:.2f} s, and {1000 * look:.0f} ms to see that nothing is new")
    print(f"300 students cost {costs[300][0] / costs[30][0]:.1f} times what 30 do")
