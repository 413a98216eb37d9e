"""Bots that play by ideas, and by nothing else. They look only at what their own move does."""

from __future__ import annotations

from collections.abc import Collection
from random import Random

from ...core.ideas import Idea
from ...core.strategy import Bot
from ..engine.moves import Move
from ..engine.view import View
from . import IDEAS
from .plays import Play
from .spend_the_weak_cards import SPEND_THE_WEAK_CARDS, is_kept

#: Settles ties, and is too little to do more.
_WHIM = 1e-6


def knowing(ideas: Collection[Idea]) -> Bot:
    known = [idea for idea in IDEAS if idea in ideas]
    foreseen = {rule for idea in known for rule in idea.foresees}
    overlooked = tuple(sorted({rule for idea in IDEAS for rule in idea.foresees} - foreseen))

    def bot(view: View, rng: Random) -> str | None:
        if view.seat is None or view.seat != view.to_move:
            return None
        state, cards = view.sample(0), view.rules.pack.cards[view.seat]

        def liking(move: Move) -> float:
            if move.aside:
                return -is_kept(cards[move.rank], view.rules) if SPEND_THE_WEAK_CARDS in known else 0
            play = Play.of(state, move, overlooked)
            return sum(idea.habit(play) for idea in known)

        return max(view.legal_moves(), key=lambda move: liking(move) + _WHIM * rng.random())

    return bot


medium = knowing(IDEAS)
