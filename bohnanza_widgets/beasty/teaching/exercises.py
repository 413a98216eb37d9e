"""Proposes positions for new puzzles and predictions."""

from __future__ import annotations

import typing
from collections.abc import Sequence
from functools import cache, partial
from itertools import combinations
from typing import Any

from ...core.exercises import ExerciseRequest, Exercises, PuzzleDraft, QuestionDraft, SeededRandom
from ...core.rules import counterpart
from ...text.language import Text, all_of, sentences
from ..animals import ANIMALS
from ..animals.zebra import ZEBRA
from ..engine.cards import STANDARD, Card
from ..engine.moves import Move, choices_told
from ..engine.rules import STANDARD_EFFECTS, Rules
from ..engine.setup import position
from ..engine.state import Setup, State
from ..engine.turn import Turn
from . import long_puzzles
from .mistakes import MISTAKES
from .needed_animals import NEEDED_ANIMALS, TEACHES
from .puzzles import Fact, as_goal, wins

LEARNER = "green"
_SEATS = (LEARNER, "red", "blue")
_CARDS, _RANKS = STANDARD.cards, dict(zip(STANDARD.named, STANDARD.ranks, strict=True))
_RECURRING = [animal.name for animal in ANIMALS if animal.recurs]


def is_settled(queue: Sequence[Card]) -> bool:
    """Whether no relentless animal is still due to act, as between the turns of a real game."""
    turn = Turn(STANDARD_EFFECTS, queue)
    for card in queue:
        if card.animal.relentless and turn.queue == list(queue):
            turn.act(card, card.animal)
    return turn.queue == list(queue)


def _holds(fact: Fact, state: State) -> bool:
    kind, card = fact
    if kind == "first":
        return state.queue[:1] == (card,)
    return (card in (state.bar if kind.endswith("bar") else state.out)) == (kind in ("bar", "out"))


def _animals_for(rng: SeededRandom, request: ExerciseRequest) -> tuple[int, list[int]]:
    """The ranks of the animal to play, and of those that queue."""
    needed = (
        NEEDED_ANIMALS.get(request.mistake or "")
        or NEEDED_ANIMALS[request.rule or rng.pick(TEACHES[request.topic or rng.pick([*TEACHES])])]
    )
    played, *queuing = rng.pick(needed).split()
    if request.topic and request.topic != played and (request.topic not in queuing or not _acts_unplayed(request)):
        played, queuing = request.topic, queuing if played == "?" else [played, *queuing][:4]
    queuing += ["?"] * (rng.between(request.level + 1, min(request.level + 2, 4)) - len(queuing))
    if request.level == 3 and "?" in queuing:
        queuing[queuing.index("?")] = rng.pick(_RECURRING)
    ranks = [_RANKS.get(name) or rng.between(1, len(ANIMALS)) for name in (played, *queuing)]
    return ranks[0], rng.mixed(ranks[1:])


def _acts_unplayed(request: ExerciseRequest) -> bool:
    return request.topic in _RECURRING and request.rule in (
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
    if _rules_for(request).pack is not STANDARD:
        return None
    played, ranks = _animals_for(rng, request)
    queue = [_CARDS[rng.pick(_SEATS)][rank] for rank in ranks]
    if len({*queue, _CARDS[LEARNER][played]}) <= len(queue) or not is_settled(queue):
        return None
    spare = [rank for rank, card in _CARDS[LEARNER].items() if card not in queue and rank != played]
    hand = rng.mixed([played, *rng.mixed(spare)[: held - 1]])
    others = [colour for colour in _SEATS[1:] if any(card.colour == colour for card in queue)]
    setup = Setup((LEARNER, *others), _rules_for(request), (held, *[0] * len(others)), 0, 0, dealt=False)
    state = State(setup, [bytes(hand), *[b""] * len(others)], 0, queue)
    return state, rng.pick([move for move in state.legal_moves() if move.rank == played])


def can_combine(topic: str, rule: str) -> bool:
    """An action is its own animal's, or a chameleon's. Any card can set off the rest."""
    players = {needed.split()[0] for needed in NEEDED_ANIMALS[rule]}
    copied = bool(STANDARD.named[topic].copying) and rule not in (
        "lion-leads",
        "lion-scares-monkeys",
        "giraffe-once",
    )
    return rule in TEACHES[topic] or "?" in players or copied


def draft_puzzle(rng: SeededRandom, request: ExerciseRequest) -> PuzzleDraft | None:
    """The goal is something that only one move gains, and only thanks to the rule."""
    if request.turns > 1:
        start = long_puzzles.deal(rng, request)
        return long_puzzles.draft(rng, start, request.turns) if is_settled(start.queue) else None
    if not (dealt := _deal(rng, request, 4 if request.level == 3 else 3)):
        return None
    state, move = dealt
    if request.twist:
        return _trap(rng, state, move, request)
    after, otherwise = state.play(move), _without(state, move, request.rule or "")
    played = _CARDS[LEARNER][move.rank]
    facts = [
        fact for fact in rng.mixed(wins(after, (*state.queue, played), LEARNER)) if _is_fair(fact, played, request)
    ]
    owed = [fact for fact in facts if not _holds(fact, otherwise)]
    rivals = [state.play(other) for other in state.legal_moves() if other != move] if owed else []
    goals = [[fact] for fact in owed] * (request.level < 3)
    goals += [[fact, more] for fact in owed for more in facts if more[1] != fact[1]]
    for goal in goals:
        if _is_tight(goal, rivals):
            return PuzzleDraft(state, as_goal(goal))
    return None


def draft_question(rng: SeededRandom, request: ExerciseRequest) -> QuestionDraft | None:
    if request.ask == "winner" or (request.mistake and MISTAKES[request.mistake].judge):
        return last_card(rng, _rules_for(request))
    if not (dealt := _deal(rng, request, 1)):
        return None
    state, move = dealt
    if not (request.mistake or _shows(state, move, request)):
        return None
    said = [Text("Green plays the {animal}.", animal=move.animal.text), *choices_told(state, move)]
    if request.mistake == "usual-monkeys":
        return _newest_in_front(state, move, said)
    return QuestionDraft(state, sentences(said), (move,), "queue")


def _trap(rng: SeededRandom, state: State, tempting: Move, request: ExerciseRequest) -> PuzzleDraft | None:
    """The goal is something that the `tempting` move would gain but for the rule, and that another card does gain."""
    others = [move for move in state.legal_moves() if move.rank != tempting.rank]
    move = rng.pick(others)
    otherwise = _without(state, tempting, request.rule or "")
    facts = [fact for fact in rng.mixed(wins(state.play(move), state.queue, LEARNER)) if _holds(fact, otherwise)]
    rivals = [state.play(other) for other in state.legal_moves() if other != move] if facts else []
    goals = [[fact] for fact in facts] * (request.level < 3)
    goals += [[fact, more] for fact, more in combinations(facts, 2) if more[1] != fact[1]]
    return next((PuzzleDraft(state, as_goal(goal)) for goal in goals if _is_tight(goal, rivals)), None)


def _newest_in_front(state: State, move: Move, said: list[Text]) -> QuestionDraft:
    """The two readings of the monkeys differ only where the order of arrival is not that of the queue."""
    arrived = [card for card in reversed(state.queue) if card.animal is move.animal]
    arguments: dict[str, Any] = {**state.arguments(), "arrived": arrived}
    order = Text("The monkeys arrived in this order: {cards}.", cards=all_of(arrived))
    return QuestionDraft(position(**arguments), sentences([order, *said]), (move,), "queue")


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
    joined = (*state.queue, _CARDS[LEARNER][move.rank])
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


def _around_an_eater(rng: SeededRandom, places: Sequence[int], helpers: Sequence[str]) -> State | None:
    """The middle of a game. A crocodile or a hippo waits in one of the `places`, and the learner holds a helper."""
    eater, helper = rng.pick(("crocodile", "crocodile", "hippo")), rng.pick(helpers)
    cards = [card for seat in _SEATS[:2] for card in _CARDS[seat].values()]
    queue = rng.mixed(card for card in cards if card.animal.name not in (eater, helper))[: rng.between(2, 3)]
    queue.insert(rng.pick(places), _CARDS[rng.pick(_SEATS[:2])][_RANKS[eater]])
    if not is_settled(queue) or sum(card.animal.name == "lion" for card in queue) > 1:
        return None
    spare = {
        seat: rng.mixed(card.animal.name for card in _CARDS[seat].values() if card not in queue) for seat in _SEATS
    }
    own = rng.mixed([helper, *[name for name in spare[LEARNER] if name != helper][:3]])
    hands = {LEARNER: own, "red": spare["red"][:4]}
    return position(queue=queue, hands=hands, decks={seat: ["?"] * 3 for seat in hands}, seed=0)


EXERCISES = Exercises(
    draft_puzzle=draft_puzzle,
    draft_question=draft_question,
    can_combine=can_combine,
    long_rules=tuple(long_puzzles.RECURRING),
    level_steps=(870, 930, 1060, 1270),
    rare_ideas={
        "beasty/free-the-eater": partial(_around_an_eater, places=(2, 3), helpers=("parrot", "skunk")),
        "beasty/borrowed-jaws": partial(_around_an_eater, places=(0,), helpers=("seal",)),
    },
)


def last_card(rng: SeededRandom, rules: Rules) -> QuestionDraft:
    """Green has only a zebra left, and both players have a few animals in the bar."""
    own = rules.pack.cards
    cards = {seat: rng.mixed(c for c in own[seat].values() if c.animal is not ZEBRA) for seat in ("green", "red")}
    bar = [cards[seat].pop() for seat in cards for _ in range(rng.between(2, 3))]
    calm = [card for held in cards.values() for card in held if not card.animal.recurs]
    queue = rng.mixed(calm)[: rng.pick((1, 2, 4))]
    start = position(queue=queue, hands={"green": [ZEBRA.name], "red": []}, bar=bar, rules=rules)
    said = Text("Green plays the last card of the game, the zebra.")
    return QuestionDraft(start, said, start.legal_moves(), "winner")
