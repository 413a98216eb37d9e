"""What a game knows about good play. Analysis works without it, and better with it."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from ..text.language import Text
from .ideas import Cause, Dilemma, Idea

Bot = Callable[[Any, Random], str | None]


def _scores(state: Any) -> Sequence[float]:
    return list(state.scores().values())


@dataclass(frozen=True, kw_only=True)
class Strategy:
    """Each function takes the game's own states, views and moves."""

    #: The game's own bots, by name.
    bots: Mapping[str, Bot] = field(default_factory=dict)
    #: Makes the bot that plays by these of the game's ideas, and by no others. "medium" knows them all.
    knowing: Callable[[Sequence[Idea]], Bot] | None = None
    #: For a view, promising moves that `legal_moves` does not list.
    offers: Callable[[Any], list[str]] = lambda view: []
    #: Whether a move could as well be made later, so that it needs a reason to be made now.
    can_wait: Callable[[Any], bool] = lambda move: False
    #: For a state and a seat, what is left of a move when choices that make no difference are ignored.
    essence: Callable[[Any, str, Any], object] = lambda state, seat, move: move
    #: The state by which to judge a seat's move: just after it, or once what it started is finished.
    #: Where a seat may act out of turn, the move `None` is to wait.
    outcome: Callable[[Any, Any, str], Any] = lambda state, move, seat: state.play(move, seat)
    #: The moves to expect from a seat's move, that one first, each with its seat. They use no card that the seat
    #: cannot see, unless they are guesses at it. `None` leaves that to the search.
    line: Callable[[Any, Any, str], list[tuple[str, str]]] | None = None
    #: Whether `outcome` ends the game after every move of this view's seat, in a way that no unseen card changes.
    settled: Callable[[Any], bool] = lambda view: False
    #: For a settled view, a move and whether its `outcome` is a win: whether no other end is left open.
    forced: Callable[[Any, Any, bool], bool] = lambda view, move, wins: True
    #: For a view, and the chance and margin of a move's `outcome`: the chance once what that leaves out is allowed for.
    hedged: Callable[[Any, float, float], float] = lambda view, chance, margin: chance
    #: The sentence that tells a player to make a move, from the move and its name.
    order: Callable[[Any, Text], Text] = lambda move, name: Text("{move}.", move=name)
    #: What a move does better than another, for when no idea names it.
    difference: Callable[[Dilemma], Cause | None] = lambda dilemma: None
    #: For a view, what is plainly so about a move. It is said where no other move shows a difference.
    plain_fact: Callable[[Any, Any], Text | None] = lambda view, move: None
    #: Whether a view's seat can work out every card that it does not see.
    deducible: Callable[[Any], bool] = lambda view: False
    #: The cards that a view's seat knows another seat to hold.
    promised: Callable[[Any, str], Sequence[str]] = lambda view, seat: ()
    #: About how long `outcome` takes, counted in positions of a search.
    effort: int = 1
    #: How many moves a search can afford to look past the `outcome` of a move made in this state.
    horizon: Callable[[Any], int] = lambda state: 2
    #: The final scores to expect from an unfinished game, in the order of the seats.
    prospects: Callable[[Any], Sequence[float]] = _scores
    #: What matters of a deal. Two with the same gist have the same `prospects` after any moves that both allow.
    gist: Callable[[Any], Hashable] = lambda state: state
    #: The lead in `prospects` that makes a seat e times as likely to win as another. More than 0.
    doubt: Callable[[Any], float] = lambda state: 2.0
    #: How much more a seat's `prospects` are with the hidden hand that it has played for than with one dealt at random.
    hand_edge: Callable[[Any], float] = lambda state: 0.0
    #: The chance to report, for the one that a search has averaged from `prospects`. A larger one stays larger.
    reported: Callable[[Any, float], float] = lambda state, chance: chance
