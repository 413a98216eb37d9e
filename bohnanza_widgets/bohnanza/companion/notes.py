"""The fields, the deck and the scores of a real game, as far as the players have entered them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from ...text.errors import InvalidInput
from ...text.language import Text
from ...text.spelling import listed, mapped, pick, read_name, whole
from ..engine.amounts import EMPTY, Field
from ..engine.fields import for_sale
from ..engine.notation import read_field
from ..engine.rules import BOXES, MOST_FIELDS, Rules, Terms, terms_of
from ..engine.setup import LONGEST_NAME

MOST_PLAYERS = max(map(max, BOXES.values()))
HIGHEST_COUNT = 99


class ScoreLine(NamedTuple):
    """A number that nobody has entered is `None`."""

    name: str = ""
    coins: int | None = None
    hand: int | None = None


class FarmNotes(NamedTuple):
    """It keeps what the chosen box has no use for, so that a look at another box loses nothing."""

    box: str
    players: int
    deck: int = 1
    fields: tuple[Field, ...] = (EMPTY,) * MOST_FIELDS
    scores: tuple[ScoreLine, ...] = (ScoreLine(),) * MOST_PLAYERS

    @property
    def terms(self) -> Terms:
        return terms_of(Rules.read(self.box), self.players)

    @property
    def deck_pass(self) -> int:
        return min(self.deck, self.terms.passes)

    @property
    def farm(self) -> tuple[Field, ...]:
        """The fields that a player can have with this box, and only with its beans."""
        terms = self.terms
        count = terms.fields + for_sale(terms, (EMPTY,) * terms.fields)
        return tuple(field if field.bean in terms.kinds else EMPTY for field in self.fields[:count])

    def checked(self) -> FarmNotes:
        for bean, kind in self.terms.kinds.items():
            if (count := sum(field.count for field in self.farm if field.bean is bean)) > kind.cards:
                raise InvalidInput(
                    Text(
                        "There are {count} {bean} here, but this game is played with {cards}.",
                        count=count,
                        bean=bean,
                        cards=kind.cards,
                    )
                )
        return self

    def stored(self) -> dict[str, Any]:
        return self._asdict() | {"fields": [*map(str, self.fields)], "scores": [one._asdict() for one in self.scores]}


def _read_line(stored: object) -> ScoreLine:
    line = mapped("scores", stored)
    counts = [None if line.get(key) is None else whole(key, line[key], 0, HIGHEST_COUNT) for key in ("coins", "hand")]
    return ScoreLine(read_name(line.get("name"), LONGEST_NAME, may_be_blank=True), *counts)


def read_notes(stored: Mapping[str, Any]) -> FarmNotes:
    box = pick(Text("a rule set of this game"), stored.get("box"), BOXES)
    players = whole("players", stored.get("players"), min(BOXES[box]), max(BOXES[box]))
    fields = tuple(read_field(field, ()) for field in listed("fields", stored.get("fields"), MOST_FIELDS))
    scores = tuple(map(_read_line, listed("scores", stored.get("scores"), MOST_PLAYERS)))
    fields += (EMPTY,) * (MOST_FIELDS - len(fields))
    scores += (ScoreLine(),) * (MOST_PLAYERS - len(scores))
    return FarmNotes(box, players, whole("deck", stored.get("deck"), 1, 3), fields, scores).checked()
