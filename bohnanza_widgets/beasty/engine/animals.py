"""One function for each animal, and one for each part of a rule that can be changed alone.

`card` is the card that acts. It is a chameleon when a chameleon copies the animal.
"""

from __future__ import annotations

from collections.abc import Callable

from ...text.language import N_
from .cards import CROCODILE, GIRAFFE, HIPPO, LION, MONKEY, SKUNK, SNAKE, ZEBRA, Card
from .turn import Turn


def lion(turn: Turn, card: Card) -> None:
    """A second lion is out. Otherwise every monkey is out, and the lion goes to the front."""
    if not turn.apply("lion-rival", card):
        turn.apply("lion-leads", card, turn.apply("lion-scares-monkeys", card))


def lion_rival(turn: Turn, card: Card) -> bool:
    """If a lion is already queuing, the new lion is out."""
    rival = next((other for other in turn.all(LION) if other is not card), None)
    if rival:
        turn.throw_out(card)
        message = N_("The {actor} is here already, and one lion is enough. The {other} is out.")
        turn.tell("lion-rival", "out", message, rival, card)
    return rival is not None


def lion_scares_monkeys(turn: Turn, card: Card) -> int | None:
    """Every monkey is out. Gives the place where the foremost stood."""
    monkeys = turn.all(MONKEY)
    if not monkeys:
        return None
    place = turn.queue.index(monkeys[0])
    turn.throw_out(*monkeys)
    turn.tell("lion-scares-monkeys", "out", N_("The {actor} roars and scares {others} out."), card, *monkeys)
    return place


def lion_leads(turn: Turn, card: Card, monkey_place: int | None) -> None:
    """The lion goes to the front."""
    if turn.ahead_of(card):
        turn.put(card, 0)
        turn.tell("lion-leads", "slide", N_("The {actor} marches to the front."), card)


def lion_takes_monkeys_place(turn: Turn, card: Card, monkey_place: int | None) -> None:
    """In the fan translation, the lion takes the foremost monkey's place, or else stays at the back."""
    if monkey_place is not None:
        turn.put(card, monkey_place)
        turn.tell("lion-leads", "slide", N_("The {actor} takes the place of the foremost monkey."), card)
    elif turn.ahead_of(card):
        turn.refuse("lion-leads", N_("The {actor} has no monkey's place to take, so it stays."), card)


def hippo(turn: Turn, card: Card) -> None:
    """Pushes forward until the animal directly ahead is a lion, a hippo or a zebra."""
    while (ahead := turn.ahead_of(card)) and not turn.apply("zebra-blocks", ahead, card):
        if ahead.strength >= HIPPO.strength:
            message = N_("The {actor} cannot push past the {other}, which is not weaker.")
            turn.refuse("hippo-pushes", message, card, ahead)
            return
        turn.put(card, turn.queue.index(ahead))
        turn.tell("hippo-pushes", "slide", N_("The {actor} pushes past the {other}."), card, ahead)


def crocodile(turn: Turn, card: Card) -> None:
    """Eats the animal directly ahead, again and again, while that one is weaker and is not a zebra."""
    while (ahead := turn.ahead_of(card)) and not turn.apply("zebra-blocks", ahead, card):
        if ahead.strength >= CROCODILE.strength:
            message = N_("The {actor} cannot eat the {other}, which is not weaker.")
            turn.refuse("crocodile-eats", message, card, ahead)
            return
        turn.throw_out(ahead)
        if ahead.colour == card.colour:
            message = N_("The {actor} eats the {other}, even though they are on the same team.")
        else:
            message = N_("The {actor} eats the {other}.")
        turn.tell("crocodile-eats", "bite", message, card, ahead)


def snake(turn: Turn, card: Card) -> None:
    """Sorts the queue, strongest first. Equal animals keep their order."""
    order = sorted(turn.queue, key=lambda other: -(SNAKE.strength if other is card else other.strength))
    if order != turn.queue:
        turn.queue = order
        turn.tell("snake-sorts", "slide", N_("The {actor} sorts the queue, strongest first."), card)
    elif len(order) > 1:
        turn.refuse("snake-sorts", N_("The {actor} finds the queue sorted already, so nobody moves."), card)


def giraffe(turn: Turn, card: Card) -> None:
    """Passes the animal directly ahead if that one is weaker, a zebra too."""
    ahead = turn.ahead_of(card)
    if ahead and ahead.strength < GIRAFFE.strength:
        turn.put(card, turn.queue.index(ahead))
        turn.tell("giraffe-passes", "hop", N_("The {actor} steps over the weaker {other}."), card, ahead)
    elif ahead:
        message = N_("The {actor} cannot step over the {other}, which is not weaker.")
        turn.refuse("giraffe-passes", message, card, ahead)


def zebra(turn: Turn, card: Card) -> None:
    """Has no action."""
    if card.animal is not ZEBRA:
        turn.refuse("chameleon-copies", N_("A zebra has no action, so the {actor} does nothing."), card)


def zebra_blocks(turn: Turn, ahead: Card, card: Card) -> bool:
    """No hippo passes a zebra, and no crocodile eats one."""
    if ahead.animal is ZEBRA:
        turn.refuse("zebra-blocks", N_("The {actor} stops the {other}."), ahead, card)
    return ahead.animal is ZEBRA


def seal(turn: Turn, card: Card) -> None:
    """Swaps the gate and the exit, which reverses the queue."""
    if len(turn.queue) > 1:
        turn.queue.reverse()
        message = N_("The {actor} swaps the gate and the exit. Now the back of the queue is the front!")
        turn.tell("seal-swaps", "swap", message, card)


def chameleon(turn: Turn, card: Card) -> None:
    """Performs the action of a species in the queue, with the strength of that species."""
    if species := turn.move.copies:
        message = N_("The {actor} copies the {species} and acts with its strength, {strength}.")
        turn.tell("chameleon-copies", "glow", message, card, species=species.text, strength=species.strength)
        turn.act(card, species)
        if card in turn.queue:
            turn.mention("chameleon-copies", N_("The {actor} is itself again, with strength 5."), card)
    elif len(turn.queue) > 1:
        turn.refuse("chameleon-copies", N_("The {actor} cannot copy another chameleon."), card)


def monkey(turn: Turn, card: Card) -> None:
    """Alone, does nothing. With another monkey, every hippo and crocodile is out and the gang goes to the front."""
    gang = [other for other in turn.all(MONKEY) if other is not card]
    if gang:
        turn.apply("monkeys-chase", card)
        turn.apply("monkeys-lead", card, gang)
    elif len(turn.queue) > 1:
        turn.refuse("monkeys-lead", N_("The {actor} finds no other monkey, so it does nothing."), card)


def monkeys_chase(turn: Turn, card: Card) -> None:
    """The gang throws out every hippo and crocodile."""
    if chased := turn.all(HIPPO, CROCODILE):
        turn.throw_out(*chased)
        turn.tell("monkeys-chase", "out", N_("The {actor} and its gang chase {others} out."), card, *chased)


def monkeys_lead(turn: Turn, card: Card, gang: list[Card]) -> None:
    """The new monkey goes to the front, and the others line up behind it in the reverse of their order."""
    for member in (*gang, card):
        turn.put(member, 0)
    message = N_("The {actor} swings to the front, followed by {others}.")
    turn.tell("monkeys-lead", "hop", message, card, *reversed(gang))


def monkeys_lead_by_arrival(turn: Turn, card: Card, gang: list[Card]) -> None:
    """In the fan translation, the gang lines up by arrival in the queue, newest first."""
    monkeys_lead(turn, card, list(turn.arrived) or gang)


def kangaroo(turn: Turn, card: Card) -> None:
    """Jumps over the last one or the last two animals, as the player chooses."""
    if turn.move.number:
        place = len(turn.queue) - 1 - turn.move.number
        jumped = turn.queue[place:-1]
        turn.put(card, place)
        turn.tell("kangaroo-jumps", "hop", N_("The {actor} jumps over {others}."), card, *reversed(jumped))


def parrot(turn: Turn, card: Card) -> None:
    """One other animal of the player's choice is out."""
    if turn.move.number:
        chosen = turn.queue[turn.move.number - 1]
        turn.throw_out(chosen)
        turn.tell("parrot-shoos", "out", N_("The {actor} squawks and shoos the {other} out."), card, chosen)


def skunk(turn: Turn, card: Card) -> None:
    """Every animal of the two strongest species is out. Skunks are never hit."""
    others = [other for other in turn.queue if other is not card and other.animal is not SKUNK]
    strongest = sorted({other.strength for other in others})[-2:]
    if hit := [other for other in others if other.strength in strongest]:
        turn.throw_out(*hit)
        if len(strongest) == 2:
            message = N_("The {actor} stinks out the two strongest species: {others}.")
        else:
            message = N_("The {actor} stinks out the only other species: {others}.")
        turn.tell("skunk-stinks", "out", message, card, *hit)
    elif len(turn.queue) > 1:
        turn.refuse("skunk-stinks", N_("The {actor} stinks, but skunks do not mind the smell."), card)


def nothing(turn: Turn, card: Card) -> None:
    """The action of an animal whose rule is switched off."""


ACTIONS: tuple[Callable[[Turn, Card], None], ...] = (
    *(lion, hippo, crocodile, snake, giraffe, zebra),
    *(seal, chameleon, monkey, kangaroo, parrot, skunk),
)
