"""Short of "Show all hands", a what-if tells the user nothing about the cards that the game hides."""

import os
import re
import time
from base64 import b64encode
from functools import cache
from random import Random
from types import SimpleNamespace

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty, bohnanza
from bohnanza_widgets.analysis import coach, playouts, reasons, values
from bohnanza_widgets.analysis.driver import Driver
from bohnanza_widgets.core import shuffle, study, unknown
from bohnanza_widgets.core.games import game_of
from bohnanza_widgets.text.errors import GameError
from bohnanza_widgets.ui.panels.explorer import offers
from tests.helpers import click, frames, offered, random_game, send, tick, words

STUDY = "mine.json/" + b64encode(study.dumps(bw.Tree(beasty.new_game(2, 9)))).decode()
#: How much more often than the others a random user presses these.
HABITS = {"play": 5, "draft": 3, "goto": 4, "tab": 3, "named": 9, "edited": 3}
HABITS |= dict.fromkeys(["pin", "editor", "replay", "rule", "download", "copy", "review", "restore", "wake"], 4)


@pytest.fixture(autouse=True)
def quick_coach(monkeypatch):
    for module, effort in (values, "EFFORT"), (values, "_SOLVING"), (coach, "_GLANCE"):
        monkeypatch.setattr(module, effort, 60)
    monkeypatch.setattr(playouts, "GAMES", 3)
    monkeypatch.setattr(reasons, "_DEALS", 5)
    monkeypatch.setattr(offers, "localtime", lambda _: time.gmtime(0))


def views(start, moves):
    """All that the first seat has seen of a game. As at a real table, it sees where in a hand a card came from."""
    seen, state = [start.view(start.seats[0])], start
    for move, seat in moves:
        told = state.explain(move, seat)
        state = told.state
        seen.append((state.view(start.seats[0]), [event.transfers for event in told.events]))
    return seen


def look_alike(start, moves):
    """Another deal, on which the first seat would have seen the very same game."""
    game, rng, seen = game_of(start), Random(0), views(start, moves)
    sketch = game.layout.sketch(start)
    zones = game.layout.zones(sketch)
    places = [(sketch.cards[zone], at) for zone in zones if zones[zone].secret for at in range(len(sketch.cards[zone]))]
    twin = start
    for _ in range(150):
        (one, here), (other, there) = rng.sample(places, 2)
        one[here], other[there] = other[there], one[here]
        try:
            swapped = game.layout.as_dealt(unknown.build(sketch, 77)[0])
            assert views(swapped, moves) == seen
            twin = swapped
        except (GameError, AssertionError):
            one[here], other[there] = other[there], one[here]
    return twin


def dealt_twice(start, length):
    moves = []
    for state, move, seat in random_game(start, 1):
        if len(moves) >= length and state.to_move == start.seats[0] and not game_of(start).closing(state):
            break
        moves.append((move, seat))
    return (start, moves), (look_alike(start, moves), moves)


def set_aside_twice():
    def setting_aside(*animals):
        own = [(f"set aside {animal}", "red") for animal in ("lion", "hippo", "snake", "seal")]
        return own + [(f"set aside {animal}", "blue") for animal in animals]

    start = beasty.new_game(2, 1, "advanced")
    choices = ("lion", "zebra", "skunk", "monkey"), ("parrot", "hippo", "seal", "snake")
    return [(start, setting_aside(*animals)) for animals in choices]


GAMES = {
    "beasty": lambda: dealt_twice(beasty.new_game(2, 1), 4),
    "beasty, late": lambda: dealt_twice(beasty.new_game(2, 2), 14),
    "beasty, advanced": set_aside_twice,
    "bohnanza": lambda: dealt_twice(bohnanza.new_game(3, 1), 6),
    "bohnanza, duel": lambda: dealt_twice(bohnanza.new_game(2, 1, "rio-grande"), 4),
}


@cache
def twins(name):
    first, second = GAMES[name]()
    assert views(*first) == views(*second)
    return first, second


def against_bots(start, moves):
    table = bw.Table(start)
    for move in moves:
        table.play(*move)
    table._panel.driver = Driver(start, dict.fromkeys(start.seats[1:], "easy"))
    table._refresh()
    return table


def assert_alike(name, user, tmp_path, monkeypatch):
    """`user` yields each intent and its value, looking at the widget."""
    records, states = [], []
    for number, game in enumerate(twins(name)):
        monkeypatch.setenv("BOHNANZA_WIDGETS_DATA", str(tmp_path / str(number)))
        monkeypatch.setattr(shuffle, "os", SimpleNamespace(urandom=Random(0).randbytes))
        table, record = against_bots(*game), []
        table.send = lambda message, record=record: message.keys() & {"download", "copy"} and record.append(message)
        for intent, value in user(table):
            send(table, intent, value)
            tick(table)
            assert "Something went wrong" not in words(table)
            record.append((intent, frames(table), table._session.front.picture("en")))
        records.append(record)
        states.append(table.state)
    assert states[0] != states[1]
    for step, (first, second) in enumerate(zip(*records, strict=True)):
        assert first == second, [entry[0] for entry in records[0][: step + 1] if isinstance(entry, tuple)]


def menu(widget, intent):
    found = re.search(f'<select[^>]*data-do="{re.escape(intent)}".*?</select>', frames(widget)[-1])
    return re.findall('<option value="([^"]*)"', found[0]) if found else [""]


@pytest.mark.parametrize("seed", range(int(os.environ.get("STRESS", "1"))))
@pytest.mark.parametrize("name", GAMES)
def test_deals_that_look_alike_give_the_same_screens_after_any_clicks(name, seed, tmp_path, monkeypatch):
    def user(table):
        rng = Random(f"{name} {seed}")
        for _ in range(70):
            verbs = {}
            for intent in offered(table) if table._session.front is not table._panel else ["whatif|"]:
                verbs.setdefault(intent.partition("|")[0], []).append(intent)
            verbs.pop("reveal", None)
            [verb] = rng.choices(list(verbs), [HABITS.get(verb, 1) for verb in verbs])
            intent = rng.choice(verbs[verb])
            yield intent, {"upload": STUDY, "comment": "Hm"}.get(verb) or rng.choice(menu(table, intent))

    assert_alike(name, user, tmp_path, monkeypatch)


EDIT = "tab|change editor| edited|keep"
TRICKS = {
    "compare with an edit": f"tab|compare pin| {EDIT} tab|compare tab|share download| copy| goto|0",
    "preview the draw and the reply": "play|plant play|next play| play| play| undo| undo| undo| undo| undo| wake|",
    "replay on another deal": "goto|0 tab|change shuffle| replay| play| play| play| play|",
    "replay with another rule": "goto|0 tab|change rule| replay| play|",
    "restore from an opened study": "play| tab|share upload| restore|yes goto|0 download|",
}


@pytest.mark.parametrize("trick", TRICKS)
@pytest.mark.parametrize("name", ["beasty", "beasty, advanced", "bohnanza"])
def test_nor_after_these_tricks(name, trick, tmp_path, monkeypatch):
    def user(table):
        for wanted in ["whatif|", *TRICKS[trick].split()]:
            for intent in [intent for intent in offered(table) if intent.startswith(wanted)][:1]:
                yield intent, STUDY if intent == "upload|" else menu(table, intent)[-1]

    assert_alike(name, user, tmp_path, monkeypatch)


def test_the_real_cards_are_played_once_all_hands_are_shown():
    start = beasty.new_game(2, 1)
    table = bw.Table(start, bots={"blue": "easy"})
    click(table, "whatif|", "play|lion")
    assert "dealt afresh" in words(table)
    click(table, "goto|0", "play|zebra")
    [deal] = table._session.front.tree.root.children
    assert [node.move for node in deal.children] == ["lion", "zebra"]
    click(table, "goto|0", "reveal|", "play|lion")
    assert table._session.front.state == start.play("lion")


def test_a_game_is_replayed_whole_under_another_rule():
    table = against_bots(*twins("beasty")[0])
    click(table, "whatif|", "goto|0", "tab|change")
    click(table, "rule|", value="zebra-blocks")
    click(table, "replay|")
    assert "4 moves were played again" in words(table)


def test_an_open_explorer_is_not_offered_the_cards_of_a_game_in_progress():
    click(bw.Table(beasty.new_game(2, 1), bots={"blue": "easy"}), "whatif|", "play|lion")
    assert "restore|yes" not in offered(bw.Explorer(beasty.new_game(2, 5), open=True))
    table = bw.Table(beasty.new_game(2, 6), bots={"blue": "easy"})
    click(table, "whatif|", "restore|yes")
    assert table._session.front.tree.root.state == beasty.new_game(2, 1)


def shows(widget, cards):
    return [card for card in cards if card in "".join(frames(widget))]


def test_the_curtain_is_down_on_the_way_back():
    table = bw.Table(beasty.new_game(2, 1))
    click(table, "take|red", "hint|", "whatif|", "play|lion", "take|blue", "return|")
    assert "Pass the device to Red" in words(table)
    assert "Try:" not in words(table)
    assert not shows(table, table.state.hand("red"))


def test_people_who_share_a_screen_do_not_share_their_what_ifs():
    table = bw.Table(beasty.new_game(2, 1))
    click(table, "take|red", "whatif|", "play|lion", "return|", "take|red", "play|zebra", "take|blue", "whatif|")
    assert [node.move for node in table._session.front.tree.root.subtree()] == [None, "zebra"]
    assert "restore|yes" not in offered(table)
    click(table, "return|", "undo|", "take|red", "whatif|")
    assert "lion" in [node.move for node in table._session.front.tree.root.subtree()]


def test_a_seat_taken_at_an_open_board_lifts_no_curtain():
    table = bw.Table(bohnanza.new_game(3, 1))
    click(table, "take|B", "whatif|", "tab|change", "editor|", "edited|keep", "take|A", "goto|0")
    assert "Pass the device to A" in words(table)


def test_a_review_recommends_no_stand_in():
    """The zebra is out at once, so nearly any stand-in would have done better. Only the skunk was ever seen."""
    queue = ["blue lion", "blue parrot", "blue skunk", "blue monkey"]
    explorer = bw.Explorer(beasty.position(queue=queue, hands={"red": ["zebra", "crocodile"], "blue": []}))
    click(explorer, "tab|change", "editor|", "edit|spot 3 1", "edit|forget", "edited|keep", "play|zebra")
    click(explorer, "name|0", "named|red skunk", "play|skunk", "review|")
    assert re.findall(r"Better: (\w+)", words(explorer)) == ["skunk"]
    assert "Say that you already held the red skunk, which you played later." in words(explorer)


def test_a_review_of_a_what_if_leaves_out_the_real_moves_of_the_bot(tmp_path, monkeypatch):
    def user(table):
        yield from [(intent, "") for intent in ["whatif|", *EDIT.split()]]
        yield "editor|", ""
        yield from [(f"edit|clear {row}", "") for row in (4, 6, 5)]
        yield from [(intent, "") for intent in ("edit|clear 3", "edit|open 3", "edit|add ?", "edited|keep", "name|0")]
        while not table._session.front.state.is_over:
            yield next(intent for intent in offered(table) if intent.startswith(("named|", "play|", "draft|"))), ""
        yield "review|", ""
        assert set(re.findall(r"Move \d+, (\w+)", words(table))) == {"Red"}

    for limit, value in {"_SLIGHT": 0, "_SLIPS": 99, "_SUSPECTS": 99, "_GLANCE": 3000}.items():
        monkeypatch.setattr(coach, limit, value)
    monkeypatch.setattr(values, "EFFORT", 600)
    assert_alike("beasty, late", user, tmp_path, monkeypatch)


def test_unknown_cards_stay_unknown_when_one_is_set_aside():
    explorer = bw.Explorer(beasty.new_game(2, 1, "advanced"), seat="red")
    click(explorer, "tab|change", "editor|", "edited|keep")
    for animal in ["lion", "hippo", "snake", "seal"] * 2:
        explorer.play(f"set aside {animal}")
    marks = explorer.tree.current.unknown
    assert [marks[f"{zone}:blue"] for zone in ("hand", "deck", "aside")] == [(True,) * 4] * 3
