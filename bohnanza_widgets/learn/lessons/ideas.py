"""Ideas as things to learn: by their names, and as what a solution depends on."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from weakref import WeakKeyDictionary

from ...core.game import Game
from ...core.games import game_of
from ...core.ideas import Dilemma, Idea, Sighting, sightings
from ...core.state import State
from ...text.language import Text
from ...text.spelling import pick
from .challenge import Challenge

#: An idea's test plays on one deal. A second tells it that some cards are face down.
_DEALS = 2
_found: WeakKeyDictionary[Challenge, list[Idea]] = WeakKeyDictionary()


def idea_named(game: Game, name: object) -> Idea:
    """The game's name may be left out of the id."""
    ideas = {idea.id.partition("/")[2]: idea for idea in game.ideas()}
    whole = next((idea for idea in ideas.values() if idea.id == name), None)
    return whole or ideas[pick(Text("an idea in this game"), name, ideas)]


def is_idea(subject: str | None) -> bool:
    """`subject` is a rule, a mistake or an idea. Only an idea's id has a slash, so no catalogue is loaded to tell."""
    return "/" in (subject or "")


def idea_of(game: Game, subject: str | None) -> Idea | None:
    return next((idea for idea in game.ideas() if idea.id == subject), None) if is_idea(subject) else None


def practised(game: Game) -> list[Idea]:
    """The ideas that practice can ask about."""
    return [idea for idea in game.ideas() if game.exercises and idea.id not in game.exercises.unasked]


def deals_of(state: State, most: int | None = None) -> Sequence[State]:
    """A puzzle shows every hand, so only the decks are unknown."""
    return list(islice(game_of(state).teaching.other_decks(state), most)) or [state]


def sighted(challenge: Challenge, move: str, other: str) -> list[Sighting]:
    """The ideas that speak for one first move against another."""
    start = challenge.start
    if start.rules.inventions:
        return []
    return sightings(game_of(start).ideas(), Dilemma(deals_of(start, _DEALS), challenge.seat, move, other))


def ideas_behind(challenge: Challenge) -> list[Idea]:
    """The ideas that tell a move of the solution from one that fails. That which does so most often is first."""
    if challenge not in _found:
        weights: dict[Idea, list[float]] = {}
        for dilemma in _dilemmas(challenge):
            for idea, cause in sightings(game_of(challenge.start).ideas(), dilemma):
                weights.setdefault(idea, []).append(cause.weight)
        _found[challenge] = sorted(weights, key=lambda idea: (-len(weights[idea]), -sum(weights[idea])))
    return _found[challenge]


def is_behind(idea: Idea, challenge: Challenge) -> bool:
    """Whether it is one of the `ideas_behind`. That is known at its first sighting."""
    return any(map(idea.test, _dilemmas(challenge)))


def _dilemmas(challenge: Challenge) -> Iterator[Dilemma]:
    for state, left, move in () if challenge.start.rules.inventions else challenge.own_turns():
        good, deals = challenge.good_moves(state, left), deals_of(state, _DEALS)
        failing = [other for other in challenge.candidates(state) if other not in good]
        yield from (Dilemma(deals, challenge.seat, move, other) for other in failing)
