"""Small wins ties."""

from __future__ import annotations

from ...core.ideas import Cause
from ...text.language import Text
from ..animals.parrot import PARROT
from .comparison import SLIGHT, Comparison, comparing
from .endings import share
from .idea import QueueIdea, badge
from .plays import Play
from .words import named


def small_wins_ties(both: Comparison) -> Cause | None:
    """Both moves end with the seat level on animals. Only the strengths in the bar tell them apart."""
    if not both.endings or both.state.rules.scoring != "animals":
        return _in_a_close_game(both)
    seat, (this, that) = both.seat, (ending.end for ending in both.endings)
    level = all(seat in end._leaders() and len(end._leaders()) > 1 for end in (this, that))
    if not level or share(this, seat) < 1 or share(that, seat) == 1:
        return None
    said = Text(
        "The game should end level on animals. Your team is then weaker, {low} against {high}, and wins the tie.",
        low=this._strength(seat),
        high=min(this._strength(rival) for rival in this._leaders() if rival != seat),
    )
    return both.cause(both.this, [said], 1.0, [card for card in both.this.own(this.bar) if card not in that.bar])


def _in_a_close_game(both: Comparison) -> Cause | None:
    """Late in the game, both moves get as many in. This one's is weaker, and the seat is level with the leader."""
    this, that = both.this, both.that
    light, heavy = (
        [card for card in one.own(one.bar) if card not in two.bar] for one, two in ((this, that), (that, this))
    )
    if both.state.deck(both.seat) or both.state.rules.scoring != "animals" or len(light) != 1 or len(heavy) != 1:
        return None
    leaders = both.state.play(this.move)._leaders()
    if light[0].strength >= heavy[0].strength or both.seat not in leaders or len(leaders) == 1:
        return None
    said = Text(
        "The gate opens for {card}, not {heavy}. You are level on animals, and a tie goes to the weaker team.",
        card=named(light[0], both.seat),
        heavy=named(heavy[0], both.seat),
    )
    return both.cause(this, [said], SLIGHT, [*light, *heavy])._replace(arrows=((light[0], "gate"),))


def habit(play: Play) -> float:
    """Too little to outweigh an animal."""
    weight = sum(card.strength * play.count([card]) for card in play.bar)
    return -0.005 * weight if play.state.rules.scoring == "animals" else 0.0


SMALL_WINS_TIES = QueueIdea(
    id="beasty/small-wins-ties",
    name=Text("Small wins ties"),
    sentence=Text("With as many animals in the bar, the weaker team wins. In a close game, get your small ones in."),
    picture=badge("small-wins-ties", PARROT, "M8 11h12M8 17h12"),
    is_tactic=True,
    decides_the_game=True,
    test=comparing(small_wins_ties),
    lesson="beasty/play-well-ending",
    habit=habit,
)
