"""The last gate."""

from __future__ import annotations

from ...core.ideas import Cause
from ...text.language import N_, Text
from ..animals.lion import LION
from ..engine.cards import SEAT_NAMES
from .comparison import SLIGHT, Comparison, comparing
from .endings import share
from .idea import QueueIdea, badge
from .questions import asking, the_danger
from .words import listed

_YOU_ARE_FIFTH = N_("Count to the end: your {animal} should be fifth, and open the gate for {cards}.")
_THEY_ARE_FIFTH = N_("Count to the end: {seat} would be fifth, and the gate should open for {cards}.")
_STAYS_SHUT = N_(
    "Count to the end: the gate should stay shut after this turn. With “{other}”, it could open for {cards}."
)
_OPENS_FOR_THEM = N_("Count to the end: after “{other}”, the last gate could open for {cards}.")


def the_last_gate(both: Comparison) -> Cause | None:
    """With best play, the move changes whether the gate opens again, or who opens it, and that decides the game."""
    if not both.endings or len(both.this.own(both.this.bar)) > len(both.that.own(both.that.bar)):
        return None
    seat, this = both.seat, both.this
    gates = [[play for play in ending.plays if play.bar] for ending in both.endings]
    if share(both.endings[0].end, seat) <= share(both.endings[1].end, seat):
        return None
    if [play.seat for play in gates[0]] == [play.seat for play in gates[1]]:
        return None
    later = [sum(play.count(play.bar, seat) for play in side) for side in gates]
    if (gain := later[0] - later[1]) < SLIGHT:
        return None
    if gates[0] and (guests := this.own((last := gates[0][-1]).bar)):
        said = Text(
            _YOU_ARE_FIFTH if last.seat == seat else _THEY_ARE_FIFTH,
            seat=SEAT_NAMES[last.seat],
            animal=last.played.animal.text,
            cards=listed(guests, seat),
        )
        return both.cause(this, [said], gain, guests)
    if gates[1] and (guests := this.rivals((last := gates[1][-1]).bar)):
        said = Text(
            _STAYS_SHUT if not gates[0] else _OPENS_FOR_THEM, other=both.that.move.text, cards=listed(guests, seat)
        )
        return both.cause(both.that if gates[0] else this, [said], gain, guests)
    return None


THE_LAST_GATE = QueueIdea(
    id="beasty/the-last-gate",
    name=Text("The last gate"),
    sentence=Text("Near the end, count the cards that are left: will the gate open again, and who will be fifth?"),
    picture=badge("the-last-gate", LION, "M9 22V7h11l-3 4 3 4H9"),
    is_tactic=True,
    decides_the_game=True,
    test=comparing(the_last_gate),
    questions=asking(the_danger),
    lesson="beasty/play-well-ending",
)
