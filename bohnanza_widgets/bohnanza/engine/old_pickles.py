"""The names that the first release's pickles of Bohnanza look for."""

from __future__ import annotations

from types import SimpleNamespace
from typing import Any

from ...core.pickling import stand_in
from ..beans import bean_named
from . import rules
from .amounts import field_of
from .moves import Offer, Pick, move_of
from .pickles import table_of
from .state import State
from .tabletop import Tabletop
from .view import View


class _Table(Tabletop):
    """It holds its phase as a name, and terms that are worked out afresh."""

    def __setstate__(self, parts: dict[str, Any]) -> None:
        table = table_of({name: value for name, value in parts.items() if name != "tell"})
        self.__dict__, self.__class__ = vars(table), Tabletop  # type: ignore[assignment]


_FUNCTIONS = {name: getattr(rules, name) for name in ("last_step_reached", "single_beside_larger", "to_the_back")}
stand_in(
    "bohnanza",
    {
        "beans": {"_bean": bean_named, "field_of": field_of},
        "moves": {"Offer": Offer, "Pick": Pick, "_move": move_of},
        "rules": {"Kind": rules.BeanCounts, "Rules": rules.Rules, "Terms": SimpleNamespace, **_FUNCTIONS},
        "state": {"State": State},
        "table": {"Table": _Table},
        "view": {"View": View},
    },
)
