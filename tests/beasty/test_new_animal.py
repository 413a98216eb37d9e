"""An animal is one value: with nothing else changed, it is dealt, spelt, played, drawn, edited and switched off."""

import pickle
from dataclasses import replace

import cloudpickle
import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty
from bohnanza_widgets.beasty.animals import GIRAFFE, KANGAROO
from bohnanza_widgets.beasty.animals.animal import Animal, AnimalRule
from bohnanza_widgets.text.language import N_, Text
from tests.helpers import click, offered, random_game, words


def spit(turn, card):
    if turn.move.number:
        target = turn.queue[-1 - turn.move.number]
        turn.put(target, len(turn.queue))
        turn.tell("llama-spits", "slide", N_("The {actor} spits the {other} to the back."), card, target)


#: As strong as the giraffe, which stays in the game.
LLAMA = Animal(
    name="llama",
    strength=8,
    points=3,
    text=Text("llama"),
    other_names=("alpaca",),
    says=Text("Spits one of the last two to the back."),
    art='<circle cx="32" cy="32" r="20"/>',
    action=spit,
    rules=(AnimalRule("llama-spits", Text("Spitting"), Text("A llama spits."), Text("Llamas do not spit")),),
    choice=replace(KANGAROO.choice, prompt=Text("At whom?"), badge=lambda number: Text("Spit")),
)
RULES = beasty.rule_set(animals=[LLAMA, replace(GIRAFFE)])


def table(*queue, hand="llama", rules=RULES):
    return beasty.position(queue=queue, hands={"green": hand.split()}, rules=rules)


def test_its_move_is_spelt_and_told():
    told = table("red lion", "blue parrot").explain("alpaca 2")
    assert told.state.queue == ("blue parrot", "green llama", "red lion")
    assert "The green llama spits the red lion to the back." in told.text()


@pytest.mark.parametrize(
    ("queue", "move", "after"),
    [
        (["red llama"], "giraffe", ["red llama", "green giraffe"]),
        (["red llama", "red giraffe", "red lion"], "snake", ["red lion", "green snake", "red llama", "red giraffe"]),
        (["red llama", "red seal"], "chameleon llama 1", ["red llama", "green chameleon", "red seal"]),
        (["red llama", "red giraffe"], "parrot llama", ["red giraffe", "green parrot"]),
        (["red lion", "red llama", "red giraffe"], "skunk", ["red giraffe", "green skunk"]),
    ],
)
def test_two_species_of_one_strength_are_equal_but_not_the_same(queue, move, after):
    """The skunk hits two species, and of two that are as strong it takes the one nearer the gate."""
    assert list(table(*queue, hand=move.split()[0]).play(move).queue) == after


def test_its_rule_is_switched_off():
    state = table("red lion", rules=RULES.without("llama-spits"))
    assert state.legal_moves() == ("llama",)
    assert state.play("llama").queue == ("red lion", "green llama")


def test_a_game_deals_it_and_bots_play_it():
    start = beasty.new_game(3, 1, RULES)
    turns = list(random_game(start, 1))
    end = turns[-1][0].play(turns[-1][1])
    assert len(turns) == len({*end.bar, *end.out, *end.queue}) == 39
    assert bw.choose(turns[20][0], "strong") in turns[20][0].legal_moves()
    assert pickle.loads(cloudpickle.dumps(start)).hand("red") == start.hand("red")


def test_the_board_the_look_up_and_the_editor_know_it():
    explorer = bw.Explorer(table("red lion", "blue parrot"))
    click(explorer, "reference|", "draft|llama")
    assert "At whom?" in words(explorer)
    assert "8 llamaSpits one of the last two" in words(explorer)
    assert {"play|llama 1", "play|llama 2"} <= set(offered(explorer))
    assert ".bw-a-llama{" in explorer._panel.style()
    click(explorer, "tab|change", "editor|", "edit|open 0", "edit|add red llama", "edited|keep")
    assert explorer.state.queue == ("red lion", "blue parrot", "red llama")
