import shutil
from pathlib import Path

import bohnanza_widgets as bw
from bohnanza_widgets import beasty
from bohnanza_widgets.core.files import data_folder
from bohnanza_widgets.learn.puzzles import authoring, guide
from tests.helpers import click, frames, offered, send, tick, words

LUNCH = beasty.position(["red seal", "red zebra", "green crocodile"], {"green": ["parrot", "monkey"]})


def test_a_teacher_picks_a_goal_rewords_it_and_downloads_it(tmp_path):
    explorer, sent = bw.Explorer(LUNCH), []
    explorer.send = sent.append
    send(explorer, "tab|puzzle")
    assert "Looking for goals" in words(explorer)
    tick(explorer)
    click(explorer, "goal|0")
    click(explorer, "reword|0", value='Lunch "<script>')
    click(explorer, "reword|1", value="Look ahead.")
    assert "<script>" not in frames(explorer)[-1]
    click(explorer, "puzzle|")
    path = tmp_path / sent[-1]["download"]
    path.write_text(sent[-1]["text"], "utf-8")
    puzzle = bw.Puzzle(path)
    assert 'Lunch "<script>' in words(puzzle)
    assert (puzzle.start, puzzle.hint()) == (LUNCH, "Look ahead.")
    puzzle.play(puzzle.solution[0])
    assert puzzle.status == "solved"


def test_wording_is_back_after_a_restart_for_its_own_puzzle_only():
    click(first := bw.Explorer(LUNCH), "tab|puzzle", "goal|0")
    click(first, "reword|0", value="Lunch")
    elsewhere = beasty.position(["red seal", "blue zebra", "green crocodile"], {"green": ["parrot", "monkey"]})
    click(other := bw.Explorer(elsewhere), "tab|puzzle", "goal|0")
    assert "Lunch" not in frames(other)[-1]
    click(second := bw.Explorer(LUNCH), "tab|puzzle", "goal|0")
    click(second, "reword|1", value="Look ahead.")
    click(first, "reword|0", value="Supper")
    click(third := bw.Explorer(LUNCH), "tab|puzzle", "goal|0")
    assert all(f'value="{text}"' in frames(third)[-1] for text in ("Supper", "Look ahead."))


def test_wording_of_format_1_is_back_in_its_boxes():
    shutil.copytree(Path(__file__).parents[1] / "stored/format-1-wording", data_folder(), dirs_exist_ok=True)
    click(explorer := bw.Explorer(LUNCH), "tab|puzzle", "goal|0")
    assert all(f'value="{text}"' in frames(explorer)[-1] for text in ("お昼ごはん", "Look ahead."))


def test_another_position_has_its_own_goals():
    explorer = bw.Explorer(LUNCH)
    click(explorer, "tab|puzzle", "goal|0")
    explorer.play("parrot 1")
    tick(explorer)
    assert "three or more moves" in words(explorer)
    assert "puzzle|" not in offered(explorer)


def test_hidden_and_unknown_cards_stop_it():
    explorer = bw.Explorer(beasty.new_game(2, seed=1))
    click(explorer, "tab|puzzle")
    assert "choose Show all hands in the menu" in words(explorer)
    click(explorer, "tab|change", "editor|", "edited|keep", "tab|puzzle")
    assert "cannot have unknown cards" in words(explorer)


def test_a_goal_with_one_hint_has_one_box_for_hints(monkeypatch):
    monkeypatch.setattr(authoring, "hints_at", lambda attempt, _: [guide.the_move(attempt)])
    explorer = bw.Explorer(LUNCH)
    click(explorer, "tab|puzzle", "goal|0")
    assert [intent for intent in offered(explorer) if intent.startswith("reword|")] == ["reword|0", "reword|1"]
