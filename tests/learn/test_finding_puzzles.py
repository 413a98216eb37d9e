"""Finding the built-in puzzles: in their own widget, on the map, and in an assignment."""

import json
import re
import tomllib
from pathlib import Path

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets.core.games import game_named
from bohnanza_widgets.learn.lessons import library
from bohnanza_widgets.learn.lessons.ideas import idea_named
from bohnanza_widgets.learn.lessons.schema import validate
from bohnanza_widgets.learn.progress.learner import Progress
from bohnanza_widgets.learn.teacher.assignment import AssignmentFile, as_toml
from bohnanza_widgets.ui.panels.learning.ladders import LadderPage
from tests.helpers import click, offered, words
from tests.learner import do_step

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"
RECURRING = ["hippo", "crocodile", "giraffe", "zebra"]


def arguments(widget, verb):
    return [intent.partition("|")[2] for intent in offered(widget) if intent.startswith(f"{verb}|")]


def test_each_ladder_is_in_the_order_of_its_file():
    files = list(library.COURSE.glob("*/ladders/*.toml"))
    assert files
    for file in files:
        game, listed = file.parents[1].name, tomllib.loads(file.read_text("utf-8"))["puzzles"]
        assert bw.puzzles(game, file.stem)[: len(listed)] == [f"{game}/{name}" for name in listed]


@pytest.mark.parametrize("make", [bw.Puzzles, bw.Course])
def test_a_solved_puzzle_leads_to_the_next_unsolved_one_and_the_last_to_the_list(make):
    first, *middle, last = bw.puzzles("beasty", "hippo")
    for id in middle:
        Progress().finish(id, 2)
    widget = make()
    assert arguments(widget, "ladder")[:5] == [*RECURRING, "together"]
    click(widget, "ladder|hippo")
    assert "Continue: Coming through" in words(widget)
    click(widget, f"open|{first}")
    do_step(widget, widget._panel.guest)
    click(widget, "onward|")
    assert widget._panel.guest.run.key == last
    click(widget, "onward|")
    assert f"{3 + 2 * len(middle)} stars" in words(widget)


def test_the_list_names_an_idea_in_disguise_only_once_it_is_solved():
    id = next(id for id in bw.puzzles("beasty") if library.meeting(id)[0] == "disguise")
    idea = idea_named(game_named("beasty"), library.meeting(id)[1])

    def shown():
        return str(LadderPage("beasty", Progress(), [id]).draw("en").shell)

    assert idea.picture.name not in shown()
    Progress().finish(id, 1)
    assert idea.picture.name in shown()


def test_the_widget_lists_what_the_function_does():
    for chosen in {"animal": "trade"}, {"animal": "hippo", "idea": "free-the-eater"}:
        assert set(arguments(bw.Puzzles(**chosen), "open")) == set(bw.puzzles(**chosen))
    with pytest.raises(bw.InvalidInput, match='Did you mean "zebra"'):
        bw.Puzzles(animal="zebr")
    with pytest.raises(bw.InvalidInput, match="No built-in puzzle"):
        bw.Puzzles("bohnanza", "buy", "count-the-beans")


def test_the_map_reads_no_puzzle(monkeypatch):
    read, paths = library._read, []
    library.title.cache_clear()
    monkeypatch.setattr(library, "_read", lambda path: paths.append(path) or read(path))
    bw.Course("beasty")
    assert {path.parent.name for path in paths} & {"lessons", "puzzles"} == {"lessons"}


def test_a_teacher_ticks_a_ladder_or_every_puzzle_of_both_games():
    course = bw.Course("beasty")
    click(course, "assign|", "toggle|beasty/zebra-1", "toggle_ladder|zebra")
    maker = course._panel.guest
    assert maker.ticked == bw.puzzles("beasty", "zebra")
    click(course, "toggle_ladder|zebra")
    assert maker.ticked == []
    click(course, "toggle_ladder|", "tick_game|bohnanza", "toggle_ladder|")
    assert validate(AssignmentFile, tomllib.loads(as_toml("All", maker.ticked, []))).puzzles == bw.puzzles()


@pytest.mark.parametrize("animal", RECURRING)
def test_an_animals_notebook_guides_where_it_says_so_and_spoils_no_disguise(animal):
    [path] = NOTEBOOKS.glob(f"*-beasty-{animal}.ipynb")
    cells = ["".join(cell["source"]) for cell in json.loads(path.read_bytes())["cells"]]
    found = [(cells[at - 1], id) for at, cell in enumerate(cells) for id in re.findall(r'Puzzle\("(.*)"', cell)]
    assert len(found) >= 5
    for before, id in found:
        assert (library.meeting(id)[0] or "alone") == ("guided" if "guides you" in before else "alone")
        if "same idea" in before:
            assert library.meeting(id)[1] == library.meeting(found[found.index((before, id)) - 1][1])[1]


def test_no_notebook_changes_the_learner():
    assert [path.name for path in NOTEBOOKS.glob("*.ipynb") if "learner=" in path.read_text("utf-8")] == []
