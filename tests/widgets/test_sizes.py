"""The budgets for what is sent to the browser: 80 KB to open a widget, and 40 KB a move."""

import json

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty
from bohnanza_widgets.core.svg import image
from tests.helpers import random_game

STARTS = [beasty.new_game(4, seed=1), beasty.new_game(4, seed=2, rules="advanced")]


def size(data):
    return len(json.dumps(data, ensure_ascii=False).encode())


@pytest.mark.parametrize("start", STARTS, ids=repr)
@pytest.mark.parametrize("kind", [bw.Table, bw.Explorer])
def test_budgets(kind, start):
    widget = kind(start, open=True)
    for turn, (state, move, seat) in enumerate(random_game(start, 1)):
        if turn % 8 == 0:
            opened = kind(state, open=True)
            assert size([opened.get_state(), image(opened._panel.picture("en"))]) <= 80_000
        widget.play(move, seat)
        assert size(widget.get_state("_screen")) <= 40_000


@pytest.mark.parametrize("start", STARTS, ids=repr)
def test_a_long_story_stays_in_budget(start):
    table = bw.Table(start, bots=dict.fromkeys(start.seats[1:], "random"), open=True)
    for _ in range(12):
        table.play(table.state.legal_moves()[0])
        assert size(table.get_state("_screen")) <= 40_000
