"""The built-in puzzles, by what they are about."""

from __future__ import annotations

from contextlib import suppress
from functools import cache

from ...core.games import game_named
from ...text.errors import InvalidInput
from ...text.language import Text
from ...text.spelling import unknown
from ..lessons import library
from ..lessons.ideas import idea_named, ideas_behind
from ..lessons.reading import load_puzzle
from ..lessons.steps import Step


def idea_in(step: Step) -> str | None:
    """The idea that its file names, or else the one that the catalogue's tests find in its solution."""
    if step.idea or not step.challenge:
        return step.idea
    # A principle pays later, so it is not why a goal on the board is met.
    judged = step.challenge.names_its_answer
    about_cards = any(condition.card for condition in step.challenge.conditions)
    ideas = [idea for idea in ideas_behind(step.challenge) if not (about_cards and idea.decides_the_game)]
    return next((idea.id for idea in ideas if idea.is_tactic or judged), None)


@cache
def _idea_of(id: str) -> str | None:
    return idea_in(load_puzzle(id).steps[0])


def puzzles(game: str | None = None, animal: str | None = None, idea: str | None = None) -> list[str]:
    """The ids of the built-in puzzles, such as "beasty/zebra-1", easiest first.

    `animal` may be a Bohnanza topic. `idea` is an id from `ideas()`, with or without its game.
    """
    ids = library.puzzles(game, animal)
    if idea is None:
        return ids
    for name in library.taught(game):
        with suppress(InvalidInput):
            wanted = idea_named(game_named(name), idea).id
            return [id for id in ids if id.startswith(f"{name}/") and _idea_of(id) == wanted]
    known = [one.id for name in library.taught(game) for one in game_named(name).ideas()]
    raise unknown(Text("an idea in this game"), idea, known)
