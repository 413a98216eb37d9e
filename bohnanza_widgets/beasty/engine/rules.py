"""Beasty Bar's rule sets. Each is a table from rule ids to functions, and a variant replaces entries."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, ClassVar

from ...core import rules as core
from ...text.language import Text
from ...text.spelling import pick, truth
from . import animals, first_release, turn

STANDARD_EFFECTS: turn.Effects = {
    **{action.__name__: action for action in animals.ACTIONS},
    "lion-rival": animals.lion_rival,
    "lion-scares-monkeys": animals.lion_scares_monkeys,
    "lion-leads": animals.lion_leads,
    "zebra-blocks": animals.zebra_blocks,
    "monkeys-chase": animals.monkeys_chase,
    "monkeys-lead": animals.monkeys_lead,
    "after-action": turn.after_action,
    "recurring-order": turn.recurring_order,
    "hippo-recurs": turn.recur,
    "crocodile-recurs": turn.recur,
    "giraffe-recurs": turn.recur,
    "giraffe-once": turn.giraffe_once,
    "gate-opens": turn.gate,
}
#: The rules that are an animal's whole action.
_ACTION_OF = {
    "hippo-pushes": "hippo",
    "crocodile-eats": "crocodile",
    "snake-sorts": "snake",
    "giraffe-passes": "giraffe",
    "seal-swaps": "seal",
    "chameleon-copies": "chameleon",
    "kangaroo-jumps": "kangaroo",
    "parrot-shoos": "parrot",
    "skunk-stinks": "skunk",
}
_READINGS = ("standard", "fan-translation")


class Rules(core.Rules):
    scoring: str = "animals"
    set_aside: bool = False
    lion: str = "standard"
    monkeys: str = "standard"

    PRESETS: ClassVar[Mapping[str, Mapping[str, Any]]] = {
        "standard": {},
        "advanced": {"scoring": "points", "set_aside": True},
        "fan-translation": {"lion": "fan-translation", "monkeys": "fan-translation"},
    }
    SWITCHES: ClassVar[Mapping[str, Text]] = {
        "lion-rival": Text("A second lion may stay"),
        "lion-scares-monkeys": Text("Lions do not scare monkeys"),
        "lion-leads": Text("Lions stay at the back"),
        "hippo-pushes": Text("Hippos do not push"),
        "hippo-recurs": Text("Hippos push only when played"),
        "crocodile-eats": Text("Crocodiles do not eat"),
        "crocodile-recurs": Text("Crocodiles eat only when played"),
        "snake-sorts": Text("Snakes do not sort"),
        "giraffe-passes": Text("Giraffes do not pass"),
        "giraffe-recurs": Text("Giraffes pass only when played"),
        "giraffe-once": Text("A new giraffe recurs in its own turn too"),
        "zebra-blocks": Text("Zebras do not block"),
        "seal-swaps": Text("Seals do not swap the gate"),
        "chameleon-copies": Text("Chameleons do not copy"),
        "monkeys-chase": Text("Monkeys chase nobody out"),
        "monkeys-lead": Text("Monkeys do not go to the front"),
        "kangaroo-jumps": Text("Kangaroos do not jump"),
        "parrot-shoos": Text("Parrots shoo nobody out"),
        "skunk-stinks": Text("Skunks do not stink"),
        "gate-opens": Text("The gate never opens"),
    }

    @classmethod
    def read_option(cls, name: str, value: Any) -> Any:
        if name == "set_aside":
            return truth(name, value)
        choices = ("animals", "points") if name == "scoring" else _READINGS
        return pick(Text("a setting for {option}", option=name), value, choices)


@lru_cache(maxsize=256)
def effects_of(rules: Rules) -> turn.Effects:
    """The table for `rules`. Rule sets that move the queue as the standard one does share `STANDARD_EFFECTS`."""
    effects = dict(STANDARD_EFFECTS)
    if rules.lion != "standard":
        effects["lion-leads"] = animals.lion_takes_monkeys_place
    if rules.monkeys != "standard":
        effects["monkeys-lead"] = animals.monkeys_lead_by_arrival
    for rule in rules.off:
        if rule in _ACTION_OF:
            effects[_ACTION_OF[rule]] = animals.nothing
        else:
            del effects[rule]
    if rules.mistake == core.FIRST_RELEASE:
        effects |= first_release.CHANGES
    elif rules.mistake:
        from ..teaching.mistakes import MISTAKES

        effects |= MISTAKES[rules.mistake].changes
    return STANDARD_EFFECTS if effects == STANDARD_EFFECTS else effects


def rule_set(rules: Rules | str | Mapping[str, Any] = "standard", /, **options: Any) -> Rules:
    """A rule set with some options changed: `rule_set("advanced", lion="fan-translation")`."""
    return Rules.read(rules, **options)
