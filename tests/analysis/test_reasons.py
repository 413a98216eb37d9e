"""What a reason says, for given figures and a made-up catalogue."""

import pickle
from dataclasses import replace

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty, bohnanza
from bohnanza_widgets.analysis.advice import Advice, Regret
from bohnanza_widgets.analysis.knowledge import knowledge_of
from bohnanza_widgets.analysis.reasons import Reasoner
from bohnanza_widgets.analysis.search import finish
from bohnanza_widgets.analysis.values import Value
from bohnanza_widgets.core.games import game_named
from bohnanza_widgets.core.ideas import Cause, Dilemma
from bohnanza_widgets.text.language import Verbatim
from tests.helpers import change_game, random_game

EMPTY_QUEUE = beasty.position(hands={"red": ["seal", "zebra", "snake"]})
#: Only the seal gets Red's two animals in.
LAST_GATE = beasty.position(
    queue=["blue lion", "blue snake", "red zebra", "red parrot"], hands={"red": ["monkey", "seal"]}
)


@pytest.fixture
def said(monkeypatch):
    """The reason for the first move, where the only idea speaks against the moves that it is told to."""
    game = game_named("beasty")

    def reason(chances, against=(), warns=False, is_tactic=True, state=EMPTY_QUEUE, margins=None):
        def test(dilemma):
            return Cause(Verbatim(f"Mind the {dilemma.other}."), 1, warns=warns) if dilemma.other in against else None

        idea = replace(game.ideas()[0], name=Verbatim("Idea"), test=test, is_tactic=is_tactic)
        strategy = replace(game.strategy, difference=lambda dilemma: None)
        change_game(monkeypatch, "beasty", ideas=lambda: [idea], strategy=strategy)
        values = [Value(move, chance, (margins or {}).get(move, chance), False) for move, chance in chances.items()]
        return str(finish(Reasoner(knowledge_of(state, "red")).reason(values[0], values)).words)

    return reason


def test_the_move_comes_first_then_the_mechanism_then_the_idea(said):
    assert said({"seal": 0.6, "zebra": 0.4}, ["zebra"]) == "Play the seal. Mind the zebra. Idea."


def test_a_close_call_says_what_is_fine_and_what_to_avoid(said):
    chances = {"seal": 0.6, "zebra": 0.59, "snake": 0.4}
    assert said(chances, ["snake"]) == "Play the seal. Mind the snake. Idea. “zebra” is fine too, but not “snake”."
    assert said(chances, ["snake"], warns=True) == "Play the seal. “zebra” is fine too. Mind the snake. Idea."
    assert said(chances) == "Play the seal. “zebra” is fine too."


def test_a_move_is_not_called_fine_beside_a_warning_that_holds_for_it_too(said):
    chances = {"seal": 0.6, "zebra": 0.59, "snake": 0.4}
    assert said(chances, ["zebra", "snake"], warns=True) == "Play the seal. Mind the snake. Idea."


def test_a_smaller_win_is_told_once(said):
    assert said({"seal": 1, "zebra": 1}, margins={"seal": 2}) == "Play the seal. “zebra” wins too, but by less."


def test_a_principle_is_cited_only_where_the_search_agrees(said):
    assert said({"seal": 0.6, "zebra": 0.59}, ["zebra"], is_tactic=False) == "Play the seal. “zebra” is fine too."
    assert said({"seal": 0.6, "zebra": 0.5}, ["zebra"], is_tactic=False).endswith("Idea.")


def test_the_fault_of_a_third_move_is_no_reason_against_the_second(said):
    words = said({"seal": 0.6, "zebra": 0.5, "snake": 0.4}, ["snake"], warns=True)
    assert "zebra" in words and "snake" not in words and not any(map(str.isdigit, words))


def test_a_move_that_scores_at_once_is_the_tempting_one(said):
    """The zebra would be the fifth, and let Red's two in. The parrot and the skunk leave fewer than five."""
    queue = ["red lion", "red hippo", "blue snake", "blue seal"]
    state = beasty.position(queue=queue, hands={"red": ["parrot", "skunk", "zebra"]})
    words = said({"parrot 3": 0.7, "skunk": 0.6, "zebra": 0.5}, ["skunk", "zebra"], state=state)
    assert "Mind the zebra" in words


def test_advice_and_reviews_name_their_idea():
    tree = bw.Tree(LAST_GATE)
    tree.play("monkey")
    found = [*bw.advise(LAST_GATE), *bw.review(tree, "red")]
    assert [one.idea for one in found] == ["beasty/turn-the-tables"] * 3
    assert all(one.reason.endswith("Turn the tables.") for one in found)


def test_a_move_is_no_mistake_unless_the_coach_can_say_why(said):
    tree = bw.Tree(start := beasty.new_game(2, 3))
    for _, move, seat in list(random_game(start, 3))[:5]:
        tree.play(move, seat)
    assert bw.review(tree, "red")
    said({"seal": 0.6, "zebra": 0.4})
    assert bw.review(tree, "red") == []


def test_ideas_are_listed_by_game():
    assert bw.ideas() == bw.ideas("beasty") + bw.ideas("bohnanza")
    assert "beasty/free-the-eater" in bw.ideas("beasty") and "bohnanza/full-field" in bw.ideas("bohnanza")
    with pytest.raises(bw.InvalidInput, match="chess"):
        bw.ideas("chess")


@pytest.mark.parametrize("item", [Advice("seal", 1.0, True, "Why.", ()), Regret(None, "seal", 1.0, "Why.")])
def test_an_item_that_was_pickled_with_no_idea_has_none(item):
    del vars(item)["idea"]
    loaded = pickle.loads(pickle.dumps(item))
    assert loaded.idea is None and loaded == replace(item, idea=None)


def test_no_move_is_called_fine_in_a_lost_game(said):
    assert said({"seal": 0.0, "zebra": 0.0}) == "Play the seal. No move is likely to win from here."


def test_the_other_empty_field_is_no_other_move():
    state = bohnanza.position({"A": {"hand": ["green", "soy"]}, "B": {}, "C": {}})
    values = [Value(move, 0.3, 0.0, False) for move in state.legal_moves()]
    assert len(values) == 2
    reason = finish(Reasoner(knowledge_of(state, "A")).reason(values[0], values))
    assert str(reason.why) == "That field is empty, so the green can start there. There is no real choice here."
    assert not reason.others


@pytest.mark.parametrize(
    ("own", "facts", "move", "why"),
    [
        ({"hand": ["soy"]}, {}, "plant 1", "That makes 4 soy, worth 2 coins."),
        ({"hand": ["blue"]}, {"planted": 1}, "next", "The blue has no field, and you do not have to plant it."),
        ({"hand": ["blue"]}, {}, "harvest 1", "The blue has no field, so it needs room. It is the only move."),
        ({}, {"phase": "trade", "revealed": ["soy"]}, "next", "The coach sees nothing more to gain by trading."),
    ],
)
def test_a_move_with_no_rival_is_told_by_its_plain_fact(own, facts, move, why):
    state = bohnanza.position({"A": {"fields": ["3 soy", "1 green"], **own}, "B": {}, "C": {}}, **facts)
    moves = sorted(state.legal_moves(), key=lambda one: one != move)
    values = [Value(one, 0.3, 0.0, False) for one in moves]
    assert str(finish(Reasoner(knowledge_of(state, "A")).reason(values[0], values)).why) == why


@pytest.mark.parametrize(("wanted", "fact"), [("soy", "The soy can join your 3 soy. "), ("red", "")])
def test_a_trade_that_is_no_better_than_none_says_where_its_bean_would_grow(wanted, fact):
    state = bohnanza.position({"A": {"fields": ["3 soy"], "hand": ["blue"]}, "B": {}, "C": {}}, phase="trade")
    values = [Value(move, 0.3, 0.0, False) for move in (f"offer blue for {wanted}", "next")]
    reason = finish(Reasoner(knowledge_of(state, "A")).reason(values[0], values))
    assert str(reason.why) == f"{fact}“End trading” is fine too."


def test_a_warning_against_a_close_move_does_not_name_it_again(said):
    words = said({"seal": 0.6, "zebra": 0.59}, ["zebra"], warns=True)
    assert words == "Play the seal. Mind the zebra. Idea. The difference is small."


def test_a_reason_owns_up_to_an_animal_that_the_move_throws_out():
    """A second lion is out at once, which leaves the four as they stand."""
    queue = ["green zebra", "green snake", "red lion", "red monkey"]
    state = beasty.position(queue=queue, hands={"green": ["lion", "seal"], "red": ["zebra", "kangaroo"]})
    idea = next(idea for idea in game_named("beasty").ideas() if idea.id == "beasty/let-them-ring")
    cause = idea.test(Dilemma([state], "green", state.read_move("lion"), state.read_move("seal")))
    assert str(cause.words).endswith("It costs you your lion.")
