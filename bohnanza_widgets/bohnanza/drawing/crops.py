"""Where things lie on a timeline: each crop from its first bean to its harvest, each trade and each purchase."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, cast

from ...core.timeline import Axis
from ..beans.bean import Bean
from ..engine.amounts import EMPTY, Field
from ..engine.deeds import Planting, Purchase, Sale, Trade, deeds
from ..engine.state import State

#: A seat, and one of its fields from 0.
Lane = tuple[str, int]
#: The width that a bean's picture or a coin wants; a harvest that pays nothing; and one more bean.
MARK, _CROSS, _STEP_UP = 14, 8, 3
#: The crops that are there at the start begin within this much, left of the first turn.
LEAD = 22


@dataclass
class CropBand:
    lane: Lane
    bean: Bean
    #: Each x from which it has so many beans.
    growth: list[tuple[int, int]]
    end: int = 0
    #: `None` if it still stands, or if a change of the position took it away.
    sale: Sale | None = None


class StandingCrop(NamedTuple):
    """A crop that is there at the start, or after a change of the position. With no bean, the field is empty."""

    crop: Field


Happening = Planting | Sale | Purchase | StandingCrop


@dataclass
class CropChart:
    #: The most fields that each seat has.
    fields: dict[str, int] = field(default_factory=dict)
    crops: list[CropBand] = field(default_factory=list)
    trades: list[tuple[int, Trade]] = field(default_factory=list)
    purchases: list[tuple[int, Purchase]] = field(default_factory=list)


def chart(axis: Axis) -> CropChart:
    found, growing = CropChart(), dict[Lane, CropBand]()
    for lane, standing in _fields(cast(State, axis.start)).items():
        _note(found, growing, lane, MARK // 2 + 2 - LEAD, StandingCrop(standing))
    for index, nodes in enumerate(axis.turns):
        left, trades, in_lane = index * axis.step, [], defaultdict[Lane, list[Happening]](list)
        if not nodes[0].move:
            before, after = (_fields(cast(State, node.state)) for node in (nodes[0].parent or nodes[0], nodes[-1]))
            for lane in before | after:
                if before.get(lane) != after.get(lane):
                    in_lane[lane].append(StandingCrop(after.get(lane, EMPTY)))
        for deed in deeds([node for node in nodes if node.move]):
            if isinstance(deed, Trade):
                trades.append(deed)
            elif isinstance(deed, Planting | Sale | Purchase):
                in_lane[deed.seat, deed.field].append(deed)
        found.trades += _spread(trades, left, axis.step)
        for lane, happenings in in_lane.items():
            closing = happenings[-1]
            beyond = index == len(axis.turns) - 1 and isinstance(closing, Sale) and closing.final
            places = _places(happenings[: -1 if beyond else None], lane in growing, left, axis.step)
            for x, happening in zip([*places, axis.width + MARK // 2], happenings, strict=False):
                _note(found, growing, lane, x, happening)
    for crop in growing.values():
        crop.end = axis.width + MARK
    return found


def _fields(state: State) -> dict[Lane, Field]:
    return {(seat, index): one for seat in state.seats for index, one in enumerate(state.fields(seat))}


def _spread(trades: Sequence[Trade], left: int, width: int) -> list[tuple[int, Trade]]:
    """A turn's trades with one player are drawn as one."""
    joined: dict[str, Trade] = {}
    for trade in trades:
        earlier = joined.get(trade.other, trade._replace(gives=(), gets=()))
        joined[trade.other] = trade._replace(gives=earlier.gives + trade.gives, gets=earlier.gets + trade.gets)
    return [(left + width * place // (len(joined) + 1), trade) for place, trade in enumerate(joined.values(), 1)]


def _places(happenings: Sequence[Happening], planted: bool, left: int, width: int) -> list[int]:
    """The middle of each, within its turn. They share the turn's width by what their marks need."""
    needs = []
    for happening, following in zip(happenings, [*happenings[1:], None], strict=False):
        if isinstance(happening, Planting):
            needs.append(_STEP_UP if planted else _CROSS if isinstance(following, Sale) else MARK)
            planted = True
        elif isinstance(happening, StandingCrop):
            planted = happening.crop is not EMPTY
            needs.append(MARK if planted else 1)
        else:
            needs.append(MARK if happening.coins else _CROSS)
            planted = False
    middles = [(sum(needs[:index]) + need / 2) / sum(needs) for index, need in enumerate(needs)]
    return [left + 1 + round((width - 2) * middle) for middle in middles]


def _note(found: CropChart, growing: dict[Lane, CropBand], lane: Lane, x: int, happening: Happening) -> None:
    found.fields[lane[0]] = max(found.fields.get(lane[0], 0), lane[1] + 1)
    if isinstance(happening, Purchase):
        found.purchases.append((x, happening))
    elif isinstance(happening, Planting) and (crop := growing.get(lane)):
        crop.growth.append((x, crop.growth[-1][1] + 1))
    else:
        if crop := growing.pop(lane, None):
            crop.end, crop.sale = x, happening if isinstance(happening, Sale) else None
        if isinstance(happening, Planting):
            growing[lane] = CropBand(lane, happening.bean, [(x, 1)])
        elif isinstance(happening, StandingCrop) and happening.crop.bean:
            growing[lane] = CropBand(lane, happening.crop.bean, [(x, happening.crop.count)])
        if lane in growing:
            found.crops.append(growing[lane])
