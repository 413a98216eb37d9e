"""What all rule sets share: named presets, options, and rules that can be switched off."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import lru_cache
from typing import Any, ClassVar, Self

from ..text.language import Text
from ..text.spelling import listed, pick
from .inventions import Invention

#: Marks a field of a rule set that users do not set by name.
NO_OPTION = {"option": False}
#: How many rule sets a cache holds. Diagnosis asks again and again for each pair of slips.
KEPT = 1024


@dataclass(frozen=True)
class Misreading:
    """The entries of a rule set's table as someone has them who gets a rule wrong."""

    name: str
    changes: Mapping[str, Any] = field(compare=False)


@dataclass(frozen=True, repr=False)
class Rules:
    """A game's subclass adds its options as fields."""

    off: frozenset[str] = field(default=frozenset(), metadata=NO_OPTION)
    #: Only diagnosis and `core.old_moves` set it.
    mistake: Misreading | None = field(default=None, metadata=NO_OPTION)

    #: The rule sets that have a name, as the options in which each differs from the first.
    PRESETS: ClassVar[Mapping[str, Mapping[str, Any]]]
    #: What users call those whose names are not their boxes'.
    TITLES: ClassVar[Mapping[str, Text]] = {}
    #: What `read` takes beside the fields.
    OTHER_OPTIONS: ClassVar[tuple[str, ...]] = ("without",)

    @property
    def switches(self) -> Mapping[str, Text]:
        """The rules that can be switched off, each with what that means."""
        return {}

    @property
    def inventions(self) -> tuple[Invention, ...]:
        return ()

    def as_preset(self, name: str) -> Self:
        """A named rule set, played with the same invented cards."""
        return self.read(name)

    @classmethod
    def read_option(cls, name: str, value: Any) -> Any:
        """The checked, hashable form of an option's value."""
        return value

    @classmethod
    def read(cls, rules: object, /, **options: Any) -> Self:
        """A rule set from its name, from itself or from its `spec()`, with `options` changed."""
        if isinstance(rules, Mapping):
            options = {**rules, **options}
            rules = options.pop("name", next(iter(cls.PRESETS)))
        base = rules if isinstance(rules, cls) else cls(**cls.PRESETS[pick(_RULE_SET, rules, cls.PRESETS)])
        return base._changed(options)

    def _changed(self, options: Mapping[str, Any]) -> Self:
        base = self
        for given, value in options.items():
            name = pick(Text("an option of this game"), given, [*base.options, *self.OTHER_OPTIONS])
            if name == "without":
                base = base.without(*listed(name, value))
            else:
                base = base.replace(**{name: self.read_option(name, value)})
        return base

    @property
    def options(self) -> dict[str, Any]:
        return {one.name: getattr(self, one.name) for one in fields(self) if one.metadata != NO_OPTION}

    @property
    def name(self) -> str:
        """The named rule set that this one is nearest to."""
        return min(self.PRESETS, key=lambda name: len(self._changes(name)))

    def _changes(self, preset: str) -> dict[str, Any]:
        usual = type(self)(**self.PRESETS[preset]).options
        return {name: value for name, value in self.options.items() if value != usual[name]}

    def replace(self, **changes: Any) -> Self:
        changed: Self = _replaced(self, **changes)
        return changed

    def without(self, *rules: str) -> Self:
        """The same rules with some switched off, by the ids that their events carry."""
        ids = {pick(Text("a rule that can be switched off"), rule, self.switches) for rule in rules}
        return self.replace(off=self.off | ids)

    def restoring(self, rule: str) -> Self:
        return self.replace(off=self.off - {rule})

    def spec(self) -> str | dict[str, Any]:
        """The rule set as plain data: its name, or a dictionary of its name and what differs."""
        changes = self._changes(self.name) | ({"without": sorted(self.off)} if self.off else {})
        return {"name": self.name, **changes} if changes else self.name

    def __repr__(self) -> str:
        return f"<rules {self.spec()!r}>"


_replaced: Callable[..., Any] = lru_cache(maxsize=KEPT, typed=True)(replace)
_RULE_SET = Text("a rule set of this game")


def counterpart(move: str, moves: Iterable[str]) -> str | None:
    """The same move among `moves`, where a rule that is switched off may have taken its choices away."""
    return next((other for other in moves if f"{move} ".startswith(f"{other} ")), None)
