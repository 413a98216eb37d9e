"""Each animal's rule, in the words that a player is shown."""

from __future__ import annotations

from ...text.language import Plural, Text, sentences
from ..engine.cards import LION, MONKEY, Animal
from ..engine.rules import Rules

_RULES = {
    "lion": Text("Scares every monkey out and goes to the front. If a lion is there already, the new lion is out."),
    "hippo": Text("Pushes forward until it meets a lion, a hippo or a zebra. It tries again every turn."),
    "crocodile": Text("Eats the weaker animals ahead, one by one, but never a zebra. It tries again every turn."),
    "snake": Text("Sorts the queue, strongest first."),
    "giraffe": Text(
        "Steps over the animal ahead, if that one is weaker. It tries again every turn, except the turn it is played."
    ),
    "zebra": Text("No hippo can pass it and no crocodile can eat it, so it shields those ahead of it too."),
    "seal": Text("Swaps the gate and the exit, so the back of the queue becomes the front."),
    "chameleon": Text("Copies the action and the strength of a species in the queue. Then it is a 5 again."),
    "monkey": Text("With another monkey in the queue: hippos and crocodiles are out, and the monkeys go to the front."),
    "kangaroo": Text("Jumps over the last one or two animals. You choose."),
    "parrot": Text("Shoos one animal out. You choose."),
    "skunk": Text("Stinks out every animal of the two strongest species. Skunks are safe."),
}
_FAN_LION = Text(
    "Scares every monkey out and takes the foremost one's place. If a lion is there already, the new lion is out."
)


def rule_of(animal: Animal, rules: Rules) -> Text:
    said = [_FAN_LION if animal is LION and rules.lion != "standard" else _RULES[animal.name]]
    if animal is MONKEY and rules.monkeys != "standard":
        said.append(Text("The newest monkey stands first."))
    elif animal is MONKEY:
        said.append(Text("The new one leads; the others reverse their order."))
    if rules.scoring == "points":
        said.append(Plural("Worth {n} point.", "Worth {n} points.", animal.points))
    said += [
        Text("Changed here: {change}.", change=rules.SWITCHES[rule])
        for rule in sorted(rules.off)
        if rule.startswith(animal.name)
    ]
    return sentences(said)
