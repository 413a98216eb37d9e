"""How often a bot accepts a last-turn trade that turns its win into a loss. The engine says which trades do."""

from itertools import count, islice
from random import Random

import bohnanza_widgets as bw
from bohnanza_widgets import bohnanza

BEANS = ("red", "black-eyed", "soy", "green", "stink", "chili", "blue", "garden")


def offered(seed):
    """A close last turn, in which B offers A a bean that A grows for cards from A's hand that B grows."""
    rng = Random(seed)
    beans = rng.sample(BEANS, 5)
    fields = [f"{rng.randint(1, 2 if bean in ('garden', 'red') else 5)} {bean}" for bean in beans]
    wanted = [beans[2]] * rng.randint(1, 2)
    players = {
        "A": {"hand": [*wanted, beans[4]], "fields": fields[:2], "coins": 10},
        "B": {"hand": [beans[4]] * rng.randint(0, 2), "fields": fields[2:4], "coins": rng.randint(8, 11)},
        "C": {"coins": 5},
        "D": {"coins": 5},
    }
    revealed, deck = [beans[0], rng.choice(beans[1:4])], ["?"] * rng.randint(0, 2)
    state = bohnanza.position(players, active="B", phase="trade", revealed=revealed, deck_pass=3, deck=deck, seed=seed)
    return state.play(f"offer 1 {beans[0]} for {len(wanted)} {beans[2]}")


def _wealth(state, seat):
    terms = state._table.terms
    return state.coins(seat) + sum(terms.pays(field.bean, field.count) for field in state.fields(seat) if field.bean)


def _best_planting(state, seat):
    if not state.waiting(seat):
        return state
    ends = [_best_planting(state.play(move, seat), seat) for move in state.legal_moves(seat) if move != "buy"]
    return max(ends, key=lambda end: _wealth(end, seat))


def played_out(state):
    """Trading ends, and each seat plants in the best of all the ways that the engine allows."""
    state = state.play("next")
    while not state.is_over:
        state = _best_planting(state, state.to_move)
    return state


def traps():
    """Offers that A wins by declining and loses by accepting."""
    for state in map(offered, count()):
        if played_out(state).winners() == ("A",) and "A" not in played_out(state.play("accept 1", "A")).winners():
            yield state


def accepted(bot, states):
    return sum(bw.choose(state, bot, "A") == "accept 1" for state in states)


def run(positions=200):
    states = list(islice(traps(), positions))
    print(f"Bohnanza, strong accepts {accepted('strong', states)} of {positions} trades that lose a won game")
