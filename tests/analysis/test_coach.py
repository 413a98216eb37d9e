import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty, bohnanza
from bohnanza_widgets.analysis import advice, coach, values
from bohnanza_widgets.analysis.coach import review
from bohnanza_widgets.analysis.knowledge import knowledge_of
from bohnanza_widgets.analysis.search import finish
from bohnanza_widgets.analysis.values import appraise
from bohnanza_widgets.core.games import game_of
from tests.helpers import click, offered, random_game, words

GAMES = [
    beasty.new_game(2, 1),
    beasty.new_game(3, 1, "advanced"),
    bohnanza.new_game(3, 1),
    bohnanza.new_game(2, 1, "rio-grande"),
]
LAST_CHANCE = beasty.position(
    queue=["blue zebra", "blue snake", "red seal", "red parrot"], hands={"red": ["monkey", "lion"]}
)


@pytest.fixture(autouse=True)
def hurry(monkeypatch):
    monkeypatch.setattr(values, "EFFORT", 2000)
    monkeypatch.setattr(values, "_SOLVING", 5000)
    monkeypatch.setattr(coach, "_FIRST_PASS", 3000)


def hint(state, seat=None):
    return finish(appraise(knowledge_of(state, seat or state.to_move, open=False)))


def line_of(state, steps):
    tree = bw.Tree(state)
    return [tree.root, *(tree.play(move, seat) for move, seat in steps)]


def random_line(state):
    return line_of(state, [step[1:] for step in random_game(state, 1)])


def trading(**changes):
    players = {
        "A": {"hand": ["red", "soy"], "fields": ["3 soy", "2 red"]},
        "B": {"hand": ["soy", "blue"], "fields": ["3 blue", "2 chili"]},
        "C": {"hand": ["green"], "fields": ["2 green"]},
    }
    return bohnanza.position(**{"players": players, "phase": "trade", "revealed": ["blue", "soy"], **changes})


@pytest.mark.parametrize("start", GAMES)
def test_values_cover_every_move_best_first(start):
    for state, _, seat in list(random_game(start, 1))[3::19][:6]:
        values, ideas = hint(state, seat), game_of(state).strategy.offers(state.view(seat))
        assert sorted(value.move for value in values if value.move) == sorted([*state.legal_moves(seat), *ideas])
        chances = [value.chance for value in values]
        assert chances == sorted(chances, reverse=True) and 0 <= chances[-1] <= chances[0] <= 1
        assert values == hint(state.view(seat).sample(7), seat)


@pytest.mark.parametrize("start", GAMES)
def test_progress_only_rises(start):
    for thinking in coach.hint(knowledge_of(start, start.to_move)), review(random_line(start)[:30], start.seats):
        progress = [0, *(round(done, 9) for done in thinking), 1]
        assert len(progress) > 2 and progress == sorted(progress)


def test_open_cards_give_exact_values_when_few_are_left():
    values = finish(appraise(knowledge_of(LAST_CHANCE, "red")))
    assert [value[:4] for value in values] == [("lion", 0.0, 0, True), ("monkey", 0.0, -2, True)]
    assert not hint(GAMES[0])[0].exact


def test_a_seat_with_no_move_gets_no_values():
    assert hint(GAMES[0], "blue") == []


def test_a_good_trade_comes_first():
    assert hint(trading())[0].move.startswith("offer 1 blue")


def test_no_pointless_harvest_or_removal():
    assert hint(trading(revealed=["soy", "red"]))[0].move.split()[0] in ("next", "offer")
    assert not hint(trading().play("offer 1 blue for 1 soy"))[0].move.startswith(("remove", "harvest"))
    assert hint(trading(phase="plant", revealed=[]))[0].move == "plant 2"


def test_a_seat_out_of_turn_may_do_best_to_wait():
    state = trading(phase="plant", revealed=[])
    assert hint(state, "B")[0].move is None and None not in [value.move for value in hint(state, "A")]
    assert hint(trading().play("offer 1 blue"), "B")[0].move == "accept 1"


def test_a_review_finds_the_move_that_lost():
    state = beasty.position(
        queue=["blue lion", "blue snake", "red zebra", "red parrot"], hands={"red": ["monkey", "seal"]}
    )
    line = line_of(state, [("monkey", "red"), ("seal", "red")])
    [slip] = finish(review(line, ["red"]))
    assert (slip.node, slip.better, slip.cost, slip.best.exact) == (line[1], "seal", 1.0, True)
    assert finish(review(line, ["blue"])) == []


@pytest.mark.parametrize("start", GAMES)
def test_a_review_gives_up_to_three_playable_slips(start):
    slips = finish(review(random_line(start)[:60], start.seats[:2]))
    assert 1 <= len(slips) <= 3 and slips == sorted(slips, key=lambda slip: -slip.cost)
    for slip in slips:
        assert slip.node.seat in start.seats[:2] and 0 < slip.cost <= 1
        assert slip.better is None or slip.before.play(slip.better, slip.node.seat) != slip.node.state


@pytest.mark.parametrize("start", GAMES)
def test_advice_depends_on_the_view_alone_and_its_lines_can_be_played(start):
    state, _, seat = list(random_game(start, 2))[14]
    given = advice.advise(state, seat)
    assert given == advice.advise(state.view(seat).sample(5), seat) and all(one.reason for one in given)
    assert all(one.line[0] == one.move for one in given if one.move)


def test_a_solved_line_ends_as_its_value_says():
    hands = {"red": ["monkey", "seal", "hippo"], "blue": ["lion", "skunk", "kangaroo"]}
    state = beasty.position(queue=["blue snake", "red zebra", "red parrot"], hands=hands)
    for one in advice.advise(state):
        end = state
        for move in one.line:
            end = end.play(move)
        assert one.exact and end.is_over and one.chance == ("red" in end.winners()) / len(end.winners())


def test_a_review_gives_the_figures_of_a_hint():
    tree = bw.Tree(GAMES[0])
    for _, move, seat in random_game(GAMES[0], 1):
        tree.play(move, seat)
    regrets = advice.review(tree, "Red")
    assert regrets
    for regret in regrets:
        chances = {one.move: one.chance for one in advice.advise(regret.node.parent.state)}
        assert (
            regret.cost
            == chances[regret.better] - chances[regret.node.move]
            == max(chances.values()) - chances[regret.node.move]
        )


def test_equal_moves_are_called_equal():
    state = beasty.position(hands={"red": ["seal", "zebra"]})
    assert advice.advise(state)[0].reason == "Play the seal. “zebra” is fine too."


def test_the_line_plays_out_on_the_board_and_shows_no_card_that_is_yet_to_be_drawn():
    table = bw.Table(GAMES[0], bots={"blue": "easy"})
    click(table, "hint|", "imagine|hint")
    assert (
        "only guesses" in words(table) and "Red draws a card." in words(table) and "Red draws the" not in words(table)
    )
    assert table.state == GAMES[0] and not any(intent.startswith("play|") for intent in offered(table))
    click(table, "imagine|")
    assert "Try: " in words(table)


def test_in_the_last_turn_declining_comes_first_when_it_wins():
    """Accepting loses 13 to 14, and declining wins 12 to 11."""
    seats = {
        "A": {"hand": ["garden", "garden"], "fields": ["3 blue", "2 chili"], "coins": 12},
        "B": {"hand": ["blue"], "fields": ["1 garden", "1 soy"], "coins": 10},
        "C": {"coins": 5},
        "D": {"coins": 5},
    }
    start = bohnanza.position(seats, active="B", phase="trade", revealed=["blue", "soy"], deck_pass=3, deck=["stink"])
    advice = {one.move: one for one in bw.advise(start.play("offer 1 blue for 2 garden"), "A")}
    assert next(iter(advice)) is None
    # B may still trade with C or D.
    assert advice[None].chance > 0.8 > 0.2 > advice["accept 1"].chance > 0 and not advice[None].exact
    assert "B finishes with 11 coins instead of 14, and you win" in advice["accept 1"].reason


def test_a_pasted_game_is_reviewed_from_the_cards_that_were_played_later():
    """The second lion is thrown out at once, and Ben is seen to hold other cards."""
    moves = "lion; lion; zebra; crocodile; giraffe; hippo; seal; snake; skunk; monkey"
    slips = bw.review(bw.read_game(f"game: Beasty Bar\nplayers: red Ann, blue Ben\n\n{moves}"), "blue")
    [lion] = [slip for slip in slips if str(slip.node.move) == "lion"]
    assert lion.better in ("crocodile", "hippo", "snake") and "lion" in lion.reason
