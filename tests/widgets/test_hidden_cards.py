"""Short of "Show all hands", a what-if tells the user nothing about the cards that the game hides."""

import os
import re
import time
from base64 import b64encode
from functools import cache
from itertools import count
from random import Random
from types import SimpleNamespace

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty, bohnanza
from bohnanza_widgets.analysis import coach, expected_line, reasons, values
from bohnanza_widgets.analysis.driver import Driver
from bohnanza_widgets.core import shuffle, study, unknown
from bohnanza_widgets.core.games import game_of
from bohnanza_widgets.text.errors import GameError
from bohnanza_widgets.ui.panels.explorer.tools import earlier_work
from tests.helpers import click, frames, offered, random_game, reload, send, state_in, tick, words
from tests.site_page import visit

STRESS = int(os.environ.get("STRESS", "1"))
STUDY = "mine.json/" + b64encode(study.dumps(bw.Tree(beasty.new_game(2, 9)))).decode()
#: How much more often than the others a random user presses these.
HABITS = {"play": 5, "draft": 3, "goto": 4, "tab": 3, "named": 9, "edited": 3}
HABITS |= dict.fromkeys(
    ["pin", "editor", "replay", "rule", "download", "copy", "review", "restore", "wake", "reveal"], 4
)


@pytest.fixture(autouse=True)
def quick_coach(monkeypatch):
    for module, effort in (values, "EFFORT"), (values, "_SOLVING"), (coach, "_FIRST_PASS"):
        monkeypatch.setattr(module, effort, 60)
    monkeypatch.setattr(expected_line, "_DEALS", 3)
    monkeypatch.setattr(reasons, "_DEALS", 5)
    monkeypatch.setattr(earlier_work, "localtime", lambda _: time.gmtime(0))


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
    sketch = game.sketcher.sketch(start)
    zones = game.sketcher.zones(sketch)
    places = [(sketch.cards[zone], at) for zone in zones if zones[zone].secret for at in range(len(sketch.cards[zone]))]
    twin = start
    for _ in range(150):
        (one, here), (other, there) = rng.sample(places, 2)
        one[here], other[there] = other[there], one[here]
        try:
            swapped = game.sketcher.as_dealt(unknown.build(sketch, 77)[0])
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


def between_people(start, moves):
    table = bw.Table(start)
    for move in moves:
        table.play(*move)
    return table


def against_bots(start, moves):
    table = between_people(start, moves)
    table._panel.driver = Driver(start, dict.fromkeys(start.seats[1:], "easy"))
    table._refresh()
    return table


def assert_alike(name, user, tmp_path, monkeypatch, seated=against_bots):
    """`user` yields each intent and its value, looking at the widget."""
    records, states = [], []
    for number, game in enumerate(twins(name)):
        monkeypatch.setenv("BOHNANZA_WIDGETS_DATA", str(tmp_path / str(number)))
        monkeypatch.setattr(shuffle, "os", SimpleNamespace(urandom=Random(0).randbytes))
        table, record = seated(*game), []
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


def any_click(table, rng, never=()):
    verbs = {}
    for intent in offered(table):
        verbs.setdefault(intent.partition("|")[0], []).append(intent)
    [verb] = rng.choices(list(verbs), [HABITS.get(verb, 1) * (verb not in never) for verb in verbs])
    intent = rng.choice(verbs[verb])
    return intent, {"upload": STUDY, "comment": "Hm"}.get(verb) or rng.choice(table._session.offers[intent] or [""])


@pytest.mark.parametrize("seed", range(STRESS))
@pytest.mark.parametrize("name", GAMES)
def test_deals_that_look_alike_give_the_same_screens_after_any_clicks(name, seed, tmp_path, monkeypatch):
    def user(table):
        rng = Random(f"{name} {seed}")
        for _ in range(70):
            yield ("whatif|", "") if table._session.front is table._panel else any_click(table, rng, never=["reveal"])

    assert_alike(name, user, tmp_path, monkeypatch)


@pytest.mark.parametrize("seed", range(STRESS))
@pytest.mark.parametrize("name", ["beasty", "bohnanza"])
def test_between_people_not_even_showing_all_hands_tells_two_deals_apart(name, seed, tmp_path, monkeypatch):
    def user(table):
        rng = Random(f"{name} {seed}")
        yield from [(intent, "") for intent in (f"take|{table.state.seats[0]}", "whatif|", "reveal|")]
        for _ in range(40):
            yield any_click(table, rng, never=["return"])

    assert_alike(name, user, tmp_path, monkeypatch, between_people)


def act_out(table, script):
    """Each word begins an intent that must be on the screen, or after a "!" one that must not.

    "start" walks back to the root of the tree, and "turn" plays on until the user has ended a turn.
    """

    def first(*starts):
        found = [intent for start in starts for intent in offered(table) if intent.startswith(start)]
        assert found, (starts, offered(table))
        return found[0], STUDY if found[0] == "upload|" else table._session.offers[found[0]][-1]

    for word in script.split():
        front = table._session.front
        if word == "start":
            yield from [(f"goto|{node.id}", "") for node in reversed(front.tree.current.path())]
        elif word == "turn":
            me, began = front.state.seats[0], front.tree.current.depth
            for presses in count():
                if any(turn_passed(node, me) for node in front.tree.current.path()[began + 1 :]):
                    break
                assert presses < 60, offered(table)
                yield first("wake|", "pass|", "play|next", "play|plant", "play|", "draft|")
        elif word.startswith("!"):
            assert word[1:] not in offered(table)
        else:
            yield first(word)


def turn_passed(node, seat):
    """Whether this move ended a turn of the seat's, so that it drew and the bots replied."""
    before, after = (getattr(state, "active", state.to_move) for state in (node.before, node.state))
    return node.move and before == seat != after


EDIT = "tab|change editor| edited|keep"
#: What is pressed, and something that shows that it worked.
TRICKS = {
    "compare with an edit": (
        f"tab|compare pin| {EDIT} tab|share !download| !text| copy| tab|compare start",
        "B: Start",
    ),
    "the timeline of a what-if": ("turn tab|timeline start", "Chances to win"),
    "preview the draw and the reply": ("turn undo| start turn", "dealt afresh"),
    "replay on another deal": ("start tab|change shuffle| replay| turn", "dealt afresh"),
    "replay with another rule": ("start tab|change rule| replay| turn", "dealt afresh"),
    "restore from an opened study": ("play| tab|share upload| restore|yes start !download| !text|", "holds every card"),
}


@pytest.mark.parametrize("trick", TRICKS)
@pytest.mark.parametrize("name", ["beasty", "beasty, advanced", "bohnanza"])
def test_nor_after_these_tricks(name, trick, tmp_path, monkeypatch):
    def user(table):
        yield from act_out(table, f"whatif| {TRICKS[trick][0]}")
        assert TRICKS[trick][1] in words(table)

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


def test_a_what_if_between_people_is_restored_only_by_its_owner_and_never_against_bots():
    click(bw.Table(beasty.new_game(2, 1)), "take|red", "whatif|", "play|lion")
    against_a_bot, as_blue, as_red = (
        bw.Table(beasty.new_game(2, 1), bots=bots) for bots in ({"blue": "easy"}, None, None)
    )
    click(against_a_bot, "whatif|")
    click(as_blue, "take|red", "play|zebra", "take|blue", "whatif|")
    assert "restore|yes" not in offered(against_a_bot) + offered(as_blue)
    click(as_red, "take|red", "whatif|", "restore|yes", "goto|0", "reveal|")
    assert set(as_red._session.front.state.hand("blue")) != set(as_red.state.hand("blue"))


def test_the_curtain_is_down_after_a_look_at_another_tab():
    site = visit(game="beasty")
    click(site, "page|play")
    click(site, "player_kind|1", value="person")
    click(site, "start|")
    seat = state_in(site._panel).to_move
    click(site, f"take|{seat}", "page|learn", "page|play")
    assert "Pass the device" in words(site) and not shows(site, state_in(site._panel).hand(seat))


def shows(widget, cards):
    return [card for card in cards if card in "".join(frames(widget))]


def test_the_curtain_is_down_on_the_way_back():
    table = bw.Table(beasty.new_game(2, 1))
    click(table, "take|red", "hint|", "whatif|", "play|lion", "reveal|", "return|")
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
    click(table, "whatif|", "tab|change", "editor|", "edited|keep", "take|A", "goto|0")
    assert "Pass the device to A" in words(table)


def test_a_reload_brings_the_curtain_down_and_is_sent_no_hand():
    table = bw.Table(beasty.new_game(2, 1))
    click(table, "take|red", "hint|")
    assert shows(table, table.state.hand("red")) == list(table.state.hand("red"))
    sent = reload(table)
    assert not [card for card in table.state.hand("red") if card in sent]
    assert "Pass the device to Red" in words(table) and "Try:" not in words(table)


@pytest.mark.parametrize("script", ["play|lion", "reveal|", EDIT, "tab|change editor|", "play|lion tab|share upload|"])
def test_a_reload_covers_the_whole_of_a_what_if_and_its_owner_loses_nothing(script):
    table = bw.Table(beasty.new_game(2, 1))
    for intent, value in act_out(table, f"take|red whatif| {script}"):
        click(table, intent, value=value)
    before, sent = frames(table)[-1], reload(table)
    assert not [card for card in table.state.hand("red") if card in sent]
    assert set(offered(table)) == {"take|red", "return|", "lang|"}
    click(table, "take|red")
    assert frames(table)[-1] == before


def test_nobody_else_can_take_the_device_in_a_what_if_with_an_edited_position():
    table = bw.Table(beasty.new_game(2, 1))
    click(table, "take|red", "play|lion", "take|blue", "whatif|", *EDIT.split(), "goto|0")
    assert "take|red" not in offered(table)
    assert not shows(table, table.state.hand("red"))
    click(table, "return|", "undo|", "take|red", "whatif|")
    assert "Another position" not in words(table)


def test_an_edit_in_a_tree_that_people_share_begins_from_what_they_all_see():
    explorer = bw.Explorer(start := beasty.new_game(2, 1))
    click(explorer, "take|red", *EDIT.split())
    assert [explorer.tree.current.unknown[f"hand:{seat}"] for seat in start.seats] == [(True,) * 4] * 2


def test_between_people_all_hands_are_dealt_afresh_until_the_game_is_over():
    table = bw.Table(start := beasty.new_game(2, 1))
    click(table, "take|red", "whatif|", "reveal|")
    shown = table._session.front.state
    assert shown.hand("red") == start.hand("red") and set(shown.hand("blue")) != set(start.hand("blue"))
    assert shows(table, shown.hand("blue")) == list(shown.hand("blue"))
    assert "dealt afresh" in words(table)
    click(table, "goto|0", "tab|share")
    assert not shows(table, start.hand("blue")) and not {"download|", "text|"} & set(offered(table))
    for _, move, seat in random_game(start, 1):
        table.play(move, seat)
    click(table, "whatif|", "reveal|", "tab|share")
    for intent, _ in act_out(table, "start"):
        click(table, intent)
    assert shows(table, start.hand("blue")) == list(start.hand("blue")) and "download|" in offered(table)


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

    for limit, value in {"_SLIGHT": 0, "_SLIPS": 99, "_SUSPECTS": 99, "_FIRST_PASS": 3000}.items():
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


def ann_and_ben():
    """Ann has played her first card, and the curtain calls for Ben."""
    course = bw.Course("beasty")
    click(course, "play_game|")
    for place, name in enumerate(["Ann", "Ben"]):
        click(course, f"player_kind|{place}", value="person")
        click(course, f"player_name|{place}", value=name)
    click(course, "start|")
    ann, ben = state_in(course._panel).seats
    while state_in(course._panel).to_move != ben:
        course._panel.guest.guest.play(state_in(course._panel).legal_moves()[0], ann)
    course._refresh()
    return course, ann, ben


def paste(widget, record):
    click(widget, "tab|share")
    click(widget, "paste|", value=record)
    click(widget, "read|")


@pytest.mark.parametrize(
    "record",
    [
        "players: Ann, Ben\n1. Ann: zebra\n2. Ben: seal",
        "players: Ben, Ann\n1. Ben: zebra\n2. Ann: seal",
        bw.Tree(bohnanza.new_game(3, 1)).as_text(),
    ],
    ids=["same order", "other order", "other game"],
)
def test_the_curtain_calls_the_owner_by_the_games_name_whatever_was_pasted(record):
    course, _, ben = ann_and_ben()
    click(course, f"take|{ben}", "whatif|")
    reload(course)
    curtain = frames(course)[-1], course._session.look
    click(course, f"take|{ben}")
    paste(course, record)
    reload(course)
    assert "Pass the device to Ben" in words(course) and (frames(course)[-1], course._session.look) == curtain
    click(course, "return|", f"take|{ben}", "whatif|")
    assert set(course._session.front.tree.names.values()) == {"Ann", "Ben"}


def test_names_written_in_a_what_if_do_not_change_who_is_called_for():
    course, _, ben = ann_and_ben()
    click(course, "whatif|", "tab|notes")
    click(course, "player|0", value="Cy")
    click(course, "player|1", value="Ann")
    assert "Pass the device to Ben" in words(course)
    click(course, f"take|{ben}")
    reload(course)
    assert "Pass the device to Ben" in words(course)


@pytest.mark.parametrize("comment", ["", "Whose turn?"])
def test_a_person_finds_their_lines_when_they_take_the_device_inside_the_what_if(comment):
    table = bw.Table(beasty.new_game(2, 1))
    click(table, "take|red", "whatif|", "play|lion", "return|", "whatif|")
    assert len(table._session.front.tree) == 1
    if comment:
        click(table, "comment|", value=comment)
    click(table, "take|red")
    assert [node.move for node in table._session.front.tree.root.subtree()] == [None, None, "lion"]
    assert "play|lion" in offered(table) and ("restore|yes" in offered(table)) == bool(comment)
    click(table, "play|zebra", "return|", "take|red", "whatif|")
    assert [node.move for node in table._session.front.tree.root.subtree()] == [None, None, "lion", "zebra"]
    if comment:
        click(table, "restore|yes")
        assert table._session.front.tree.root.comment == comment
