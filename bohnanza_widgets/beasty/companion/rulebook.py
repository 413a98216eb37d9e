"""Beasty Bar's rules, as entries to look up."""

from __future__ import annotations

from ...core.companion import RuleEntry
from ...text.language import Text, Verbatim, Word
from ..animals.animal import Animal
from ..drawing.reference import rule_of
from ..drawing.summary import summary
from ..engine.rules import Rules

#: What people argue about, and the card does not say.
_RULINGS = {
    "lion": Text("A chameleon that copies a lion is a second lion, and is out."),
    "hippo": Text("A zebra shields everyone ahead of it from the hippos and crocodiles behind it."),
    "crocodile": Text("It eats its own colour too. An animal of equal strength is not weaker."),
    "snake": Text("Equal animals keep their order."),
    "giraffe": Text("It passes a zebra too. It does not act again in the turn when it is played."),
    "zebra": Text("It stops no other animal."),
    "chameleon": Text("A chameleon cannot copy a chameleon."),
    "kangaroo": Text("It must jump if it can."),
    "parrot": Text("It must choose another animal, even if only its own colour is queuing."),
    "skunk": Text("If only one other kind is queuing, that kind is out."),
}
_ADVANCED_START = Text("Before shuffling, each player secretly sets 4 animals aside and plays with the other 8.")
_ADVANCED_END = Text("When every hand is empty, most points in the bar wins, and a tie is shared.")


def _animal(animal: Animal, rules: Rules) -> RuleEntry:
    said = [rule_of(animal, rules), *filter(None, [_RULINGS.get(animal.name)])]
    title = Word("catalogue", "{animal}, strength {strength}", animal=animal.text, strength=animal.strength)
    return RuleEntry(title, animal.name, said, [*map(Verbatim, animal.other_names)])


def rulebook(rules: Rules) -> list[RuleEntry]:
    (setting_up, start), (a_turn, turn), (the_end, end) = summary().sections
    start = [_ADVANCED_START, start[-1]] if rules.set_aside else start
    end = [_ADVANCED_END] if rules.scoring == "points" else end
    return [
        RuleEntry(a_turn, "gate", turn, [Text("Heaven's Gate"), Text("Acting again")]),
        RuleEntry(the_end, "bar", end, [Text("Scoring and ties"), Word("search", "winner score points tie-break")]),
        *(_animal(animal, rules) for animal in rules.pack.animals),
        RuleEntry(setting_up, "exit", start, [Word("search", "setup start deal")]),
    ]
