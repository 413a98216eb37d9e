"""The ladder of bots, and whom to play next."""

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty
from bohnanza_widgets.classroom.live import tables
from bohnanza_widgets.core.games import GAMES, game_named
from bohnanza_widgets.core.opponents import step_up
from bohnanza_widgets.core.trees.tree import Tree
from bohnanza_widgets.learn.playing.line_up import LineUp
from bohnanza_widgets.learn.playing.results import results
from bohnanza_widgets.learn.playing.saved_play import GameFile, SavedMatch
from bohnanza_widgets.learn.progress.learner import Progress
from tests.helpers import click, offered, state_in, words
from tests.together import new_class

FIRST, SECOND, *_, LAST = bw.ideas("beasty")


def last_card(*winners):
    start = beasty.position(hands={"green": ["zebra"], "red": []}, bar=[f"{winner} lion" for winner in winners])
    return game_named("beasty").sketcher.as_dealt(start)


def finished(bot, *winners):
    GameFile().keep_match(
        SavedMatch(LineUp.against_bots("beasty", "standard", 2).against(bot), Tree(last_card(*winners)))
    )
    course = bw.Course()
    click(course, "play_game|", "play|zebra")
    return course


def saved_bots():
    return {player.bot for player in GameFile().newer_match().line_up.players} - {""}


@pytest.mark.parametrize(
    ("bot", "beaten", "above"),
    [
        ("easy", (), FIRST),
        ("easy", (FIRST,), SECOND),
        ("easy", bw.ideas("beasty"), "medium"),
        ("easy", None, "medium"),
        (FIRST, (), SECOND),
        (LAST, (), "strong"),
        ("medium", (), "strong"),
        ("strong", (), None),
    ],
)
def test_a_step_up(bot, beaten, above):
    assert step_up(game_named("beasty"), bot, beaten) == above


def test_a_child_beats_the_bot_that_beat_them_and_steps_up():
    course = finished(FIRST, "red")
    assert results(Progress(), "beasty") == {FIRST: False}
    assert f"learn_idea|{FIRST}" in offered(course)
    click(course, "challenge|")
    assert (saved_bots(), state_in(course._panel).is_over) == ({FIRST}, False)
    course = finished(FIRST, "green")
    assert "You beat a bot that beat you before!" in words(course)
    assert "Change players" in words(course)
    click(course, f"challenge|{SECOND}")
    assert saved_bots() == {SECOND}
    finished(FIRST, "red")
    assert results(Progress(), "beasty") == {FIRST: True}


def test_a_bot_that_shared_a_win_has_not_beaten_the_learner():
    finished(FIRST, "green", "red")
    assert results(Progress(), "beasty") == {}
    assert "beat you before" not in words(finished(FIRST, "green"))


def test_a_second_learner_gets_a_game_of_their_own_on_the_ladder():
    Progress("Bob").choose_set_up("beasty", "standard", 3)
    course = bw.Course(learner="Ann")
    click(course, "play_game|")
    click(course, "player_name|0", value="Ann")
    click(course, "start|", "game|beasty", "opponents|", f"meet|{FIRST}", "start|anyway")
    anns, later = state_in(course._panel), bw.Course(learner="Ann")
    click(later, "opponents|", f"meet|{FIRST}")
    assert state_in(later._panel) == anns
    click(course, "game|beasty")
    click(course, "learner|", value="Bob")
    click(course, "opponents|", f"meet|{FIRST}")
    assert GameFile().newer_match().tree.current.state == anns
    click(course, "start|anyway")
    assert GameFile().newer_match().line_up == LineUp.against_bots("beasty", "standard", 3).against(FIRST)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_on_the_ladder_goes_on_and_is_not_lost_to_another(game):
    first, second, *_ = bw.ideas(game)
    course = bw.Course(game)
    click(course, "opponents|", f"meet|{first}")
    state, later = state_in(course._panel), bw.Course(game)
    click(later, "opponents|", f"meet|{first}")
    assert state_in(later._panel) == state and "Bot 1" in words(later)
    click(later, f"game|{game}", "opponents|", f"meet|{second}")
    assert saved_bots() == {first}
    click(later, "start|anyway")
    assert saved_bots() == {second}


def test_the_top_of_the_ladder_is_called_the_medium_bot():
    click(course := bw.Course("beasty"), "opponents|")
    assert "Small wins tiesMedium bot" in words(course) and words(course).count("Medium bot") == 1


def test_a_notebooks_table_steps_up_to_medium():
    table = bw.Table(last_card("green"), bots={"red": "easy"})
    table.play("zebra")
    assert "Same players again" in words(table)
    click(table, "challenge|medium")
    assert not table.state.is_over
    assert table._panel.driver.bots == {"red": game_named("beasty").strategy.bots["medium"]}


def test_medium_is_seated_from_the_chooser_and_in_class(tmp_path):
    course = bw.Course()
    click(course, "play_game|")
    click(course, "player_kind|1", value="medium")
    click(course, "start|")
    assert saved_bots() == {"medium"}
    class_file = new_class(tmp_path)
    [id] = tables.start(class_file, "beasty", "standard", [[1, None]], bot="medium")
    assert list(tables.SharedTable(class_file, id).bots.values()) == ["medium"]


@pytest.mark.parametrize(("box", "for_sale"), [("classic", True), ("field-mats", False)])
def test_the_ladder_leaves_out_the_third_field_where_none_is_sold(box, for_sale):
    before, third_field, after = (
        f"bohnanza/{idea}" for idea in ("no-room-no-deal", "time-for-a-third-field", "count-the-beans")
    )
    Progress().choose_set_up("bohnanza", box, 3)
    click(course := bw.Course("bohnanza"), "opponents|")
    assert (f"meet|{third_field}" in offered(course)) == for_sale
    players = {"A": {"coins": 5}, "B": {}, "C": {}}
    end = bw.bohnanza.position(players, rules=box, phase="trade", deck=[], deck_pass=3)
    tree = Tree(game_named("bohnanza").sketcher.as_dealt(end))
    GameFile().keep_match(SavedMatch(LineUp.against_bots("bohnanza", box, 3).against(before), tree))
    click(course := bw.Course("bohnanza"), "play_game|", "play|next")
    assert f"challenge|{third_field if for_sale else after}" in offered(course)
