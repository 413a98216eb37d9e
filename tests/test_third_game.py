"""A new folder and one line in the register give a game everything that is written against the protocol."""

from pathlib import Path

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets.classroom.worksheets.questions import new_worksheets
from bohnanza_widgets.core.games import GAMES
from bohnanza_widgets.learn.lessons.reading import load_puzzle
from bohnanza_widgets.learn.progress.journal import hand_in
from bohnanza_widgets.learn.progress.learner import Progress
from tests.helpers import click, offered, words
from tests.learn.soundness import faults
from tests.stress.test_clicking import click_at_random
from tests.tricks.engine import new_game, position

PUZZLE = Path(__file__).parent / "tricks" / "puzzle.toml"
FOLLOWING = position({"North": ["4", "7"], "South": ["1", "2", "8"]}, led=["9"], turn=1)


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, "tricks", "tests.tricks.game")


def test_the_table_plays_against_a_bot():
    table = bw.Table(new_game(seed=1), bots={"South": "strong"})
    while not table.state.is_over:
        click(table, f"play|{table.state.legal_moves()[0]}")
    assert sum(table.state.scores().values()) == 3
    assert "takes the trick." in words(table)


@pytest.mark.parametrize(("card", "last", "winner"), [("1", "8", "South"), ("8", "1", "North")])
def test_the_review_tells_a_costly_move_from_a_good_one(card, last, winner):
    """A trick each, and North leads the 9. Only the 1 beats it, and then the 8 cannot lose, whatever North holds."""
    start = position({"North": ["4"], "South": ["1", "8"]}, led=["9"], turn=1, won=(1, 1))
    table = bw.Table(start, bots={"North": "strong"})
    click(table, f"play|{card}", f"play|{last}", "review|")
    assert table.state.winners() == (winner,)
    assert ("Well played" in words(table), "Better: 1" in words(table)) == (winner == "South", winner == "North")


def test_the_solver_and_the_simulator():
    assert bw.solve(FOLLOWING) == {"1": (1, 1), "2": (-1, -1), "8": (-1, -3)}
    assert "medium" in repr(bw.simulate("tricks", ["strong", "medium"], games=4))
    assert "strong" in repr(bw.simulate("tricks", ["strong", "random"], games=4))


def test_the_explorer_branches_switches_a_rule_off_and_saves(tmp_path):
    explorer = bw.Explorer(FOLLOWING)
    click(explorer, "play|1", "goto|0", "tab|change")
    click(explorer, "rule|", value="upset")
    click(explorer, "play|1")
    bw.save(explorer.tree, tmp_path / "study.json")
    leaves = [node for node in bw.load(tmp_path / "study.json").root.subtree() if not node.children]
    assert [leaf.state.won for leaf in leaves] == [(0, 1), (1, 0)]


def test_a_puzzle_is_proved_refutes_and_is_solved():
    assert faults(load_puzzle(PUZZLE)) == []
    puzzle = bw.Puzzle(PUZZLE)
    click(puzzle, "play|8")
    assert puzzle.status == "failed"
    click(puzzle, "play|1", "play|8", "play|2")
    assert puzzle.status == "solved"


def test_the_course_offers_only_games_that_have_one():
    assert [intent for intent in offered(bw.Course()) if intent.startswith("game|")] == ["game|beasty", "game|bohnanza"]


def test_the_explorer_makes_a_puzzle():
    explorer = bw.Explorer(FOLLOWING)
    click(explorer, "tab|puzzle", "goal|0")
    assert "Win the game." in words(explorer)


def test_random_clicks_give_no_error(caplog):
    click_at_random("tricks explorer", bw.Explorer(new_game(seed=1), open=True), caplog, 400)


@pytest.mark.parametrize(
    ("make", "why_not"),
    [
        (lambda: bw.Course("tricks"), "Tricks has no course"),
        (lambda: bw.Practice("tricks"), "Tricks cannot make up new exercises"),
        (lambda: bw.QueueView(FOLLOWING), "Tricks has no view of its own. Use Table"),
        (lambda: bw.FieldView(bw.Table(FOLLOWING)), "Tricks has no view of its own. Use Table"),
        (lambda: new_worksheets("tricks", ["Ann"], [], [], 1, 4, 0), "Tricks has nothing to print"),
    ],
)
def test_what_a_game_does_not_support_says_why(make, why_not):
    with pytest.raises(bw.InvalidInput, match=why_not):
        make()


@pytest.mark.parametrize("kind", ["set-up", "game"])
def test_a_lesson_cannot_set_up_a_game_that_has_no_boxes(kind, tmp_path):
    (file := tmp_path / "x.toml").write_text(f'format=1\ngame="tricks"\ntitle="T"\n[[step]]\nkind="{kind}"\ntext="Go"')
    with pytest.raises(bw.InvalidInput, match="step 1: kind: Tricks does not say how to set up"):
        bw.Lesson(file)


def test_an_assignment_of_its_puzzles_is_done_handed_in_and_marked(tmp_path):
    (tmp_path / "puzzle.toml").write_bytes(PUZZLE.read_bytes())
    (assigned := tmp_path / "set.toml").write_text('format = 1\ntitle = "Tricks"\npuzzles = ["puzzle.toml"]')
    course = bw.Course(assignment=assigned, learner="Ann")
    click(course, "open|file:puzzle.toml", "play|1", "play|8", "play|2", "game|tricks")
    assert "3 stars" in words(course)
    (tmp_path / "ann.json").write_text(hand_in("Ann", Progress("Ann").entries()))
    assert "Ann✓" in words(bw.Report(tmp_path, assigned))


def test_two_of_its_positions_are_compared():
    explorer = bw.Explorer(FOLLOWING)
    click(explorer, "tab|compare", "pin|", "play|1")
    assert words(explorer).count("Led: ") == 3
