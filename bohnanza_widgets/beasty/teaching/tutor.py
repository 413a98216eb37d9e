"""Beasty Bar's questions, and how to set it up."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from ...core import tutor
from ...core.events import Event
from ...core.scene import Scene
from ...core.tutor import Answer, AnswerForm, Question
from ...drawing.printing import Diagram, Summary
from ...text.errors import InvalidInput
from ...text.language import Text, Word
from ..drawing.summary import diagram, summary
from ..engine.cards import ANIMALS, COLOURS, SEAT_NAMES
from ..engine.notation import read_card
from ..engine.setup import position
from ..engine.state import State
from .goals import GOALS
from .mistakes import MISTAKES
from .omitting import play_without


def _queue(before: State, after: State, about: str) -> AnswerForm:
    bar, out = (tuple(sorted(set(new) - set(old))) for old, new in ((before.bar, after.bar), (before.out, after.out)))
    played = sorted({*after.queue, *bar, *out} - set(before.queue))
    return AnswerForm(
        Text("Where is everyone when the turn is over? Put the cards there."),
        (after.queue, bar, out),
        rows=(Text("Queue, from the gate"), Text("In the bar"), Word("pile", "Out")),
        cards=(*before.queue, *played),
    )


def _fate(before: State, after: State, about: str) -> AnswerForm:
    if not about:
        raise InvalidInput(Text('Say which card it is about, as in about = "red zebra".'))
    card = read_card(about)
    fate = "bar" if card in after.bar else "out" if card in after.out else "queue"
    options = {"bar": Text("It gets into the bar"), "queue": Text("It stays in the queue"), "out": Text("It is out")}
    why = Text("Nothing throws it out, and the gate does not let it in.") if card in after.queue else None
    return AnswerForm(Text("What happens to the {card}?", card=card), ((fate,),), options=options, why=why)


def _naming(winners: Sequence[str]) -> Answer:
    return (tuple(winners) if len(winners) < 2 else ("shared",),)


def _winner(before: State, after: State, about: str) -> AnswerForm:
    options = {seat: SEAT_NAMES[seat] for seat in after.seats} | {"shared": Text("The win is shared")}
    return AnswerForm(Text("Who wins?"), _naming(after.winners()), options=options, why=after.verdict())


class Tutor(tutor.Tutor):
    goals = GOALS
    mistakes = MISTAKES
    questions: ClassVar[Mapping[str, Question]] = {"queue": _queue, "fate": _fate, "winner": _winner}
    topics: ClassVar[Mapping[str, Text]] = {animal.name: animal.text for animal in ANIMALS}
    effects: ClassVar[Mapping[str, Text]] = {
        "lion-rival": Text("The second lion"),
        "lion-scares-monkeys": Text("Lions and monkeys"),
        "lion-leads": Text("The lion goes first"),
        "hippo-pushes": Text("The hippo pushes"),
        "hippo-recurs": Text("The hippo pushes again"),
        "crocodile-eats": Text("The crocodile eats"),
        "crocodile-recurs": Text("The crocodile eats again"),
        "snake-sorts": Text("The snake sorts"),
        "giraffe-passes": Text("The giraffe steps"),
        "giraffe-recurs": Text("The giraffe steps again"),
        "giraffe-once": Text("One step a turn"),
        "zebra-blocks": Text("The zebra blocks"),
        "seal-swaps": Text("The seal swaps"),
        "chameleon-copies": Text("The chameleon copies"),
        "monkeys-chase": Text("The monkeys chase"),
        "monkeys-lead": Text("The monkeys go first"),
        "kangaroo-jumps": Text("The kangaroo jumps"),
        "parrot-shoos": Text("The parrot shoos"),
        "skunk-stinks": Text("The skunk stinks"),
        "gate-opens": Text("The gate opens"),
    }
    other_rules: ClassVar[Mapping[str, Text]] = {
        "recurring-order": Text("The order of recurring effects"),
        "effects-before-gate": Text("Effects come before the gate"),
        "fan-translation": Text("The fan translation"),
        "scoring": Text("Counting the score"),
        "tie-break": Text("Breaking a tie"),
    }
    boxes: ClassVar[Mapping[str, tuple[Text, Sequence[int]]]] = {"standard": (Text("Beasty Bar"), (2, 3, 4))}

    def winner_answer(self, winners: Sequence[str]) -> Answer:
        return _naming(winners)

    def play_without(self, state: State, move: str, left_out: Sequence[Event]) -> State:
        return play_without(state, move, left_out)

    def topic_named(self, name: Any) -> str:
        return read_card(name, "red").animal.name

    def laying_out(self, box: str, players: int) -> list[Text]:
        return [
            Text("Each of the {players} players takes the 12 animals of one colour.", players=players),
            Text("Shuffle your own animals. Take 4 in hand, and keep 8 face down as your deck."),
            Text("Lay out a row: the Beasty Bar card, Heaven's Gate, room for five animals, and the exit card."),
            Text("Animals that get in go face down on the bar card. Those that are out go face down beyond the exit."),
            Text("The player with the wildest clothes starts. Play goes clockwise."),
        ]

    def short_game(self, box: str, players: int, seed: int) -> State:
        seats = list(COLOURS)[:players]
        decks = dict.fromkeys(seats, ["?"] * (4 - players))
        return position(hands=dict.fromkeys(seats, ["?"] * 4), decks=decks, seed=seed, rules=box)

    def summary(self) -> Summary:
        return summary()

    def diagram(self, scene: Scene, cards: Sequence[str]) -> Diagram:
        return diagram(scene, cards)
