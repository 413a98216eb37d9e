"""What a harvest pays, asked without a game."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ...text.errors import InvalidInput
from ...text.language import Text
from ...text.spelling import whole
from .notation import read_bean
from .rules import BOXES, Rules, terms_of

#: Far more than any box holds, so that a bot can ask about one more bean than there is.
_MOST_BEANS = 1000


def pays(bean: str | None, count: int, rules: Rules | str | Mapping[str, Any] = "classic") -> int:
    """The coins for harvesting `count` of a bean. An empty field, whose bean is `None`, pays 0."""
    rules, count = Rules.read(rules), whole("count", count, 0, _MOST_BEANS)
    if bean is None and not count:
        return 0
    kind = read_bean(bean, rules.new_beans)
    # The number of players decides which beans are left out, but changes no price.
    for players in BOXES[rules.box]:
        if (terms := terms_of(rules, players)).cards(kind):
            return terms.pays(kind, count)
    raise InvalidInput(Text('These rules have no {bean}. Give rules that do, such as rules="rio-grande".', bean=kind))
