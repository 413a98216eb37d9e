"""What any puzzle needs, whoever set it: goals to suggest, hints, and ways to test that it is sound."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import Any

from ...core.events import Event
from ...core.ideas import GuidingQuestion, ProvedTurn
from ...text.language import Text, sentences
from ..animals import ANIMALS
from ..engine.cards import HAND_SIZE, Card
from ..engine.moves import Move, choices_told
from ..engine.setup import position
from ..engine.state import State
from ..ideas.words import named

#: A kind of goal, and its card.
Fact = tuple[str, Card]


def wins(state: State, cards: Sequence[Card], learner: str | None) -> list[Fact]:
    """What the learner may be glad of, about these cards."""
    bar, out = state.bar, state.out
    facts = []
    for card in cards:
        if card.colour == learner:
            holds = {"bar": card in bar, "safe": card in state.queue, "first": state.queue[:1] == (card,)}
        else:
            holds = {"out": card in out, "not_bar": card in state.queue}
        facts += [(kind, card) for kind, held in holds.items() if held]
    return facts


def as_goal(facts: Sequence[Fact]) -> dict[str, list[Card]]:
    return {kind: [card for its, card in facts if its == kind] for kind, _ in facts}


def aims(start: State, end: State) -> Iterator[Mapping[str, Any]]:
    hand = start.hand(start.to_move or "")
    if len(hand) > HAND_SIZE:
        return
    facts = wins(end, (*start.queue, *hand), start.to_move)
    facts = [(kind, card) for kind, card in facts if kind == "bar" or card not in hand]
    yield from (as_goal([fact]) for fact in facts)
    yield from (as_goal(pair) for pair in combinations(facts, 2) if pair[0][1] != pair[1][1])


def guidance(solution: ProvedTurn) -> list[GuidingQuestion]:
    from ..ideas.questions import asking

    return asking()(solution)


def what_to_play(start: State, move: Move) -> Text:
    return sentences([Text("Play the {animal}.", animal=move.animal.text), *choices_told(start, move)])


def other_decks(state: State) -> Iterator[State]:
    if decks := {seat: ["?"] * len(deck) for seat in state.seats if (deck := state.deck(seat))}:
        for seed in range(len(ANIMALS)):
            arguments: dict[str, Any] = {**state.arguments(), "decks": decks, "seed": seed}
            yield position(**arguments)


def losses(event: Event, seat: str) -> list[Text]:
    """Those of the seat's that an animal, and not the gate, puts out."""
    assert isinstance(event.after, State)
    gone = [card for card in event.after.out if card.colour == seat and card in (event.actor, *event.targets)]
    return [named(card, seat) for card in gone if event.phase in ("action", "recurring")]
