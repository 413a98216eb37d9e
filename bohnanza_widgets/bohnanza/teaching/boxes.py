"""The boxes as a learner meets them: what each is called, how to lay it out, and a short game with it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ...core.game import Boxes
from ...text.language import Text, all_of, sentences
from ..beans import BEANS
from ..drawing.real_table import real_table
from ..engine.amounts import money
from ..engine.rules import BOXES, MOST_FIELDS, Rules, Terms, terms_of
from ..engine.setup import new_game, position
from ..engine.state import State

_NAMES = {
    "classic": Text("104 cards, with third-field cards"),
    "rio-grande": Text("154 cards, with no field mats"),
    "field-mats": Text("104 cards, with field mats"),
    "big-box": Text("Coffee, wax, cocoa and field mats"),
}
_AIM = Text("Plant beans, trade them, and harvest them for coins. Earn the most!")
_ENDS = {
    1: Text("This is the duel: there is no trading, and it ends when the deck first runs out."),
    2: Text("The game ends when the deck runs out for the second time."),
    3: Text("The game ends when the deck runs out for the third time."),
}
#: The numbers of players for which something here has not been checked against the box's own rulebook.
_UNCONFIRMED = {"rio-grande": (2, 6, 7), "big-box": tuple(BOXES["big-box"])}


def laying_out(box: str, players: int) -> Iterator[Text]:
    terms = terms_of(Rules.read(box), players)
    in_box = {bean for other in BOXES[box].values() for bean in other.kinds}
    if left_out := [bean for bean in BEANS.values() if bean in in_box and bean not in terms.kinds]:
        yield Text("Put these beans back in the box: {beans}.", beans=all_of(left_out))
    yield from terms.price_doubts(*terms.kinds)
    if terms.tie_break == "last-seat":
        yield Text("Choose who starts. That player keeps the start card all game. Play goes clockwise.")
    else:
        yield Text("Choose a dealer. The player on the dealer's left starts. Play goes clockwise.")
    if len(terms.hands) == 1:
        yield Text("Shuffle, and deal {cards} cards to each player.", cards=terms.hands[0])
    else:
        yield Text("Shuffle, and deal {hands} cards, in turn order. Later players get 6.", hands=all_of(terms.hands))
    yield Text("Never sort your hand! The first card dealt to you is its front.")
    yield _fields(terms)
    if terms.everyone_draws:
        yield Text("The other cards are the deck. A turn ends with everyone drawing one.")
    else:
        yield Text("The other cards are the deck. A turn ends with drawing {cards} cards.", cards=terms.draw)
    yield _ENDS[terms.passes]
    if players in _UNCONFIRMED.get(box, ()):
        yield Text("We could not check all of this against your box's rulebook. If it differs, follow the rulebook.")


def _fields(terms: Terms) -> Text:
    if not terms.field_price or terms.fields == MOST_FIELDS:
        return Text("Everyone has {count} fields, and no more can be bought.", count=terms.fields)
    sale = Text("Everyone has 2 fields. You may buy a third at any time, for {price}.", price=money(terms.field_price))
    if terms.paid_coins_leave:
        return sentences([sale, Text("Those coins leave the game.")])
    return sentences([sale, Text("Your newest coins go to the discard pile.")])


def short_game(box: str, players: int, seed: int) -> State:
    start = new_game(players, seed, box)
    terms, turns = start._table.terms, max(2 * players, 7)
    arguments: dict[str, Any] = {**start.arguments(), "deck_pass": terms.passes}
    arguments["deck"] = start.deck[: turns * (terms.reveal + (players if terms.everyone_draws else terms.draw))]
    return position(**arguments)


THE_BOXES = Boxes(
    {box: (name, tuple(BOXES[box])) for box, name in _NAMES.items()}, laying_out, short_game, real_table, _AIM
)
