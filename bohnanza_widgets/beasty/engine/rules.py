"""Beasty Bar's rule sets. Each gives a table from rule ids to functions, made from its animals."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from types import MappingProxyType
from typing import Any, ClassVar, Self

from ...core import rules as core
from ...core.inventions import Invention, Reference, read_inventions, resolved
from ...text.errors import InvalidInput
from ...text.language import Text
from ...text.spelling import fold, pick, quoted, truth, whole
from ..animals.animal import Animal, AnimalRule, Variant
from .cards import HAND_SIZE, SET_ASIDE, STANDARD, Card, Pack, pack_of
from .turn import Effects, Turn, after_action, gate, recurring_order

_GATE = AnimalRule(
    "gate-opens",
    name=Text("The gate opens"),
    reminder=Text("With five in the queue, the first two get in and the last is out."),
    without=Text("The gate never opens"),
    effect=gate,
)
MOST_ANIMALS = 20
_READINGS = ("standard", "fan-translation")


@lru_cache(maxsize=16)
def rules_in(pack: Pack) -> dict[str, AnimalRule]:
    """Every rule that can be switched off, by its id."""
    return {rule.id: rule for rule in (*(rule for animal in pack.animals for rule in animal.rules), _GATE)}


@lru_cache(maxsize=16)
def _switches(pack: Pack) -> Mapping[str, Text]:
    return MappingProxyType({id: rule.without for id, rule in rules_in(pack).items()})


@dataclass(frozen=True, repr=False)
class Rules(core.Rules):
    scoring: str = "animals"
    set_aside: bool = False
    lion: str = "standard"
    monkeys: str = "standard"
    pack: Pack = field(default=STANDARD, metadata=core.NO_OPTION)

    PRESETS: ClassVar[Mapping[str, Mapping[str, Any]]] = {
        "standard": {},
        "advanced": {"scoring": "points", "set_aside": True},
        "fan-translation": {"lion": "fan-translation", "monkeys": "fan-translation"},
    }
    TITLES: ClassVar[Mapping[str, Text]] = {
        "standard": Text("The standard game"),
        "advanced": Text("The advanced game"),
        "fan-translation": Text("The fan translation"),
    }

    @property
    def switches(self) -> Mapping[str, Text]:
        return _switches(self.pack)

    OTHER_OPTIONS: ClassVar[tuple[str, ...]] = ("animals", "without")

    @classmethod
    def read_option(cls, name: str, value: Any) -> Any:
        if name == "set_aside":
            return truth(name, value)
        choices = ("animals", "points") if name == "scoring" else _READINGS
        return pick(Text("a setting for {option}", option=name), value, choices)

    @classmethod
    def read(cls, rules: object, /, **options: Any) -> Self:
        if isinstance(rules, Mapping):
            options = {**rules, **options}
            rules = options.pop("name", "standard")
        base = super().read(rules)
        for key in [key for key in options if isinstance(key, str) and fold(key) == "animals"]:
            base = base.replace(pack=_pack_with(options.pop(key)))
            base = base.replace(off=base.off.intersection(base.switches))
        return base._changed(options)

    @property
    def inventions(self) -> tuple[Invention, ...]:
        return () if self.pack is STANDARD else tuple(one for one in self.pack.animals if one not in STANDARD.animals)

    def as_preset(self, name: str) -> Self:
        return self.read(name).replace(pack=self.pack)

    def spec(self) -> str | dict[str, Any]:
        spec = super().spec()
        if not self.inventions:
            return spec
        return (spec if isinstance(spec, dict) else {"name": spec}) | {"animals": [*map(Reference.to, self.inventions)]}

    def variant_of(self, animal: Animal) -> Variant | None:
        """The animal's variant, if these rules play it."""
        variant = animal.variant
        return variant if variant and getattr(self, variant.option) != "standard" else None


def _pack_with(given: object) -> Pack:
    """Each invented animal takes the place of the standard one that has its strength or its name."""
    named = [resolved(one) for one in given] if isinstance(given, list | tuple) else given
    new = sorted((one for one in read_inventions(named) if isinstance(one, Animal)), key=lambda one: one.name)
    for one, other in pairwise(new):
        if one.name == other.name:
            raise InvalidInput(
                Text("Two animals are called {value}. Give each a different name.", value=quoted(one.name))
            )
    taken = {fact for one in new for fact in (one.name, one.strength)}
    pack = pack_of([*(one for one in STANDARD.animals if taken.isdisjoint((one.name, one.strength))), *new])
    whole("animals", len(pack.animals), SET_ASIDE + HAND_SIZE + 1, MOST_ANIMALS)
    return pack


def _nothing(turn: Turn, card: Card) -> None:
    """The action of an animal whose rule is switched off."""


def _effects(rules: Rules) -> Effects:
    table: dict[str, Any] = {"after-action": after_action, "recurring-order": recurring_order}
    table |= {id: rule.effect for id, rule in rules_in(rules.pack).items() if rule.effect}
    for animal in rules.pack.animals:
        table[animal.name] = _nothing if animal.action_rule in rules.off else animal.action
        if variant := rules.variant_of(animal):
            table |= variant.effects
    table = {id: effect for id, effect in table.items() if id not in rules.off}
    return table | dict(rules.mistake.changes if rules.mistake else {})


STANDARD_EFFECTS = _effects(Rules())


@lru_cache(maxsize=core.KEPT)
def effects_of(rules: Rules) -> Effects:
    """The table for `rules`. Rule sets that move the queue as the standard one does share `STANDARD_EFFECTS`."""
    effects = _effects(rules)
    return STANDARD_EFFECTS if rules.pack is STANDARD and effects == STANDARD_EFFECTS else effects


@lru_cache(maxsize=core.KEPT)
def timed_by(rules: Rules) -> tuple[Animal, ...]:
    """The species whose order of arrival matters under these rules."""
    return tuple(one for one in rules.pack.animals if (variant := rules.variant_of(one)) and variant.by_arrival)


def rule_set(rules: Rules | str | Mapping[str, Any] = "standard", /, **options: Any) -> Rules:
    """A rule set with some options changed: `rule_set("advanced", lion="fan-translation")`.

    `animals=[llama]` puts each `Animal` of yours in the place of the one that has its strength.
    """
    return Rules.read(rules, **options)
