"""An animal's rule, in the words that a player is shown."""

from __future__ import annotations

from ...drawing.art import Art
from ...text.language import Plural, Text, sentences
from ..animals.animal import Animal
from ..engine.rules import Rules


def rule_of(animal: Animal, rules: Rules) -> Text:
    said = [(rules.variant_of(animal) or animal).says]
    if rules.scoring == "points":
        said.append(Plural("Worth {n} point.", "Worth {n} points.", animal.points))
    said += [Text("Changed here: {change}.", change=rule.without) for rule in animal.rules if rule.id in rules.off]
    return sentences(said)


def sign_of(animal: Animal, rules: Rules) -> Art | None:
    """The picture of its effect. Where the rules change the animal, that would mislead."""
    changed = rules.variant_of(animal) or any(rule.id in rules.off for rule in animal.rules)
    return None if changed else animal.sign_picture
