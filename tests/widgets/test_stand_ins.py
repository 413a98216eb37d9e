"""Deal the stand-ins differently, and the screen is the same."""

import os
import re
from random import Random

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty, bohnanza
from bohnanza_widgets.beasty.companion import ruling
from bohnanza_widgets.beasty.companion.helper import BeastyCompanion
from bohnanza_widgets.beasty.engine.cards import COLOURS, STANDARD
from bohnanza_widgets.core.games import game_of
from bohnanza_widgets.core.unknown import build
from bohnanza_widgets.text.errors import GameError
from tests.helpers import click, frames, offered, send, words

STRESS = int(os.environ.get("STRESS", "1"))


def explorer(state, seed, **rows):
    """The hands that are not given, and the decks, are unknown."""
    sketcher = game_of(state).sketcher
    sketch = sketcher.sketch(state)
    for zone, kind in sketcher.zones(sketch).items():
        if kind.secret:
            sketch.cards[zone] = list(rows.get(zone.replace(":", "_"), "?" * len(sketch.cards[zone])))
    tree = bw.Tree(state)
    tree.change("position", *build(sketch, seed))
    return bw.Explorer(tree)


def trading(seed, hand):
    players = {
        "A": {"hand": ["blue"] * len(hand), "fields": ["3 soy", "2 green"]},
        "B": {"hand": ["red", "red"], "fields": ["1 red", "4 chili"]},
        "C": {"hand": ["stink"], "fields": ["3 blue"]},
    }
    state = bohnanza.position(players, phase="trade", revealed=["chili", "soy"])
    widget = explorer(state, seed, hand_A=hand)
    widget.play("offer 1 green for 1 blue", "B")
    return widget


def planting(seed, rules="classic", seats="ABC"):
    players = {seat: {"hand": ["blue"] * 3, "fields": ["2 blue", "1 chili"]} for seat in seats}
    return explorer(bohnanza.position(players, rules=rules), seed)


STARTS = {
    "unknown hand": lambda seed: trading(seed, ["?"] * 4),
    "known copy": lambda seed: trading(seed, ["?", "?", "?", "blue"]),
    "split hand": lambda seed: trading(seed, ["?", "red", "?", "?"]),
    "planting": planting,
    "duel": lambda seed: planting(seed, "rio-grande", "AB"),
    "beasty": lambda seed: explorer(beasty.new_game(2, 1), seed),
}


@pytest.mark.parametrize("start", STARTS)
@pytest.mark.parametrize("walk", range(STRESS))
def test_every_press_gives_the_same_screen(start, walk):
    rng, widgets = Random(walk), [STARTS[start](seed) for seed in range(3 * walk, 3 * walk + 3)]
    assert len({widget.state for widget in widgets}) > 1
    pressed = []
    for _ in range(12):
        assert len({frames(widget)[-1] for widget in widgets}) == 1, pressed
        kinds = {}
        for intent in offered(widgets[0]):
            if kind := re.match(r"play\|\w+|draft\|\w+|named?\|\b|take|unseen|tab\|moves", intent):
                kinds.setdefault(kind[0], []).append(intent)
        pressed.append(rng.choice(kinds[rng.choice(sorted(kinds))]))
        for widget in widgets:
            send(widget, pressed[-1])


def test_an_unknown_hand_may_hold_what_an_offer_asks_for():
    widget = trading(0, ["?"] * 2)
    assert "You do not have that" not in words(widget)
    click(widget, "draft|explain:1")
    assert "That takes 1 blue from your unknown cards." in words(widget) and "front card" not in words(widget)
    click(widget, "play|accept 1")
    assert widget.state.waiting("B") == ("blue",)
    assert "You do not have that" in words(trading(0, ["red"]))
    assert "play|accept 1 blue@3" in offered(trading(0, ["?", "?", "blue"]))


@pytest.mark.parametrize(
    ("start", "move"),
    [
        *(("planting", move) for move in ("plant red", "plant red 1", "plant 3", "offer 1 red", "discard red")),
        *(("split hand", move) for move in ("offer 5 blue", "offer 1 soy@2", "offer 1 soy@9", "accept 1 blue@2")),
        *((start, "next") for start in ("planting", "duel")),
        ("duel", "discard red"),
        *(("beasty", move) for move in ("unicorn", "lion 2", "set aside lion")),
    ],
)
def test_a_refusal_is_the_same(start, move):
    said = set()
    for seed in range(4):
        with pytest.raises(GameError) as refusal:
            STARTS[start](seed).play(move)
        said.add(str(refusal.value))
    assert len(said) == 1, said


def test_a_record_that_does_not_name_a_planted_card_is_asked_for_it():
    for seed in range(6):
        with pytest.raises(GameError, match="Say which card it is"):
            planting(seed).tree.enter("plant 2", None, complete=True)


def told(guests):
    helper = BeastyCompanion("standard")
    for place, (colour, animal) in enumerate(guests, 1):
        helper.on_entering("played" if place == len(guests) else "queuing", "")
        helper.on_colour(colour, "")
        helper.on_animal(animal, "")
    while choices := re.findall(r'data-do="choose\|([^"]*)"', str(helper.draw("turn", "en").body)):
        helper.on_choose(choices[0], "")
    return str(helper.draw("turn", "en")[2:]), helper.stored()


@pytest.mark.parametrize(
    ("eaten", "eater", "team"),
    [("", "", False), ("red", "blue", False), ("red", "red", True)]
    + [pair for colour in COLOURS for pair in ((colour, "", False), ("", colour, False))],
)
def test_a_crocodile_has_a_team_only_if_both_colours_were_said(eaten, eater, team):
    story = told([(eaten, "parrot"), (eater, "crocodile")])[0]
    assert " eats the " in story and ("same team" in story) == team


def test_a_real_turn_is_the_same_whichever_colours_are_lent(monkeypatch):
    rng, names = Random(1), list(STANDARD.named)
    for _ in range(40 * STRESS):
        cards = rng.sample([(colour, name) for colour in COLOURS for name in names], rng.choice([3, 5, 5]))
        guests = [(colour if rng.random() < 0.3 else "", name) for colour, name in cards]
        stories = []
        for lent in (list(COLOURS), list(COLOURS)[::-1]):
            monkeypatch.setattr(ruling, "COLOURS", lent)
            stories.append(told(guests))
        assert stories[0] == stories[1], guests
