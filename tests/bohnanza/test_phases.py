"""A turn follows the phases that its rule set lists."""

import pickle
from dataclasses import replace

from bohnanza_widgets import bohnanza
from bohnanza_widgets.bohnanza.engine.phases import DUEL, TURN
from bohnanza_widgets.bohnanza.engine.state import State


def leftovers():
    players = {"A": {"hand": ["blue", "wax"], "waiting": ["soy", "red"]}, "B": {"hand": ["chili"]}}
    return bohnanza.position(players, phase="plant-received", rules="rio-grande")


def test_another_list_of_phases_is_another_game():
    table = bohnanza.position({"A": {"hand": ["soy", "red", "blue"]}, "B": {"hand": ["soy"]}, "C": {}})._table.copy()
    table.terms = replace(table.terms, phases=(DUEL[1], *TURN[1:]))
    table.phase = DUEL[1]
    state = State(table).play("plant").play("discard blue")
    assert (state.phase, state.discard, state.hand("A")) == ("trade", ("blue",), ("red",))
    assert state.play("offer red").play("accept", "B").play("next").phase == "plant-received"


def test_moves_about_one_bean_or_one_offer_stand_together():
    """Seeded bots pick by place, so the order is part of a seeded game."""
    ways = ("plant {} 1", "plant {} 2", "discard {}")
    assert list(leftovers().legal_moves()) == [way.format(bean) for bean in ("soy", "red") for way in ways]
    offers = [{"seat": "B", "move": "offer soy"}] * 2
    state = bohnanza.position({"A": {}, "B": {"hand": ["soy"]}, "C": {}}, phase="trade", offers=offers)
    assert state.legal_moves() == ("next", "accept 1", "remove 1", "accept 2", "remove 2")


def test_a_pickled_duel_comes_back_in_the_duels_own_phase():
    state = pickle.loads(pickle.dumps(leftovers())).play("discard soy").play("discard red")
    assert (state.phase, state.active) == ("plant", "A")
