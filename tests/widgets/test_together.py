import json
import re
from dataclasses import replace
from random import Random

import pytest

from bohnanza_widgets import beasty, bohnanza
from bohnanza_widgets.classroom.live import polls, tables
from bohnanza_widgets.classroom.term import Term
from bohnanza_widgets.core.games import GAMES, game_named
from bohnanza_widgets.learn.puzzles.generator import new_prediction
from bohnanza_widgets.learn.teacher.assignment import load_assignment
from bohnanza_widgets.ui.panels.classroom import student as student_panel
from bohnanza_widgets.ui.panels.classroom import table_seat
from bohnanza_widgets.ui.panels.classroom.together import StudentTogether, TeacherTogether, summons
from bohnanza_widgets.ui.session import Session
from bohnanza_widgets.widgets.base import Widget
from tests.class_pages import student_page
from tests.helpers import frames, offered, send, words
from tests.together import move, new_class, trading_table


@pytest.fixture
def class_file(tmp_path, monkeypatch):
    monkeypatch.setattr(table_seat, "BEAT", 0)
    return new_class(tmp_path)


def student(class_file, id):
    return Widget(Session(StudentTogether(class_file, id), "en"))


def teacher(class_file, assignment=None):
    term = Term(class_file)
    if assignment:
        term.keep(assignment)
        term.show(assignment.id)
    return Widget(Session(TeacherTogether(class_file, term), "en"))


def poll(*widgets):
    for widget in widgets:
        send(widget, next(intent for intent in widget._session.offers if intent.startswith("work|")))
        assert "Something went wrong" not in words(widget)


def do(widget, *intents, value=""):
    for intent in intents:
        assert intent in offered(widget), offered(widget)
        send(widget, intent, value)
        assert widget._session.error is None


def sent(widget):
    screen = widget._screen
    return json.dumps([screen["shell"], screen["blocks"], screen["frames"]])


def test_a_question_from_asking_to_taking_down(class_file):
    front, ann, bo, cy = teacher(class_file), *(student(class_file, id) for id in (1, 2, 3))
    mistake, facts = next(iter(game_named("beasty").teaching.mistakes.items()))
    step = new_prediction("beasty", 1, mistake=mistake).steps[0]
    id = polls.put_up(class_file, step, mistake)
    polls.Poll(class_file, id).guess(1, step.quiz.form.answer)
    polls.Poll(class_file, id).guess(2, step.quiz.answer_by(mistake))
    poll(front, ann, bo, cy)
    assert "Answered: 2 of 3" in words(front) and "Ann" not in sent(front)
    assert "Your answer is in" in words(ann) and "Your answer is in" in words(student(class_file, 2))
    for widget in (front, ann, bo, cy):
        assert len(frames(widget)) == 1 and "bw-after" not in sent(widget) and str(facts.belief) not in words(widget)
    do(front, "poll_reveal|")
    poll(ann, bo, cy)
    assert len(frames(front)) > 1 and "That is right!" in words(front) and str(facts.belief) in words(front)
    assert "That is right!" in words(ann) and str(facts.belief) in words(bo) and "You did not answer" in words(cy)
    do(front, "poll_close|")
    poll(ann)
    assert summons(class_file, 1) is None and "appears here" in words(ann) and "Ask the class" in words(front)


def test_guesses_are_shown_only_when_asked_for_and_keep_their_letters(class_file):
    step = new_prediction("beasty", 1, mistake="crocodile-eats-zebra").steps[0]
    question = polls.Poll(class_file, polls.put_up(class_file, step))
    question.guess(1, step.quiz.form.answer)
    front = teacher(class_file)
    assert "Answered: 1 of 3" in words(front) and "bw-votes" not in sent(front)
    do(front, "poll_show|")
    for id in (2, 3):
        question.guess(id, step.quiz.answer_by("crocodile-eats-zebra"))
    poll(front)
    assert re.findall(r'bw-letter">(.)</b><b [^>]*>(.)', frames(front)[-1]) == [("A", "1"), ("B", "2")]
    assert "bw-after" not in sent(front)


def test_a_student_returns_to_where_they_were_and_nothing_plays_again(class_file, monkeypatch):
    monkeypatch.setattr(student_panel, "_POLL_SECONDS", 0)
    ann = student_page(str(class_file.path.parent), None, "en", 1)

    def plays():
        screen = ann._screen
        return screen["start"] < len(screen["frames"]) - 1

    do(ann, "ladder|zebra")
    do(ann, "open|beasty/zebra-1")
    do(ann, next(intent for intent in offered(ann) if intent.startswith("play|")))
    before = words(ann)
    assert plays()
    question = polls.Poll(class_file, polls.put_up(class_file, new_prediction("beasty", 1).steps[0]))
    poll(ann)
    question.reveal()
    poll(ann)
    assert "A question for the class" in words(ann) and plays()
    question.close()
    poll(ann)
    assert words(ann) == before and not plays()
    do(ann, "page|together", "page|learn")
    assert words(ann) == before and not plays()

    do(ann, "whatif|")
    before, table = words(ann), trading_table(class_file)
    poll(ann)
    assert "Table 1" in words(ann)
    table.end()
    poll(ann)
    assert words(ann) == before


def test_before_the_reveal_no_page_depends_on_the_answer(class_file):
    pages = []
    step = new_prediction("beasty", 1).steps[0]
    for answer in (step.quiz.form.answer, (("nothing",), *step.quiz.form.answer[1:])):
        polls.Poll(class_file, polls.put_up(class_file, step)).guess(1, step.quiz.form.answer)
        widgets = teacher(class_file), student(class_file, 1), student(class_file, 2)
        for widget in widgets:
            guest = widget._panel.guest
            guest.step.quiz.form = guest.form = guest.step.quiz.form._replace(answer=answer)
            guest.step = replace(guest.step, after=step.text if pages else None)
            widget._refresh()
        pages.append(list(map(sent, widgets)))
    assert pages[0] == pages[1]


@pytest.mark.parametrize("game", GAMES)
def test_each_source_of_questions_reaches_a_student(class_file, game):
    front, ann = teacher(class_file), student(class_file, 1)
    do(front, "poll_menu|game", value=game)
    sources = [intent for intent in offered(front) if intent.startswith(("poll_step", "poll_fresh"))]
    assert {intent.partition("|")[0] for intent in sources} == {"poll_step", "poll_fresh"}
    for intent in sources:
        do(front, intent)
        poll(ann)
        do(ann, next(intent for intent in offered(ann)[::-1] if intent.startswith(("check", "option"))))
        poll(front)
        assert "Answered: 1 of 3" in words(front)
        do(front, "poll_reveal|", "poll_close|")


def test_the_assignment_comes_first(class_file, tmp_path):
    (tmp_path / "a.toml").write_text('format = 1\ntitle = "A"\nlessons = ["bohnanza/protection"]')
    front = teacher(class_file, load_assignment(tmp_path / "a.toml"))
    assert any(intent.endswith(" bohnanza/protection") for intent in offered(front))


def test_the_teacher_seats_swaps_starts_and_ends(class_file):
    front = teacher(class_file)
    do(front, "desk|tables", "table_arrange|")
    ((first, second, third, _),) = front._panel.guest._plan
    do(front, "table_place|0 0", "table_place|0 1", "table_place|0 2", "table_place|out ", "table_start|")
    assert [seat.student for seat in tables.SharedTable(class_file, 1).seats.values()] == [second, first, None, None]
    assert summons(class_file, first) == ("table", 1) and summons(class_file, third) is None
    do(front, "table_bot|1 red")
    assert summons(class_file, second) is None
    do(front, "table_back|1 red")
    assert summons(class_file, second) == ("table", 1)
    do(front, "desk|questions", "poll_fresh|topic")
    assert summons(class_file, first) == ("poll", 1)
    do(front, "poll_close|", "desk|tables", "table_ask|1", "table_end|1")
    assert summons(class_file, first) is None


def test_ending_a_game_is_confirmed_and_its_standings_stay(class_file):
    state = beasty.position(bar=["blue lion", "blue seal"], hands={"red": ["lion"], "blue": ["zebra"], "green": []})
    with class_file.writing() as database:
        tables._open(database, state, [1, 2, None], ["Ann", "Bo", None])
    tables.start(class_file, "beasty", "standard", [[3, None]])
    front = teacher(class_file)
    assert re.search(r"Table 1: Beasty Bar.*Bo \(Blue\)score 2.*Waiting for Ann \(Red\)", words(front))
    assert not any(intent.startswith("table_end") for intent in offered(front))
    do(front, "table_ask|1", "table_ask|")
    assert tables.running(class_file) == [1, 2] and "table_end|1" not in offered(front)
    do(front, "table_ask|1 2", "table_end|1 2")
    reloaded = teacher(class_file)
    do(reloaded, "desk|tables")
    assert tables.running(class_file) == [] and words(reloaded) == words(front)
    assert "1.Bo (Blue)score 2 2.Ann (Red)score 0 2.Greenscore 0 Ended early." in words(front)
    do(front, "table_arrange|")
    assert "Table 3" in words(front)


def test_a_game_that_is_ended_early_has_its_fields_harvested(class_file):
    """Four red beans pay 3 coins and two soy pay 1. A single green bean pays nothing."""
    players = {"Ann": {"coins": 3, "fields": ["1 green"]}, "Bo": {"coins": 1, "fields": ["4 red", "2 soy"]}, "Cy": {}}
    with class_file.writing() as database:
        tables._open(database, bohnanza.position(players), [1, 2, 3], list(players))
    front = teacher(class_file)
    assert "Boscore 1" in words(front)
    do(front, "table_ask|1", "table_end|1")
    assert "1.Boscore 5 2.Annscore 3 3.Cyscore 0 Ended early." in words(front)


def test_every_students_last_table_keeps_its_standings(class_file):
    for party in [1, 2], [3, None], [1, 2], [1, None], [1, None]:
        [id] = tables.start(class_file, "beasty", "standard", [party])
        tables.SharedTable(class_file, id).end()
    tables.start(class_file, "beasty", "standard", [[2, 3]])
    assert (tables.ended(class_file, 1), tables.ended(class_file, 2)) == ([5, 3, 2], [5, 4, 3, 2])


def test_a_finished_game_ends_at_one_press_and_its_tie_is_broken(class_file):
    state = beasty.position(bar=["red lion", "blue seal"], hands={"red": ["zebra"], "blue": []})
    with class_file.writing() as database:
        id = tables._open(database, state, [1, 2], ["Ann", "Bo"])
    move(tables.SharedTable(class_file, id), "zebra", "red")
    front = teacher(class_file)
    do(front, "table_end|1")
    assert "1.Bo (Blue)score 1 2.Ann (Red)score 1 The game is over." in words(front)


def test_a_seat_is_sent_nothing_that_depends_on_hidden_cards(class_file):
    table = trading_table(class_file)
    move(table, "offer soy for red", "Ann")
    before = sent(student(class_file, 3)), sent(teacher(class_file))
    with class_file.writing() as database:
        start = table.states[0].view("Cy").sample(5)
        assert start.hand("Bo") != table.state.hand("Bo")
        database.execute("UPDATE tables SET start = ?", (json.dumps(start.arguments()),))
    assert (sent(student(class_file, 3)), sent(teacher(class_file))) == before


def test_a_draft_follows_its_cards_and_a_click_survives_another_seats_move(class_file):
    table = trading_table(class_file)
    move(table, "offer red@1 for soy", "Bo")
    bo = student(class_file, 2)
    do(bo, "draft|hand:2:blue")
    epoch = bo.get_state()["_screen"]["epoch"]
    move(table, "accept 1", "Ann")
    poll(bo)
    send(bo, "draft|want:chili", epoch=epoch)
    move(table, "offer red", "Cy")
    do(bo, "play|offer 1 blue@2 for 1 chili")
    table.refresh()
    assert [seat for _, seat in table.moves] == ["Bo", "Ann", "Cy", "Bo"]


@pytest.mark.parametrize("redrawn", [False, True])
def test_the_slower_student_is_told_who_took_the_offer(class_file, redrawn):
    move(trading_table(class_file), "offer soy for red", "Ann")
    bo, cy = student(class_file, 2), student(class_file, 3)
    do(bo, "play|accept 1")
    if redrawn:
        poll(cy)
    send(cy, "play|accept 1")
    assert "Too late" in words(cy) and "Bo" in str(cy._session.error)


def test_names_stay_text(tmp_path):
    class_file = new_class(tmp_path, ("<script>", '"><b x>', "{0}"))
    tables.start(class_file, "bohnanza", "classic", [[1, 2, None]])
    tables.start(class_file, "beasty", "standard", [[3, None]])
    for widget, name in ((teacher(class_file), "<script>"), (student(class_file, 2), "<b x>")):
        assert name in words(widget) and name not in frames(widget)[-1]
    assert "{0}" in words(student(class_file, 3))


@pytest.mark.parametrize(("game", "box", "turns"), [("beasty", "standard", 100), ("bohnanza", "classic", 70)])
def test_two_students_and_a_bot_play_on_through_dropped_devices(class_file, game, box, turns):
    table = tables.SharedTable(class_file, tables.start(class_file, game, box, [[1, None, 2]], seed=3)[0])
    rng, widgets = Random(1), {id: student(class_file, id) for id in (1, 2)}
    for turn in range(turns):
        id = 1 + turn % 2
        if turn % 37 == 0:
            widgets[id] = student(class_file, id)
        poll(widgets[id])
        intents = [intent for intent in offered(widgets[id]) if "harvest" not in intent or turn % 5 == 0]
        assert {do.partition("|")[0] for do in intents} <= {
            "play",
            "draft",
            "cancel",
            "pass",
            "reference",
            "lang",
            "dismiss",
        }
        wanted = [do for do in intents if do.startswith(("play", "pass"))] or [do for do in intents if "draft" in do]
        if wanted:
            send(widgets[id], rng.choice(wanted))
    table.refresh()
    assert table.state.is_over or len(table.moves) > 30
    assert {seat for _, seat in table.moves} == set(table.seats)
