"""What all rule sets share: named presets, options, and rules that can be switched off."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, ClassVar, Self

from ..text.language import Text
from ..text.spelling import listed, pick
from .record import Record

#: As a rule set's `mistake`: the rules as the first release played them, in a game that has a `correction`.
FIRST_RELEASE = "first-release"


class Rules(Record):
    """A game's subclass adds its options as fields."""

    off: frozenset[str] = frozenset()
    #: A misunderstanding to play by, from the game's catalogue. Only diagnosis and `core.earlier` set it.
    mistake: str | None = None

    #: The rule sets that have a name, as the options in which each differs from the first.
    PRESETS: ClassVar[Mapping[str, Mapping[str, Any]]]
    #: The rules that can be switched off, each with what that means.
    SWITCHES: ClassVar[Mapping[str, Text]]

    @classmethod
    def read_option(cls, name: str, value: Any) -> Any:
        """The checked, hashable form of an option's value."""
        raise NotImplementedError

    @classmethod
    def read(cls, rules: object, /, **options: Any) -> Self:
        """A rule set from its name, from itself or from its `spec()`, with `options` changed."""
        if isinstance(rules, Mapping):
            options = {**rules, **options}
            rules = options.pop("name", next(iter(cls.PRESETS)))
        base = rules if isinstance(rules, cls) else cls(**cls.PRESETS[pick(_RULE_SET, rules, cls.PRESETS)])
        for given, value in options.items():
            name = pick(Text("an option of this game"), given, [*base.options, "without"])
            if name == "without":
                base = base.without(*listed(name, value))
            else:
                base = base.replace(**{name: cls.read_option(name, value)})
        return base

    @property
    def options(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name not in ("off", "mistake")}

    @property
    def name(self) -> str:
        """The named rule set that this one is nearest to."""
        return min(self.PRESETS, key=lambda name: len(self._changes(name)))

    def _changes(self, preset: str) -> dict[str, Any]:
        usual = type(self)(**self.PRESETS[preset]).options
        return {name: value for name, value in self.options.items() if value != usual[name]}

    def without(self, *rules: str) -> Self:
        """The same rules with some switched off, by the ids that their events carry."""
        ids = {pick(Text("a rule that can be switched off"), rule, self.SWITCHES) for rule in rules}
        return self.replace(off=self.off | ids)

    def restoring(self, rule: str) -> Self:
        return self.replace(off=self.off - {rule})

    def spec(self) -> str | dict[str, Any]:
        """The rule set as plain data: its name, or a dictionary of its name and what differs."""
        changes = self._changes(self.name) | ({"without": sorted(self.off)} if self.off else {})
        return {"name": self.name, **changes} if changes else self.name

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    def __repr__(self) -> str:
        return f"<rules {self.spec()!r}>"


_RULE_SET = Text("a rule set of this game")
