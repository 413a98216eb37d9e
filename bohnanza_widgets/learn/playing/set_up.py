"""The box that a learner owns, and how many will play."""

from __future__ import annotations

from ...core.game import boxes_of
from ...core.games import game_named
from ...text.language import Text
from ..progress.learner import Progress


def chosen_set_up(game: str, progress: Progress) -> tuple[str, int]:
    """The game's first box until one is chosen, and the nearest number of players that the box takes."""
    boxes = boxes_of(game_named(game)).named
    box, players = progress.record.set_ups.get(game, ("", 0))
    box = box if box in boxes else next(iter(boxes))
    return box, min(boxes[box][1], key=lambda count: abs(count - players))


def set_up_name(game: str, box: str, players: int) -> Text:
    return Text("{players} players · {box}", box=boxes_of(game_named(game)).named[box][0], players=players)
