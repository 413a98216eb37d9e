"""Each kind of claim that the coach makes, held against the engine."""

from collections import Counter
from functools import cache
from itertools import permutations
from statistics import fmean

import pytest

from bohnanza_widgets import beasty
from bohnanza_widgets.analysis.knowledge import knowledge_of
from bohnanza_widgets.analysis.playouts import playouts
from bohnanza_widgets.analysis.reasons import Reasoner
from bohnanza_widgets.analysis.search import finish
from bohnanza_widgets.analysis.values import Value
from bohnanza_widgets.beasty.strategy.claims import claims
from tests.helpers import random_game


@cache
def said(kind):
    """Claims of this kind from random games, each with its state and its two moves."""
    return [found for found in everything_said() if found[0].kind == kind]


@cache
def everything_said():
    found = []
    for players in 2, 3:
        for state, _, seat in list(random_game(beasty.new_game(players, players), 1))[3:-4:2]:
            deals = [state.view(seat).sample(seed) for seed in range(40)]
            for move, other in permutations(state.legal_moves()[:4], 2):
                found += [(claim, state, move, other) for claim in claims(deals, seat, move, other)]
    return found


@pytest.mark.parametrize(
    ("kind", "pile", "own", "with_move"),
    [
        ("gains", "bar", True, True),
        ("denies", "bar", False, False),
        ("saves", "out", True, False),
        ("removes", "out", False, True),
    ],
)
def test_what_happens_at_once(kind, pile, own, with_move):
    assert said(kind)
    for claim, state, move, other in said(kind):
        for card in claim.facts["cards"]:
            assert (card.colour == state.to_move) == own
            assert [card in getattr(state.play(one), pile) for one in (move, other)] == [with_move, not with_move]


def test_a_risk_can_be_played_and_has_the_chance_that_it_says():
    assert said("risks")
    for claim, state, _, other in said("risks"):
        card, seat, (times, among) = claim.facts["by"], state.to_move, claim.facts["chance"]
        unseen = [one for one in state.view(seat).unseen() if one.colour == card.colour]
        assert times / among == len(state.hand(card.colour)) / len(unseen)
        deal = next(deal for deal in map(state.view(seat).sample, range(99)) if card in deal.hand(card.colour))
        after = deal.play(other)
        replies = [after.play(reply) for reply in after.legal_moves() if reply.split()[0] == card.species]
        assert any(set(claim.facts["cards"]) <= set(reply.out) for reply in replies)


def test_a_risk_in_words():
    played = ["blue lion", "blue hippo", "blue skunk"]
    state = beasty.position(hands={"red": ["seal", "zebra"], "blue": ["?"] * 4}, out=played)
    deals = [state.view("red").sample(seed) for seed in range(40)]
    [risk] = claims(deals, "red", state.read_move("zebra"), state.read_move("seal"))
    assert str(risk.words) == "Blue holds the crocodile 4 times in 9. After “seal”, it could put your seal out."


def measure(claim, seat, game):
    end, card = game[-1][1], claim.facts.get("cards", [None])[0]
    if claim.kind == "totals":
        return end.scores()[claim.facts["seat"]] * (1 if claim.facts["seat"] == seat else -1)
    if claim.kind == "keeps to remove":
        states = [state for _, state in game]
        turn = next((n for n, state in enumerate(states) if card in (*state.queue, *state.bar, *state.out)), 0)
        before = set(states[turn - 1].out) if turn else set(claim.facts["out"])
        return sum(lost.colour != seat for lost in set(states[turn].out) - before)
    return (card in end.bar) == (card.colour == seat)


def test_what_is_foreseen_shows_again_in_games_that_the_coach_did_not_see():
    kinds, failures = Counter(), []
    for state, _, seat in list(random_game(beasty.new_game(2, 4), 4))[7:17:2]:
        reasoner = Reasoner(known := knowledge_of(state, seat))
        values = [Value(move, 0, 0, False) for move in state.legal_moves()[:3]]
        fresh = {value: finish(playouts(known, value, first=1000)) for value in values}
        for better, worse in permutations(values, 2):
            for claim in finish(reasoner.claims(better, worse)):
                if "shares" in claim.facts:
                    claim = claim._replace(facts={**claim.facts, "out": state.out})
                    this, that = (fmean(measure(claim, seat, game) for game in fresh[one]) for one in (better, worse))
                    kinds[claim.kind] += 1
                    failures += [claim.words] * (this <= that)
    assert set(kinds) == {"threatens", "hinders", "keeps", "keeps to remove", "totals"} and not failures
