"""Proposes positions for new puzzles and predictions."""

from __future__ import annotations

import re
import typing
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations, pairwise, permutations
from typing import Any, ClassVar

from ...core import inventor
from ...core.events import Event
from ...core.inventor import ExerciseRequest, PuzzleDraft, QuestionDraft, SeededRandom, counterpart
from ...text.language import Text, all_of, sentences
from ..engine.cards import (
    ANIMALS,
    CARDS,
    CHAMELEON,
    COLOURS,
    CROCODILE,
    HAND_SIZE,
    HIPPO,
    KANGAROO,
    MONKEY,
    ZEBRA,
    Card,
)
from ..engine.moves import Move
from ..engine.rules import Rules
from ..engine.setup import position
from ..engine.state import Setup, State
from .endgames import last_card
from .mistakes import MISTAKES

LEARNER = "green"
_SEATS = (LEARNER, "red", "blue")
_STRENGTHS = {animal.name: animal.strength for animal in ANIMALS}
#: A kind of goal, and its card.
Fact = tuple[str, Card]

TEACHES = {
    "lion": ("lion-leads", "lion-scares-monkeys", "lion-rival"),
    "hippo": ("hippo-pushes", "hippo-recurs"),
    "crocodile": ("crocodile-eats", "crocodile-recurs"),
    "snake": ("snake-sorts",),
    "giraffe": ("giraffe-passes", "giraffe-recurs", "giraffe-once"),
    "zebra": ("zebra-blocks",),
    "seal": ("seal-swaps",),
    "chameleon": ("chameleon-copies",),
    "monkey": ("monkeys-lead", "monkeys-chase"),
    "kangaroo": ("kangaroo-jumps",),
    "parrot": ("parrot-shoos",),
    "skunk": ("skunk-stinks",),
}
REMINDERS = {
    "lion-rival": Text("If a lion is already queuing, the new lion is out."),
    "lion-scares-monkeys": Text("A lion scares every monkey out."),
    "lion-leads": Text("The first lion goes straight to the front."),
    "hippo-pushes": Text("A hippo keeps pushing until a lion, a hippo or a zebra stops it."),
    "hippo-recurs": Text("A hippo pushes again on every turn, before the gate opens."),
    "crocodile-eats": Text("A crocodile keeps eating until something stops it."),
    "crocodile-recurs": Text("A crocodile eats again on every turn, before the gate opens."),
    "snake-sorts": Text("A snake sorts the strongest to the gate."),
    "giraffe-passes": Text("A giraffe steps over one weaker animal."),
    "giraffe-recurs": Text(
        "On every turn after the one in which it is played, a giraffe steps over one weaker animal."
    ),
    "giraffe-once": Text("A new giraffe gets only its action. It recurs from the next turn on."),
    "zebra-blocks": Text("No hippo passes a zebra, and no crocodile eats one."),
    "seal-swaps": Text("A seal turns the whole queue round."),
    "chameleon-copies": Text("A chameleon borrows the action of an animal in the queue."),
    "monkeys-chase": Text("A second monkey chases out every hippo and crocodile."),
    "monkeys-lead": Text("A second monkey takes all the monkeys to the front."),
    "kangaroo-jumps": Text("A kangaroo jumps over the last one or two animals."),
    "parrot-shoos": Text("A parrot shoos out any one animal that you choose."),
    "skunk-stinks": Text("A skunk hits every animal of the two strongest species."),
    "gate-opens": Text("With five in the queue, the first two get in and the last is out."),
}
#: Who is needed to show a rule or a mistake: the animal to play, then those that queue. "?" is any animal.
CASTS: Mapping[str, Sequence[str]] = {
    **{rule: [animal] for animal, rules in TEACHES.items() for rule in rules},
    "lion-rival": ["lion lion", "lion lion ? ? ?"],
    "lion-scares-monkeys": ["lion monkey"],
    "hippo-pushes": ["hippo", "hippo ? ? ?"],
    "hippo-recurs": ["? hippo", "? hippo ? ? ?", "? hippo zebra ? ?"],
    "crocodile-recurs": ["? crocodile", "? crocodile zebra ? ?", "? crocodile lion hippo ?"],
    "giraffe-passes": ["giraffe", "giraffe ? ? ? ?"],
    "giraffe-recurs": ["? giraffe", "? giraffe ? ? ?"],
    "giraffe-once": ["giraffe", "giraffe ? ? ? ?"],
    "zebra-blocks": ["? zebra crocodile", "? zebra hippo ? ?", "crocodile zebra", "hippo zebra", "hippo zebra ? ? ?"],
    "monkeys-chase": ["monkey monkey hippo", "monkey monkey crocodile"],
    "monkeys-lead": ["monkey monkey"],
    "gate-opens": ["? ? ? ? ?"],
    "crocodile-spares-team": ["crocodile"],
    "crocodile-eats-zebra": ["crocodile zebra"],
    "crocodile-eats-past-zebra": ["crocodile zebra"],
    "crocodile-eats-one": ["crocodile"],
    "crocodile-eats-equal": ["crocodile crocodile"],
    "hippo-passes-zebra": ["hippo zebra"],
    "hippo-one-step": ["hippo"],
    "giraffe-passes-all": ["giraffe"],
    "giraffe-twice": ["giraffe ? ? ?"],
    "zebra-stops-giraffe": ["giraffe zebra"],
    "chameleon-stays-strong": ["chameleon giraffe", "chameleon crocodile hippo", "chameleon snake giraffe"],
    "recurs-on-own-turn": ["? giraffe giraffe", "seal giraffe crocodile", "kangaroo giraffe hippo"],
    "recurs-from-back": ["? giraffe giraffe", "seal giraffe crocodile", "seal hippo crocodile"],
    "never-recurs": ["? giraffe", "seal hippo", "kangaroo hippo", "seal crocodile"],
    "gate-first": ["seal crocodile ? ? ?", "kangaroo crocodile ? ? ?", "? giraffe ? ? ?"],
    "last-stays": ["? ? ? ? ?"],
    "skunk-two-cards": [f"skunk {name} {name} ?" for name in ("snake", "zebra", "giraffe", "hippo", "seal")],
    "skunk-one-species": ["skunk"],
    "second-lion-leads": ["lion lion"],
    "lion-spares-monkeys": ["lion monkey"],
    "monkeys-keep-order": ["monkey monkey monkey"],
    "monkeys-chase-nobody": ["monkey monkey hippo", "monkey monkey crocodile"],
    "lone-monkey-acts": ["monkey hippo", "monkey crocodile"],
    "usual-lion": ["lion"],
    "usual-monkeys": ["monkey monkey monkey"],
    "seal-goes-first": ["seal"],
    "snake-weakest-first": ["snake"],
}


def is_settled(queue: Sequence[Card]) -> bool:
    """Whether no hippo or crocodile is still due to act, as between the turns of a real game."""
    return not any(
        card.animal in (HIPPO, CROCODILE) and ahead.strength < card.strength and ahead.animal is not ZEBRA
        for ahead, card in pairwise(queue)
    )


def wins(state: State, cards: Sequence[Card], learner: str | None = LEARNER) -> list[Fact]:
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


def _holds(fact: Fact, state: State) -> bool:
    kind, card = fact
    if kind == "first":
        return state.queue[:1] == (card,)
    return (card in (state.bar if kind.endswith("bar") else state.out)) == (kind in ("bar", "out"))


def _cast(rng: SeededRandom, request: ExerciseRequest) -> tuple[int, list[int]]:
    """The strengths of the animal to play, and of those that queue."""
    cast = (
        CASTS.get(request.mistake or "")
        or CASTS[request.rule or rng.pick(TEACHES[request.topic or rng.pick([*TEACHES])])]
    )
    played, *queuing = rng.pick(cast).split()
    if request.topic and request.topic != played and (request.topic not in queuing or not _acts_unplayed(request)):
        played, queuing = request.topic, queuing if played == "?" else [played, *queuing][:4]
    queuing += ["?"] * (rng.between(request.level + 1, min(request.level + 2, 4)) - len(queuing))
    if request.level == 3 and "?" in queuing:
        queuing[queuing.index("?")] = rng.pick(("hippo", "crocodile", "giraffe", "zebra"))
    strengths = [_STRENGTHS.get(name) or rng.between(1, len(ANIMALS)) for name in (played, *queuing)]
    return strengths[0], rng.mixed(strengths[1:])


def _acts_unplayed(request: ExerciseRequest) -> bool:
    return request.topic in ("hippo", "crocodile", "giraffe", "zebra") and request.rule in (
        None,
        *TEACHES[request.topic],
    )


def _rules_for(request: ExerciseRequest) -> Rules:
    """The learner's own rules, or else the first rule set in which the mistake is one."""
    if request.like:
        return Rules.read(request.like.rules)
    return _usual_rules(request.mistake) if request.mistake else Rules()


@cache
def _usual_rules(mistake: str) -> Rules:
    states = (position(hands={LEARNER: []}, rules=name) for name in Rules.PRESETS)
    return next(state.rules for state in states if MISTAKES[mistake].applies(state))


def _deal(rng: SeededRandom, request: ExerciseRequest, held: int) -> tuple[State, Move] | None:
    """A table at which the learner holds so many cards, and a move with the first of them."""
    played, strengths = _cast(rng, request)
    queue = [CARDS[rng.pick(_SEATS)][strength] for strength in strengths]
    if len({*queue, CARDS[LEARNER][played]}) <= len(queue) or not is_settled(queue):
        return None
    spare = [strength for strength, card in CARDS[LEARNER].items() if card not in queue and strength != played]
    hand = rng.mixed([played, *rng.mixed(spare)[: held - 1]])
    others = [colour for colour in _SEATS[1:] if any(card.colour == colour for card in queue)]
    setup = Setup((LEARNER, *others), _rules_for(request), (held, *[0] * len(others)), 0, 0, dealt=False)
    state = State(setup, [bytes(hand), *[b""] * len(others)], 0, queue)
    return state, rng.pick([move for move in state.legal_moves() if move.strength == played])


def _choice(state: State, move: Move) -> list[Text]:
    said = [Text("It copies the {species}.", species=move.copies.text)] if move.copies else []
    if move.number and (move.copies or move.animal) is KANGAROO:
        said.append(Text("It jumps over one animal.") if move.number == 1 else Text("It jumps over two animals."))
    elif move.number:
        said.append(Text("It picks the {card}.", card=state.queue[move.number - 1]))
    return said


class Inventor(inventor.Inventor):
    teaches: ClassVar[Mapping[str, Sequence[str]]] = TEACHES
    reminders: ClassVar[Mapping[str, Text]] = REMINDERS

    def can_combine(self, topic: str, rule: str) -> bool:
        """An action is its own animal's, or a chameleon's. Any card can set off the rest."""
        players = {cast.split()[0] for cast in CASTS[rule]}
        copied = topic == CHAMELEON.name and rule not in ("lion-leads", "lion-scares-monkeys", "giraffe-once")
        return rule in TEACHES[topic] or "?" in players or copied

    def draft_puzzle(self, rng: SeededRandom, request: ExerciseRequest) -> PuzzleDraft | None:
        """The goal is something that only one move gains, and only thanks to the rule."""
        if not (dealt := _deal(rng, request, 4 if request.level == 3 else 3)):
            return None
        state, move = dealt
        if request.twist:
            return _trap(rng, state, move, request)
        after, otherwise = state.play(move), _without(state, move, request.rule or "")
        played = CARDS[LEARNER][move.strength]
        facts = [fact for fact in rng.mixed(wins(after, (*state.queue, played))) if _is_fair(fact, played, request)]
        owed = [fact for fact in facts if not _holds(fact, otherwise)]
        rivals = [state.play(other) for other in state.legal_moves() if other != move] if owed else []
        goals = [[fact] for fact in owed] * (request.level < 3)
        goals += [[fact, more] for fact in owed for more in facts if more[1] != fact[1]]
        for goal in goals:
            if _is_tight(goal, rivals):
                return PuzzleDraft(state, _as_goal(goal))
        return None

    def draft_question(self, rng: SeededRandom, request: ExerciseRequest) -> QuestionDraft | None:
        if request.ask == "winner" or (request.mistake and MISTAKES[request.mistake].judge):
            return last_card(rng, _rules_for(request))
        if not (dealt := _deal(rng, request, 1)):
            return None
        state, move = dealt
        if not (request.mistake or _shows(state, move, request)):
            return None
        said = [Text("Green plays the {animal}.", animal=move.animal.text), *_choice(state, move)]
        if request.mistake == "usual-monkeys":
            return _newest_in_front(state, move, said)
        return QuestionDraft(state, sentences(said), (move,), "queue")

    def aims(self, start: State, end: State) -> Iterator[Mapping[str, Any]]:
        hand = start.hand(start.to_move or LEARNER)
        if len(hand) > HAND_SIZE:
            return
        facts = wins(end, (*start.queue, *hand), start.to_move)
        facts = [(kind, card) for kind, card in facts if kind == "bar" or card not in hand]
        yield from (_as_goal([fact]) for fact in facts)
        yield from (_as_goal(pair) for pair in combinations(facts, 2) if pair[0][1] != pair[1][1])

    def where_to_look(self, start: State, rule: str, events: Sequence[Event]) -> Text:
        notable = [event for event in events if not event.routine]
        deciding = [event for event in notable if event.rule == rule] or notable
        involved = {card for event in deciding[:2] for card in (event.actor, *event.targets)}
        cards = [card for card in start.queue if card in involved]
        if 0 < len(cards) < len(start.queue):
            return Text("Look closely at this part of the queue: {cards}.", cards=all_of(cards))
        return Text("Look at the order of the queue, and count the animals in it.")

    def what_to_play(self, start: State, move: Move) -> Text:
        return sentences([Text("Play the {animal}.", animal=move.animal.text), *_choice(start, move)])

    def other_decks(self, state: State) -> Iterator[State]:
        if decks := {seat: ["?"] * len(deck) for seat in state.seats if (deck := state.deck(seat))}:
            for seed in range(len(ANIMALS)):
                arguments: dict[str, Any] = {**state.arguments(), "decks": decks, "seed": seed}
                yield position(**arguments)

    def shape(self, state: State, goal: Sequence[str]) -> str:
        first = state.seats.index(state.to_move or state.seats[0])
        order = (*state.seats[first:], *state.seats[:first])
        hands = [(seat, sorted(state.hand(seat)), state.deck(seat)) for seat in order if state.hand(seat)]
        parts = [[repr((state.queue, hands, state.rules))], goal, state.bar, state.out]
        return min(_recoloured(parts, dict(zip(COLOURS, other, strict=True))) for other in permutations(COLOURS))


def _trap(rng: SeededRandom, state: State, tempting: Move, request: ExerciseRequest) -> PuzzleDraft | None:
    """The goal is something that the `tempting` move would gain but for the rule, and that another card does gain."""
    others = [move for move in state.legal_moves() if move.strength != tempting.strength]
    move = rng.pick(others)
    otherwise = _without(state, tempting, request.rule or "")
    facts = [fact for fact in rng.mixed(wins(state.play(move), state.queue)) if _holds(fact, otherwise)]
    rivals = [state.play(other) for other in state.legal_moves() if other != move] if facts else []
    goals = [[fact] for fact in facts] * (request.level < 3)
    goals += [[fact, more] for fact, more in combinations(facts, 2) if more[1] != fact[1]]
    return next((PuzzleDraft(state, _as_goal(goal)) for goal in goals if _is_tight(goal, rivals)), None)


def _newest_in_front(state: State, move: Move, said: list[Text]) -> QuestionDraft:
    """The two readings of the monkeys differ only where the order of arrival is not that of the queue."""
    arrived = [card for card in reversed(state.queue) if card.animal is MONKEY]
    arguments: dict[str, Any] = {**state.arguments(), "arrived": arrived}
    order = Text("The monkeys arrived in this order: {cards}.", cards=all_of(arrived))
    return QuestionDraft(position(**arguments), sentences([order, *said]), (move,), "queue")


def _as_goal(facts: Sequence[Fact]) -> dict[str, list[Card]]:
    return {kind: [card for its, card in facts if its == kind] for kind, _ in facts}


def _is_fair(fact: Fact, played: Card, request: ExerciseRequest) -> bool:
    """A goal that names the card to play gives the answer away. Only the easiest puzzles may do that."""
    return fact[1] != played or (request.level == 1 and fact[0] != "safe")


def _is_tight(goal: list[Fact], rivals: list[State]) -> bool:
    """Whether no other move meets the goal, though every part of a longer one tempts some move."""
    met = [[_holds(fact, rival) for fact in goal] for rival in rivals]
    return not any(map(all, met)) and (len(goal) == 1 or any(map(any, met)))


def _shows(state: State, move: Move, request: ExerciseRequest) -> bool:
    """Whether an animal moves or leaves before the gate opens, and the topic's animal has a part in the outcome."""
    events = [event for event in state.explain(move).events if not event.routine]
    joined = (*state.queue, CARDS[LEARNER][move.strength])
    queues = [typing.cast(State, event.after).queue for event in events if event.phase in ("action", "recurring")]
    if not (set(queues) - {joined} or request.rule == "gate-opens"):
        return False
    if request.topic is None:
        return True
    if request.rule:
        return any((event.actor or "").endswith(request.topic) for event in events)
    real = _places(state.play(move))
    return any(_places(_without(state, move, rule)) != real for rule in TEACHES[request.topic])


def _without(state: State, move: Move, rule: str) -> State:
    """After the move, had the rule been switched off."""
    changed = state.with_rules(state.rules.without(rule))
    return changed.play(counterpart(move, changed.legal_moves()) or move)


def _places(state: State) -> object:
    return state.queue, state.bar, state.out


def _recoloured(parts: Sequence[Sequence[str]], colours: Mapping[str, str]) -> str:
    pattern = re.compile(rf"\b({'|'.join(colours)})\b")
    return repr([sorted(pattern.sub(lambda found: colours[found[0]], item) for item in part) for part in parts])
