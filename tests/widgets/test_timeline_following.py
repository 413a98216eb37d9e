"""A timeline in a cell of its own, while the widget that it follows is busy or gone."""

import bohnanza_widgets as bw
from bohnanza_widgets import beasty
from tests.helpers import click, screen_of, send_unoffered, words
from tests.widgets.test_hidden_cards import quick_coach  # noqa: F401


def test_a_press_is_not_lost_because_the_coach_was_thinking():
    table = bw.Table(start := beasty.new_game(2, 1), bots={"blue": "easy"})
    shown = bw.Timeline(table)
    table.play("lion")
    epoch = screen_of(shown)["epoch"]
    click(table, "hint|")
    send_unoffered(shown, "goto|0", epoch=epoch)
    assert table.state == start


def test_it_takes_up_new_names_and_hands_that_are_hidden_again():
    hands = {"red": ["lion", "seal"], "blue": ["skunk", "crocodile"]}
    explorer = bw.Explorer(beasty.position(queue=["red zebra", "blue snake"], hands=hands), seat="red")
    shown = bw.Timeline(explorer)
    explorer.play("lion")
    explorer.tree.names = {"red": "Ann"}
    hidden = words(shown)
    assert "Turn 1, Ann" in hidden
    click(explorer, "reveal|")
    assert hidden != words(shown) == words(bw.Timeline(explorer))
    click(explorer, "reveal|")
    assert words(shown) == hidden


def test_it_outlives_the_table_that_it_follows():
    table = bw.Table(beasty.new_game(2, 1))
    shown = bw.Timeline(table)
    table.play("lion")
    table.close()
    click(shown, "goto|0", "goto|1")
    assert "Turn 1, Red: lion" in words(shown)


def test_a_closed_one_leaves_nothing_on_its_table():
    table = bw.Table(beasty.new_game(2, 1))

    def observers():
        return sum(len(kinds["change"]) for kinds in table._trait_notifiers.values())

    before = observers()
    (shown := bw.Timeline(table)).close()
    shown.close()
    assert observers() == before
