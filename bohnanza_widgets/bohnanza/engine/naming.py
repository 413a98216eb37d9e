"""What moves are called, in the words of the board's buttons, and reading such a name in any language."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...text.language import LANGUAGES, Text
from ...text.spelling import bare, fold
from ..beans.bean import Bean
from .amounts import amount
from .moves import BUY, NEXT, Move, Pick, offer_move, simple
from .phases import VERBS
from .public import Public
from .view import View


def move_name(move: Move, seen: bool, view: Public) -> Text:
    """Any seat may harvest or make an offer, so only the mover's own view names those in full."""
    return VERBS[move.verb].name(view._table, move, view.me if isinstance(view, View) else None, seen)


def move_named(name: object, view: View) -> Move | None:
    """Each move that the words could mean is named in its turn, so whatever is printed is read back."""
    wanted, typed = bare(name), fold(name)
    for lang in LANGUAGES:
        beans = [bean for bean in view.table.terms.kinds if fold(bean.text.say(lang)) in typed]
        for move in (*_simple_moves(view, beans), *_offers(view, _counted(typed, beans, lang))):
            if bare(move_name(move, False, view).say(lang)) == wanted:
                return move
    return None


def _simple_moves(view: View, beans: list[Bean]) -> Iterator[Move]:
    yield from (NEXT, BUY)
    for number in range(1, len(view.fields(view.seat or view.active)) + 1):
        yield simple("harvest", None, number)
        yield from (simple("plant", bean, number) for bean in (None, *beans))
    yield from (simple("discard", bean) for bean in (None, *beans))
    yield from (simple(verb, None, offer.id) for offer in view.offers for verb in ("accept", "remove"))


def _counted(typed: str, beans: list[Bean], lang: str) -> list[list[Bean]]:
    """Each amount in the words, such as "2 soy", in order. A name may hold a shorter one, so the longest goes first."""
    beans = sorted(beans, key=lambda bean: -len(bean.text.say(lang)))
    amounts = (re.escape(fold(amount(bean, 0).say(lang))).replace("0", r"(\d\d?)", 1) for bean in beans)
    found = re.finditer("|".join(amounts), typed)
    return [[beans[at - 1]] * int(match[at]) for match in found if (at := match.lastindex)]


def _offers(view: View, amounts: list[list[Bean]]) -> Iterator[Move]:
    for cut in range(1, len(amounts) + 1):
        gives, wants = ([bean for cards in side for bean in cards] for side in (amounts[:cut], amounts[cut:]))
        yield from (offer_move(map(Pick, gives), wants, to) for to in (None, *view.seats))
