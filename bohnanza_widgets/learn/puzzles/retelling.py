"""A line of moves in a few sentences: how it begins, and what settles the goal."""

from __future__ import annotations

from copy import copy

from ...core.events import Event, Kind
from ...core.games import game_of
from ...core.state import State
from ...text.language import N_, Text, sentences
from ..diagnosis.quiz import Moves, played_out
from ..lessons.challenge import Challenge
from .attempt import Attempt

#: A line with more events than this is told by its first, and by those that settle the goal.
_MOST_TOLD = 3


def retold(challenge: Challenge, start: State, moves: Moves, failure: Text | None = None) -> Text:
    """The events that the words of a `failure` cite are those that settle it, even if they were only tried."""
    events, first = played_out(start, moves)[1], len(start.explain(*moves[0]).events)
    opening = next((event for event in events[:first] if not event.routine), events[0])
    cited = [event for event in events if failure and str(event) in str(failure)]
    told = [event for event in events if event is opening or event.kind is Kind.EFFECT or event in cited]
    if len(told) <= _MOST_TOLD:
        return sentences(event.sentence for event in told)
    kept: list[Event] = [opening, *cited]
    for card in [] if cited else [condition.card for condition in challenge.conditions]:
        kept += [event for event in told if card is None or card in (event.actor, *event.targets)][-1:]
    return sentences(
        event.sentence if before in kept else Text("Later: {event}", event=event.sentence)
        for before, event in zip([opening, *told], told, strict=False)
        if event in kept
    )


def tried(attempt: Attempt, move: str) -> tuple[Moves, Text]:
    """What a move that fails would lead to, and why it fails, for someone who has not watched it being played."""
    trial, challenge, start = copy(attempt), attempt.challenge, attempt.state
    game, line, why = game_of(start), trial.play(move), trial.refutation
    assert why
    if game.out_of_turn or challenge.names_its_answer:
        return line, why
    if len(line) == 1:
        missed = challenge.missed(start.play(*line[0]))
        return line, sentences([retold(challenge, start, line, why), missed.missed]) if missed else why
    said, after, (reply, seat) = [retold(challenge, start, line[:1])], start.play(*line[0]), line[1]
    if seat and seat != challenge.seat:
        name = game.move_name(reply, seen=True, view=after.view(seat))
        words = (
            N_("{seat} could hold this card, and play it: {move}.")
            if start.hidden
            else N_("{seat}'s best move is then: {move}.")
        )
        said.append(Text(words, seat=game.seat_name(seat), move=name))
        if any(event.kind is Kind.EFFECT for event in after.explain(reply, seat).events):
            said.append(retold(challenge, after, line[1:2]))
    return line, sentences([*said, Text("After that, the goal is out of reach.")])
