"""The point of a solved puzzle: its idea, what the solution did, and why the most tempting other move fails."""

from __future__ import annotations

from collections.abc import Iterator
from copy import copy
from typing import NamedTuple

from ...core.games import game_of
from ...core.ideas import Cause, Dilemma, Idea
from ...text.language import Text, sentences
from ..diagnosis.quiz import Moves
from ..lessons.challenge import Challenge
from ..lessons.ideas import deals_of, idea_of
from ..lessons.steps import Step
from .attempt import Attempt
from .built_in import idea_in
from .guide import tempting
from .retelling import in_brief, opening_of, retold, tried

#: Against how many of the moves that fail an idea is tested.
_COMPARED = 8


class Point(NamedTuple):
    idea: Idea | None
    words: Text
    #: The question that names the tempting move, and its answer. Nothing, if no move fails.
    why_not: tuple[Text, ...] = ()
    #: From the puzzle's start to where the tempting move fails.
    other_line: Moves = ()


class _Fork(NamedTuple):
    """One of the learner's turns at which some moves fail."""

    attempt: Attempt
    move: str
    #: The most tempting comes first.
    failing: list[str]


def _forks(challenge: Challenge, moves: Moves) -> Iterator[_Fork]:
    attempt = Attempt(challenge)
    for move in [move for move, seat in moves if seat == challenge.seat]:
        if failing := tempting(attempt):
            yield _Fork(copy(attempt), move, failing)
        attempt.play(move)


def _sighted(idea: Idea, forks: list[_Fork]) -> tuple[_Fork, str, Cause] | None:
    """The first turn at which the idea tells the move from one that fails, with that one and the cause."""
    for fork in forks:
        deals, seat = deals_of(fork.attempt.state), fork.attempt.challenge.seat
        for other in fork.failing[:_COMPARED]:
            if cause := idea.test(Dilemma(deals, seat, fork.move, other)):
                return fork, other, cause
    return None


def point_of(step: Step, moves: Moves) -> Point:
    """`moves` are those that solved it, replies included."""
    assert step.challenge
    challenge, start, game = step.challenge, step.start, game_of(step.start)
    # The author's own ending takes the place of an account of the whole line, which it would only repeat.
    brief = in_brief(challenge, moves) if step.after and not game.out_of_turn else None
    idea, words = idea_of(game, step.idea), brief or retold(challenge, start, moves)
    if not (forks := list(_forks(challenge, moves))):
        return Point(idea, words)
    fork, other, cause = forks[0], forks[0].failing[0], None
    # An idea's test reads every hand.
    tested = None if start.hidden or start.rules.inventions else idea or idea_of(game, idea_in(step))
    # An idea that nobody named is no title for words that never reach the turn at which it shows.
    told = forks[:1] if brief and not idea else forks
    if tested and (seen := _sighted(tested, told)) and (idea or _bears_on(challenge, seen[2])):
        idea, (at, against, cause) = tested, seen
        other = against if at is fork else other
        if not (cause.warns or brief):
            words = _told(cause, at, moves)
    if idea and game.out_of_turn and cause and cause.warns:
        words = idea.sentence
    state = fork.attempt.state
    line, why = tried(fork.attempt, other)
    name = game.move_name(other, seen=True, view=state.view(challenge.seat))
    ask = Text("Why not “{move}” later on?", move=name) if fork.attempt.moves else Text("Why not “{move}”?", move=name)
    if challenge.names_its_answer and cause and cause.warns:
        ask, why = Text("Why not another move?"), cause.words
    elif challenge.names_its_answer:
        why = sentences([retold(challenge, state, line[:1]), challenge.conditions[0].missed])
    return Point(idea, words, (ask, why), fork.attempt.moves + line)


def _bears_on(challenge: Challenge, cause: Cause) -> bool:
    """An idea that nobody named may be why a move is good, and yet not why it meets this goal."""
    about = {condition.card for condition in challenge.conditions if condition.card}
    return not about or any(about & set(arrow) for arrow in cause.arrows)


def _told(cause: Cause, fork: _Fork, moves: Moves) -> Text:
    challenge, state = fork.attempt.challenge, fork.attempt.state
    game = game_of(state)
    if game.out_of_turn:
        first, told = (
            game.strategy.order(move, game.move_name(move, seen=True, view=before.view(challenge.seat)))
            for move, before in ((moves[0][0], challenge.start), (fork.move, state))
        )
        return sentences([first, *[Text("Later: {event}", event=told)] * bool(fork.attempt.moves), cause.words])
    if not fork.attempt.moves:
        return cause.words
    return sentences([opening_of(challenge.start, *moves[0]).sentence, Text("Later: {event}", event=cause.words)])
