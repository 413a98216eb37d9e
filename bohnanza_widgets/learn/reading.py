"""Reading lessons and puzzles from their files, and checking them against the engine."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from ..core.errors import InvalidInput, located
from ..core.files import check_format, decode, parse_toml, read_bytes
from ..core.game import Game
from ..core.games import game_named
from ..core.language import Prose, Text
from ..core.spelling import fold, pick
from ..core.state import State
from . import schema
from .challenge import Challenge
from .library import find
from .plan import Plan, Step
from .quiz import Moves, Quiz

#: The keys that each kind of step needs, and those that it may have, beyond the ones that all steps share.
_KEYS = {
    "tell": ((), ()),
    "watch": (("play",), ("after",)),
    "move": (("goal",), ("moves", "hints", "after")),
    "choose": (("ask",), ("play", "about", "after")),
    "predict": (("ask", "play"), ("about", "after")),
    "set-up": ((), ()),
    "game": ((), ("after",)),
}
_SHARED = ("kind", "text", "position", "highlight", "ending")


def read_toml(path: Path) -> dict[str, Any]:
    data = parse_toml(decode(read_bytes(path, schema.LARGEST_FILE), path.name, schema.LARGEST_FILE), path.name)
    check_format(data, path.name, schema.FORMAT)
    return data


def load_lesson(id_or_path: object) -> Plan:
    id, path = find(id_or_path, "lessons")
    data = read_toml(path)
    with located(path.name):
        if "goal" in data and "step" not in data:
            raise InvalidInput(Text("This is a puzzle. Open it with Puzzle."))
        lesson = schema.validate(schema.LessonFile, data)
        game = game_named(lesson.game)
    steps, state = [], None
    for number, entry in enumerate(lesson.step, 1):
        with located(Text("{file}, step {number}", file=path.name, number=number)):
            step, state = read_step(game, schema.validate(schema.StepFile, entry), state)
        steps.append(step)
    return Plan(Prose(lesson.title), tuple(steps), id, Prose(lesson.summary))


def load_puzzle(id_or_path: object) -> Plan:
    id, path = find(id_or_path, "puzzles")
    data = read_toml(path)
    with located(path.name):
        if "step" in data:
            raise InvalidInput(Text("This is a lesson. Open it with Lesson."))
        puzzle = schema.validate(schema.PuzzleFile, data)
        shared = puzzle.model_dump(include={"text", "position", "goal", "moves", "hints", "after"})
        entry = schema.StepFile(kind="move", ending="win" in puzzle.goal, **shared)
        step, _ = read_step(game_named(puzzle.game), entry, None)
        rule = puzzle.teaches and pick(
            Text("a rule that can be switched off"), puzzle.teaches, step.start.rules.SWITCHES
        )
    return Plan(Prose(puzzle.title), (step,), id, teaches=rule or None, level=puzzle.level)


def read_step(game: Game, entry: schema.StepFile, previous: State | None) -> tuple[Step, State]:
    """A step, and the position that it leaves for the next one."""
    kind = pick(Text("a kind of step"), entry.kind, _KEYS)
    _check_keys(kind, entry.model_fields_set)
    with located("position"):
        start = previous if entry.position is None else game.read_position(entry.position)
        if start is None and kind not in ("set-up", "game"):
            raise InvalidInput(Text("The first step needs a position."))
        start = start or game.new_game(seed=0)
    with located("play"):
        play, state = _read_moves(start, entry.play)
    challenge = quiz = None
    if entry.goal is not None:
        with located("goal"):
            challenge = Challenge(start, entry.goal, entry.moves)
            if not challenge.can_succeed(start, entry.moves):
                raise InvalidInput(Text("No move meets this goal."))
        for move in challenge.line(start, entry.moves):
            state = state.play(move)
    if kind in ("choose", "predict"):
        with located("ask"):
            quiz = Quiz(start, play, entry.ask, entry.about)
    with located("highlight"):
        highlight = frozenset(game.read_mark(fold(mark)) for mark in entry.highlight)
    after, hints = Prose(entry.after) if entry.after else None, tuple(map(Prose, entry.hints))
    return Step(kind, Prose(entry.text), start, highlight, entry.ending, after, play, challenge, hints, quiz), state


def _read_moves(state: State, spellings: list[str]) -> tuple[Moves, State]:
    """Each is a move, or a seat, a colon and a move."""
    moves = []
    for spelling in spellings:
        seat, _, move = spelling.replace("：", ":").rpartition(":")
        mover = state.seat_named(seat) if seat else state.to_move
        moves.append((state.read_move(move, mover), mover))
        state = state.play(*moves[-1])
    return tuple(moves), state


def _check_keys(kind: str, given: set[str]) -> None:
    needed, optional = _KEYS[kind]
    for key in needed:
        if key not in given:
            raise InvalidInput(Text('A "{kind}" step needs "{key}".', kind=kind, key=key))
    for key in sorted(given - {*needed, *optional, *_SHARED}):
        raise InvalidInput(Text('"{key}" does not belong in a "{kind}" step. Check its kind.', kind=kind, key=key))
