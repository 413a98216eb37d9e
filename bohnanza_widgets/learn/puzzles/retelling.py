"""A line of moves in a few sentences: how it begins, and what settles the goal."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from copy import copy
from itertools import takewhile

from ...core.events import Event, Kind
from ...core.games import game_of
from ...core.state import State
from ...text.language import Clause, Text, all_of, in_turn, sentences
from ..diagnosis.quiz import Moves, played_out
from ..lessons.challenge import Challenge
from .attempt import Attempt, reply

#: A line with more events than this is told by its first, and by those that settle the goal.
_MOST_TOLD = 3
_MOST_LISTED = 4
_OUT_OF_REACH = Text("After that, the goal is out of reach.")


def opening_of(start: State, move: str, seat: str | None, or_fate: bool = False) -> Event:
    """The first thing that the mover, or the card that was played, does. `or_fate`: or else what befalls it later."""
    events = start.explain(move, seat).events

    def is_own(event: Event) -> bool:
        return events[0].actor in (event.actor, *event.targets)

    telling = [event for event in events if not event.routine]
    own = list(filter(is_own, telling) if or_fate else takewhile(is_own, telling))
    # One that only prepares the next, as a copy does, tells less than that.
    prepares = len(own) > 1 and not own[0].targets and own[0].phase == own[1].phase and own[0].actor != seat
    return own[prepares] if own else events[0]


def _last_about(card: str | None, events: Sequence[Event]) -> list[Event]:
    about = [event for event in events if card is None or card in (event.actor, *event.targets)]
    return [event for event in about if event.kind is Kind.EFFECT][-1:]


def in_brief(challenge: Challenge, moves: Moves) -> Text:
    """How the solution begins, and what that costs. If it wins the game, also the last score, and who has won."""
    start, teaching = challenge.start, game_of(challenge.start).teaching
    opening, (end, events) = opening_of(start, *moves[0]).sentence, played_out(start, moves)
    at_once = events[: len(start.explain(*moves[0]).events)]
    said = [opening]
    if lost := [card for one in at_once if str(one) != str(opening) for card in teaching.losses(one, challenge.seat)]:
        said.append(Text("It costs you {cards}.", cards=all_of(lost)))
    if any(condition.card for condition in challenge.conditions) or not end.is_over:
        return sentences(said)
    tables = [start, *(event.after for event in events)]
    scoring = [event for event, before in zip(events, tables, strict=False) if event.after.scores() != before.scores()]
    said += [one.sentence if one in at_once else Text("Later: {event}", event=one.sentence) for one in scoring[-1:]]
    return sentences([*said, teaching.verdict(end)])


def retold(challenge: Challenge, start: State, moves: Moves) -> Text:
    """Where a turn is many small moves, they say more than their events do."""
    game, state, names = game_of(start), start, []
    if game.out_of_turn and 1 < len(moves) <= _MOST_LISTED:
        for move, seat in moves:
            names.append(game.move_name(move, seen=True, view=state.view(seat)))
            state = state.play(move, seat)
        return Text("The way there: {moves}.", moves=in_turn(map(Clause, names)))
    opening, events = opening_of(start, *moves[0]).sentence, played_out(start, moves)[1]
    told = [event for event in events if event.kind is Kind.EFFECT and str(event) != str(opening)]
    if len(told) >= _MOST_TOLD:
        settling = [event for condition in challenge.conditions for event in _last_about(condition.card, told)]
        told = [event for event in told if event in settling]
    said, this_move = [event.sentence for event in told], len(start.explain(*moves[0]).events)
    if later := [at for at, event in enumerate(told) if event not in events[:this_move]]:
        said[later[0]] = Text("Later: {event}", event=said[later[0]])
    return sentences([opening, *said])


def tried(attempt: Attempt, move: str) -> tuple[Moves, Text]:
    """What a move that fails would lead to, and why it fails, for someone who has not watched it being played."""
    trial, challenge, start = copy(attempt), attempt.challenge, attempt.state
    game, line, why = game_of(start), trial.play(move), trial.refutation
    assert why
    opening, played = opening_of(start, *line[0], or_fate=True).sentence, start.explain(*line[0])
    if game.out_of_turn or challenge.names_its_answer:
        return line, why if str(opening) in str(why) else sentences([opening, why])
    after = played.state

    def opening_and(others: Iterable[object]) -> list[Text]:
        """In the order in which they happened."""
        wanted = {str(opening), *map(str, others)}
        return list({str(event): event.sentence for event in played.events if str(event) in wanted}.values())

    if len(line) == 1 and (missed := challenge.missed(after)):
        # The refutation has found the events that are to blame.
        blamed = [event for event in played.events if str(event) in str(why)]
        return line, sentences([*opening_and(blamed), missed.missed])

    def harm(events: Sequence[Event]) -> list[Text]:
        last = [event for one in challenge.conditions if one.card for event in _last_about(one.card, events)]
        return [event.sentence for event in last[:1] if str(event) != str(opening)]

    rival, left = after.to_move, attempt.left - 2
    if len(line) == 1 or rival is None or rival == challenge.seat:
        return line, sentences([*opening_and(harm(played.events)), _OUT_OF_REACH])
    seat = game.seat_name(rival)
    if not any(challenge.can_succeed(after.play(one), left) for one in after.legal_moves()):
        lost = Text("Whatever {seat} plays next, the goal is out of reach.", seat=seat)
        return line, sentences([*opening_and(harm(played.events)), lost])
    name = game.move_name(line[1][0], seen=True, view=after.view(rival))
    answer = reply(start, rival, name)
    replied = after.explain(*line[1])
    does = harm(replied.events) or [opening_of(after, *line[1], or_fate=True).sentence]
    missed = challenge.missed(replied.state) if len(line) == 2 else None
    losses = [event for event in replied.events if game.teaching.losses(event, challenge.seat)]
    if missed and any(missed.card in event.targets and str(event) == str(does[0]) for event in losses):
        return line, sentences([opening, answer, *does])
    return line, sentences([opening, answer, *does, missed.missed if missed else _OUT_OF_REACH])
