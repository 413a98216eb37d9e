"""Moves and offers, as values with a full spelling."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from ...core.token import Token
from ..beans.bean import Bean, Beans


class Pick(NamedTuple):
    """A card to give: a bean, and the place (from 1) of the chosen copy in the hand, or 0 for the usual copy."""

    bean: Bean
    place: int = 0


Picks = tuple[Pick, ...]
#: A spelling, once it is read into beans, keywords and numbers.
Words = list[Bean | str | int]
LARGEST_COUNT = 30


class Offer(NamedTuple):
    id: int
    seat: str
    picks: Picks
    wants: Beans
    #: The one seat that the active player addressed it to.
    to: str | None = None

    @property
    def gives(self) -> Beans:
        return tuple(pick.bean for pick in self.picks)

    def __str__(self) -> str:
        return str(offer_move(self.picks, self.wants, self.to))


class Move(Token):
    """A move is its full spelling."""

    __slots__ = ("bean", "number", "picks", "to", "verb", "wants")
    verb: str
    #: The waiting bean that is planted or discarded.
    bean: Bean | None
    #: A field, counted from 1, or an offer's id. 0 for none.
    number: int
    picks: Picks
    wants: Beans
    to: str | None


_BLANK = {"bean": None, "number": 0, "picks": (), "wants": (), "to": None}


def move_of(spelling: str, verb: str, facts: dict[str, Any]) -> Move:
    return Move(spelling, verb=verb, **(_BLANK | facts))


@lru_cache(maxsize=1024)
def simple(verb: str, bean: Bean | None = None, number: int = 0) -> Move:
    """As in "next", "harvest 2" and "plant soy 1"."""
    return move_of(" ".join(filter(None, (verb, bean, str(number or "")))), verb, {"bean": bean, "number": number})


def _pinned(pick: Pick) -> str:
    return f"{pick.bean}@{pick.place}" if pick.place else pick.bean


def _counted(names: Iterable[str]) -> str:
    return ", ".join(f"{count} {name}" for name, count in Counter(names).items())


def offer_move(picks: Iterable[Pick], wants: Iterable[Bean] = (), to: str | None = None) -> Move:
    picks, wants = tuple(sorted(picks)), tuple(sorted(wants))
    spelling = f"offer {_counted(map(_pinned, picks))}"
    spelling += (f" for {_counted(wants)}" if wants else "") + (f" to {to}" if to else "")
    return move_of(spelling, "offer", {"picks": picks, "wants": wants, "to": to})


def accept_move(offer: int, picks: Iterable[Pick] = ()) -> Move:
    picks = tuple(sorted(pick for pick in picks if pick.place))
    return move_of(
        f"accept {offer} {', '.join(map(_pinned, picks))}".strip(), "accept", {"number": offer, "picks": picks}
    )


def discard_move(pick: Pick) -> Move:
    """The duel's discard from the hand."""
    return move_of(f"discard {_pinned(pick)}", "discard", {"picks": (pick,)})


def read_picks(words: Words) -> list[Pick] | None:
    picks: list[Pick] = []
    while words:
        match words:
            case [int(count), Bean() as bean, *words] if 0 < count <= LARGEST_COUNT:
                pass
            case [Bean() as bean, *words]:
                count = 1
            case _:
                return None
        for _ in range(count):
            match words:
                case ["@", int(place), *rest] if place > 0:
                    picks.append(Pick(bean, place))
                    words = rest
                case _:
                    picks.append(Pick(bean))
    return picks


NEXT, BUY = simple("next"), simple("buy")
