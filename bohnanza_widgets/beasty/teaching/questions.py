"""The questions of Beasty Bar, and all else that its lessons need."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ...core.teaching import Answer, AnswerForm, Teaching
from ...text.errors import InvalidInput
from ...text.language import Text, Word
from ..animals import ANIMALS
from ..engine.cards import SEAT_NAMES, STANDARD
from ..engine.notation import read_card
from ..engine.rules import Rules, rules_in
from ..engine.state import State
from . import puzzles
from .goals import GOALS
from .mistakes import MISTAKES
from .needed_animals import TEACHES
from .omitting import play_without


def _out_of_play(start: State, end: State) -> set[str]:
    """Those of the animals that never stand in the queue. An invented animal may act as any other."""
    met = {card.animal for card in {*end.queue, *end.bar, *end.out} - {*start.bar, *start.out}}
    absent = [animal for animal in STANDARD.animals if animal not in met and start.rules.pack is STANDARD]
    return {animal.name for animal in absent} | {rule.id for animal in absent for rule in animal.rules}


def _queue(before: State, after: State, about: str) -> AnswerForm:
    bar, out = (tuple(sorted(set(new) - set(old))) for old, new in ((before.bar, after.bar), (before.out, after.out)))
    played = sorted({*after.queue, *bar, *out} - set(before.queue))
    return AnswerForm(
        Text("Where is everyone when the turn is over? Drag these small cards there."),
        (after.queue, bar, out),
        rows=(Text("Queue, from the gate"), Text("In the bar"), Word("pile", "Out")),
        cards=(*before.queue, *played),
        keys=("queue", "bar", "out"),
    )


def _fate(before: State, after: State, about: str) -> AnswerForm:
    if not about:
        raise InvalidInput(Text('Say which card it is about, as in about = "red zebra".'))
    card = read_card(about, None, before.rules.pack)
    fate = "bar" if card in after.bar else "out" if card in after.out else "queue"
    options = {"bar": Text("It gets into the bar"), "queue": Text("It stays in the queue"), "out": Text("It is out")}
    why = Text("Nothing throws it out, and the gate does not let it in.") if card in after.queue else None
    form = AnswerForm(Text("What happens to the {card}?", card=card), ((fate,),), options=options, why=why)
    if card in (*after.queue, *after.bar, *after.out):
        return form
    flaw = Text("The {card} is not in the queue, and nobody plays it.", card=card)
    options = options | {"absent": Text("It never joins the queue")}
    return AnswerForm(form.question, (("absent",),), options=options, why=flaw, flaw=flaw)


def _naming(winners: Sequence[str]) -> Answer:
    return (tuple(winners) if len(winners) < 2 else ("shared",),)


def _winner(before: State, after: State, about: str) -> AnswerForm:
    options = {seat: SEAT_NAMES[seat] for seat in after.seats} | {"shared": Text("The win is shared")}
    return AnswerForm(Text("Who wins?"), _naming(after.winners()), options=options, why=after.verdict())


def _adapted(teaching: Teaching, rules: Rules) -> Teaching:
    """What the catalogue of mistakes says is true only of the standard twelve."""
    own = rules_in(rules.pack)
    names, reminders = {id: own[id].name for id in own}, {id: own[id].reminder for id in own}
    return replace(teaching, effects=names, reminders=reminders, mistakes={})


TEACHING = Teaching(
    adapted=_adapted,
    goals=GOALS,
    questions={"queue": _queue, "fate": _fate, "winner": _winner},
    mistakes=MISTAKES,
    topics={animal.name: animal.text for animal in ANIMALS},
    topic_rules=TEACHES,
    closing_sets={"together": Text("all together")},
    read_topic=lambda name: read_card(name, "red").animal.name,
    effects={id: rule.name for id, rule in rules_in(STANDARD).items()},
    reminders={id: rule.reminder for id, rule in rules_in(STANDARD).items()},
    other_rules={
        "recurring-order": Text("Who acts again first"),
        "effects-before-gate": Text("Animals act before the gate opens"),
        "fan-translation": Text("The fan translation"),
        "scoring": Text("Counting the score"),
        "tie-break": Text("Breaking a tie"),
    },
    winner_answer=_naming,
    verdict=lambda end: end.verdict(),
    out_of_play=_out_of_play,
    play_without=play_without,
    other_decks=puzzles.other_decks,
    losses=puzzles.losses,
    aims=puzzles.aims,
    guidance=puzzles.guidance,
    what_to_play=puzzles.what_to_play,
)
