"""The coach and the explainer say what has to be sold, so their plans must miss no way to keep a field."""

from itertools import combinations_with_replacement, product

from bohnanza_widgets import bohnanza
from bohnanza_widgets.bohnanza.strategy.forecast import rest_of_turn
from bohnanza_widgets.bohnanza.strategy.plans import plans


def planting(fields, waiting):
    players = {"A": {"hand": ["stink", "black-eyed"], "fields": fields, "waiting": list(waiting)}, "B": {}, "C": {}}
    return bohnanza.position(players, phase="plant-received", deck_pass=3, deck=["?"] * 33)


def can_keep(state, number):
    """By trying every order of the engine's own moves."""
    if state.active != "A":
        return True
    moves = [move for move in state.legal_moves("A") if move != f"harvest {number}"]
    return any(can_keep(state.play(move, "A"), number) for move in moves)


def test_a_field_is_kept_by_some_plan_whenever_the_rules_let_it_be():
    for chili, green in product((1, 2), repeat=2):
        for waiting in combinations_with_replacement(("chili", "green", "soy", "blue"), 3):
            state = planting([f"{chili} chili", f"{green} green"], waiting)
            ways = plans(state._table.terms, state.fields("A"), state._table.waiting[0])
            for number, field in enumerate(state.fields("A"), 1):
                kept = any(all(sold.bean != field.bean for sold in way.sold) for way in ways)
                assert kept == can_keep(state, number), (chili, green, waiting, number)


def test_a_single_bean_is_sold_before_planting_would_protect_it():
    state = planting(["1 chili", "1 green"], ["green", "soy", "soy"])
    assert rest_of_turn(state, state, "A")[0] == ("harvest 1", "A")
