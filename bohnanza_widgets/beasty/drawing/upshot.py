"""What came of a move by its seat's next turn, as one of a few kinds."""

from __future__ import annotations

from collections.abc import Sequence

from ...core.sketching import PlayedMove
from ...text.language import Text, Word, all_of, sentences
from ..engine.cards import SEAT_NAMES


def upshot(line: Sequence[PlayedMove]) -> Text:
    """The fate of the card that was played, and who scored. The rivals count as one."""
    before, seat, after = line[0].before, line[0].seat, line[-1].after
    card = next(card for card in before.hand(seat) if card not in line[0].after.hand(seat))
    if card in after.queue:
        fate = Text("The {card} is still queuing.", card=card)
    else:
        fate = Text("The {card} gets in.", card=card) if card in after.bar else Text("The {card} is out.", card=card)
    gains = {one: score - before.scores()[one] for one, score in after.scores().items()}
    own, rivals = gains.pop(seat), SEAT_NAMES[next(iter(gains))] if len(gains) == 1 else Word("seats", "the others")
    if not (own or any(gains.values())):
        return sentences([fate, Text("Nobody scores.")])
    sides = (SEAT_NAMES[seat], own), (rivals, sum(gains.values()))
    scored = all_of(Word("gain", "{seat} +{count}", seat=name, count=gain) for name, gain in sides if gain)
    return sentences([fate, Text("Score: {gains}.", gains=scored)])
