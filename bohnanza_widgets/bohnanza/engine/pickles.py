"""How Bohnanza's values are pickled, and how the first release's pickles load."""

from __future__ import annotations

from typing import Any

from ...core.pickling import register, stand_in
from ..beans import bean_named
from ..beans.bean import Bean
from . import rules
from .amounts import Field, field_of
from .moves import Move, Offer, Pick, move_of
from .rules import BeanCounts, Rules, Terms, terms_of
from .state import State
from .tabletop import Tabletop
from .view import View


def _move_parts(move: Move) -> tuple[Any, ...]:
    return str(move), move.verb, {name: getattr(move, name) for name in ("bean", "number", "picks", "wants", "to")}


def _table_parts(table: Tabletop) -> tuple[Any, ...]:
    return ({name: value for name, value in vars(table).items() if name not in ("terms", "tell")},)


def _table(parts: dict[str, Any]) -> Tabletop:
    return Tabletop(terms=terms_of(parts["rules"], len(parts["seats"])), **parts)


register("bohnanza.bean", Bean, lambda bean: (str(bean),), bean_named)
register("bohnanza.counts", BeanCounts, tuple, BeanCounts)
register("bohnanza.field", Field, lambda field: (field.bean, field.count), field_of)
register("bohnanza.pick", Pick, tuple, Pick)
register("bohnanza.offer", Offer, tuple, Offer)
register("bohnanza.move", Move, _move_parts, move_of)
register("bohnanza.rules", Rules, lambda rules: (vars(rules),), lambda options: Rules(**options))
register("bohnanza.table", Tabletop, _table_parts, _table)
register("bohnanza.state", State, lambda state: (state._table,), State)
register("bohnanza.view", View, lambda view: (view.table, view.me), View)

_FUNCTIONS = {name: getattr(rules, name) for name in ("last_step_reached", "single_beside_larger", "to_the_back")}
stand_in(
    "bohnanza",
    {
        "beans": {"_bean": bean_named, "field_of": field_of},
        "moves": {"Offer": Offer, "Pick": Pick, "_move": move_of},
        "rules": {"Kind": BeanCounts, "Rules": Rules, "Terms": Terms, **_FUNCTIONS},
        "state": {"State": State},
        "table": {"Table": Tabletop},
        "view": {"View": View},
    },
)
