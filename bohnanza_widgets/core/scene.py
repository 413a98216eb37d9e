"""Everything that a board may draw from. It holds no state, so a board cannot show a hidden card."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ..text.language import Text
from ..text.spelling import UNKNOWN
from .events import Event
from .games import game_of
from .state import State, View
from .unknown import Marks, mask

if TYPE_CHECKING:
    from htpy import Node


@dataclass(frozen=True, slots=True)
class Scene:
    #: Through the eyes of the seat at the screen, or of a spectator.
    view: View
    #: The hands that are face up. "?" is a card that the user does not know.
    hands: Mapping[str, tuple[str, ...]]
    lang: str = "en"
    #: The event that has just happened, while a move plays out.
    event: Event | None = None
    #: The table just before that event.
    earlier: View | None = None
    #: Whether the seat at the screen can press things.
    live: bool = False
    #: A move that the seat has begun to put together, as the game's own tokens.
    draft: tuple[str, ...] = ()
    #: Cards and parts of the board that a lesson points at.
    marks: frozenset[str] = frozenset()
    arrows: tuple[tuple[str, str], ...] = ()
    #: What can be pressed to answer a question: each mark, with its name and whether it has been pressed in vain.
    picks: tuple[tuple[str, Text, bool], ...] = ()
    #: Words under a still picture, or over the foot of a board that shows what a move would do.
    caption: str = ""
    #: Whether a still picture has what makes it heavy: the cards that have left play, prices, and every offer.
    detailed: bool = False
    bots: Collection[str] = ()
    #: Whether the board is only there to be read, so that nobody is "you" and nobody is waited for.
    recorded: bool = False
    #: Whether one user moves for several seats with their hands open, so that none of them is "you".
    moves_for_all: bool = False
    #: Whether the bots have had their say about the offers on the board.
    answered: bool = False
    #: Whether a bot is waiting for the people to pass before it ends its phase.
    asking: bool = False
    #: Whether the board may work things out for the viewer. It must not while a question about them is open.
    aids: bool = True
    #: Shown in place of the hand: the curtain between players, say.
    cover: Node = None
    #: Whether to announce a finished game. A lesson's little positions run out of cards without being games.
    ending: bool = True
    #: The parts of the board that a lesson's step has a use for, beyond those that every step has. A game has them all.
    zones: frozenset[str] | None = None

    @classmethod
    def of(cls, state: State, seat: str | None, open: bool, unknown: Marks | None = None, **details: Any) -> Scene:
        shown = [name for name in state.seats if (open or name == seat) and name not in state.hidden]
        hands = {name: mask(state.hand(name), (unknown or {}).get(f"hand:{name}", ())) for name in shown}
        # Another seat's hand of which nothing is known lies face down.
        hands = {name: hand for name, hand in hands.items() if name == seat or set(hand) != {UNKNOWN}}
        return cls(state.view(seat), hands, **details)

    def shows(self, zone: str) -> bool:
        return self.zones is None or zone in self.zones

    def say(self, text: Text) -> str:
        return text.say(self.lang)

    def arrows_in_words(self) -> list[str]:
        ends = ([game_of(self.view).pointing.name(end, self.view) for end in arrow] for arrow in self.arrows)
        return [self.say(Text("An arrow from {tail} to {head}.", tail=tail, head=head)) for tail, head in ends]
