"""The evidence for Beasty Bar's ideas: how often they explain the best move, and what a bot gains by each."""

from collections import Counter
from itertools import count, permutations
from random import Random
from statistics import fmean, median, stdev

from bohnanza_widgets import beasty
from bohnanza_widgets.analysis.bots import ask, easy, strong
from bohnanza_widgets.analysis.knowledge import knowledge_of
from bohnanza_widgets.analysis.reasons import Reasoner
from bohnanza_widgets.analysis.search import finish
from bohnanza_widgets.analysis.values import appraise
from bohnanza_widgets.beasty.ideas import IDEAS
from bohnanza_widgets.beasty.ideas.bots import knowing, medium
from bohnanza_widgets.core.ideas import Dilemma, sightings

#: The ideas were found, and their bot tuned, on seeds below this one.
FIRST_SEED = 1_000_000
#: The lead in the chance to win that makes a move clearly better.
CLEAR = 0.05


def is_clear(values):
    return values[0].chance - values[1].chance >= CLEAR


def positions(players, clear):
    """Positions with the coach's values, until enough have a clear best move. `easy` makes half of the moves."""
    found, seeds = [], count(2 * FIRST_SEED)
    while sum(is_clear(values) for _, values in found) < clear:
        state, rng = beasty.new_game(players, seed := next(seeds)), Random(seed)
        while seat := state.to_move:
            if len(state.legal_moves()) > 1 and rng.random() < 0.5:
                found.append((state, values := finish(appraise(knowledge_of(state, seat)))))
                state = state.play(values[0].move)
            else:
                state = state.play(ask(state, easy, seat, rng))
    return found


def reason(state, values):
    return finish(Reasoner(knowledge_of(state, state.to_move)).reason(values[0], values))


def naming(found):
    for players in 2, 3, 4:
        reasons = [reason(*one) for one in found if len(one[0].seats) == players and is_clear(one[1])]
        named, words = fmean(bool(one.idea) for one in reasons), median(len(str(one.words).split()) for one in reasons)
        print(f"{players} players: {named:.0%} of {len(reasons)} reasons name an idea; median {words} words")


def agreement(found):
    """Over all pairs of moves that are clearly apart: how often an idea speaks for the better one."""
    sides = Counter()
    for state, values in found:
        known = knowledge_of(state, state.to_move)
        deals = [known.deal(seed) for seed in range(1 if known.whole else 2)]
        for one, other in permutations(values, 2):
            if abs(one.chance - other.chance) >= CLEAR:
                dilemma = Dilemma(deals, known.seat, state.read_move(one.move), state.read_move(other.move))
                sides.update((idea, one.chance > other.chance) for idea, _ in sightings(IDEAS, dilemma))
    for idea in IDEAS:
        print(
            f"{idea.id}: for the better move in {sides[idea, True]} of {sides[idea, True] + sides[idea, False]} pairs"
        )


def match(name, bot, rival, games):
    """Two players. Each deal is played from both seats, and the interval is that of the deals."""
    shares = []
    for seed in range(FIRST_SEED, FIRST_SEED + games // 2):
        results = []
        for place in 0, 1:
            state, rng = beasty.new_game(2, seed), Random(seed)
            own = state.seats[place]
            while seat := state.to_move:
                state = state.play(ask(state, bot if seat == own else rival, seat, rng))
            results.append(state.winners().count(own) / len(state.winners()))
        shares.append(fmean(results))
    print(f"{name}: {fmean(shares):.1%} ± {1.96 * stdev(shares) / len(shares) ** 0.5:.1%} of {games}", flush=True)


def matches(games):
    for idea in IDEAS:
        if not idea.is_tactic:
            match(f"with {idea.id}, against without", medium, knowing([*set(IDEAS) - {idea}]), games)
    match("medium against easy", medium, easy, games)
    match("medium against strong", medium, strong, games // 2)


def ladder(games):
    for number, idea in enumerate(IDEAS, 1):
        match(f"knowing up to {idea.id}, against medium", knowing(IDEAS[:number]), medium, games)


def run(clear=150, games=800):
    found = [one for players in (2, 3, 4) for one in positions(players, clear)]
    naming(found)
    agreement(found)
    matches(games)
    ladder(games // 4)
