"""The coach, for Python."""

from __future__ import annotations

from dataclasses import dataclass

from ..core.games import GAMES, game_named
from ..core.state import State
from ..core.trees.tree import Node, Tree, read_state
from ..text.errors import InvalidInput
from ..text.language import Text
from ..text.spelling import language, quoted
from . import coach
from .expected_line import expected_line
from .knowledge import knowledge_of
from .reasons import Reason, Reasoner
from .search import finish
from .values import appraise


@dataclass(frozen=True)
class Advice:
    #: `None` is to wait, or to decline.
    move: str | None
    chance: float
    exact: bool
    reason: str
    line: tuple[str, ...]
    #: The id of the idea that the reason names.
    idea: str | None = None


@dataclass(frozen=True)
class Regret:
    node: Node
    better: str | None
    cost: float
    reason: str
    idea: str | None = None


def _idea_id(reason: Reason) -> str | None:
    return reason.idea.id if reason.idea else None


def ideas(game: str | None = None) -> list[str]:
    """The ids of the ideas that the coach names, such as "beasty/free-the-eater", in the order of the course."""
    return [idea.id for name in (GAMES if game is None else [game]) for idea in game_named(name).ideas()]


def advise(state: State, seat: str | None = None, lang: str = "en") -> list[Advice]:
    """The seat's moves, best first, each with its `chance` to win, whether that is `exact`, a `reason` and a `line`.

    `idea` is the id of the idea that the reason names, or `None`.
    A dealt state is judged from that seat's view, and the others' moves in a line are then guesses.
    In Bohnanza, a seat that the game is not waiting for also has the move `None`: to wait, or to decline.
    """
    state, lang = read_state(state), language(lang)
    mover = state.to_move if seat is None else state.seat_named(seat)
    if mover is None or state.is_over:
        return []
    known = knowledge_of(state, mover)
    values, reasoner = finish(appraise(known)), Reasoner(known)
    reasons = [finish(reasoner.reason(value, values)) for value in values]
    return [
        Advice(
            value.move and str(value.move),
            value.chance,
            value.exact,
            reason.words.say(lang),
            tuple(str(move) for move, _ in finish(expected_line(known, value)).moves),
            _idea_id(reason),
        )
        for value, reason in zip(values, reasons, strict=True)
    ]


def review(tree: Tree, seat: str, lang: str = "en") -> list[Regret]:
    """The seat's costliest moves on the way to `tree.current`: at most three, worst first.

    Each has its `node`, the `better` move, the `cost` as a chance to win, a `reason` and its `idea`.
    """
    if not isinstance(tree, Tree):
        raise InvalidInput(Text("Expected a tree, such as read_game() gives, but got {value}.", value=quoted(tree)))
    lang, seat = language(lang), tree.current.state.seat_named(seat)
    slips = finish(coach.review(tree.current.path(), [seat]))
    return [
        Regret(
            slip.node, slip.better and str(slip.better), slip.cost, slip.reason.words.say(lang), _idea_id(slip.reason)
        )
        for slip in slips
    ]
