import json
import re
from base64 import b64encode
from itertools import count
from random import Random

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty, bohnanza
from bohnanza_widgets.ui import slices
from tests.helpers import click, frames, offered, random_game, screen_of, send, tick, words

STATE = beasty.position(
    queue=["red zebra", "blue parrot"], hands={"green": ["crocodile", "kangaroo"], "red": ["seal", "lion"]}
)


def fan_words(explorer):
    return re.sub("<[^>]*>", "", frames(explorer)[-1].partition('class="bw-fan"')[2])


def sent_by(widget):
    messages = []
    widget.send = messages.append
    return messages


def test_what_if_opens_in_place_and_loses_nothing_either_way():
    table = bw.Table(STATE)
    click(table, "play|crocodile", "whatif|", "goto|0", "draft|kangaroo", "play|kangaroo 2", "return|")
    assert table.state == STATE.play("crocodile")
    click(table, "play|seal", "whatif|")
    assert all(move in words(table) for move in ("crocodile", "kangaroo over 2", "seal"))


def test_a_lesson_has_what_if_too():
    lesson = bw.Lesson("beasty/crocodile")
    click(lesson, "whatif|", "play|crocodile", "return|")
    assert (lesson.step, lesson.state) == (0, lesson.steps[0].start)


@pytest.mark.parametrize("start", [beasty.new_game(2, 1), bohnanza.new_game(3, 1)])
def test_hidden_cards_stay_hidden_in_every_tool_until_asked_for(start):
    seat, pages = start.seats[0], []
    for state in start, start.view(seat).sample(5):
        table, seen = bw.Table(state, seat=seat), []
        messages = sent_by(table)
        for intent in [
            "whatif|",
            "tab|moves",
            "hint|",
            "tab|compare",
            "pin|",
            "tab|share",
            "copy|",
            "svg|",
            "tab|change",
            "editor|",
            "edited|",
        ]:
            click(table, intent)
            seen.append(frames(table))
        click(table, "reveal|")
        pages.append((seen, [message for message in messages if "work" not in message], frames(table)))
    assert pages[0][:2] == pages[1][:2]
    assert pages[0][2] != pages[1][2]


def test_the_editor_explains_an_impossible_position_and_branches_a_possible_one():
    explorer = bw.Explorer(STATE)
    click(explorer, "tab|change", "editor|", "edit|open 0", "edit|add red lion")
    assert "The red lion appears 2 times" in words(explorer)
    assert "edited|keep" not in offered(explorer)
    click(explorer, "edit|spot 5 1", "edit|remove", "edit|spot 0 2", "edit|spot 0 0", "edit|spot 0 1", "edit|nudge 1")
    click(explorer, "edited|keep")
    assert explorer.state.queue == ("red lion", "blue parrot", "red zebra")
    assert (explorer.tree.current.move, explorer.tree.current.parent) == (None, explorer.tree.root)
    assert "Another position" in words(explorer)


def test_a_card_added_in_the_editor_comes_out_of_the_deck():
    explorer = bw.Explorer(bohnanza.new_game(3, 1), open=True)
    click(explorer, "tab|change", "editor|", "edit|open 1", "edit|add soy", "edit|add red")
    assert "A field holds one kind of bean" in words(explorer)
    click(explorer, "edit|spot 1 1", "edit|remove", "edited|keep")
    assert (str(explorer.state.fields("A")[0]), len(explorer.state.deck)) == ("1 soy", 88)


@pytest.mark.parametrize("open", [True, False])
def test_a_card_removed_in_the_editor_goes_back_under_its_deck(open):
    explorer = bw.Explorer(beasty.new_game(2, 1), seat="red", open=open)
    click(explorer, "tab|change", "editor|", "edit|open 0", "edit|add red hippo", "edit|spot 0 0", "edit|remove")
    assert "Red's deck: 1 removed card went to the bottom." in words(explorer)
    assert "Red's deck (8)" in words(explorer)
    click(explorer, "edit|spot 4 0", "edit|remove")
    assert "1 card is left out of the game." in words(explorer)
    assert "went to the bottom" not in words(explorer)
    click(explorer, "edited|keep")
    assert [len(explorer.state.deck(seat)) for seat in ("red", "blue")] == [7, 8]


def test_a_real_game_is_entered_move_by_move():
    explorer = bw.Explorer(beasty.new_game(2, 1), seat="red")
    click(explorer, "tab|change", "editor|", "edited|keep", "play|lion")
    click(explorer, "play|zebra")
    assert [node.kind for node in explorer.tree.current.path()] == ["start", "position", "move", "move"]
    assert explorer.state.queue == ("red lion", "blue zebra")
    click(explorer, "hint|")
    assert "needs to know this whole hand" in words(explorer)
    click(explorer, "name|3")
    assert "named|red lion" not in offered(explorer)
    click(explorer, "named|red skunk", "tab|moves", "hint|")
    assert fan_words(explorer).count("Wins about") == len(explorer.state.legal_moves())


def test_a_seat_that_nobody_can_move_for_is_no_dead_end():
    explorer = bw.Explorer(beasty.new_game(2, 1), seat="red")
    click(explorer, "play|lion", "enter|", "play|parrot 1")
    assert explorer.state.out == ("red lion",)


def test_restoring_work_shows_no_hand_that_was_hidden():
    start = beasty.new_game(2, 1)
    click(bw.Explorer(start, seat="red"), "play|lion")
    again = bw.Explorer(start, seat="red")
    click(again, "restore|yes")
    assert again.state == start.play("lion")
    assert not [card for card in start.hand("blue") if card in frames(again)[-1]]


def test_cards_that_a_move_turns_up_are_asked_for():
    explorer = bw.Explorer(bohnanza.position({"A": {"hand": ["soy"]}, "B": {"hand": ["red"]}, "C": {}}), seat="A")
    click(explorer, "tab|change", "editor|", "edited|keep", "play|plant 1", "named|garden", "named|blue")
    assert explorer.state.revealed == ("garden", "blue")
    assert explorer.tree.current.parent.kind == "position"
    click(explorer, "undo|")
    assert explorer.tree.current.kind == "position"


def test_another_shuffle_changes_only_what_the_seat_cannot_see():
    start = beasty.new_game(2, 1)
    explorer = bw.Explorer(start, seat="red")
    click(explorer, "tab|change", "shuffle|")
    assert explorer.state != start
    assert explorer.state.view("red") == start.view("red")


def test_another_rule_replays_the_old_line_and_shows_where_it_parts():
    explorer = bw.Explorer(STATE)
    for move in "crocodile", "lion", "kangaroo 2":
        explorer.play(move)
    click(explorer, "goto|0", "tab|change")
    click(explorer, "rule|", value="zebra-blocks")
    click(explorer, "replay|")
    page = words(explorer)
    assert "Rule: Zebras do not block" in page
    assert "3 moves were played again. The lines first differ after move 1, crocodile." in page
    assert "Out: Only B has red zebra." in page


def test_a_replay_stops_at_a_move_that_is_no_longer_legal():
    explorer = bw.Explorer(STATE)
    for move in "crocodile", "lion", "kangaroo 2":
        explorer.play(move)
    click(explorer, "goto|0", "draft|kangaroo", "play|kangaroo 1", "tab|change", "replay|")
    assert "The next, kangaroo over 2, cannot be played. Green has no kangaroo in hand" in words(explorer)


def test_the_fan_groups_equal_outcomes_and_shows_exact_values():
    explorer = bw.Explorer(beasty.position(queue=["red zebra", "red seal"], hands={"green": ["chameleon", "parrot"]}))
    click(explorer, "tab|moves", "hint|")
    assert fan_words(explorer).count("Sure to ") == len(explorer.state.legal_moves())
    explorer = bw.Explorer(bohnanza.position({"A": {"hand": ["soy", "red"]}, "B": {}, "C": {}}))
    click(explorer, "tab|moves")
    assert frames(explorer)[-1].count('class="bw-option') == 2


def test_comment_promote_delete_and_undelete():
    explorer = bw.Explorer(STATE)
    click(explorer, "play|crocodile", "goto|0", "draft|kangaroo", "play|kangaroo 1", "promote|")
    click(explorer, "comment|", value='"><script>')
    assert "<script>" not in frames(explorer)[-1]
    click(explorer, "play|seal", "goto|2", "delete|")
    assert len(explorer.tree) == 2
    click(explorer, "undelete|")
    assert [(node.move, node.comment) for node in explorer.tree.root.children] == [
        ("kangaroo 1", '"><script>'),
        ("crocodile", ""),
    ]
    assert len(explorer.tree) == 4


def test_a_study_travels_and_a_bad_file_leaves_the_open_one_alone():
    mine, friend = bw.Explorer(STATE), bw.Explorer(bohnanza.new_game())
    messages = sent_by(mine)
    click(mine, "play|crocodile", "tab|share", "download|", "copy|")
    file, python = [message for message in messages if message.keys() & {"download", "copy"}]
    assert eval(python["copy"]) == mine.state
    click(friend, "tab|share")
    before = friend.tree
    click(friend, "upload|", value="x.json/" + b64encode(file["text"][:200].encode()).decode())
    assert (friend.tree, "x.json is truncated" in words(friend)) == (before, True)
    click(friend, "upload|", value="x.json/" + b64encode(file["text"].encode()).decode())
    assert (friend.state, len(friend.tree)) == (mine.state, 2)
    friend.tree.play("seal")
    assert friend.state == mine.state.play("seal")


def test_work_is_offered_to_the_next_explorer_of_that_position():
    click(bw.Explorer(STATE), "play|crocodile", "play|seal")
    assert "restore|yes" not in offered(bw.Explorer(STATE.play("crocodile")))
    again = bw.Explorer(STATE)
    click(again, "restore|yes")
    assert again.state == STATE.play("crocodile").play("seal")


def test_a_review_is_one_click_from_its_what_if():
    table = bw.Table(beasty.new_game(2, 3), seat="red")
    for _, move, _ in random_game(table.state, 3):
        table.play(move)
    click(table, "review|")
    slips = [intent for intent in offered(table) if intent.startswith("whatif|") and intent != "whatif|"]
    # The graph's turning points come first.
    count = words(table).count("Better:")
    assert 1 <= count <= 3
    click(table, slips[-count])
    assert "Try: " in words(table)


def test_the_controls_answer_while_the_coach_thinks(monkeypatch):
    # A slice is one step long, however fast the machine is.
    monkeypatch.setattr(slices, "monotonic", count().__next__)
    table = bw.Table(beasty.new_game(2, 1), seat="red")
    send(table, "hint|")
    send(table, table.get_state()["_screen"]["work"])
    assert "The coach is thinking" in words(table)
    click(table, "play|lion")
    assert "coach" not in words(table)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    "start",
    [
        beasty.new_game(3, 1),
        beasty.new_game(2, 1, "advanced"),
        bohnanza.new_game(3, 1),
        bohnanza.new_game(2, 1, "rio-grande"),
    ],
    ids=range(4),
)
def test_random_clicking_never_breaks_it(start, seed):
    rng = Random(seed)
    widget = [bw.Table, bw.Explorer][seed % 2](start, bots={start.seats[1]: "random"} if seed > 1 else None)
    for _ in range(150):
        verbs = {}
        for intent in offered(widget):
            verbs.setdefault(intent.partition("|")[0], []).append(intent)
        verb = rng.choice([*verbs, *[verb for verb in verbs if verb in ("play", "edit", "named")] * 4])
        intent = rng.choice(verbs[verb])
        send(widget, intent, "en" if verb == "lang" else rng.choice(widget._session.offers[intent] or [""]))
        if not widget._session.front.coach.thinking:
            tick(widget)
        assert "Something went wrong" not in words(widget)
        assert len(json.dumps(screen_of(widget))) < 120_000


def test_the_editor_takes_a_wanted_card_out_of_a_dealt_hand():
    explorer = bw.Explorer(beasty.new_game(seed=1), open=True)
    card = explorer.state.hand("red")[0]
    click(explorer, "tab|change", "editor|", "edit|open 0", f"edit|add {card}", "edited|keep")
    assert (explorer.state.queue, card in explorer.state.hand("red")) == ((card,), False)


def test_a_comparison_tells_a_change_of_order_beside_a_change_of_cards():
    explorer = bw.Explorer(beasty.position(queue=["blue zebra", "red snake"], hands={"red": ["seal", "lion"]}))
    click(explorer, "play|seal", "tab|compare", "pin|", "goto|0", "play|lion")
    assert "The others stand in another order." in words(explorer)


@pytest.mark.parametrize(
    ("players", "phases"),
    [
        (2, ["Leftovers", "Plant", "Plant, after one card", "Plant, after two cards", "Turn up"]),
        (3, ["Plant", "Plant, after one card", "Trade", "Plant new beans"]),
    ],
)
def test_the_editor_lists_the_phases_of_the_game_that_is_played(players, phases):
    explorer = bw.Explorer(bohnanza.new_game(players, 1, "rio-grande"))
    click(explorer, "tab|change")
    click(explorer, "editor|")
    menu = screen_of(explorer)["shell"].partition("<span>Phase</span>")[2].partition("</select>")[0]
    assert re.findall(r">([^<]+)</option>", menu)[:-1] == phases


def test_an_upload_that_is_garbled_on_the_way_is_named():
    explorer = bw.Explorer(STATE)
    click(explorer, "tab|share")
    send(explorer, "upload|", "x.json/é")
    assert "x.json did not arrive whole" in words(explorer)
