"""How Bohnanza's values are pickled."""

from __future__ import annotations

from typing import Any

from ...core.pickling import register
from ..beans import bean_named
from ..beans.bean import Bean
from .amounts import Field, field_of
from .moves import Move, Offer, Pick, move_of
from .rules import BeanCounts, Rules, terms_of
from .state import State
from .tabletop import Tabletop
from .view import View


def _move_parts(move: Move) -> tuple[Any, ...]:
    return str(move), move.verb, {name: getattr(move, name) for name in ("bean", "number", "picks", "wants", "to")}


def _table_parts(table: Tabletop) -> tuple[Any, ...]:
    parts = {name: value for name, value in vars(table).items() if name not in ("terms", "story")}
    return (parts | {"phase": table.phase.name},)


def table_of(parts: dict[str, Any]) -> Tabletop:
    terms = terms_of(parts["rules"], len(parts["seats"]))
    parts = {**parts, "terms": terms, "phase": terms.phase_named(parts["phase"])}
    return Tabletop(**parts)


register("bohnanza.bean", Bean, lambda bean: (str(bean),), bean_named)
register("bohnanza.counts", BeanCounts, tuple, BeanCounts)
register("bohnanza.field", Field, lambda field: (field.bean, field.count), field_of)
register("bohnanza.pick", Pick, tuple, Pick)
register("bohnanza.offer", Offer, tuple, Offer)
register("bohnanza.move", Move, _move_parts, move_of)
register("bohnanza.rules", Rules, lambda rules: (vars(rules),), lambda options: Rules(**options))
register("bohnanza.table", Tabletop, _table_parts, table_of)
register("bohnanza.state", State, lambda state: (state._table,), State)
register("bohnanza.view", View, lambda view: (view.table, view.me), View)
