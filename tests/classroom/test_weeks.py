"""Reports over several assignments."""

import csv
import gc
import io
import tomllib
from types import SimpleNamespace

import pytest

from bohnanza_widgets.classroom import students
from bohnanza_widgets.classroom.live import polls
from bohnanza_widgets.classroom.report import ledger, marking
from bohnanza_widgets.classroom.report.gradebook import gradebook
from bohnanza_widgets.classroom.report.history import RuleTrend, by_rule, by_student, in_order
from bohnanza_widgets.classroom.report.page import headline, is_output, page
from bohnanza_widgets.classroom.report.reporter import Reporter
from bohnanza_widgets.classroom.report.revision import next_assignment
from bohnanza_widgets.classroom.report.rules import Rule
from bohnanza_widgets.classroom.term import Term, from_files
from bohnanza_widgets.cli import app
from bohnanza_widgets.core.games import GAMES, game_named
from bohnanza_widgets.learn.lessons import library
from bohnanza_widgets.learn.lessons.reading import load_lesson
from bohnanza_widgets.learn.puzzles.generator import new_prediction
from bohnanza_widgets.text.errors import InvalidInput
from bohnanza_widgets.ui.assets import styles
from bohnanza_widgets.ui.panels.classroom.report import ClassReportPanel
from bohnanza_widgets.ui.session import Session
from bohnanza_widgets.widgets.base import Widget
from bohnanza_widgets.widgets.report import Report
from tests.helpers import frames, send, words
from tests.pupils import PRACTICE, journal, write
from tests.together import new_class

ZEBRA, SEAL, MISTAKE = load_lesson("beasty/zebra"), load_lesson("beasty/seal"), "crocodile-eats-zebra"
OWN = (library.COURSE / "beasty/lessons/zebra.toml").read_bytes()


def week(title, lesson="beasty/zebra", more="", own=OWN):
    return from_files(f'format = 1\ntitle = "{title}"\nlessons = ["{lesson}"]\n{more}'.encode(), "a", {"own.toml": own})


def done(title, entries, **facts):
    return [entry.model_copy(update={"assignment": title, **facts}) for entry in entries]


def answer(file, student, entries):
    with file.writing() as database:
        rows = [(student, entry.model_dump_json(exclude_defaults=True)) for entry in entries]
        database.executemany("INSERT INTO answers (student, entry) VALUES (?, ?)", rows)


def on(folder, assignment, roster=()):
    return Reporter(folder, assignment, is_output, roster).findings


def rows(findings):
    return list(csv.DictReader(io.StringIO(gradebook(findings, "en").decode("utf-8-sig"))))


def shares(folder, assignment):
    return [row["Done: Assignment (%)"] for row in rows(on(folder, assignment))]


def test_a_report_counts_only_its_own_assignment(tmp_path):
    free = journal(new_prediction("beasty", 1, mistake=MISTAKE), MISTAKE)
    question = done(None, journal(new_prediction("beasty", 2, mistake=MISTAKE), MISTAKE), item=None, label="Mine")
    write(tmp_path, "a.json", "Ann", [*done("1", journal(ZEBRA, MISTAKE)), *free, *question, *done("2", journal(SEAL))])
    write(tmp_path, "b.json", "Bo", done("1", journal(ZEBRA)))
    found = on(tmp_path, week("2", "beasty/seal"), ["Ann", "Bo"])
    assert (str(headline(found)), found.roll.missing) == ("No rule needs teaching again.", ["Bo"])
    assert rows(found)[0]["Right first time: Mine (%)"] == "0"
    assert str(headline(on(tmp_path, week("1")))) == "Teach again: The zebra blocks"
    assert (shares(tmp_path, week("1")), shares(tmp_path, week("3"))) == (["100", "100"], ["0", "0"])
    assert "No work is for “3”" in str(on(tmp_path, week("3")).problems[0])


def test_work_that_names_no_assignment_belongs_at_most_to_the_first(tmp_path):
    file = new_class(tmp_path, ["Ann", "Bo"])
    for title in "12":
        Term(file).keep(week(title))
    answer(file, 1, done(None, journal(ZEBRA), format=2))
    answer(file, 2, journal(ZEBRA))
    write(tmp_path, "c.json", "Cy", journal(ZEBRA))
    write(tmp_path, "d.json", "Di", [*journal(ZEBRA), *done("2", journal(ZEBRA)[:1])])
    assert shares(tmp_path, week("1")) == ["100", "0", "100", "0"]
    assert shares(tmp_path, week("2")) == ["0", "0", "0", "100"]


def test_it_says_so_if_all_the_work_is_outside_the_assignment(tmp_path):
    write(tmp_path, "a.json", "Ann", journal(SEAL))
    assert "Give no assignment" in str(on(tmp_path, week("1")).problems[0])


def test_practice_blocks_are_counted_apart_and_no_amount_of_honest_work_is_too_long_to_mark(tmp_path, monkeypatch):
    monkeypatch.setattr(ledger, "Allowance", lambda: marking.Allowance(2500))
    plans = [new_prediction("beasty", seed) for seed in range(32)]
    entries = [entry for plan in plans[2:] for entry in journal(plan)]
    entries += done("1", [*journal(ZEBRA), *journal(plans[0], item=PRACTICE), *journal(plans[1], item=f"{PRACTICE}:2")])
    write(tmp_path, "a.json", "Ann", entries)
    found = on(tmp_path, week("1", more='[[practice]]\ngame = "beasty"\ncount = 2\n' * 2))
    assert not on(tmp_path, None).problems and not found.problems
    assert [found.rows[0].marks.share_of(item) for item in found.items] == [1, 0.5, 0.5]


def test_work_on_a_lesson_that_was_edited_is_noted(tmp_path):
    write(tmp_path, "a.json", "Ann", done("1", journal(week("1", "own.toml").items[0].plan, MISTAKE)))
    edited = week("1", "own.toml", own=(library.COURSE / "beasty/lessons/seal.toml").read_bytes())
    write(tmp_path, "b.json", "Bo", done("1", journal(edited.items[0].plan)))
    ann, bo = rows(found := on(tmp_path, edited))
    assert (ann["Done: Assignment (%)"], ann["Tasks tried"], ann["Notes"][:6]) == ("", "4", "Edited")
    assert (bo["Done: Assignment (%)"], bo["Notes"]) == ("100", "")
    assert b"Edited after the work was done" in page(found, "en", "") and not found.problems


@pytest.mark.parametrize("game", GAMES)
def test_a_projector_question_counts_under_the_same_rule_as_in_its_lesson(tmp_path, game):
    file = new_class(tmp_path, ["Ann", "Bo"])
    (term := Term(file)).keep(week("1"))
    term.choose("1")
    with file.kept_open():
        for plan in map(load_lesson, library.lessons(game)):
            answer(file, 1, done("1", [entry for entry in journal(plan) if entry.did == "guess"]))
            for step in (step for step in plan.steps if step.quiz):
                poll = polls.Poll(file, polls.put_up(file, step))
                poll.guess(2, step.quiz.form.answer)
                poll.close()
    ann, bo = ([first.rule for first in marks.firsts.values()] for _, marks in on(tmp_path, week("1")).rows)
    assert ann == bo and len(bo) > 10 and all(rule.key for rule in bo)
    assert not on(tmp_path, week("2")).standings


@pytest.mark.parametrize("titles", [("Monday", "Friday"), (None, None)])
def test_the_term_compares_the_same_students_from_a_folder_for_each_week(tmp_path, titles):
    """Seven mend the rule, one does not, one never missed it, and one is away in the second week."""
    for folder in ("week 1", "week 2"):
        (tmp_path / folder).mkdir()
    for number in range(10):
        first = done(titles[0], journal(ZEBRA, MISTAKE if number != 8 else None, time=1))
        write(tmp_path, f"week 1/{number}.json", f"S{number}", first)
        if number < 9:
            second = done(titles[1], journal(ZEBRA, MISTAKE if number == 7 else None, time=2))
            write(tmp_path, f"week 2/{number}.json", f"S{number}", first + second)
    found = on(tmp_path, None)
    assert ([str(one.title) for one in found.weeks], len(found.rows), found.problems) == (
        list(titles) if titles[0] else ["week 1", "week 2"],
        10,
        [],
    )
    rule, counts, [change] = by_rule(found.weeks)[0]
    assert (rule.key, counts) == ("zebra-blocks", [(9, 10), (1, 9)])
    assert (*change[2:7], change.verdict, change.repeats) == (9, 8, 1, 7, 0, "better", change.tries)
    histories = by_student(found.weeks, ["S0", "S7", "S8", "S9"])
    assert [(one.needs, one.mended) for one in histories] == [([], [rule]), ([rule], []), ([], []), ([rule], [])]
    assert b"8 of 9, then 1 of the same 9" in page(found, "en", "")
    assert found.to_teach_again[0][:3] == (rule, 10, ["S7", "S9"])
    for said in "2 of them showed this mistaken idea", "needed it earlier, and no longer do: 7.":
        assert said in page(found, "en", "").decode()
    first, second = ([row[f"Right first time in “{week.title}” (%)"] for row in rows(found)] for week in found.weeks)
    assert (second[:7], second[7:], first[8]) == (["100"] * 7, [first[7], "100", ""], "100") and first[7] != "100"


@pytest.mark.parametrize("titles", [("Monday", "Friday"), (None, None)])
def test_a_clock_that_was_set_back_does_not_reverse_the_term(tmp_path, titles):
    first, second = done(titles[0], journal(ZEBRA, MISTAKE, time=9)), done(titles[1], journal(ZEBRA, time=1))
    for folder, entries in (("Monday", first), ("Friday", first + second)):
        (tmp_path / folder).mkdir()
        write(tmp_path, f"{folder}/a.json", "Ann", entries)
    found = on(tmp_path, None)
    assert [str(one.title) for one in found.weeks] == ["Monday", "Friday"]
    assert str(headline(found)) == "No rule needs teaching again."


def test_the_order_of_the_term_is_that_of_most_students():
    assert in_order("abcd", ["dc", "cb", "dba", "da", "ad"]) == list("dcba")


def test_a_long_journal_hands_in_all_set_work_and_the_latest_practice(tmp_path, monkeypatch):
    monkeypatch.setattr("bohnanza_widgets.learn.progress.journal.RECENT_PRACTICE", 3)
    plans, entries = [new_prediction("beasty", seed) for seed in range(5)], []
    for number in range(60):
        entries += [entry for plan in plans for entry in journal(plan, time=number)]
        entries += done(str(number), journal(plans[0], item=PRACTICE, time=number))
        entries += done(str(number), journal(ZEBRA, time=number))
        if number in (0, 58, 59):
            (tmp_path / str(number)).mkdir()
            write(tmp_path, f"{number}/a.json", "Ann", entries)
    found = on(tmp_path, None)
    assert [row["Student"] for row in rows(found)] == ["Ann"] and len(found.weeks) == 60
    assert list(map(str, found.problems)) == ["Only the latest free practice of Ann is marked. Older entries: 296."]
    for title in ("0", "59"):
        assert shares(tmp_path, week(title, more='[[practice]]\ngame = "beasty"\ncount = 1')) == ["100"]
    write(tmp_path, "namesake.json", "Ann", journal(plans[0], time=99))
    assert len(on(tmp_path, None).rows) == 2


def test_in_a_class_file_too_it_is_the_oldest_practice_that_is_not_marked(tmp_path, monkeypatch):
    monkeypatch.setattr("bohnanza_widgets.learn.progress.journal.RECENT_PRACTICE", 2)
    entries = [entry for seed in range(6) for entry in journal(new_prediction("beasty", seed))]
    answer(new_class(tmp_path, ["Ann"]), 1, entries)
    assert list(on(tmp_path, None).rows[0].marks.firsts) == [marking.task_key(entries[n].task) for n in (0, 4, 5)]


def test_a_hand_in_that_could_not_be_read_is_not_written(tmp_path, monkeypatch):
    monkeypatch.setattr("bohnanza_widgets.learn.progress.journal.MOST_ENTRIES", 2)
    with pytest.raises(InvalidInput, match="the limit is 2 entries"):
        write(tmp_path, "a.json", "Ann", journal(ZEBRA))


def test_all_the_work_is_judged_by_the_last_time_that_each_rule_was_set(tmp_path):
    mended = done("1", journal(ZEBRA, MISTAKE, time=1)) + done("2", journal(ZEBRA, time=2))
    write(tmp_path, "a.json", "Ann", mended)
    assert str(headline(on(tmp_path, None))) == "No rule needs teaching again."
    write(tmp_path, "b.json", "Bo", done("1", journal(ZEBRA, time=1)) + done("2", journal(ZEBRA, MISTAKE, time=2)))
    found = on(tmp_path, None)
    assert (str(headline(found)), found.to_teach_again[0].struggling) == ("Teach again: The zebra blocks", ["Bo"])
    assert on(tmp_path, week("1")).to_teach_again[0].struggling == ["Ann"]


def test_a_report_on_a_classs_folder_uses_the_list_from_the_teachers_page_unless_it_is_given_one(tmp_path):
    file = new_class(tmp_path, ["Ann"])
    students.keep_list(file, ["Ann Lee", "Bo Li"])
    answer(file, 1, journal(ZEBRA))
    assert [row["Student"] for row in rows(on(tmp_path, None))] == ["Ann Lee", "Bo Li"]
    assert [row["Student"] for row in rows(on(tmp_path, None, ["Ann Oak"]))] == ["Ann Oak"]


@pytest.mark.parametrize(
    ("students", "better", "worse", "verdict"),
    [(5, 5, 0, "too few"), (30, 5, 0, "unclear"), (6, 6, 0, "better"), (20, 14, 6, "unclear"), (20, 5, 15, "worse")],
)
def test_a_change_is_claimed_as_by_the_sign_tests_table(students, better, worse, verdict):
    assert RuleTrend(None, None, students, 0, 0, better, worse, 0, 0).verdict == verdict


def test_the_teachers_report_follows_the_class(tmp_path):
    file = new_class(tmp_path, ["Quentin", "Quincy"])
    (term := Term(file)).keep(week("1"))
    term.choose("1")
    students.keep_list(file, ["Quentin", "Quirin"])
    answer(file, 1, done("1", journal(ZEBRA)))
    answer(file, 2, done("1", journal(ZEBRA, MISTAKE)))
    widget = Widget(Session(ClassReportPanel(file, term), "en"))

    def look():
        send(widget, next(intent for intent in widget._session.offers if intent.startswith("work|")))
        return words(widget)

    for _ in range(2):
        send(widget, "next_assignment|en")
    made = "Review: The zebra blocks"
    assert list(Term(file).assignments) == ["1", made]
    assert "Show to the class" in words(widget)
    term.choose(made)
    assert "no answers yet" in look() and "Show to the class" not in words(widget)
    answer(file, 2, done(made, journal(ZEBRA, MISTAKE, time=1)))
    assert "Teach again" in look()
    send(widget, "next_assignment|en")
    assert list(term.assignments)[-1] == f"{made} (2)"
    send(widget, "report_on|", "term")
    assert "Too few to tell" in words(widget) and "Qu" not in frames(widget)[-1]
    send(widget, "names|show")
    send(widget, "report_on|", "of:1")
    assert "Quirin" in words(widget) and "Quincy" in words(widget)
    students.remove(file, 2)
    assert "Quincy" not in look() and "No rule needs teaching again" in words(widget)


def test_the_teachers_report_marks_one_assignment_at_a_time_and_says_what_the_command_does(tmp_path, monkeypatch):
    term = Term(file := new_class(tmp_path))
    for number in (1, 2):
        term.keep(week(str(number)))
        term.choose(str(number))
        answer(file, 1, done(str(number), journal(ZEBRA, MISTAKE if number == 1 else None)))
    wanted = {id: on(tmp_path, term.assignments.get(id)) for id in ("2", "1", "")}
    marked, mark = set(), marking.Marker.mark
    monkeypatch.setattr(marking.Marker, "mark", lambda *given: marked.add(given[1].assignment) or mark(*given))
    panel = ClassReportPanel(file, term)
    assert marked == {"2"}
    for id, findings in wanted.items():
        panel.on_report_on(f"of:{id}" if id else "all")
        panel.on_gradebook("en")
        assert panel.outbox[-1]["text"] == gradebook(findings, "en").decode()
    (panel := ClassReportPanel(file, term)).on_page("en")
    assert "Did teaching again help?" in panel.outbox[-1]["text"]


@pytest.mark.parametrize("ahead", [0, 1, 3])
@pytest.mark.parametrize("change", ["answer", "merge", "remove", "edit"])
def test_what_was_marked_ahead_is_not_marked_again_nor_kept_past_a_change(tmp_path, monkeypatch, ahead, change):
    monkeypatch.setattr("bohnanza_widgets.classroom.report.reporter._AHEAD", 1)
    term = Term(file := new_class(tmp_path, ["Ann", "Bo", "Cy"]))
    for title in "12":
        term.keep(week(title))
        term.choose(title)
        for student in (1, 2, 3):
            answer(file, student, done(title, journal(ZEBRA, MISTAKE if student == int(title) else None)))
    panel = ClassReportPanel(file, term)
    for _ in range(ahead):
        panel.mark_ahead()
    {
        "answer": lambda: answer(file, 1, done("1", journal(SEAL))),
        "merge": lambda: students.merge(file, 2, 1),
        "remove": lambda: students.remove(file, 1),
        "edit": lambda: term.keep(week("1", "beasty/seal")),
    }[change]()
    wanted = {f"of:{id}" if id else "all": on(tmp_path, term.assignments.get(id)) for id in ("2", "1", "")}
    if (ahead, change) == (3, "remove"):
        monkeypatch.delattr(marking.Marker, "mark")
    for view, findings in wanted.items():
        panel.on_report_on(view)
        panel.on_gradebook("en")
        assert panel.outbox[-1]["text"] == gradebook(findings, "en").decode()
    panel.on_page("en")
    assert panel.outbox[-1]["text"] == page(wanted["all"], "en", styles("base", "report")).decode()


def test_the_command_leaves_the_garbage_collector_as_it_was(tmp_path):
    write(tmp_path, "a.json", "Ann", journal(ZEBRA))
    before = gc.get_threshold()
    app(["report", str(tmp_path)], standalone_mode=False)
    assert (gc.get_threshold(), (tmp_path / "report.html").exists()) == (before, True)


def test_a_notebook_downloads_the_next_assignment(tmp_path):
    write(tmp_path, "a.json", "Ann", journal(ZEBRA, MISTAKE))
    widget, sent = Report(tmp_path), []
    widget.send = sent.append
    send(widget, "next_assignment|en")
    assert tomllib.loads(sent[0]["text"]) == {
        "format": 1,
        "title": "Review: The zebra blocks",
        "lessons": ["beasty/zebra"],
        "puzzles": ["beasty/zebra-1", "beasty/zebra-2"],
        "practice": [{"game": "beasty", "rule": "zebra-blocks", "level": 1, "count": 4}],
    }


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_has_something_to_set(game):
    for key, name in game_named(game).teaching.rule_names.items():
        found = SimpleNamespace(to_teach_again=[SimpleNamespace(rule=Rule(game, key, name))], assignment=None)
        assert next_assignment(found, {}, "ja").items[0].plan, key
