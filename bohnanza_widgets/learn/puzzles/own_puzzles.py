"""Puzzles from a learner's own mistakes: the coach finds the move, and the engine proves a goal that shows it."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ...analysis.coach import review
from ...core.games import game_of
from ...core.state import State
from ...text.errors import GameError, InvalidInput
from ...text.language import LANGUAGES, Text, Verbatim
from ..lessons import proofs
from ..lessons.challenge import Challenge
from ..lessons.plan import LessonPlan
from ..lessons.steps import YourMove
from ..playing.kept_games import replayed, short_id
from ..progress.journal import step_of, task_of
from ..progress.learner import Progress
from ..progress.training import KeptGame, KeptPuzzle, Training
from .authoring import SlicedChallenge, Slices, goals_met, next_layer

_LONGEST, _LONGEST_WIN = 4, 7
#: How many goals of one length are tried, and how many positions are looked at for one mistake.
_MOST_GOALS, _EFFORT = 40, 40_000


class _Translated(Text):
    """Words that were kept in every language."""

    __slots__ = ()

    def parts(self, lang: str) -> Iterator[tuple[str, object]]:
        yield str(self.fields.get(lang, "")), None


def reviewing(progress: Progress, game: str, kept: KeptGame) -> Iterator[object]:
    """Keeps the puzzles that a game gives. A game that cannot be replayed gives none."""
    found: list[KeptPuzzle] = []
    with suppress(GameError):
        nodes = [node for node in replayed(game, kept).current.path() if node.seat == kept.seat]
        for slip in (yield from review(nodes, [kept.seat], False)):
            if slip.better is None or slip.before.to_move != kept.seat:
                continue
            played, better = str(slip.node.move), str(slip.better)
            if challenge := (yield from goal_between(slip.before, played, better, slip.as_bad)):
                step = YourMove(text=Verbatim(""), start=challenge.start, challenge=challenge)
                task = json.dumps(task_of(step), separators=(",", ":"))
                why = {lang: slip.why.say(lang) for lang in LANGUAGES}
                id = f"own:{short_id(task)}"
                found.append(KeptPuzzle(id=id, time=kept.time, task=task, played=played, better=better, why=why))

    def edit(training: Training) -> None:
        training.keep_games([kept.model_copy(update={"reviewed": True})])
        training.keep_puzzles(found)

    progress.train(game, edit)


def goal_between(before: State, played: str, better: str, as_bad: Collection[str] = ()) -> Slices[Challenge | None]:
    """The shortest sound puzzle that `better` solves, and neither `played` nor a move that is `as_bad`."""
    game = game_of(before)
    start = game.read_position(before.arguments())
    if better not in start.legal_moves() or played not in start.legal_moves():
        return None
    layer, spent = [start.play(better)], 0
    for moves in range(1, _LONGEST_WIN + 1):
        goals: list[Mapping[str, Any]] = [{"win": True}] * any(state.is_over for state in layer)
        if moves <= _LONGEST:
            goals += goals_met(start, layer)[:_MOST_GOALS]
        for goal in goals:
            challenge = SlicedChallenge(start, goal, moves)
            if (yield from challenge.settle(_tells_apart, challenge, played, better, as_bad)):
                return Challenge(start, goal, moves)
            if (spent := spent + challenge.spent) > _EFFORT:
                return None
            yield
        layer = yield from next_layer(layer)
    return None


def _tells_apart(challenge: Challenge, played: str, better: str, as_bad: Collection[str]) -> bool:
    """Where a turn is many small moves, the played one must do harm, and not merely use a move up."""
    start, left = challenge.start, challenge.moves - 1
    spares = range(3 if game_of(start).out_of_turn else 1)
    if not challenge.can_succeed(start.play(better), left):
        return False
    if any(challenge.can_succeed(start.play(played), left + spare) for spare in spares):
        return False
    if any(move in as_bad for move in challenge.good_moves(start, challenge.moves)):
        return False
    return proofs.is_selective(challenge) and not proofs.needs_luck(challenge)


def plan_of(puzzle: KeptPuzzle) -> LessonPlan:
    try:
        step = step_of(dict(json.loads(puzzle.task)))
        start, game = step.start, game_of(step.start)
        played, better = start.read_move(puzzle.played), start.read_move(puzzle.better)
    except (ValueError, TypeError, RecursionError):
        raise InvalidInput(Text("What was saved here is damaged, and cannot be opened.")) from None
    name = game.move_name(played, seen=True, view=start.view(start.to_move))
    step = replace(
        step,
        text=Text("Your move was: {move}. Find a better one!", move=name),
        after=Text(
            "Without seeing the other hands, the coach chose: {move}. {why}",
            move=game.move_name(better, seen=True, view=start.view(start.to_move)),
            why=_Translated("", **puzzle.why),
        ),
    )
    return LessonPlan(Text("From your game"), (step,), occasion=puzzle.id)
