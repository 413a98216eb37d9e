"""The point of a solved puzzle: its idea, what the solution did, and why the most tempting other move fails."""

from __future__ import annotations

from typing import NamedTuple

from ...core.games import game_of
from ...core.ideas import Dilemma, Idea
from ...text.language import Text, sentences
from ..diagnosis.quiz import Moves
from ..lessons.ideas import deals_of, idea_of
from ..lessons.steps import Step
from .attempt import Attempt
from .built_in import idea_in
from .guide import tempting
from .retelling import retold, tried

#: Against how many of the moves that fail an idea is tested.
_COMPARED = 4


class Point(NamedTuple):
    idea: Idea | None
    words: Text
    #: The question that names the tempting move, and its answer. Nothing, if no move fails.
    why_not: tuple[Text, ...] = ()
    #: From the puzzle's start to where the tempting move fails.
    other_line: Moves = ()


def point_of(step: Step, moves: Moves) -> Point:
    """`moves` are those that solved it, replies included."""
    assert step.challenge
    challenge, game = step.challenge, game_of(step.start)
    idea, attempt, words = idea_of(game, step.idea), Attempt(challenge), retold(challenge, challenge.start, moves)
    for move in [move for move, seat in moves if seat == challenge.seat]:
        if not (others := tempting(attempt)):
            attempt.play(move)
            continue
        state, other = attempt.state, others[0]
        line, why = tried(attempt, other)
        view = state.view(challenge.seat)
        if challenge.names_its_answer:
            why = sentences([retold(challenge, state, line[:1]), challenge.conditions[0].missed])
        # An idea's test reads every hand, and its words are about one turn.
        if not (challenge.start.hidden or state.rules.inventions) and (game.out_of_turn or len(moves) == 1):
            tested = idea or idea_of(game, idea_in(step))
            deals = deals_of(state)
            tests = (tested.test(Dilemma(deals, challenge.seat, move, one)) for one in others[:_COMPARED] if tested)
            cause = next((found for at, found in enumerate(tests) if found and not (at and found.warns)), None)
            about = {condition.card for condition in challenge.conditions} - {None}
            # An idea that nobody named may be why the move is good, and yet not why it meets this goal.
            if cause and not idea and about and not about & {end for arrow in cause.arrows for end in arrow}:
                cause = None
            if cause and cause.warns:
                idea, why = tested, cause.words
            elif cause:
                order = game.strategy.order(move, game.move_name(move, seen=True, view=view))
                idea, words = tested, sentences([order, cause.words]) if game.out_of_turn else cause.words
        name = game.move_name(other, seen=True, view=view)
        ask = Text("Why not “{move}” later on?", move=name) if attempt.moves else Text("Why not “{move}”?", move=name)
        return Point(idea, words, (ask, why), attempt.moves + (line))
    return Point(idea, words)
