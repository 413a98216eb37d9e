"""Tells the browser where rings, arrows and answer buttons go. Only it knows where things have ended up."""

from __future__ import annotations

from markupsafe import Markup

from ...core.games import game_of
from ...core.scene import Scene
from ...drawing.markup import intent, wrap


def pointers(scene: Scene) -> list[Markup]:
    def find(mark: str) -> str:
        return "|".join(game_of(scene.view).pointing.selectors(mark, scene))

    rings = [wrap("i", "bw-unseen", data_ring=find(mark)) for mark in sorted(scene.marks) if find(mark)]
    arrows = [
        wrap("i", "bw-unseen", None if scene.event else words, data_tail=find(tail), data_head=find(head))
        for (tail, head), words in zip(scene.arrows, scene.arrows_in_words(), strict=True)
    ]
    picks = [
        wrap(
            "button",
            "bw-over-card" + " bw-tried" * tried,
            type="button",
            aria_label=scene.say(name),
            data_over=find(mark),
            **intent("point", mark),
        )
        for mark, name, tried in scene.picks
    ]
    return rings + arrows + picks
