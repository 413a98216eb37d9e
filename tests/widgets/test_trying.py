"""The Try tab, and the ways on from a hidden seat."""

import re
from collections import Counter
from itertools import islice

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty, bohnanza
from bohnanza_widgets.analysis import playing_on
from bohnanza_widgets.analysis.knowledge import knowledge_of
from bohnanza_widgets.analysis.search import finish
from bohnanza_widgets.analysis.sight import Sight
from bohnanza_widgets.analysis.supposing import could_hold, holding
from bohnanza_widgets.core import unknown
from tests.helpers import click, frames, play, random_game, send, words
from tests.widgets.test_hidden_cards import act_out, assert_alike, quick_coach  # noqa: F401


@pytest.fixture
def few_deals(monkeypatch):
    monkeypatch.setattr(playing_on, "DEALS", 8)
    monkeypatch.setattr(playing_on, "LONG_DEALS", 2)


def board(widget):
    return frames(widget)[-1].partition('class="bw-side"')[0]


def test_the_list_is_weighed_only_when_asked_and_then_the_winning_move_leads():
    queue = ["blue lion", "blue hippo", "red snake", "red zebra"]
    explorer = bw.Explorer(beasty.position(queue=queue, hands={"red": ["monkey", "seal"]}))
    click(explorer, "tab|moves")
    assert "to win" not in words(explorer)
    click(explorer, "weigh|")
    assert re.search("seal Sure to win by 2.*monkey Loses by 2", words(explorer))
    click(explorer, "play|seal")
    assert "Sure to win" not in words(explorer)


def test_pointing_shows_the_outcome_plays_nothing_and_draws_no_card():
    start = beasty.new_game(2, 1)
    explorer = bw.Explorer(start, seat="red")
    click(explorer, "tab|moves")
    before = frames(explorer)
    send(explorer, "peek|lion")
    assert "This is the table after “lion”." in words(explorer)
    assert start.deck("red")[0] not in board(explorer) and len(explorer.tree) == 1
    assert "red lion" in board(explorer).partition("bw-tray")[0]
    send(explorer, "peek|")
    assert frames(explorer) == before


def test_a_hidden_seat_covers_nothing_and_bots_play_one_turn_or_up_to_mine():
    start = bohnanza.new_game(4, 1)
    explorer = bw.Explorer(start, seat="D")
    assert "bw-curtain" not in frames(explorer)[-1] and "Empty field" in words(explorer)
    assert all(f"hand:D:{place}" in board(explorer) for place in range(5))
    click(explorer, "bot_turn|")
    assert explorer.state.active == "B"
    assert explorer.tree.current.path()[1].kind == "shuffle"
    click(explorer, "my_turn|")
    assert (explorer.state.active, explorer.state.phase) == ("D", "plant")
    assert explorer.state.hand("D") == start.hand("D")


def test_what_if_they_had_held_the_crocodile_takes_two_presses():
    table = bw.Table(beasty.new_game(2, 1), seat="red")
    click(table, "whatif|", "play|lion")
    click(table, "tab|moves", "hold|1 blue crocodile")
    node = table._session.front.tree.current
    assert unknown.masked(node.state, node.unknown).cards["hand:blue"] == ["blue crocodile", "?", "?", "?"]
    assert frames(table)[-1].count('class="bw-option') == 1
    click(table, "play|crocodile")
    assert table._session.front.state.queue == ("red lion", "blue crocodile")


@pytest.mark.parametrize("open", [True, False])
@pytest.mark.parametrize("start", [beasty.new_game(3, 1), beasty.new_game(2, 1, "advanced"), bohnanza.new_game(3, 1)])
def test_every_card_that_is_offered_can_be_held_and_nothing_in_sight_changes(start, open):
    sight, tried = Sight(start.seats[0], open), 0
    for state, _, _ in islice(random_game(start, 1), 0, 100, 9):
        sketch, seat = sight.sketch(bw.Tree(state).root), state.seats[1]
        for card in could_hold(sketch, seat)[::3]:
            supposed = unknown.build(holding(sketch, seat, card)[0], 0)[0]
            assert card in supposed.hand(seat) and len(supposed.hand(seat)) == len(state.hand(seat))
            assert (supposed.hand(sight.seat), supposed.scores()) == (state.hand(sight.seat), state.scores())
            tried += 1
    assert tried


def test_the_shares_are_those_of_the_deals():
    """Blue holds one of two cards. Its crocodile eats the seal, and its lion goes by."""
    kept = ("blue crocodile", "blue lion")
    gone = [card for card in beasty.new_game(2, 1).unplayed("blue") if card not in kept]
    state = beasty.position(out=gone, hands={"red": ["seal", "zebra"], "blue": ["?"]}, hidden=["blue"])
    known = knowledge_of(state, "red")
    trial = playing_on.Rehearsal(known, "seal")
    finish(trial.run())
    held = Counter(known.deal(seed).hand("blue")[0] for seed in range(100))
    assert 35 < held["blue crocodile"] < 65
    assert {kind.words.say(): kind.count for kind in trial.kinds} == {
        "The red seal is out. Nobody scores.": held["blue crocodile"],
        "The red seal is still queuing. Nobody scores.": held["blue lion"],
    }


def test_an_offer_is_followed_to_its_answer(few_deals):
    players = {"A": {"hand": ["red"]}, "B": {"hand": ["blue"], "fields": ["2 soy"]}, "C": {"hand": ["blue"]}}
    state = bohnanza.position(players, revealed=["soy", "chili"], phase="trade")
    trial = playing_on.Rehearsal(knowledge_of(state, "A"), "offer soy to B")
    finish(trial.run())
    assert [kind.words.say() for kind in trial.kinds] == ["B takes the offer."]


def test_an_outcome_opens_as_a_branch_once(few_deals):
    explorer = bw.Explorer(beasty.new_game(2, 1), seat="red")
    click(explorer, "play|zebra", "tab|moves", "how_often|", "upshot|0", "upshot|0")
    assert [(node.kind, node.seat) for node in explorer.tree.current.path()[1:]] == [
        ("shuffle", None),
        ("move", "red"),
        ("move", "blue"),
    ]
    assert len(explorer.tree) == 5 and "Deals: 8." in words(explorer)


@pytest.mark.parametrize("name", ["beasty", "bohnanza"])
def test_nothing_that_is_tried_tells_two_deals_apart(name, few_deals, tmp_path, monkeypatch):
    def seated(start, moves):
        table = bw.Table(start, seat=start.seats[0])
        for move in moves:
            table.play(*move)
        return table

    def user(table):
        yield from act_out(table, "whatif| tab|moves weigh|")
        yield from [(intent, "") for intent in table._session.offers if intent.startswith("peek|")]
        yield from act_out(table, "how_often| upshot|0 tab| start turn tab|moves bot_turn| hold|1")

    assert_alike(name, user, tmp_path, monkeypatch, seated)


def test_what_if_from_a_puzzle_with_a_hidden_hand():
    puzzle = bw.Puzzle("beasty/zebra-7")
    click(puzzle, "whatif|", "tab|moves", "weigh|", "hint|", "play|giraffe", "play|crocodile", "review|")
    assert puzzle._session.error is None and "red crocodile" in puzzle._session.front.state.queue


def test_the_coach_deals_a_hidden_hand_from_all_that_it_could_hold():
    state = beasty.position(hands={"red": ["seal", "zebra"], "blue": ["?", "?"]}, hidden=["blue"])
    known = knowledge_of(state, "red")
    assert len({card for seed in range(60) for card in known.deal(seed).hand("blue")}) == 12
    assert not any(advice.exact for advice in bw.advise(state))
    with pytest.raises(bw.InvalidInput, match="Nobody knows the hand of Blue"):
        bw.advise(state.play("seal"))


def test_pointing_at_an_offer_does_not_tell_whether_its_maker_has_a_second_such_card():
    """B's other offer would lapse with the only soy."""
    seen = []
    for kept, decked in ("soy", "red"), ("red", "soy"):
        players = {"A": {"hand": ["blue"]}, "B": {"hand": ["soy", kept]}, "C": {"hand": ["blue"]}}
        state = bohnanza.position(players, revealed=["chili", "stink"], deck=[decked, "blue"], phase="trade")
        explorer = bw.Explorer(play(state, "B: offer soy for chili", "B: offer soy for stink"), seat="A")
        click(explorer, "tab|moves")
        send(explorer, "peek|accept 1")
        assert "This is the table after" in words(explorer)
        seen.append(frames(explorer))
    assert seen[0] == seen[1]


@pytest.mark.parametrize("bot", ["easy", "medium", "strong"])
def test_a_bot_can_play_a_hand_that_nobody_knows(bot):
    state = beasty.position(hands={"red": ["seal", "zebra"], "blue": ["?", "?"]}, hidden=["blue"])
    table = bw.Table(state, bots={"blue": bot})
    table.play("seal")
    table.play("zebra")
    assert table.state.is_over


def test_a_hand_that_is_face_up_is_not_called_hidden():
    explorer = bw.Explorer(beasty.new_game(2, 1), seat="blue", open=True)
    click(explorer, "tab|moves")
    assert "cannot see" not in words(explorer)
    click(explorer, "bot_turn|")
    assert explorer.state.to_move == "blue"


def test_people_who_share_an_explorer_cannot_open_an_outcome_that_plays_on_from_a_real_hand(few_deals):
    """A bot would plant A's next card, and B would read it in the list of moves."""
    start = bohnanza.new_game(3, 1)
    shared, own = bw.Explorer(start), bw.Explorer(start, seat="A")
    click(shared, "take|A")
    for explorer in shared, own:
        explorer.play(start.legal_moves()[0])
        click(explorer, "tab|moves")
        # The front card had to be planted, and the two empty fields are alike.
        assert "how_often|" not in explorer._session.offers
        explorer.play("next")
        click(explorer, "how_often|")
        assert "Deals: 2." in words(explorer) and "%" in words(explorer)
    assert "upshot|0" in own._session.offers and "upshot|0" not in shared._session.offers
    assert "Press an outcome" in words(own) and "Press an outcome" not in words(shared)


def test_with_all_hands_shown_ones_own_is_still_not_theirs():
    explorer = bw.Explorer(beasty.new_game(2, 1), seat="red")
    click(explorer, "reveal|", "tab|moves")
    assert {intent[:6] for intent in explorer._session.offers if intent.startswith("hold|")} == {"hold|1"}
