"""The ways to get some beans into the ground, and what each way has to sell."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from ..beans.bean import Bean, Beans
from ..engine.amounts import EMPTY, Field, field_of
from ..engine.fields import fitting, harvestable
from ..engine.rules import Terms
from ..engine.tabletop import changed

Fields = tuple[Field, ...]
#: With more kinds than this to plant, only one order of planting is tried.
_MOST_KINDS = 3


class PlantingPlan(NamedTuple):
    fields: Fields
    coins: int = 0
    sold: Fields = ()
    #: The first bean to plant and its field, which may have to be harvested before.
    first: tuple[Bean, int] | None = None


@lru_cache(maxsize=4096)
def grows(fields: Fields, bean: Bean) -> bool:
    return any(field.bean is bean for field in fields)


def lots(beans: Beans) -> list[Beans]:
    """Each choice of kinds among beans that need not be planted, with all the beans of those kinds."""
    kinds = list(dict.fromkeys(beans))
    choices = (chosen for count in range(len(kinds) + 1) for chosen in combinations(kinds, count))
    return [tuple(bean for bean in beans if bean in chosen) for chosen in choices]


def sale_may_come_first(fields: Fields, beans: Beans) -> bool:
    """Whether adding to a single bean could protect another, which a new kind still needs to have sold."""
    if not any(field.count == 1 and field.bean in beans for field in fields):
        return False
    new = {bean for bean in beans if not grows(fields, bean)}
    return len(new) > 1 or (bool(new) and all(field.count == 1 for field in fields))


def plans(terms: Terms, fields: Fields, beans: Beans) -> tuple[PlantingPlan, ...]:
    """Each kind is planted all at once, and nothing is sold without need."""
    return _plans(terms, fields, tuple(sorted(beans)))


@lru_cache(maxsize=8192)
def _plans(terms: Terms, fields: Fields, beans: Beans) -> tuple[PlantingPlan, ...]:
    if not beans:
        return (PlantingPlan(fields),)
    kinds = list(dict.fromkeys(beans))
    growing = [bean for bean in kinds if grows(fields, bean)]
    found: dict[tuple[Fields, int], PlantingPlan] = {}
    new = [bean for bean in kinds if bean not in growing] if not growing or sale_may_come_first(fields, beans) else []
    for bean in growing[:1] + (new if len(new) <= _MOST_KINDS else new[:1]):
        for plan in _starting_with(terms, fields, beans, bean):
            found.setdefault((plan.fields, plan.coins), plan)
    return tuple(found.values())


def _starting_with(terms: Terms, fields: Fields, beans: Beans, bean: Bean) -> Iterator[PlantingPlan]:
    rest = tuple(other for other in beans if other is not bean)
    for index in fitting(fields, bean)[:1] or harvestable(terms, fields):
        old = fields[index]
        kept, sold = (old, ()) if old.bean in (None, bean) else (EMPTY, (old,))
        coins = terms.pays(old.bean, old.count) if sold and old.bean else 0
        sown = changed(fields, index, field_of(bean, kept.count + beans.count(bean)))
        for plan in _plans(terms, sown, rest):
            yield PlantingPlan(plan.fields, coins + plan.coins, sold + plan.sold, (bean, index))
