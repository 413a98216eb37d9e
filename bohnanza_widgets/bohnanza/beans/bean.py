"""What a bean is made of."""

from __future__ import annotations

from ...core.token import Token
from ...drawing.art import Art
from ...text.language import Text, Word
from ...text.spelling import UNKNOWN


class Bean(Token):
    """A card is the name of its kind. There is one object for each kind."""

    __slots__ = ("art", "cards", "colour", "other_names", "prices", "text")
    #: How many the box holds, and the beans needed for 1, 2, 3 and 4 coins. A rule set can change both.
    cards: int
    prices: tuple[int, ...]
    text: Text
    other_names: tuple[str, ...]
    colour: str
    #: SVG shapes that fill a box of 64 by 64.
    art: str

    @property
    def picture(self) -> Art:
        return Art.of(str(self), self.art)


#: Takes the place of a card that a view cannot see, and of a coin whose bean was not typed in.
HIDDEN = Bean(UNKNOWN, text=Word("bean", "unknown"), other_names=(), art="")

Beans = tuple[Bean, ...]
