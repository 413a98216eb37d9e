"""What a seat has picked on the board so far: an offer being put together, a bean to plant, a copy to give."""

from __future__ import annotations

from typing import NamedTuple

from ...core.events import Event
from ...core.unknown import follow
from ..beans import bean_named
from ..beans.bean import Bean, Beans
from ..engine.moves import Move, Offer, Pick, Picks, offer_move
from ..engine.view import View

#: Kinds of token of which a draft holds at most one.
_SINGLE = ("to", "select", "accept", "explain", "discard")
_MOST_WANTED = 8


def revise(draft: tuple[str, ...], token: str) -> tuple[str, ...]:
    """A token is "kind:value". Pressing one again takes it back, except a wanted bean, which has "unwant"."""
    kind, _, value = token.partition(":")
    if kind == "want":
        return (*draft, token) if sum(other.startswith("want:") for other in draft) < _MOST_WANTED else draft
    if (old := f"want:{value}" if kind == "unwant" else token) in draft:
        place = draft.index(old)
        return draft[:place] + draft[place + 1 :]
    if kind == "accept":
        return (token,)
    return (*(other for other in draft if kind not in _SINGLE or not other.startswith(f"{kind}:")), token)


def carry(draft: tuple[str, ...], event: Event, seat: str) -> tuple[str, ...]:
    """A card's token stays with its card as the row closes up, and leaves with it."""
    carried = []
    for token in draft:
        match token.split(":"):
            case ["hand" | "revealed" as kind, place, bean]:
                zone = f"hand:{seat}" if kind == "hand" else kind
                marks = follow({zone: (False,) * int(place) + (True,)}, event)[zone]
                carried += [card_token(kind, marks.index(True), bean_named(bean))] if True in marks else []
            case _:
                carried.append(token)
    return tuple(carried)


class Draft(NamedTuple):
    #: The tokens of the chosen cards, each with what it gives.
    chosen: dict[str, Pick]
    wants: Beans
    to: str | None
    selected: Bean | None
    #: The offer for which the seat is picking copies.
    accepting: Offer | None
    #: An offer's id, or 0 for the one being put together.
    explaining: int | None
    discarding: bool

    @property
    def picks(self) -> Picks:
        return tuple(self.chosen.values())

    def move(self) -> Move:
        return offer_move(self.picks, self.wants, self.to)


def card_token(zone: str, place: int, bean: Bean) -> str:
    return f"{zone}:{place}:{bean}"


def read(tokens: tuple[str, ...], view: View) -> Draft:
    """Bots go on moving while a person drafts, so a token for a card or an offer that has gone is ignored."""
    cards = {card_token("hand", place, bean): Pick(bean, place + 1) for place, bean in enumerate(view.hand())}
    cards |= {card_token("revealed", place, bean): Pick(bean) for place, bean in enumerate(view.revealed)}
    pairs = [token.partition(":")[::2] for token in tokens]
    last = dict(pairs)
    return Draft(
        {token: cards[token] for token in tokens if token in cards},
        tuple(bean_named(value) for kind, value in pairs if kind == "want"),
        last.get("to") or None,
        bean_named(last["select"]) if "select" in last else None,
        next((offer for offer in view.offers if str(offer.id) == last.get("accept")), None),
        int(last["explain"]) if "explain" in last else None,
        "discard" in last,
    )
