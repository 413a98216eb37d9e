"""What players are called: "Me" and "You" in English, and bots on a screen."""

import re

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import bohnanza
from bohnanza_widgets.text.language import Text, all_of
from tests.helpers import click, random_game, words


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (Text("{seat} plants no more.", seat="Me"), "I plant no more."),
        (Text("{seat} is planting.", seat="me"), "I am planting."),
        (
            Text("{seat} has no card in hand, so plants nothing.", seat="You"),
            "You have no card in hand, so plant nothing.",
        ),
        (Text("It is {seat}'s turn.", seat="You"), "It is your turn."),
        (Text("{seat}'s coins", seat="Me"), "My coins"),
        (
            Text("{seat} offers {to} {gives} as a gift.", seat="You", to="Me", gives="1 soy"),
            "You offer me 1 soy as a gift.",
        ),
        (Text("How many coins does {seat} earn?", seat="You"), "How many coins do you earn?"),
        (Text("{names} wins with {coins}.", names=all_of(["You"]), coins=3), "You win with 3."),
        (Text("{names} share the win.", names=all_of(["Me", "You", "Ann"])), "Ann, you and I share the win."),
        (Text("{seat}: plant your front card.", seat="Me"), "Me: plant your front card."),
        (Text("{seat} plants no more.", seat="Mel"), "Mel plants no more."),
    ],
)
def test_a_pronoun_gets_its_grammar(text, said):
    assert text.say() == said


def test_a_whole_game_has_no_pronoun_with_the_wrong_verb():
    wrong = re.compile(r"\b(Me|I|[Yy]ou) (is|has|[a-z]+s)\b|\b(Me|You)'s|\bMe\b|[a-z] You\b")
    told = [
        line
        for start in (bohnanza.new_game(["Me", "You", "Ann"], 1), bohnanza.new_game(["Me", "You"], 1, "rio-grande"))
        for state, move, seat in random_game(start, 1)
        for line in state.explain(move, seat).text(seat=seat).splitlines()
    ]
    assert [line for line in told if wrong.search(line)] == []
    assert any(line.startswith("I plant") for line in told) and wrong.search("Me plants")


def test_bots_go_by_name_on_the_screen_and_by_id_in_python():
    table = bw.Table(bohnanza.new_game(3, 1), bots={"A": "easy", "B": "easy"})
    click(table, "draft|hand:0:" + table.state.hand("C")[0])
    assert "Ruby plants" in words(table) and not re.search(r"\b[AB] plants", words(table))
    assert table.state.seats == ("A", "B", "C")
    assert str(bohnanza.new_game(3, 1).explain("plant 1")).startswith("A plants")


def test_a_bot_keeps_a_name_that_it_was_given_and_takes_nobodys():
    table = bw.Table(bohnanza.new_game(["A", "Bo", "Ruby"], 1), bots={"A": "easy", "Bo": "easy"})
    assert "A plants" in words(table) and "Pip" not in words(table)
