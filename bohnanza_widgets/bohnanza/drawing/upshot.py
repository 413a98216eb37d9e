"""What came of an offer, or of another move by its seat's next turn, as one of a few kinds."""

from __future__ import annotations

from collections.abc import Sequence

from ...core.sketching import PlayedMove
from ...text.language import Plural, Text, all_of
from ..engine.amounts import money


def upshot(line: Sequence[PlayedMove]) -> Text:
    first, seat = line[0], line[0].seat
    moves = [(step, step.before.read_move(step.move, step.seat)) for step in line]
    if moves[0][1].verb == "offer":
        made = {offer.id for offer in first.after.offers} - {offer.id for offer in first.before.offers}
        taker = next((step.seat for step, move in moves if move.verb == "accept" and move.number in made), None)
        return Text("{seat} takes the offer.", seat=taker) if taker else Text("Nobody takes the offer.")
    sales = [(step, move) for step, move in moves if step.seat == seat and move.verb == "harvest"]
    if not sales:
        planted = sum(step.seat == seat and move.verb == "plant" for step, move in moves[1:])
        return Plural(
            "{seat} plants {n} more bean, with no harvest.",
            "{seat} plants {n} more beans, with no harvest.",
            planted,
            seat=seat,
        )
    beans = all_of(sorted({step.before.fields(seat)[move.number - 1].bean for step, move in sales}))
    coins = sum(step.after.coins(seat) - step.before.coins(seat) for step, _ in sales)
    return Text("{seat} harvests {beans} for {coins}.", seat=seat, beans=beans, coins=money(coins))
