"""An animal's rule, in the words that a player is shown."""

from __future__ import annotations

from ...text.language import Plural, Text, sentences
from ..animals.animal import Animal
from ..engine.rules import Rules


def rule_of(animal: Animal, rules: Rules) -> Text:
    said = [(rules.variant_of(animal) or animal).says]
    if rules.scoring == "points":
        said.append(Plural("Worth {n} point.", "Worth {n} points.", animal.points))
    said += [Text("Changed here: {change}.", change=rule.without) for rule in animal.rules if rule.id in rules.off]
    return sentences(said)
