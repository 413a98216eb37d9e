"""A lesson, read from its file and checked against the engine."""

from __future__ import annotations

from dataclasses import dataclass, field

from ..core.errors import InvalidInput, located
from ..core.files import check_format, decode, parse_toml, read_bytes
from ..core.game import Game
from ..core.games import game_named
from ..core.language import Prose, Text
from ..core.spelling import fold, pick
from ..core.state import State
from . import schema
from .challenge import Challenge
from .library import lesson_file

#: The keys that each kind of step needs, and those that it may have, beyond the ones that all steps share.
_KEYS = {"tell": ((), ()), "watch": (("play",), ("after",)), "move": (("goal",), ("moves", "after"))}
_SHARED = ("kind", "text", "position", "highlight", "ending")


@dataclass(frozen=True)
class Step:
    kind: str
    text: Text
    start: State = field(repr=False)
    highlight: frozenset[str] = field(repr=False)
    ending: bool = field(repr=False)
    #: What is said once the moves have been watched, or the goal met.
    after: Text | None = field(repr=False)
    #: The moves to watch, with their seats.
    play: tuple[tuple[str, str | None], ...] = field(repr=False)
    challenge: Challenge | None = field(repr=False)


@dataclass(frozen=True)
class LessonPlan:
    title: Text
    steps: tuple[Step, ...]


def load_lesson(id_or_path: object) -> LessonPlan:
    path = lesson_file(id_or_path)
    data = parse_toml(decode(read_bytes(path, schema.LARGEST_FILE), path.name, schema.LARGEST_FILE), path.name)
    check_format(data, path.name, schema.FORMAT)
    with located(path.name):
        lesson = schema.validate(schema.LessonFile, data)
        game = game_named(lesson.game)
    steps, state = [], None
    for number, entry in enumerate(lesson.step, 1):
        with located(Text("{file}, step {number}", file=path.name, number=number)):
            step, state = _read_step(game, schema.validate(schema.StepFile, entry), state)
        steps.append(step)
    return LessonPlan(Prose(lesson.title), tuple(steps))


def _read_step(game: Game, entry: schema.StepFile, previous: State | None) -> tuple[Step, State]:
    """A step, and the position that it leaves for the next one."""
    kind = pick(Text("a kind of step"), entry.kind, _KEYS)
    _check_keys(kind, entry.model_fields_set)
    with located("position"):
        start = state = previous if entry.position is None else game.read_position(entry.position)
        if start is None or state is None:
            raise InvalidInput(Text("The first step needs a position."))
    play = []
    with located("play"):
        for spelling in entry.play:
            seat, _, move = spelling.replace("：", ":").rpartition(":")
            mover = state.seat_named(seat) if seat else state.to_move
            play.append((state.read_move(move, mover), mover))
            state = state.play(*play[-1])
    challenge = None
    if entry.goal is not None:
        with located("goal"):
            challenge = Challenge(start, entry.goal, entry.moves)
            if not challenge.can_succeed(start, entry.moves):
                raise InvalidInput(Text("No move meets this goal."))
        for move in challenge.line(start, entry.moves):
            state = state.play(move)
    with located("highlight"):
        highlight = frozenset(game.read_mark(fold(mark)) for mark in entry.highlight)
    after = Prose(entry.after) if entry.after else None
    return Step(kind, Prose(entry.text), start, highlight, entry.ending, after, tuple(play), challenge), state


def _check_keys(kind: str, given: set[str]) -> None:
    needed, optional = _KEYS[kind]
    for key in needed:
        if key not in given:
            raise InvalidInput(Text('A "{kind}" step needs "{key}".', kind=kind, key=key))
    for key in sorted(given - {*needed, *optional, *_SHARED}):
        raise InvalidInput(Text('"{key}" does not belong in a "{kind}" step. Check its kind.', kind=kind, key=key))
