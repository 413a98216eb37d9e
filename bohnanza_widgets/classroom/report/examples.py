"""A misunderstanding in the report: the position, what really happens in it, and what the students read."""

from __future__ import annotations

import htpy as h
from htpy import Node
from markupsafe import Markup

from ...core.games import game_of
from ...core.scene import Scene
from ...drawing.markup import rich
from ...drawing.svg import image
from ...text.language import Plural, Text, Verbatim
from .findings import Misunderstanding
from .marking import WrongAnswer

_LONGEST_STORY = 16


def story(slip: WrongAnswer) -> list[Text]:
    """Each move, and what comes of it. A try that fails on every turn is told once."""
    state, told, blocked = slip.start, [], set()
    for move, seat in slip.moves:
        explanation = state.explain(move, seat)
        state = explanation.state
        for index, event in enumerate(explanation.events):
            if not (index and event.routine) and event.rule != "game-ends" and str(event) not in blocked:
                told.append(event.told_to(state.seats))
            if event.blocked:
                blocked.add(str(event))
    half = _LONGEST_STORY // 2
    return told if len(told) <= _LONGEST_STORY else [*told[:half], Verbatim("…"), *told[1 - half :]]


def example(one: Misunderstanding, rule: Text, names: Node, lang: str, heading: h.Element) -> Node:
    """A lesson shows every hand, and so does the picture. Words that were meant for a student are quoted."""
    slip, game = one.slip, game_of(one.slip.start)
    viewer = slip.start.seats[0] if game.out_of_turn else slip.start.to_move
    picture = game.picture(Scene.of(slip.start, viewer, open=True, lang=lang, aids=False))
    name = Text("A wrong answer about: {rule}", rule=rule)
    if slip.mistake:
        name = Text("“{belief}”", belief=game.teaching.mistakes[slip.mistake].belief)
    told = story(slip)
    words = [
        heading[name.say(lang)],
        h.p[Plural("{n} student", "{n} students", len(one.students)).say(lang)],
        names,
        h.p[rich(Text("For example, this task: “{task}”", task=slip.question), lang)],
        bool(told) and h.ol[[h.li[rich(sentence, lang)] for sentence in told]],
        h.p(".bw-report-why")[rich(Text("Feedback for the student: “{feedback}”", feedback=slip.why), lang)],
    ]
    return h.article[h.div[words], Markup(image(picture))]
