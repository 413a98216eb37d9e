"""The bots' names and faces. Each colour of seat has its own."""

from __future__ import annotations

from typing import NamedTuple

from ..text.language import Text, Word
from .art import Art
from .theme import GOLD, INK, SEAT_LOOKS


class Robot(NamedTuple):
    name: Text
    #: Paths: what it wears on its head, the head, the eyes and the mouth.
    hat: str
    head: str
    eyes: str
    mouth: str


_ROUND = "M32 16C2 16 2 61 32 61S62 16 32 16z"
_SQUARE = "M16 18h32q9 0 9 9v24q0 9-9 9H16q-9 0-9-9V27q0-9 9-9z"
_DOME = "M7 54C2 4 62 4 57 54q0 6-8 6H15q-8 0-8-6z"
_OPEN, _WINK, _GLAD = "M23 34v3m18-3v3", "M23 34v3m15-1h6", "M20 37q3-5 6 0m12 0q3-5 6 0"
_SMILE, _GRIN, _WONDER = "M25 45q7 6 14 0", "M25 44h14q-7 10-14 0z", "M32 43a3 3 0 1 0 1 0z"
ROBOTS = (
    Robot(Word("a bot's name", "Ruby"), "M32 16 17 5v16zl15-11v16z", _ROUND, _GLAD, _GRIN),
    Robot(Word("a bot's name", "Pip"), "M32 19v-7a5 5 0 1 1 1 0", _SQUARE, _OPEN, _SMILE),
    Robot(Word("a bot's name", "Fern"), "M32 18Q14 18 15 4q16-1 17 14Q34 3 49 4q1 14-17 14z", _DOME, _GLAD, _SMILE),
    Robot(Word("a bot's name", "Otto"), "M3 21q8-6 15-6c0-16 28-16 28 0q7 0 15 6z", _ROUND, _OPEN, _WONDER),
    Robot(Word("a bot's name", "Mimi"), "M9 25 10 4l17 15h10L54 4l1 21z", _SQUARE, _WINK, _GRIN),
    Robot(Word("a bot's name", "Juno"), "M18 22 15 5l10 7 7-9 7 9 10-7-3 17z", _DOME, _OPEN, _GRIN),
    Robot(Word("a bot's name", "Bolt"), "M28 20l3-8h-7L35 2l-1 7h8z", _SQUARE, _GLAD, _WONDER),
)


def face(colour: int) -> Art:
    robot = ROBOTS[colour]
    shapes = (
        f'<g fill="none" stroke="{INK}" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">'
        f'<path d="{robot.hat}" fill="{GOLD}"/><path d="{robot.head}" fill="{SEAT_LOOKS[colour][0]}"/>'
        '<rect x="14" y="27" width="36" height="27" rx="12" fill="#fff" stroke="none"/>'
        f'<path d="{robot.eyes}" stroke-width="4.5"/><path d="{robot.mouth}"/></g>'
    )
    return Art(f"robot{colour}", shapes)


CSS = "".join(face(colour).css for colour in range(len(ROBOTS)))
