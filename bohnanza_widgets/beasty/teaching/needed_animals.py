"""Which animals a new exercise needs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ..animals import ANIMALS

TEACHES = {animal.name: [rule.id for rule in animal.rules] for animal in ANIMALS}
#: Who is needed to show a rule or a mistake: the animal to play, then those that queue. "?" is any animal.
NEEDED_ANIMALS: Mapping[str, Sequence[str]] = {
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
    "never-recurs": ["seal giraffe crocodile", "seal giraffe hippo", "kangaroo giraffe hippo", "? giraffe hippo"],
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
