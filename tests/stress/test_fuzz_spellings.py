"""Whatever is typed for a move, a seat or an argument, it is understood or refused with one of the project's errors."""

import json
from decimal import Decimal
from functools import cache, reduce
from itertools import islice
from pathlib import Path

import pytest

from bohnanza_widgets import beasty, bohnanza
from bohnanza_widgets.core.games import game_of
from bohnanza_widgets.text.errors import GameError
from tests.helpers import random_game
from tests.stress.fuzzing import ODD_VALUES, ODD_WORDS, Shapes, damaged_text, fuzz, some_of_each

GAMES = {"beasty": beasty, "bohnanza": bohnanza}
SET_UPS = {
    "beasty": [(2, "standard"), (["green", "red", "yellow"], "advanced"), (4, "fan-translation")],
    "bohnanza": [(3, "classic"), (2, "rio-grande"), (["Ann", "Bo to Cy", "山田", "7"], "field-mats")],
}
OPTIONS = {
    "beasty": [
        {"name": "advanced", "lion": "fan-translation", "scoring": "animals", "set_aside": False},
        {"name": "standard", "monkeys": "fan-translation", "without": ["gate-opens", "zebra-blocks"]},
    ],
    "bohnanza": [
        {"name": "rio-grande", "hands": [3, 4], "fields": 3, "field_price": 0, "draw": 2, "passes": 1},
        {"box": "classic", "everyone_draws": True, "tie_break": "shared", "hands": 0, "without": ["trade"]},
        {"name": "field-mats", "beans": {"soy": 0, "wax": {"cards": 9, "prices": [0, 2, 3, 0]}}},
    ],
}
#: What Python can pass and no file can hold.
OBJECTS = (
    *(
        None,
        b"red",
        (),
        ("red",),
        {"red"},
        {1: 2},
        {None: None},
        {("a",): []},
        range(3),
        1j,
        Decimal(2),
        Path("a"),
        len,
    ),
    *(10**5000, [10**5000], {10**5000: 1}, reduce(lambda inner, _: (inner,), range(50), ())),
)


@cache
def turns(game):
    starts = [GAMES[game].new_game(players, 1, rules) for players, rules in SET_UPS[game]]
    return [turn for start in starts for turn in islice(random_game(start, 1), 150)]


def use(state):
    """A state that was let in can be written down, read again and played on."""
    try:
        assert game_of(state).read_position(json.loads(json.dumps(state.arguments()))) == state
        for move in state.legal_moves()[:2]:
            assert state.explain(move).state == state.play(move)
        assert state.view(state.to_move).scores() == state.scores()
    except GameError as error:
        raise AssertionError(error) from error


@pytest.mark.parametrize("game", GAMES)
def test_moves_and_seats(game):
    words = sorted({word for _, move, seat in turns(game) for word in (*move.split(), seat)})

    def make(rng):
        state, move, seat = rng.choice(turns(game))
        odd = rng.choice((*ODD_WORDS, *ODD_VALUES, *OBJECTS))
        other_move, other_seat = damaged_text(rng, move, words), damaged_text(rng, seat, words)
        return state, *rng.choice([(other_move, seat)] * 5 + [(odd, seat), (move, other_seat), (move, odd)])

    def read(given):
        state, move, seat = given
        after = state.play(move, seat)
        assert after == state.play(str(state.read_move(move, seat)), seat) == state.explain(move, seat).state

    assert some_of_each(fuzz(f"{game} moves", 1000, make, read))


@pytest.mark.parametrize("game", GAMES)
def test_members_that_take_a_seat(game):
    members = ("hand", "view", "legal_moves", *(("deck",) if game == "beasty" else ("fields", "coins", "waiting")))

    def make(rng):
        state, _, seat = rng.choice(turns(game))
        view = state.view(seat)
        member = rng.choice([*(getattr(state, name) for name in members), view.hand, view.hand_size, view.sample])
        return member, rng.choice((damaged_text(rng, seat), rng.choice((*ODD_VALUES, *OBJECTS))))

    def read(given):
        given[0](given[1])

    assert some_of_each(fuzz(f"{game} seats", 300, make, read))


@pytest.mark.parametrize("game", GAMES)
def test_positions(game):
    samples = [state.arguments() for state, _, _ in turns(game)[::7]]
    shapes = Shapes(samples + [samples[0] | {"rules": rules} for rules in OPTIONS[game]], OBJECTS)
    read = game_of(turns(game)[0][0]).read_position
    assert some_of_each(fuzz(f"{game} positions", 300, shapes.damaged, lambda given: use(read(given))))


@pytest.mark.parametrize("game", GAMES)
def test_new_games(game):
    samples = [
        {"players": players, "seed": 1, "rules": rules} for players, _ in SET_UPS[game] for rules in OPTIONS[game]
    ]
    shapes = Shapes(samples, OBJECTS)

    def read(given):
        given = given if isinstance(given, dict) else {"players": given}
        use(GAMES[game].new_game(given.get("players"), given.get("seed") or 0, given.get("rules")))

    assert some_of_each(fuzz(f"{game} deals", 200, shapes.damaged, read))


@pytest.mark.parametrize("game", GAMES)
def test_rule_sets(game):
    shapes, rule_set = Shapes(OPTIONS[game], OBJECTS), GAMES[game].rule_set

    def read(given):
        rules = rule_set(given)
        assert rule_set(json.loads(json.dumps(rules.spec()))) == rules
        if isinstance(given, dict):
            assert rule_set(rules, **{key: given[key] for key in given if key != "name"}) == rules
        use(turns(game)[20][0].with_rules(rules))

    assert some_of_each(fuzz(f"{game} rules", 200, shapes.damaged, read))
