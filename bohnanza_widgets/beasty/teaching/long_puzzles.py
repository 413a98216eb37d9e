"""Proposes puzzles of several turns, in which Red answers each move."""

from __future__ import annotations

from ...core.exercises import ExerciseRequest, PuzzleDraft, SeededRandom
from ..animals import ANIMALS
from ..engine.cards import STANDARD, bits_of
from ..engine.rules import Rules
from ..engine.state import Setup, State

_SEATS = ("green", "red")
#: Each recurring effect, and the animal that has it.
RECURRING = {f"{animal.name}-recurs": animal.name for animal in ANIMALS if animal.recurs and animal.name != "zebra"}
_RANKS = dict(zip(STANDARD.named, STANDARD.ranks, strict=True))
_OWN, _THEIRS = (bits_of(STANDARD.cards[seat].values()) for seat in _SEATS)


def deal(rng: SeededRandom, request: ExerciseRequest) -> State:
    """The rule's animal queues, and the topic's is in hand. Green has a card to spare, and Red has two."""
    recurring = STANDARD.cards[rng.pick(_SEATS)][_RANKS[RECURRING[request.rule or ""]]]
    held = (
        [STANDARD.cards["green"][_RANKS[request.topic]]] if request.topic not in (None, recurring.animal.name) else []
    )
    spare = rng.mixed(
        card for seat in _SEATS for card in STANDARD.cards[seat].values() if card not in (recurring, *held)
    )
    queue = rng.mixed([recurring, *(spare.pop() for _ in range(2 if request.turns > 2 else rng.between(1, 3)))])
    own, theirs = ([card.rank for card in (*held, *spare) if card.colour == seat] for seat in _SEATS)
    hands = [bytes(rng.mixed(own[: request.turns + 1])), bytes(theirs[:2])]
    return State(Setup(_SEATS, Rules(), tuple(map(len, hands)), 0, 0, dealt=False), hands, 0, queue)


def draft(rng: SeededRandom, state: State, turns: int) -> PuzzleDraft | None:
    """The goal is about one card. Only one first move forces it, and none forces it sooner."""
    moves, cards = 2 * turns - 1, [*state.queue, *state.hand("green")]
    wanted = bits_of(cards)
    wanted &= ~_forced(state, moves - 2, wanted)
    once = 0
    for move in state.legal_moves():
        gain = _forced(state.play(move), moves - 1, wanted)
        wanted, once = wanted & ~(gain & once), once ^ gain
    if not (cards := [card for card in cards if once & card.bit]):
        return None
    card = rng.pick(cards)
    return PuzzleDraft(state, {"bar" if card.colour == "green" else "out": [card]}, moves)


def _forced(state: State, left: int, wanted: int) -> int:
    """Those of the `wanted` cards, as bits, that Green can force into the bar if green, or out if red."""
    gained = (state._bar & _OWN | state._out & _THEIRS) & wanted
    open = wanted & ~(state._bar | state._out) if left else 0
    own = state.to_move == "green"
    for move in state.legal_moves():
        if not open:
            break
        gain = _forced(state.play(move), left - 1, open)
        gained, open = (gained | gain, open & ~gain) if own else (gained, gain)
    return gained if own else gained | open
