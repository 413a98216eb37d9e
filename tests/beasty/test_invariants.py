"""What the rulebook says of each animal holds in every queue of species, with every way to play every card.

Each invariant takes the queue as the animal starts to act, the card, the queue that it leaves, and the move.
"""

from itertools import product

import pytest

from bohnanza_widgets.beasty.engine import old_moves
from bohnanza_widgets.beasty.engine.cards import STANDARD
from bohnanza_widgets.beasty.engine.moves import moves_of
from bohnanza_widgets.beasty.engine.rules import STANDARD_EFFECTS, effects_of, rule_set
from bohnanza_widgets.beasty.engine.turn import Turn

SKUNK, PARROT, KANGAROO, MONKEY, CHAMELEON, SEAL, ZEBRA, GIRAFFE, SNAKE, CROCODILE, HIPPO, LION = range(1, 13)


def without(queue, *cards):
    return [card for card in queue if card not in cards]


def of(queue, *species):
    return [card for card in queue if card.strength in species]


def passed(before, card, after):
    """Those whom the card has got past, and the one that is now directly ahead of it. It moves nobody else."""
    start, end = before.index(card), after.index(card)
    assert (
        end <= start
        and after[:end] == before[:end]
        and after[end + 1 :]
        in (
            before[end:start] + before[start + 1 :],
            before[start + 1 :],
        )
    )
    return before[end:start], before[end - 1].strength if end else None


def lion(before, card, after, move):
    if of(before[:-1], LION):
        assert after == before[:-1]
    else:
        assert after[0] is card and after[1:] == without(before[:-1], *of(before, MONKEY))


def hippo(before, card, after, move):
    pushed, ahead = passed(before, card, after)
    assert len(after) == len(before) and not of(pushed, LION, HIPPO) and ahead in (None, LION, HIPPO, ZEBRA)
    zebra_shields(before, card, after)


def crocodile(before, card, after, move):
    eaten, ahead = passed(before, card, after)
    assert len(after) == len(before) - len(eaten) and not of(eaten, LION, HIPPO, CROCODILE)
    assert ahead in (None, LION, HIPPO, CROCODILE, ZEBRA)
    zebra_shields(before, card, after)


def zebra_shields(before, card, after):
    """From behind a zebra, neither it nor anything ahead of it is eaten or passed."""
    for shield in of(before[: before.index(card)], ZEBRA):
        place = before.index(shield) + 1
        assert after[:place] == before[:place]


def snake(before, card, after, move):
    ranks = [(-SNAKE if other is card else -other.strength, before.index(other)) for other in after]
    assert len(after) == len(before) and ranks == sorted(ranks)


def giraffe(before, card, after, move):
    hopped, ahead = passed(before, card, after)
    assert len(after) == len(before)
    assert (len(hopped) == 1 and hopped[0].strength < GIRAFFE) if hopped else (ahead is None or ahead >= GIRAFFE)


def zebra(before, card, after, move):
    assert after == before


def seal(before, card, after, move):
    assert after == before[::-1]


def chameleon(before, card, after, move):
    """It is held to the invariant of the species that it copies, which is another one in the queue."""
    species = {other.strength for other in before} - {CHAMELEON}
    if species:
        assert move.copies.strength in species
        INVARIANTS[move.copies.strength](before, card, after, move)
    else:
        assert after == before


def monkey(before, card, after, move):
    gang = of(before[:-1], MONKEY)
    rest = without(before, card, *gang, *of(before, HIPPO, CROCODILE))
    assert after == ([card, *gang[::-1], *rest] if gang else before)


def kangaroo(before, card, after, move):
    jumped, _ = passed(before, card, after)
    assert len(after) == len(before) and len(jumped) == move.number and move.number in ((1, 2) if before[1:] else (0,))


def parrot(before, card, after, move):
    assert after[-1] is card and after == (without(before, before[move.number - 1]) if before[1:] else before)


def skunk(before, card, after, move):
    hit = {other.strength for other in without(before, *after)}
    spared = {other.strength for other in after if other is not card} - {SKUNK}
    assert card in after and SKUNK not in hit and after == [other for other in before if other in after]
    assert len(hit) == min(2, len(hit | spared)) and (not spared or max(spared) < min(hit))


INVARIANTS = dict(
    enumerate((skunk, parrot, kangaroo, monkey, chameleon, seal, zebra, giraffe, snake, crocodile, hippo, lion), 1)
)


class Watched(Turn):
    """Notes the queue around each animal's go, and does not listen to what the engine says of it."""

    def __init__(self, effects, queue):
        super().__init__(effects, queue)
        self.goes = []

    def act(self, card, species):
        before = self.queue[:]
        super().act(card, species)
        if species is card.animal:
            self.goes.append((before, card, self.queue[:]))


def check_turn(effects, line, move):
    played, turn = line[-1], Watched(effects, line[:-1])
    turn.run(played, move)
    queue, waiting = line, [played]
    for number, (before, card, after) in enumerate(turn.goes):
        assert before == queue and waiting and card is waiting.pop(0), "each has one go, in order from the gate"
        INVARIANTS[card.strength](before, card, after, move)
        if number == 0:
            waiting = of(after, HIPPO, CROCODILE, GIRAFFE)
            if played.strength == GIRAFFE:
                waiting.remove(played)
        queue = after
    assert not waiting
    if len(queue) == 5:
        assert (turn.bar, turn.queue, turn.out) == (queue[:2], queue[2:4], queue[4:])
    else:
        assert (turn.bar, turn.queue) == ([], queue) and sorted(queue + turn.out) == sorted(line)


def check_every_queue(effects, played):
    """Each animal has four cards, so only five of one species cannot be."""
    colours = list(STANDARD.cards.values())
    for length in range(5):
        for species in product(INVARIANTS, repeat=length):
            if species.count(played) < 4:
                whole = (*species, played)
                line = [colours[whole[:place].count(one)][one] for place, one in enumerate(whole)]
                for move in moves_of(line[-1], line[:-1]):
                    try:
                        check_turn(effects, line, move)
                    except AssertionError as error:
                        error.add_note(f"{move} after {', '.join(line[:-1])}")
                        raise


@pytest.mark.parametrize("played", INVARIANTS, ids=[invariant.__name__ for invariant in INVARIANTS.values()])
def test_every_turn_keeps_to_the_rulebook(played):
    check_every_queue(STANDARD_EFFECTS, played)


def test_a_new_giraffe_that_recurs_is_caught():
    with pytest.raises(AssertionError, match="each has one go"):
        check_every_queue({**STANDARD_EFFECTS, **old_moves.FIRST_RELEASE.changes}, GIRAFFE)


@pytest.mark.parametrize("rule", rule_set().switches)
def test_any_rule_switched_off_is_caught(rule):
    named = [strength for strength, invariant in INVARIANTS.items() if rule.startswith(invariant.__name__)]
    played = {"zebra-blocks": CROCODILE, "gate-opens": ZEBRA}.get(rule) or named[0]
    with pytest.raises(AssertionError):
        check_every_queue(effects_of(rule_set().without(rule)), played)
