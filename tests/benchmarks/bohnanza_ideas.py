"""The evidence for Bohnanza's ideas: how many clear moves they explain, and how the bots that know them fare."""

from collections import Counter
from dataclasses import replace
from random import Random
from statistics import fmean, stdev

from bohnanza_widgets import bohnanza
from bohnanza_widgets.analysis.driver import Driver
from bohnanza_widgets.analysis.knowledge import knowledge_of
from bohnanza_widgets.analysis.reasons import Reasoner
from bohnanza_widgets.analysis.search import finish
from bohnanza_widgets.analysis.values import appraise
from bohnanza_widgets.bohnanza.ideas import IDEAS, TIME_FOR_A_THIRD_FIELD
from bohnanza_widgets.bohnanza.strategy.medium import knowing
from tests.benchmarks import bohnanza_bots

#: The ideas were found on seeds below this one.
FIRST_SEED = 2_000_000
#: The lead, as a chance to win, that makes a move clearly best. A quick look first drops most other moves.
CLEAR, QUICK_LOOK = 0.02, 2000


def positions(players, seed):
    """Some moments of a game between bots, each with the seat that moves then."""
    state = bohnanza.new_game(players, seed, "classic" if 3 <= players <= 5 else "rio-grande")
    driver, found = Driver(state, dict(zip(state.seats, ["strong", "easy"] * 4, strict=False)), seed), []
    while step := driver.next(state):
        found.append((state, step[1]))
        state = state.play(*step)
    return Random(seed).sample(found, 60)


def clear_reason(state, seat, effort=None):
    """The reason for the best move, if that leads what a player would weigh it against."""
    known = knowledge_of(state, seat)
    values = finish(appraise(known, effort=effort))
    reason = finish(Reasoner(known).reason(values[0], values))
    return reason if reason.others and values[0].chance - reason.others[0].chance >= CLEAR else None


def clear_cases(players, first_seed=FIRST_SEED):
    for seed in range(first_seed, first_seed + 1000):
        for state, seat in positions(players, seed):
            if clear_reason(state, seat, QUICK_LOOK) and (reason := clear_reason(state, seat)):
                yield state, seat, reason


def coverage(count):
    named = Counter()
    for players in range(2, 8):
        ideas = [reason.idea for _, (_, _, reason) in zip(range(count), clear_cases(players), strict=False)]
        named.update(idea.id for idea in ideas if idea)
        print(f"Bohnanza, {players} players: {sum(map(bool, ideas))} of {count} clear moves name an idea", flush=True)
    print(dict(named.most_common()))


def match(name, bot, rival, players, games):
    """One seat against the rest. Seats rotate, and a shared win is split."""
    shares = []
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        state = bohnanza.new_game(players, seed)
        seat = state.seats[seed % players]
        winners = bohnanza_bots.finish(state, dict.fromkeys(state.seats, rival) | {seat: bot}, seed).winners()
        shares.append((seat in winners) / len(winners))
    margin = 1.96 * stdev(shares) / games**0.5
    print(f"Bohnanza, {name}: {fmean(shares):.0%} ± {margin:.0%} of {games} (even is {1 / players:.0%})", flush=True)


def third_field(games):
    others = [idea for idea in IDEAS if idea is not TIME_FOR_A_THIRD_FIELD]
    eager = replace(TIME_FOR_A_THIRD_FIELD, habit=lambda spot, upshot: 3.5 * upshot.farm.bought)
    match("the third field in time, against two that never buy", "medium", knowing(others), 3, games)
    match("the third field in time, against four that buy at any time", "medium", knowing([*others, eager]), 5, games)


def ladder(games, steps=None):
    for count in steps or range(len(IDEAS) + 1):
        match(f"the first {count} ideas against three easy", knowing(IDEAS[:count]), "easy", 4, games)


def run():
    coverage(100)
    third_field(400)
    ladder(400)
