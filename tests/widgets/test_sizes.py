"""The budgets for what is sent to the browser: 80 KB to open a widget, and 40 KB a move.

A move is measured before it is deflated, as the class server and the site send it.
"""

import json
from itertools import islice

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty, bohnanza
from bohnanza_widgets.widgets.stills import outputs
from tests.helpers import random_game

STARTS = [beasty.new_game(4, seed=1), beasty.new_game(4, seed=2, rules="advanced")]
STARTS += [bohnanza.new_game(4, seed=1), bohnanza.new_game(7, seed=2, rules="rio-grande")]


def size(data):
    return len(json.dumps(data, ensure_ascii=False).encode())


def opening(widget):
    return size([widget.get_state(), outputs(widget._panel.still("en"), widget._screen["still"], "en")])


@pytest.mark.parametrize("start", STARTS, ids=range(len(STARTS)))
@pytest.mark.parametrize("kind", [bw.Table, bw.Explorer])
def test_budgets(kind, start):
    widget = kind(start, open=True)
    for turn, (state, move, seat) in enumerate(islice(random_game(start, 1), 400)):
        if turn % 20 == 0:
            opened = kind(state, open=True)
            assert opening(opened) <= 80_000
        widget.play(move, seat)
        assert size(widget._screen) <= 40_000


@pytest.mark.parametrize("start", STARTS, ids=range(len(STARTS)))
def test_a_long_story_stays_in_budget(start):
    table = bw.Table(start, bots=dict.fromkeys(start.seats[1:], "random"), open=True)
    for _ in range(12):
        table.play(table.state.legal_moves()[0])
        assert size(table._screen) <= 40_000
