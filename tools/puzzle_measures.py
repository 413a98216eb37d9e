"""How hard a Beasty Bar puzzle is to guess. The miner chooses by these measures, and tests hold the ladders to them."""

from __future__ import annotations

from fractions import Fraction
from typing import Any

from bohnanza_widgets.beasty.ideas.plays import Play
from bohnanza_widgets.learn.lessons.challenge import Challenge

#: Each recurring animal, and the rule by which it acts on every turn.
RECURRING = {
    "hippo": "hippo-recurs",
    "crocodile": "crocodile-recurs",
    "giraffe": "giraffe-recurs",
    "zebra": "zebra-blocks",
}


def guessers_chance(challenge: Challenge) -> Fraction:
    """That moves picked at random solve it at the first try."""

    def chance(state: Any, left: int) -> Fraction:
        if (outcome := challenge.outcome(state, left)) is not None:
            return Fraction(outcome)
        if state.to_move != challenge.seat:
            return chance(state.play(challenge.best_move(state, left)), left - 1)
        good = (chance(state.play(move), left - 1) for move in challenge.good_moves(state, left))
        return sum(good, Fraction()) / len(challenge.candidates(state))

    return chance(challenge.start, challenge.moves)


def at_a_glance(state: Any) -> set[str]:
    """The moves that look best to one who sees what the card and the gate do, and no recurring effect or reply."""
    worth = {move: round(Play.of(state, move, tuple(RECURRING.values())).worth(), 6) for move in state.legal_moves()}
    return {move for move in worth if worth[move] == max(worth.values())}


def misleads(challenge: Challenge) -> bool:
    """Whether every move that looks best at a glance is wrong."""
    return at_a_glance(challenge.start).isdisjoint(challenge.good_moves(challenge.start, challenge.moves))


def key_card(challenge: Challenge) -> str:
    """The animal with which the solution begins."""
    return challenge.best_move(challenge.start, challenge.moves).split()[0]
