"""Telling a move: the same turn that `play` runs, with its events recorded."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

from ...core.events import Event, Explanation, Kind, Transfer
from ...text.language import Clause, Text, Word, all_of
from .cards import SEAT_NAMES, Card
from .moves import Move
from .turn import Turn

if TYPE_CHECKING:
    from .state import State


class ToldTurn(Turn):
    __slots__ = ("events", "start", "uncoloured")
    told = True
    start: State
    events: list[Event]
    uncoloured: Collection[str]

    def same_team(self, one: Card, other: Card) -> bool:
        return one not in self.uncoloured and other not in self.uncoloured and super().same_team(one, other)

    def tell(self, rule: str, motion: str, message: str, actor: Card | None, *others: Card, **fields: object) -> None:
        self._note(Kind.EFFECT, rule, message, actor, others, motion, fields)

    def refuse(self, rule: str, message: str, actor: Card, *others: Card) -> None:
        told = any(event.blocked and (event.actor, event.targets) == (actor, others) for event in self.events)
        if not (told and self.phase == "recurring"):
            self._note(Kind.BLOCKED, rule, message, actor, others, "", {})

    def mention(self, rule: str, message: str, actor: Card | None, **fields: object) -> None:
        self._note(Kind.ROUTINE, rule, message, actor, (), "", fields)

    def _note(
        self,
        kind: Kind,
        rule: str,
        message: str,
        actor: Card | None,
        others: tuple[Card, ...],
        motion: str,
        fields: dict[str, object],
    ) -> None:
        named = all_of(Word("card", "the {card}", card=card) for card in others)
        sentence = Text(message, actor=actor, other=others[0] if others else None, others=named, **fields)
        if self.phase == "recurring" and actor and rule == actor.animal.action_rule:
            rule = actor.animal.recurring_rule
            if kind is Kind.EFFECT:
                sentence = Text("Acting again, {event}", event=Clause(sentence))
        transfers: tuple[Transfer, ...] = ()
        if self.phase == "play":
            seat = self.played.colour
            transfers = (Transfer(f"hand:{seat}", self.start.hand(seat).index(self.played), "queue", self.played),)
        after = self.start.during(self, drawn=False)
        self.events.append(Event(self.phase, rule, actor, sentence, after, others, kind, None, transfers, motion))


def explain(state: State, move: Move, uncoloured: Collection[str] = ()) -> Explanation:
    """The colours of the `uncoloured` cards are only stand-ins, so nothing is concluded from them."""
    turn = state.new_turn(ToldTurn)
    assert isinstance(turn, ToldTurn) and state.to_move
    turn.start, turn.events, turn.uncoloured = state, [], uncoloured
    seat, after = state.to_move, state.advance(move, turn)
    events = _setting_aside(seat, move, after) if move.aside else [*turn.events, *_drawing(seat, state, after)]
    if after.is_over:
        verdict = Text("Every hand is empty, so the game is over. {verdict}", verdict=after.verdict())
        events.append(Event("draw", "game-ends", None, verdict, after))
    return Explanation(tuple(events), after)


def _drawing(seat: str, before: State, after: State) -> list[Event]:
    name = SEAT_NAMES[seat]
    if not before.deck(seat):
        return [
            Event("draw", "draw-card", seat, Text("{seat} has no card left to draw.", seat=name), after, (), Kind.IDLE)
        ]
    secret = seat, Text("{seat} draws the {animal}.", seat=name, animal=before.deck(seat)[0].animal)
    transfers = (Transfer(f"deck:{seat}", 0, f"hand:{seat}"),)
    return [
        Event(
            "draw",
            "draw-card",
            seat,
            Text("{seat} draws a card.", seat=name),
            after,
            (),
            Kind.ROUTINE,
            secret,
            transfers,
        )
    ]


def _setting_aside(seat: str, move: Move, after: State) -> list[Event]:
    name = SEAT_NAMES[seat]
    secret = seat, Text("{seat} sets the {animal} aside.", seat=name, animal=move.animal)
    events = [
        Event("play", "set-aside", seat, Text("{seat} sets a card aside.", seat=name), after, (), Kind.ROUTINE, secret)
    ]
    if after.deck(seat):
        dealing = Text("{seat} shuffles the other cards and draws four.", seat=name)
        events.append(Event("draw", "draw-card", seat, dealing, after, (), Kind.ROUTINE))
    return events
