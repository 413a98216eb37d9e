"""Endless puzzles on an idea: bots play until the idea is why one move is clearly the best."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count, islice

from ...analysis.driver import Driver
from ...analysis.knowledge import Knowledge
from ...analysis.search import finish
from ...analysis.values import appraise
from ...core.exercises import SeededRandom
from ...core.game import Game, exercises_of
from ...core.games import game_named, game_of
from ...core.ideas import Cause, Dilemma, Idea, sightings
from ...core.shuffle import derived, read_seed
from ...core.state import State
from ...text.errors import InvalidInput
from ...text.language import Text, Verbatim
from ..lessons import proofs
from ..lessons.challenge import Challenge
from ..lessons.ideas import deals_of, idea_named
from ..lessons.plan import LessonPlan
from ..lessons.steps import YourMove
from .authoring import goals_met

#: How many positions are looked at before a request is given up, and how many the coach takes to judge or to solve one.
_TRIES, _EFFORT, _SOLVING = 20_000, 3000, 30_000
#: The chance to win that every wrong move gives away. It is less where a turn is many small moves.
_CLEAR, _CLEAR_IN_A_TURN = 0.06, 0.02


def new_idea_puzzle(game: str, seed: int, name: str) -> LessonPlan:
    host = game_named(game)
    idea, seed = idea_named(host, name), derived(read_seed(seed), "idea")
    rng = SeededRandom(seed)
    draft = exercises_of(host).rare_ideas.get(idea.id)
    positions = (draft(rng) for _ in count()) if draft else _positions(host, seed)
    for state in filter(None, islice(positions, _TRIES)):
        if _may_show(idea, state, rng) and (step := _puzzle(idea, host.read_position(state.arguments()))):
            return LessonPlan(Text("A new puzzle"), (step,), teaches=idea.id)
    raise InvalidInput(Text("No exercise fits all of this: {wish}. Leave one of them out.", wish=idea.name))


def _positions(game: Game, seed: int) -> Iterator[State]:
    """Those in which the seat to move has a real choice, and has made no offer of its own."""
    for number in count():
        state = game.new_game(seed=derived(seed, str(number)))
        driver = Driver(state, dict.fromkeys(state.seats, "easy"), derived(seed, f"bots {number}"))
        offered = False
        while turn := driver.next(state):
            if turn[1] == state.to_move and len(_answers(state)) > 2 and not offered:
                yield state
            offered = bool(game.closing(state)) and (offered or (turn[1] == state.to_move and game.is_offer(turn[0])))
            state = state.play(*turn)


def _answers(state: State) -> list[str]:
    return [move for move in state.legal_moves() if not game_of(state).teaching.is_talk(move)]


def _may_show(idea: Idea, state: State, rng: SeededRandom) -> bool:
    """A quick look, which tries each move against one other."""
    moves = rng.mixed(_answers(state))
    pairs = zip(moves, [*moves[1:], moves[0]], strict=True)
    return any(idea.test(Dilemma([state], state.to_move or "", move, other)) for move, other in pairs)


def _puzzle(idea: Idea, start: State) -> YourMove | None:
    """The idea must be the weightiest reason for each right move against the best of the wrong ones."""
    game, seat, deals = game_of(start), start.to_move or "", deals_of(start)
    right, wrong = _judged(start, deals)
    if not 0 < len(right) < len(wrong):
        return None
    found = [sightings(game.ideas(), Dilemma(deals, seat, move, wrong[0]))[:1] for move in right]
    if not all(first and first[0].idea is idea for first in found):
        return None
    cause = found[0][0].cause
    challenge = (idea.is_tactic and _on_the_board(start, right, cause)) or Challenge(start, {"best": right})
    return YourMove(
        text=Verbatim(""),
        start=start,
        challenge=challenge,
        idea=idea.id,
        ending=True,
    )


def _judged(start: State, deals: Sequence[State]) -> tuple[list[str], list[str]]:
    """The best moves, and those that are clearly worse, best first. Nothing, if some move is neither."""
    moves, clear = _answers(start), _CLEAR_IN_A_TURN if game_of(start).out_of_turn else _CLEAR
    known = Knowledge(start.to_move or "", lambda seed: deals[seed % len(deals)], len(deals) == 1)
    values = finish(appraise(known, effort=_SOLVING if known.whole else _EFFORT))
    chances = {value.move: value.chance for value in values if value.move in moves}
    ranked, best = sorted(moves, key=lambda move: -chances[move]), max(chances.values())
    right = [move for move in ranked if chances[move] >= best - clear / 4]
    wrong = [move for move in ranked if chances[move] <= best - clear]
    return (right, wrong) if len(right) + len(wrong) == len(moves) else ([], [])


def _on_the_board(start: State, right: list[str], cause: Cause) -> Challenge | None:
    """A goal that just the right moves meet, and that is about the idea's cards."""
    for goal in goals_met(start, [start.play(right[0])]):
        challenge = Challenge(start, goal)
        about = all(condition.card in cause.cards for condition in challenge.conditions)
        if about and {*challenge.good_moves(start, 1)} == {*right} and not proofs.needs_luck(challenge):
            return challenge
    return None
