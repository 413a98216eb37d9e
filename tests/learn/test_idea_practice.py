"""Ideas in practice, in a learner's record, in assignments and in the report."""

import os
from dataclasses import replace

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty, bohnanza
from bohnanza_widgets.classroom.report.ledger import Ledger
from bohnanza_widgets.classroom.report.marking import Marker
from bohnanza_widgets.core.games import GAMES, game_named
from bohnanza_widgets.learn.lessons.ideas import practised
from bohnanza_widgets.learn.progress.grasp import knowledge
from bohnanza_widgets.learn.progress.learner import Progress
from bohnanza_widgets.learn.puzzles.idea_puzzles import new_idea_puzzle
from bohnanza_widgets.learn.teacher.assignment import assignment_from
from bohnanza_widgets.learn.teacher.checking import check_files
from tests.helpers import change_game, click, offered, words
from tests.pupils import journal, write

BELL = "beasty/ring-the-bell"
#: The zebra is the fifth, so Green's lion and hippo get in. The parrot leaves four, and the skunk three.
FIFTH = {
    "queue": ["green lion", "green hippo", "red snake", "red seal"],
    "hands": {"green": ["zebra", "parrot", "skunk"], "red": ["monkey"]},
}


def marked(entries):
    ledger = Ledger(Marker())
    ledger.catch_up([entry.model_dump_json() for entry in entries])
    return ledger.everything


def grasp_of(idea):
    return next(known for known in knowledge(Progress(), "beasty") if known.topic == idea)


@pytest.mark.parametrize("idea", [idea.id for game in GAMES for idea in practised(game_named(game))])
def test_every_idea_that_is_offered_has_puzzles_that_the_report_files_under_it(idea):
    for seed in range(int(os.environ.get("STRESS", "1"))):
        plan = new_idea_puzzle(idea.partition("/")[0], seed, idea)
        challenge = plan.steps[0].challenge
        assert 0 < 2 * len(challenge.good_moves(challenge.start, 1)) < len(challenge.candidates(challenge.start))
        marks = marked(journal(plan))
        assert (marks.faults, marks.right, [rule.key for rule in marks.tries]) == ([], 1, [idea])


def test_a_puzzles_idea_is_worked_out_where_its_file_names_none():
    assert bw.Puzzle(beasty.position(**FIFTH), {"bar": ["green lion"]}).idea == BELL
    ids = bw.puzzles(idea=BELL)
    assert ids and {bw.Puzzle(id).idea for id in ids} == {BELL}
    with pytest.raises(bw.InvalidInput, match="ring-the-bell"):
        bw.puzzles(idea="ring-the-bel")


@pytest.mark.parametrize(("idea", "answers"), [(BELL, [False]), ("beasty/free-the-eater", [])])
def test_an_answer_counts_only_for_an_idea_on_which_it_depends(idea, answers):
    puzzle = bw.Puzzle(beasty.position(**FIFTH), {"bar": ["green lion"]}, idea=idea)
    puzzle.play("skunk")
    assert (grasp_of(idea).answers, grasp_of(idea).due) == (answers, bool(answers))
    assert (idea in {rule.key for rule in marked(Progress().entries()).tries}) == bool(answers)


def test_a_missed_idea_comes_back_until_it_is_put_right():
    bw.Puzzle(beasty.position(**FIFTH), {"best": ["zebra"]}, idea=BELL).play("skunk")
    assert Progress().due("beasty") == [BELL]
    course = bw.Course()
    click(course, "knowledge|")
    assert "Time to try again" in words(course)
    click(course, "revise|")
    step = course._panel.guest.guest.run.step
    assert step.idea == BELL
    course._panel.guest.guest.answer(step.challenge.best_move(step.start, 1))
    assert (Progress().due("beasty"), grasp_of(BELL).answers) == ([], [False, True])


def test_the_best_move_is_credited_to_no_rule():
    puzzle = bw.Puzzle(beasty.position(**FIFTH), {"best": ["zebra"]})
    puzzle.play("skunk")
    assert (puzzle.status, puzzle.last_answer.rule) == ("failed", None)
    puzzle.play("zebra")
    assert puzzle.status == "solved"
    assert not any(known.answers for known in knowledge(Progress(), "beasty"))
    with pytest.raises(bw.InvalidInput, match="stands alone"):
        bw.Puzzle(beasty.position(**FIFTH), {"best": ["zebra"]}, moves=2)


@pytest.mark.parametrize(
    ("position", "keys"),
    [('hands = {green = ["zebra"], red = ["monkey", "lion"]}, to_move = "red"', []), ("x = 1", ["position"])],
)
def test_a_check_reads_the_best_move_only_for_the_seat_to_move(tmp_path, position, keys):
    text = f'format = 1\ngame = "beasty"\ntitle = "Best"\nposition = {{{position}}}\ngoal = {{best = ["lion"]}}'
    (file := tmp_path / "best.toml").write_text(text, "utf-8")
    [verdict] = check_files([file])
    assert [str(problem).split(": ")[1] for problem in verdict.problems] == keys


def test_turning_an_offer_down_is_not_a_wrong_answer():
    players = {"A": {"hand": ["blue"], "fields": ["3 soy", "2 red"]}, "B": {"hand": ["soy", "chili"]}, "C": {}}
    offers = [{"seat": "B", "move": f"offer 1 {bean} for 1 blue"} for bean in ("soy", "chili")]
    puzzle = bw.Puzzle(bohnanza.position(players, phase="trade", offers=offers), {"best": ["accept 1"]})
    with pytest.raises(bw.IllegalMove, match="need not"):
        puzzle.play("remove 2")
    puzzle.play("accept 1")
    assert puzzle.stars == 3


def test_an_idea_that_cannot_be_asked_is_refused_and_not_offered(monkeypatch):
    change_game(monkeypatch, "beasty", exercises=replace(game_named("beasty").exercises, unasked=(BELL,)))
    with pytest.raises(bw.InvalidInput, match=r"cannot test .*play-well-gate"):
        bw.Practice(idea=BELL)
    bw.Puzzle(beasty.position(**FIFTH), {"best": ["zebra"]}, idea=BELL).play("skunk")
    assert Progress().due("beasty") == []
    course = bw.Course()
    click(course, "knowledge|")
    assert f"practise|{BELL}" not in offered(course) and "open|beasty/play-well-gate" in offered(course)


def test_the_report_sets_a_missed_idea_again(tmp_path):
    bw.Puzzle(beasty.position(**FIFTH), {"best": ["zebra"]}, idea=BELL).play("skunk")
    (folder := tmp_path / "work").mkdir()
    write(folder, "ann.json", "Ann", Progress().entries())
    report = bw.Report(folder)
    assert "Teach again: Ring the bell" in words(report)
    report._panel.handle("next_assignment", "en", "")
    text = report._panel.outbox[-1]["text"]
    assert "beasty/play-well-gate" in text and f'idea = "{BELL}"' in text


def test_a_teacher_ticks_an_idea():
    course = bw.Course()
    click(course, "assign|", f"tick_idea|{BELL}", "tick_idea|beasty/push-in", "tick_idea|beasty/push-in")
    maker = course._panel.guest
    maker.on_save("Week")
    [item] = assignment_from(maker.outbox[-1]["text"].encode(), "week.toml", None).items
    assert (item.practice.idea, str(item.title)) == (BELL, "Practice: Ring the bell, 5 exercises")
    with pytest.raises(bw.InvalidInput, match="no animal"):
        bw.Practice(animal="lion", idea=BELL)
