import json
import shutil
import subprocess
import sys
from datetime import date, datetime
from itertools import pairwise
from pathlib import Path
from statistics import mean
from types import SimpleNamespace

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty, bohnanza
from bohnanza_widgets.analysis.search import finish
from bohnanza_widgets.classroom.database import ClassFile
from bohnanza_widgets.classroom.students import join
from bohnanza_widgets.core.trees.tree import Tree
from bohnanza_widgets.learn.lessons.challenge import Challenge
from bohnanza_widgets.learn.lessons.proofs import takes_every_move
from bohnanza_widgets.learn.playing.kept_games import keep_game, replayed
from bohnanza_widgets.learn.progress.grasp import knowledge
from bohnanza_widgets.learn.progress.learner import Progress
from bohnanza_widgets.learn.progress.training import FIRST_RATING, MOST_GAMES
from bohnanza_widgets.learn.puzzles.daily import daily_puzzle
from bohnanza_widgets.learn.puzzles.difficulty import difficulty_of
from bohnanza_widgets.learn.puzzles.generator import new_puzzle
from bohnanza_widgets.learn.puzzles.own_puzzles import goal_between, plan_of
from bohnanza_widgets.learn.puzzles.practice import Practising
from bohnanza_widgets.learn.taking import LessonRun
from bohnanza_widgets.ui.mirror import Mirror
from bohnanza_widgets.ui.panels.learning.own_games import OwnGamesPage
from bohnanza_widgets.ui.panels.play.panel import PlayPanel
from tests.helpers import click, offered, random_game, state_in, words
from tests.learn.soundness import faults
from tests.learn.trainees import TRAINEES, practise
from tests.learner import do_step
from tests.pupils import student_progress

STORED = Path(__file__).parents[1] / "stored"
DAY = 86_400


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=datetime(2027, 3, 1, 12).timestamp())
    monkeypatch.setattr(Progress, "clock", staticmethod(lambda: clock.now))
    return clock


def lost_game():
    """The monkey lets two blue animals in."""
    start = beasty.position(
        queue=["blue lion", "blue hippo", "red snake", "red zebra"],
        hands={"red": ["skunk", "seal", "monkey"], "blue": ["parrot"]},
    )
    table = bw.Table(start, bots={"blue": "easy"})
    table.play("monkey")
    while not table.state.is_over:
        table.play(table.state.legal_moves()[0])
    return table


def finished(start, seed=0):
    tree = Tree(start)
    for _, move, seat in random_game(start, seed):
        tree.play(move, seat)
    return tree


@pytest.mark.parametrize(("animal", "turns"), [("hippo", 2), ("crocodile", 2), ("giraffe", 3)])
def test_a_long_puzzle_needs_all_its_turns_and_its_recurring_effect(animal, turns):
    plan = new_puzzle("beasty", 1, animal, turns=turns)
    puzzle = plan.measured
    assert (faults(plan), plan.teaches) == ([], f"{animal}-recurs")
    assert len(puzzle.line(puzzle.start, puzzle.moves)) == 2 * turns - 1
    for fewer in range(1, puzzle.moves):
        assert not Challenge(puzzle.start, puzzle.goal, fewer).can_succeed(puzzle.start, fewer)


def test_a_goal_that_can_be_met_early_does_not_take_every_move():
    puzzle = new_puzzle("beasty", 1, turns=2).measured
    assert takes_every_move(puzzle)
    assert not takes_every_move(Challenge(puzzle.start, puzzle.goal, 4))


def test_long_puzzles_are_offered_in_practice_and_measure_harder():
    practice = bw.Practice(seed=1)
    short = practice._panel.guest.run.plan.measured
    click(practice, "level|", value="4")
    assert "3 moves are left" in words(practice)
    assert difficulty_of(practice._panel.guest.run.plan.measured) > difficulty_of(short)
    do_step(practice, practice._panel.guest)
    assert Progress().training("beasty").rating > FIRST_RATING


def test_weak_and_strong_simulated_learners_settle_apart():
    settled = {}
    for name in ("weak", "middling"):
        _, right, ratings = zip(*practise(Progress(name), "beasty", TRAINEES[name], 24, seed=1)[8:], strict=True)
        settled[name] = mean(ratings)
        assert 0.4 <= mean(right) <= 0.9
    assert settled["weak"] + 100 < settled["middling"]


def test_a_beginner_at_bohnanza_is_set_the_ending_of_a_puzzle():
    progress = Progress()
    progress.train("bohnanza", lambda training: setattr(training, "rating", 850))
    plan = Practising("bohnanza", "planting", None, None, 1).next(progress)
    assert faults(plan) == []
    assert plan.measured.moves < new_puzzle("bohnanza", 1, "planting").measured.moves


def test_practice_follows_the_rating_unless_a_level_or_a_seed_is_given():
    before = bw.Practice(seed=3).state
    Progress().train("beasty", lambda training: setattr(training, "rating", 1320))
    assert bw.Practice()._panel.guest.run.plan.measured.moves > 1
    assert bw.Practice(level=1)._panel.guest.run.plan.measured.moves == 1
    assert bw.Practice(seed=3).state == before


def test_only_the_first_try_at_a_puzzle_counts():
    for _ in range(2):
        puzzle = bw.Puzzle("beasty/zebra-1")
        click(puzzle, "hint|")
        puzzle.play(puzzle.solution[0])
    training = Progress().training("beasty")
    assert (training.puzzles_rated, [right for _, right in training.answers["zebra"]]) == (1, [False])
    assert training.rating < FIRST_RATING


def test_a_month_of_training(clock):
    """The zebra is learnt at once. The seal is forgotten whenever it comes back from day 3 to day 12."""
    progress, seen = Progress("Ann"), {"zebra-blocks": [], "seal-swaps": []}
    for rule in seen:
        progress.mark("beasty", rule, right=False)
    for day in range(30):
        forgetful = 3 <= day <= 12
        for _ in range(4):
            if progress.due("beasty"):
                plan = Practising("beasty", None, None, 1, day, revising=True).next(progress)
                seen[plan.teaches] += [day] * (day not in seen[plan.teaches])
                run = LessonRun(plan, progress)
                if plan.teaches == "seal-swaps" and forgetful:
                    run.slipped(None)
                    forgetful = False
                else:
                    run.succeeded()
            clock.now += 900
        clock.now += DAY - 3600
    zebra, seal = seen.values()
    gaps = [later - earlier for earlier, later in pairwise(zebra)]
    assert len(gaps) >= 2
    assert gaps == sorted(set(gaps))
    assert len(seal) > len(zebra) + 1


def test_fsrs_is_not_imported_until_a_rule_is_missed():
    code = "import sys, bohnanza_widgets as bw; bw.Course(); sys.exit('fsrs' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0


def test_the_daily_puzzle_is_the_same_for_everyone_and_is_done_for_a_day(clock):
    recorded = json.loads((STORED / "format-3-progress" / "daily.json").read_bytes())
    for game, position in recorded["2027-03-01"].items():
        assert daily_puzzle(game, date(2027, 3, 1)).steps[0].start.arguments() == position
    course = bw.Course("beasty", learner="Ann")
    click(course, "daily|")
    monday = state_in(course._panel)
    assert monday.arguments() == recorded["2027-03-01"]["beasty"]
    do_step(course, course._panel.guest)
    click(course, "onward|")
    assert "3 of 3 stars" in str(course._session.screen)
    clock.now += DAY
    click(course, "game|beasty")
    assert "3 of 3 stars" not in str(course._session.screen)
    click(course, "daily|")
    assert state_in(course._panel) != monday


def test_the_page_claims_only_what_the_answers_show():
    course = bw.Course("beasty", learner="Ann")
    click(course, "knowledge|")
    assert (words(course).count("Not tried yet"), "rating" in words(course)) == (12 + len(bw.ideas("beasty")), False)
    click(course, "practise|seal")
    grasps = []
    for _ in range(4):
        do_step(course, course._panel.guest.guest)
        click(course, "onward|")
        grasps += [known.grasp for known in knowledge(Progress(), "beasty") if known.grasp != "untried"]
    assert grasps == ["begun", "begun", "growing", "known"]
    Progress().mark("beasty", "hippo-passes-zebra", right=False)
    click(course, "game|beasty", "knowledge|")
    assert "The zebra blocks" in words(course)
    click(course, "revise|")
    assert course._panel.guest.guest.run.plan.teaches == "hippo-passes-zebra"


def test_a_mistake_at_the_table_becomes_a_puzzle():
    table = lost_game()
    course = bw.Course("beasty")
    click(course, "own_games|")
    [game], [kept, *_] = Progress().training("beasty").games, Progress().training("beasty").puzzles
    assert (game.reviewed, replayed("beasty", game).current.state) == (True, table.state)
    assert faults(plan_of(kept)) == []
    click(course, f"own|{kept.id}", f"play|{kept.played}")
    assert "Not quite" in words(course)
    do_step(course, course._panel.guest)
    click(course, "onward|")
    assert Progress().training("beasty").solved == {kept.id: 2}
    click(course, f"whatif|{game.id}")
    assert "return|" in offered(course)


def test_a_bohnanza_mistake_must_do_harm():
    players = {"A": {"hand": ["blue", "soy"], "fields": ["3 blue", "2 chili"]}, "B": {}, "C": {}}
    start = bohnanza.position(players, deck=["?"] * 9)
    plant, sell_blue, sell_chili = (start.read_move(move) for move in ("plant 1", "harvest 1", "harvest 2"))
    puzzle = finish(goal_between(start, sell_blue, plant))
    assert plant in puzzle.good_moves(start, puzzle.moves)
    assert not puzzle.can_succeed(start.play(sell_blue), 4)
    assert finish(goal_between(start, plant, plant)) is None
    assert sell_chili not in puzzle.good_moves(start, puzzle.moves)


def test_only_games_against_bots_are_kept_and_only_the_latest(clock):
    start = beasty.position(hands={"red": ["seal"], "blue": []})
    bw.Explorer(start, bots={"blue": "easy"}).play("seal")
    bw.Table(start).play("seal")
    assert Progress().profile.is_blank
    trees = [finished(beasty.new_game(2, seed, "advanced")) for seed in range(MOST_GAMES + 1)]
    for tree in trees:
        clock.now += 1
        keep_game(Progress(), tree, "red")
    kept = [replayed("beasty", game).current.state for game in Progress().training("beasty").games]
    assert kept == [tree.current.state for tree in trees[1:]]
    assert "The next game will replace the oldest." in OwnGamesPage("beasty", Progress()).draw("en").shell


def test_a_whole_game_of_bohnanza_is_kept():
    tree = finished(bohnanza.new_game(["Ann", "B b", "Cho"], seed=1))
    keep_game(Progress(), tree, "Ann")
    [kept] = Progress().training("bohnanza").games
    assert replayed("bohnanza", kept).current.state == tree.current.state


def test_the_site_keeps_its_games_in_the_browser(tmp_path):
    mirror, panel = Mirror(tmp_path / "data"), PlayPanel("beasty")
    panel.handle("start", "", "")
    table = panel.guest
    while not table.state.is_over:
        table.play(table.state.legal_moves()[0], None)
        table.let_bots_move()
    copies = mirror.changes()
    shutil.rmtree(tmp_path / "data")
    Mirror(tmp_path / "data").restore(copies)
    assert len(Progress().training("beasty").games) == 1


def test_a_game_that_cannot_be_saved_is_said_to_be_so(tmp_path):
    (tmp_path / "data").write_text("a file, where the folder should be")
    assert "not saved yet" in words(lost_game())


def test_a_guest_takes_their_training_with_them():
    lost_game()
    guest = Progress("")
    practise(guest, "beasty", TRAINEES["weak"], 2, seed=1)
    guest.mark("beasty", "seal-swaps", right=False)
    before = guest.training("beasty")
    click(bw.Course(), "learner|", value="Ann")
    assert Progress("Ann").training("beasty") == before
    assert Progress("").profile.is_blank


def test_a_class_file_keeps_training(tmp_path):
    file = ClassFile(tmp_path / "class.sqlite", create=True)
    join(file, "Ann", 5)
    keep_game(student_progress(file, 1), finished(beasty.new_game(2, 1)), "red")
    student_progress(file, 1).mark("beasty", "seal-swaps", right=False)
    again = student_progress(file, 1)
    assert (len(again.training("beasty").games), again.due("beasty")) == (1, ["seal-swaps"])


@pytest.mark.parametrize("sample", ["format-1/progress", "format-2-progress/progress", "format-3-progress/progress"])
def test_stored_progress_opens_whole(sample, tmp_path):
    [file] = shutil.copytree(STORED / sample, tmp_path / "data" / "progress").glob("*.json")
    stored, progress = json.loads(file.read_bytes()), Progress()
    progress.change(lambda profile: None)
    assert json.loads(file.read_bytes()).items() >= (stored | {"format": 4}).items()
    for game, training in progress.profile.training.items():
        assert all(replayed(game, kept).current.state.is_over for kept in training.games)
        assert not any(faults(plan_of(kept)) for kept in training.puzzles)
    if "training" not in stored:
        assert {game: progress.due(game) for game in stored["trouble"]} == {
            game: list(names) for game, names in stored["trouble"].items()
        }


def test_a_missed_puzzle_counts_against_the_animal_that_decided_it():
    """The puzzle is about the hippo, and a zebra stops it."""
    named = bw.Puzzle("beasty/hippo-6", learner="Bo")
    bw.Puzzle(named.start, goal={"first": ["green hippo"]}, teaches="hippo-recurs", learner="Ann").play("giraffe")
    named.play("giraffe")
    # A puzzle that names its idea counts against that.
    for learner, blamed in (("Ann", "zebra"), ("Bo", "beasty/the-hippo-comes-back")):
        answers = Progress(learner).training("beasty").answers
        assert {topic: [right for _, right in tries] for topic, tries in answers.items()} == {blamed: [False]}


def test_a_puzzle_from_a_game_is_not_solved_by_another_losing_move():
    """Only the snake wins. The crocodile keeps the seal out of the bar, and loses just as the monkey does."""
    start = beasty.position(
        queue=["red seal", "red giraffe", "green parrot"],
        hands={"green": ["monkey", "crocodile", "snake", "kangaroo"], "red": ["skunk", "snake", "lion", "chameleon"]},
        bar=["red hippo", "red crocodile", "green hippo", "green giraffe"],
        out=[f"red {name}" for name in ("zebra", "monkey", "kangaroo", "parrot")]
        + [f"green {name}" for name in ("lion", "zebra", "seal", "chameleon", "skunk")],
        to_move="green",
    )
    assert [move for move, solution in bw.solve(start).items() if solution.result > 0] == ["snake"]
    table = bw.Table(start, bots={"red": "easy"})
    table.play("monkey")
    while not table.state.is_over:
        table.play(table.state.legal_moves()[0])
    click(bw.Course("beasty"), "own_games|")
    tasks = [plan_of(kept).steps[0].challenge for kept in Progress().training("beasty").puzzles]
    assert Progress().training("beasty").games[0].reviewed
    assert not any("crocodile" in task.good_moves(task.start, task.moves) for task in tasks if task.start == start)
    lenient = finish(goal_between(start, "monkey", "snake"))
    assert "crocodile" in lenient.good_moves(start, lenient.moves)


def test_a_last_hint_is_not_given_twice():
    lost_game()
    course = bw.Course("beasty")
    click(course, "own_games|")
    click(course, f"own|{Progress().training('beasty').puzzles[0].id}")
    step = course._panel.guest.guest
    click(course, *["hint|"] * 3)
    assert len(set(map(str, step.hints))) == len(step.hints)


def test_a_topic_that_is_due_is_not_called_untried():
    Progress().mark("beasty", "zebra-blocks", right=False)
    assert [(one.topic, one.grasp) for one in knowledge(Progress(), "beasty") if one.due] == [("zebra", "begun")]
