"""Read-only fields, declared as in a frozen dataclass. `dataclasses` is too slow for the engines to import."""

from __future__ import annotations

from typing import Any, ClassVar, NoReturn, Self, dataclass_transform


@dataclass_transform(eq_default=False, frozen_default=True)
class Record:
    _names: ClassVar[tuple[str, ...]] = ()
    _defaults: ClassVar[dict[str, Any]] = {}

    def __init_subclass__(cls) -> None:
        own = [name for name, kind in cls.__annotations__.items() if "ClassVar" not in str(kind)]
        cls._names += tuple(own)
        cls._defaults = cls._defaults | {name: vars(cls)[name] for name in own if name in vars(cls)}
        # Python reads an instance's attribute more slowly if its class has one of that name.
        for name in cls._defaults.keys() & own:
            delattr(cls, name)

    def __init__(self, *values: Any, **named: Any) -> None:
        given = self._defaults | dict(zip(self._names[: len(values)], values, strict=True)) | named
        if given.keys() != set(self._names):
            raise TypeError(f"{type(self).__name__} has the fields {', '.join(self._names)}")
        for name in self._names:
            object.__setattr__(self, name, given[name])

    def __setattr__(self, name: str, value: object = None) -> NoReturn:
        raise AttributeError(f"{type(self).__name__} is immutable")

    __delattr__ = __setattr__

    def replace(self, **changes: Any) -> Self:
        return type(self)(**vars(self) | changes)
