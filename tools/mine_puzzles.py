"""Finds Beasty Bar puzzles in games between `medium` bots, and prints one as JSON on each line.

    python -m tools.mine_puzzles FIRST_SEED GAMES [SHAPE, RULE or IDEA ...] > pool.jsonl

Just one first move meets a candidate's goal, a guesser finds it at most once in four, and the answer changes when a
recurring effect is switched off. `position`, `goal`, `moves`, `teaches` and `hidden` are the keys of a puzzle's file.
The other keys help a person to choose: where `uses_the_rule` is false, the rule only spoils another move.
"""

from __future__ import annotations

import json
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import combinations
from operator import and_, or_
from random import Random
from typing import Any, NamedTuple

from bohnanza_widgets import beasty
from bohnanza_widgets.beasty.ideas import IDEAS
from bohnanza_widgets.beasty.ideas.bots import medium
from bohnanza_widgets.beasty.teaching.puzzles import as_goal
from bohnanza_widgets.core.games import game_of
from bohnanza_widgets.core.ideas import Dilemma, Idea, sightings
from bohnanza_widgets.learn.lessons.challenge import Challenge, read_goal
from bohnanza_widgets.learn.lessons.ideas import ideas_behind
from bohnanza_widgets.learn.lessons.proofs import hinges_on, takes_every_move
from tools.puzzle_measures import RECURRING, guessers_chance, key_card, misleads

SEATS = ("green", "red")
#: How many are kept that have the same shape, rule, key card and size of goal. The time goes to the rare ones.
MOST_ALIKE = 6
#: A hidden hand is counted from at most this many cards.
MOST_UNSEEN = 6


class Draft(NamedTuple):
    shape: str
    position: dict[str, Any]
    moves: int

    @property
    def hidden(self) -> list[str]:
        return ["red"] if self.shape == "hidden" else []


def positions(seed: int) -> Iterator[Any]:
    """Green's turns in one game. The seats take turns to start."""
    state, rng = beasty.new_game(SEATS[:: 1 if seed % 2 else -1], seed), Random(seed)
    while state.to_move:
        if state.to_move == "green" and len(state.queue) > 1 and len(state.legal_moves()) > 2:
            yield state
        state = state.play(medium(state.view(state.to_move), rng) or "")


def drafts(state: Any) -> Iterator[Draft]:
    """The ways to set a position. Cards that cannot matter are left out."""
    whole = state.arguments()
    own, theirs = (whole["hands"].get(seat, []) for seat in SEATS)
    table = {"queue": whole["queue"], "hands": {"green": own, "red": theirs}}
    yield Draft("one", table | {"hands": {"green": own}}, 1)
    if len(theirs) > 1:
        yield Draft("long", table | {"hands": {"green": own, "red": theirs[:2]}}, 3)
    if 1 < len(theirs) + len(state.deck("red")) <= MOST_UNSEEN:
        counted = table | {key: whole[key] for key in ("decks", "bar", "out") if key in whole}
        yield Draft("hidden", counted, 2)
        if not state.deck("green"):
            yield Draft("hidden", counted, 3)
    if len(theirs) > 1 and len(own) + len(theirs) <= 6:
        yield Draft("ending", table | {"bar": whole.get("bar", [])}, len(own) + len(theirs))


def goals(draft: Draft, start: Any) -> list[dict[str, Any]]:
    """What a player would want anyway, the simplest first."""
    if draft.shape == "ending":
        return [{"win": True}]
    facts = [("bar" if card.colour == "green" else "out", card) for card in start.queue]
    facts += [("safe" if card.colour == "green" else "not_bar", card) for card in start.queue]
    facts += [("bar", card) for card in start.hand("green")]
    facts += [("first", card) for card in start.queue[1:] if card.colour == "green" and card.animal.name in RECURRING]
    pairs = [pair for pair in combinations(facts, 2) if pair[0][1] != pair[1][1]] if draft.moves < 3 else []
    return [as_goal(some) for some in (*zip(facts), *pairs)]


class Search:
    """Tries all of a draft's goals at once. A set of goals is a number, with a bit for each."""

    def __init__(self, start: Any, wishes: list[dict[str, Any]]) -> None:
        self._conditions = [read_goal(start, "green", goal) for goal in wishes]
        self._met: dict[object, int] = {}

    def by_move(self, start: Any, moves: int) -> dict[str, int]:
        """The goals that each first move forces."""
        return {move: self._forced(start.play(move), moves - 1) for move in start.legal_moves()}

    def _forced(self, state: Any, left: int) -> int:
        if left and state.to_move:
            after = (self._forced(state.play(move), left - 1) for move in state.legal_moves())
            return reduce(or_ if state.to_move == "green" else and_, after)
        if (piles := (state.bar, state.out, state.queue[:1])) not in self._met:
            met = (all(one.holds(state) for one in goal) for goal in self._conditions)
            self._met[piles] = sum(holds << bit for bit, holds in enumerate(met))
        return self._met[piles]


def candidates(
    draft: Draft, rules: Sequence[str], ideas: Sequence[Idea], kept: Counter[object]
) -> Iterator[dict[str, Any]]:
    """At most one for each rule, with the simplest goal."""
    start = beasty.position(**draft.position, hidden=draft.hidden)
    wishes = goals(draft, start)
    search = Search(start, wishes)
    forced = search.by_move(start, draft.moves)
    ways = [[move for move in forced if forced[move] >> bit & 1] for bit in range(len(wishes))]
    for rule in rules if any(len(good) == 1 for good in ways) else ():
        without = search.by_move(game_of(start).teaching.without(start, rule), draft.moves)
        for bit, (goal, good) in enumerate(zip(wishes, ways, strict=True)):
            if len(good) != 1 or good == [move for move in without if without[move] >> bit & 1]:
                continue
            needs_it = not without.get(good[0], 0) >> bit & 1
            alike = draft.shape, draft.moves, rule, needs_it, good[0].split()[0], len(goal)
            if kept[alike] >= MOST_ALIKE:
                break
            challenge = Challenge(start, goal, draft.moves)
            if (not ideas or _shows(challenge, ideas)) and _is_fair(draft, challenge, rule):
                kept[alike] += 1
                yield _described(draft, challenge, rule) | {"uses_the_rule": needs_it}
                break


def _shows(challenge: Challenge, ideas: Sequence[Idea]) -> bool:
    """A quick look for these ideas alone, at each of Green's turns in the solution."""
    state = challenge.start
    for move in challenge.line(state, challenge.moves):
        others = state.legal_moves() if state.to_move == "green" else ()
        if any(sightings(ideas, Dilemma([state], "green", move, other)) for other in others):
            return True
        state = state.play(move)
    return False


def _is_fair(draft: Draft, challenge: Challenge, rule: str) -> bool:
    if guessers_chance(challenge) > 1 / 4 or not hinges_on(challenge, rule):
        return False
    if draft.moves == 2:
        return len(Challenge(challenge.start, challenge.goal).good_moves(challenge.start, 1)) != 1
    return draft.moves == 1 or takes_every_move(challenge)


def _described(draft: Draft, challenge: Challenge, rule: str) -> dict[str, Any]:
    return {
        "shape": draft.shape,
        "teaches": rule,
        "key": key_card(challenge),
        "ideas": [idea.id for idea in ideas_behind(challenge)],
        "goal": challenge.goal,
        "moves": draft.moves,
        "hidden": draft.hidden,
        "position": draft.position,
        "line": challenge.line(challenge.start, draft.moves),
        "guess": round(float(guessers_chance(challenge)), 3),
        "misleads": misleads(challenge),
    }


def mine(seeds: range, only: Sequence[str] = ()) -> Iterator[dict[str, Any]]:
    """`only` narrows the search to some shapes, rules or ideas."""
    kept: Counter[object] = Counter()
    wanted = [rule for rule in RECURRING.values() if rule in only] or RECURRING.values()
    ideas = [idea for idea in IDEAS if idea.id in only]
    shapes = set(only) - {*wanted, *(idea.id for idea in ideas)}
    for seed in seeds:
        for state in positions(seed):
            present = {RECURRING.get(card.animal.name) for card in state.queue}
            rules = [rule for rule in wanted if rule in present]
            for draft in drafts(state) if rules else ():
                if not shapes or draft.shape in shapes:
                    yield from (found | {"seed": seed} for found in candidates(draft, rules, ideas, kept))


if __name__ == "__main__":
    first, games = map(int, sys.argv[1:3])
    for found in mine(range(first, first + games), sys.argv[3:]):
        print(json.dumps(found), flush=True)
