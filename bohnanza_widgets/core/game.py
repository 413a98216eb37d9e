"""A game as one value. Analysis, lessons and the user interface know a game in no other way."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from inspect import signature
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from ..drawing.art import Art
from ..drawing.printing import Diagram, Summary
from ..text.errors import InvalidInput
from ..text.language import Name, Text, Verbatim
from ..text.spelling import mapped, pick
from .events import Event
from .exercises import Exercises
from .pointing import Arrow, Pointing
from .recording import Recording
from .rules import Misreading
from .scene import Scene
from .sketching import Sketcher
from .state import State
from .strategy import Strategy
from .teaching import Teaching

if TYPE_CHECKING:
    from htpy import Node

    from .companion import Companion
    from .ideas import Idea
    from .timeline import Axis, TimelineLanes

T = TypeVar("T")
#: A move that a seat has begun to put together, as the tokens that the board marks its buttons with.
Draft = tuple[str, ...]


class Staging(NamedTuple):
    """How a game is put on show, beyond its board."""

    #: A move's events, with any pauses that help a viewer to follow them.
    beats: Callable[[Sequence[Event]], Sequence[Event]] = list
    #: From whoever acts in an event to what it acts on.
    arrows: Callable[[Event], tuple[Arrow, ...]] = lambda event: ()
    #: A scene's `zones`: for a step's first state, what the step points at, and whether it announces the game's end.
    zones: Callable[[Any, Collection[str], bool], frozenset[str]] = lambda state, pointed, ending: frozenset()
    #: Those who celebrate a success. The first stands for the game.
    mascots: Sequence[Art] = ()
    #: The name of the art behind the board, which the course's map has too.
    backdrop: str = ""


class Glance(NamedTuple):
    """The heart of the board, with no hand and nothing to press; and the name of the widget that shows it."""

    draw: Callable[[Scene], Node]
    widget: str


class Boxes(NamedTuple):
    """What a learner needs for a first game with the real cards. The functions take a box and a number of players."""

    #: Each box's name, and its numbers of players.
    named: Mapping[str, tuple[Text, Sequence[int]]]
    laying_out: Callable[[str, int], Iterable[Text]]
    #: The last few turns of a game, for a seed.
    short_game: Callable[[str, int, int], State]
    #: The real table from above, as an SVG document in a language.
    picture: Callable[[str, int, str], str]
    #: How the game is won, for someone who has never seen it.
    aim: Text
    #: What `new_game` takes for so many players, so that the first seat is the learner's usual one.
    seats: Callable[[int], Any] = int


class Printouts(NamedTuple):
    #: The standard rules on one page.
    summary: Callable[[], Summary]
    #: The position of a generated question, with the cards that the question has to place.
    diagram: Callable[[Scene, Sequence[str]], Diagram]


class Measure(NamedTuple):
    """A column of `by_card` that is charted. It is an amount for each card played."""

    column: str
    meaning: Text
    #: As `format` takes it.
    style: str = ".0%"


class CardStatistics(NamedTuple):
    """How each kind of card fares over many games."""

    #: From the states of one game, counts by a card's name and a word.
    counts: Callable[[Sequence[Any]], Counter[tuple[str, str]]]
    #: A row for each kind of card, from a first state and the sum of the counts.
    rows: Callable[[Any, Counter[tuple[str, str]]], list[dict[str, Any]]]
    charts: tuple[Measure, ...]


class Correction(NamedTuple):
    """A rule that the first release got wrong: how it played, and what users are told. See `core.old_moves`."""

    misreading: Misreading
    note: Text


@dataclass(frozen=True, kw_only=True, eq=False)
class Game:
    """Each function takes the game's own states, views and moves. A part that is `None` is not supported."""

    title: Text
    new_game: Callable[..., State]
    position: Callable[..., State]
    #: For a view: the phases of a turn, by the ids that events carry; and the one in which the game waits.
    phases: Callable[[Any], Mapping[str, Text]]
    phase: Callable[[Any], str | None]

    board: Callable[[Scene], Node]
    #: A self-contained SVG document.
    picture: Callable[[Scene], str]
    #: For a rule set, the CSS that the board needs.
    style: Callable[[Any], str]
    #: For a view and a language, every kind of card with its rule or its prices; and what that list is called.
    reference: Callable[[Any, str], Node]
    reference_title: Text
    sketcher: Sketcher

    seat_name: Callable[[str], Text] = lambda seat: Name(seat).text
    #: Where seats take people's names: a deal's arguments and its moves, with a seat's old name changed to a new one.
    renamed: Callable[[Any, list[str], str, str], tuple[dict[str, Any], list[str]]] | None = None
    #: Which of the seven colours, each with its shape, marks a seat of this view.
    seat_colour: Callable[[Any, str], int] = lambda view, seat: view.seats.index(seat)
    #: A move from `view` in a few words. Unless the mover's hand is `seen`, they must give nothing in it away.
    move_name: Callable[..., Text] = lambda move, seen, view: Verbatim(move)
    #: Where a turn is several moves: whose turn it is in a state. Otherwise each move is a turn.
    whose_turn: Callable[[Any], str] | None = None
    #: What a spectator saw in some nodes of one turn, in a line. With `None`, the last move's name stands for them.
    sum_up: Callable[[Sequence[Any]], Text | None] = lambda nodes: None
    pointing: Pointing = field(default_factory=Pointing)
    recording: Recording = field(default_factory=Recording)
    staging: Staging = field(default_factory=Staging)
    #: The draft after a press on a token; and a seat's draft after an event of another's move.
    revise: Callable[[Draft, str], Draft] = lambda draft, token: (token,)
    carry: Callable[[Draft, Event, str], Draft] = lambda draft, event, seat: draft

    #: Whether a seat can act when it is not the one to move.
    out_of_turn: bool = False
    #: While every seat may speak, the move with which the seat to move ends that. Otherwise `None`.
    closing: Callable[[Any], str | None] = lambda state: None
    #: Whether a move could be made for ever, and the others may want to answer it.
    is_offer: Callable[[Any], bool] = lambda move: False

    strategy: Strategy = field(default_factory=Strategy)
    #: The catalogue of ideas, in the order in which they are taught. It is imported when it is first asked for.
    ideas: Callable[[], Sequence[Idea]] = tuple
    teaching: Teaching = field(default_factory=Teaching)
    exercises: Exercises | None = None
    boxes: Boxes | None = None
    printouts: Printouts | None = None
    glance: Glance | None = None
    #: The game's part of a timeline. Its code is imported when it is first called.
    timeline: Callable[[Axis], TimelineLanes] | None = None
    statistics: CardStatistics | None = None
    correction: Correction | None = None
    #: For a box and a number of players, a helper for the real table.
    companion: Callable[[str, int], Companion[Any]] | None = None

    def picture_of(self, state: State) -> str:
        """For a spectator, who sees the hands only if they were typed in."""
        return self.picture(Scene.of(state, None, open=not state.dealt))

    def read_position(self, arguments: object) -> State:
        """The state for the arguments of `position`, as a file holds them."""
        names, given = _parameters(self.position), mapped("position", arguments).items()
        return self.position(**{pick(Text("a part of a position"), name, names): value for name, value in given})


@cache
def _parameters(function: Callable[..., State]) -> tuple[str, ...]:
    return tuple(signature(function).parameters)


def _needed(part: T | None, why_not: Text) -> T:
    if part is None:
        raise InvalidInput(why_not)
    return part


def exercises_of(game: Game) -> Exercises:
    return _needed(game.exercises, Text("{game} cannot make up new exercises.", game=game.title))


def boxes_of(game: Game) -> Boxes:
    return _needed(game.boxes, Text("{game} does not say how to set up a real game.", game=game.title))


def printouts_of(game: Game) -> Printouts:
    return _needed(game.printouts, Text("{game} has nothing to print.", game=game.title))


def companion_of(game: Game) -> Callable[[str, int], Companion[Any]]:
    return _needed(game.companion, Text("{game} has no helper for the real table.", game=game.title))


def glance_of(game: Game) -> Glance:
    return _needed(game.glance, Text("{game} has no view of its own. Use Table for it.", game=game.title))
