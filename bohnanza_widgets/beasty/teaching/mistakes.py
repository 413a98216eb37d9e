"""Beasty Bar as people misunderstand it. Each mistake replaces entries in the table of effects; `None` drops one."""

from __future__ import annotations

from collections.abc import Callable

from ...core.teaching import Mistake
from ...text.language import N_, Text
from ..animals.crocodile import CROCODILE
from ..animals.giraffe import GIRAFFE, giraffe
from ..animals.hippo import HIPPO
from ..animals.lion import lion_leads
from ..animals.monkey import monkeys_lead
from ..animals.skunk import SKUNK
from ..animals.zebra import ZEBRA, zebra_blocks
from ..engine.cards import Card
from ..engine.turn import Turn, recurring_order
from . import misjudging

Action = Callable[[Turn, Card], None]


def _eat(turn: Turn, card: Card, prey: Card) -> None:
    turn.throw_out(prey)
    turn.tell("crocodile-eats", "bite", N_("The {actor} eats the {other}."), card, prey)


def _crocodile(eats: Callable[[Card, Card], bool], meals: int = 4) -> Action:
    def crocodile(turn: Turn, card: Card) -> None:
        for _ in range(meals if turn.phase == "action" or card is not turn.played else 0):
            if (ahead := turn.ahead_of(card)) and eats(card, ahead):
                _eat(turn, card, ahead)

    return crocodile


def _edible(prey: Card) -> bool:
    return prey.strength < CROCODILE.strength and prey.animal is not ZEBRA


def _eats_past_zebras(turn: Turn, card: Card) -> None:
    for prey in reversed(turn.queue[: turn.queue.index(card)]):
        if prey.strength >= CROCODILE.strength:
            break
        if _edible(prey):
            _eat(turn, card, prey)


def _zebra_lets_by(hippos: bool) -> Callable[[Turn, Card, Card], bool]:
    def blocks(turn: Turn, ahead: Card, card: Card) -> bool:
        return (turn.acting is HIPPO) != hippos and zebra_blocks(turn, ahead, card)

    return blocks


def _hippo_takes_one_step(turn: Turn, card: Card) -> None:
    ahead, fresh = turn.ahead_of(card), turn.phase == "action" or card is not turn.played
    if fresh and ahead and ahead.strength < HIPPO.strength and ahead.animal is not ZEBRA:
        turn.put(card, turn.queue.index(ahead))
        turn.tell("hippo-pushes", "slide", N_("The {actor} pushes past the {other}."), card, ahead)


def _giraffe_passes_all(turn: Turn, card: Card) -> None:
    while (ahead := turn.ahead_of(card)) and ahead.strength < GIRAFFE.strength:
        giraffe(turn, card)


def _giraffe_stops_at_zebras(turn: Turn, card: Card) -> None:
    if not ((ahead := turn.ahead_of(card)) and zebra_blocks(turn, ahead, card)):
        giraffe(turn, card)


def _recurring(chosen: Callable[[Turn], list[Card]]) -> Callable[[Turn], None]:
    def order(turn: Turn) -> None:
        for card in chosen(turn):
            if card.animal.recurs and card in turn.queue:
                turn.apply(card.animal.recurring_rule, card)

    return order


def _gate_first(turn: Turn) -> None:
    turn.phase = "gate"
    turn.apply("gate-opens")
    turn.phase = "recurring"
    recurring_order(turn)


def _last_stays(turn: Turn) -> None:
    if len(turn.queue) == 5:
        first, second, *turn.queue = turn.queue
        turn.bar += first, second
        message = N_("Five animals are queuing, so the gate opens! The {actor} and the {other} enter the bar.")
        turn.tell("gate-opens", "enter", message, first, second)


def _chameleon_stays_strong(turn: Turn) -> None:
    card, species = turn.played, turn.move.copies
    if species and card in turn.queue:
        turn.queue[turn.queue.index(card)] = card.with_strength(species.strength)
    recurring_order(turn)
    turn.queue = [card if other == card else other for other in turn.queue]


def _skunk(hit: Callable[[list[Card]], list[Card]]) -> Action:
    def skunk(turn: Turn, card: Card) -> None:
        others = [other for other in turn.queue if other is not card and other.animal is not SKUNK]
        if victims := hit(sorted(others, key=lambda other: -other.strength)):
            turn.throw_out(*victims)
            turn.tell("skunk-stinks", "out", N_("The {actor} stinks out {others}."), card, *victims)

    return skunk


def _goes_first(turn: Turn, card: Card) -> None:
    turn.put(card, 0)
    turn.tell("seal-swaps", "slide", N_("The {actor} marches to the front."), card)


def _snake_sorts_upwards(turn: Turn, card: Card) -> None:
    turn.queue.sort(key=lambda other: 9 if other is card else other.strength)
    turn.tell("snake-sorts", "slide", N_("The {actor} sorts the queue, weakest first."), card)


def _lone_monkey(turn: Turn, card: Card) -> None:
    turn.apply("monkeys-chase", card)
    turn.apply("monkeys-lead", card, [other for other in turn.all("monkey") if other is not card])


#: Where several explain a wrong answer equally well, the first is named. So the narrower come first.
MISTAKES = {
    "crocodile-spares-team": Mistake(
        Text("A crocodile spares animals of its own colour."),
        Text("A crocodile eats its own team too."),
        "crocodile",
        "crocodile-eats",
        {"crocodile": _crocodile(lambda card, prey: _edible(prey) and prey.colour != card.colour)},
    ),
    "crocodile-eats-zebra": Mistake(
        Text("A crocodile can eat a zebra."),
        Text("A zebra is never eaten, and the meal ends there."),
        "zebra",
        "zebra-blocks",
        {"zebra-blocks": _zebra_lets_by(hippos=False)},
    ),
    "crocodile-eats-past-zebra": Mistake(
        Text("A crocodile skips the zebra and eats those beyond it."),
        Text("A zebra shields everyone ahead of it."),
        "zebra",
        "zebra-blocks",
        {"crocodile": _eats_past_zebras},
    ),
    "crocodile-eats-one": Mistake(
        Text("A crocodile eats only one animal a turn."),
        Text("A crocodile keeps eating until something stops it."),
        "crocodile",
        "crocodile-eats",
        {"crocodile": _crocodile(lambda card, prey: _edible(prey), meals=1)},
    ),
    "crocodile-eats-equal": Mistake(
        Text("A crocodile can eat another crocodile."),
        Text("Equal strength is not weaker, so a crocodile stops at a crocodile."),
        "crocodile",
        "crocodile-eats",
        {"crocodile": _crocodile(lambda card, prey: _edible(prey) or prey.animal is CROCODILE)},
    ),
    "hippo-passes-zebra": Mistake(
        Text("A hippo can push past a zebra."),
        Text("A zebra stops a hippo."),
        "hippo",
        "zebra-blocks",
        {"zebra-blocks": _zebra_lets_by(hippos=True)},
    ),
    "hippo-one-step": Mistake(
        Text("A hippo moves only one place a turn."),
        Text("A hippo keeps pushing until a lion, a hippo or a zebra stops it."),
        "hippo",
        "hippo-pushes",
        {"hippo": _hippo_takes_one_step},
    ),
    "giraffe-passes-all": Mistake(
        Text("A giraffe passes everyone who is weaker."),
        Text("A giraffe passes only one animal a turn."),
        "giraffe",
        "giraffe-once",
        {"giraffe": _giraffe_passes_all},
    ),
    "giraffe-twice": Mistake(
        Text("A giraffe also gets a second go in the turn in which it is played."),
        Text("A new giraffe gets only its action. It starts to step again on the next turn."),
        "giraffe",
        "giraffe-once",
        {"giraffe-once": None},
    ),
    "zebra-stops-giraffe": Mistake(
        Text("A zebra stops a giraffe."),
        Text("A zebra stops only hippos and crocodiles. A giraffe steps over it."),
        "giraffe",
        "giraffe-passes",
        {"giraffe": _giraffe_stops_at_zebras},
    ),
    "chameleon-stays-strong": Mistake(
        Text("A chameleon keeps the strength that it borrowed."),
        Text("After its action, a chameleon is a 5 again."),
        "chameleon",
        "chameleon-copies",
        {"recurring-order": _chameleon_stays_strong},
    ),
    "recurs-on-own-turn": Mistake(
        Text("An animal acts again only on its owner's turn."),
        Text("Hippos, crocodiles and giraffes act on every turn, whoever is playing."),
        "crocodile",
        None,
        {"recurring-order": _recurring(lambda turn: [c for c in turn.queue if c.colour == turn.played.colour])},
    ),
    "recurs-from-back": Mistake(
        Text("Animals act again in order from the back of the queue."),
        Text("Animals act again in order, from the gate to the back."),
        "giraffe",
        "recurring-order",
        {"recurring-order": _recurring(lambda turn: turn.queue[::-1])},
    ),
    "never-recurs": Mistake(
        Text("An animal acts only when it is played."),
        Text("Hippos, crocodiles and giraffes act again on every later turn."),
        "hippo",
        None,
        {"recurring-order": _recurring(lambda turn: [])},
    ),
    "gate-first": Mistake(
        Text("The gate opens before any animal acts again."),
        Text("Hippos, crocodiles and giraffes act again first. The gate opens only if five are still there."),
        "crocodile",
        "effects-before-gate",
        {"after-action": _gate_first},
    ),
    "last-stays": Mistake(
        Text("When the gate opens, the last animal stays in the queue."),
        Text("When the gate opens, the last animal is out."),
        "kangaroo",
        "gate-opens",
        {"gate-opens": _last_stays},
    ),
    "skunk-two-cards": Mistake(
        Text("A skunk hits the two strongest cards."),
        Text("A skunk hits every animal of the two strongest kinds."),
        "skunk",
        "skunk-stinks",
        {"skunk": _skunk(lambda others: others[:2])},
    ),
    "skunk-one-species": Mistake(
        Text("A skunk hits only the strongest kind of animal."),
        Text("A skunk hits every animal of the two strongest kinds."),
        "skunk",
        "skunk-stinks",
        {"skunk": _skunk(lambda others: [other for other in others if other.animal is others[0].animal])},
    ),
    "second-lion-leads": Mistake(
        Text("A second lion goes to the front too."),
        Text("If a lion is already queuing, the new lion is out."),
        "lion",
        "lion-rival",
        {"lion-rival": None},
        applies=lambda state: state.rules.lion == "standard",
    ),
    "lion-spares-monkeys": Mistake(
        Text("A lion leaves the monkeys alone."),
        Text("A lion scares every monkey out."),
        "lion",
        "lion-scares-monkeys",
        {"lion-scares-monkeys": None},
    ),
    "monkeys-keep-order": Mistake(
        Text("The other monkeys keep their order behind the new one."),
        Text("The other monkeys line up in the reverse of their order."),
        "monkey",
        "monkeys-lead",
        {"monkeys-lead": lambda turn, card, gang: monkeys_lead(turn, card, gang[::-1])},
        applies=lambda state: state.rules.monkeys == "standard",
    ),
    "lone-monkey-acts": Mistake(
        Text("One monkey is enough to chase hippos and crocodiles out and go to the front."),
        Text("A lone monkey does nothing. It needs another monkey in the queue."),
        "monkey",
        "monkeys-lead",
        {"monkey": _lone_monkey},
    ),
    "monkeys-chase-nobody": Mistake(
        Text("A monkey gang only goes to the front."),
        Text("A monkey gang also chases out every hippo and crocodile."),
        "monkey",
        "monkeys-chase",
        {"monkeys-chase": None},
    ),
    "seal-goes-first": Mistake(
        Text("A seal goes to the front, and the others keep their order."),
        Text("A seal turns the whole queue round."),
        "seal",
        "seal-swaps",
        {"seal": _goes_first},
    ),
    "snake-weakest-first": Mistake(
        Text("A snake sorts the weakest to the gate."),
        Text("A snake sorts the strongest to the gate."),
        "snake",
        "snake-sorts",
        {"snake": _snake_sorts_upwards},
    ),
    "usual-lion": Mistake(
        Text("The lion goes to the front, as in the publisher's rules."),
        Text("In the fan translation, a lion takes the first monkey's place, or else stays at the back."),
        "lion",
        "fan-translation",
        {"lion-leads": lion_leads},
        applies=lambda state: state.rules.lion != "standard",
    ),
    "usual-monkeys": Mistake(
        Text("The monkeys reverse their order, as in the publisher's rules."),
        Text("In the fan translation, the monkeys line up by arrival, newest first."),
        "monkey",
        "fan-translation",
        {"monkeys-lead": monkeys_lead},
        applies=lambda state: state.rules.monkeys != "standard",
    ),
    **misjudging.MISTAKES,
}
