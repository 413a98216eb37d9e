"""What an idea of Beasty Bar is made of."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from ...core.ideas import Idea
from ...drawing.art import Art
from ..animals.animal import Animal
from .plays import Play


@dataclass(frozen=True, kw_only=True, eq=False)
class QueueIdea(Idea):
    #: How much a bot that knows it likes a turn of its own, in animals.
    habit: Callable[[Play], float] = lambda play: 0.0
    #: The rules that a bot overlooks until it knows this idea, or another that has them.
    foresees: tuple[str, ...] = ()


def badge(name: str, animal: Animal, sign: str) -> Art:
    """An animal, with a round sign beside it. The sign is a path in a box of 28 by 28."""
    return Art.of(
        f"idea-{name}",
        f'<g transform="translate(13 13) scale(.8)">{animal.art}</g>'
        '<g stroke="#323" stroke-linecap="round" stroke-linejoin="round">'
        '<circle cx="14" cy="14" r="13" fill="#fe8" stroke-width="1.6"/>'
        f'<path d="{sign}" fill="none" stroke-width="2.4"/></g>',
    )
