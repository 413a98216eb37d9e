"""How often Bohnanza's strong bot wins four-player classic games. Seats rotate, and a shared win is split."""

from statistics import fmean, stdev

from bohnanza_widgets import bohnanza
from bohnanza_widgets.analysis.driver import Driver
from bohnanza_widgets.bohnanza.engine import trade
from bohnanza_widgets.bohnanza.strategy.strong import accept, loner

#: The bots were tuned on seeds below this one.
FIRST_SEED = 1_000_000


def gift_taker(view, rng):
    """Makes no offers, and accepts only gifts that help it."""
    gifts = [offer for offer in trade.open_to(view.table, view.me) if not offer.wants]
    return accept(view.table, view.me, gifts) or loner(view, rng)


def answerer(view, rng):
    """Makes no offers, but accepts any that helps it."""
    return accept(view.table, view.me, trade.open_to(view.table, view.me)) or loner(view, rng)


MATCHES = {
    "1 strong against 3 easy": ["strong", "easy", "easy", "easy"],
    "1 strong against 3 loners": ["strong", loner, loner, loner],
    "2 strong against 2 loners": ["strong", "strong", loner, loner],
    "1 strong against 3 gift takers": ["strong", gift_taker, gift_taker, gift_taker],
    "1 strong against 3 that only answer": ["strong", answerer, answerer, answerer],
}


def finish(state, bots, seed):
    driver = Driver(state, bots, seed)
    while step := driver.next(state):
        state = state.play(*step)
    return state


def strong_share(bots, seed):
    """The share of one game's win that goes to strong bots."""
    state, turn = bohnanza.new_game(len(bots), seed), seed % len(bots)
    seated = dict(zip(state.seats, bots[turn:] + bots[:turn], strict=True))
    return fmean(seated[seat] == "strong" for seat in finish(state, seated, seed).winners())


def run(games=1000):
    for name, bots in MATCHES.items():
        shares = [strong_share(bots, FIRST_SEED + game) for game in range(games)]
        margin, even = 1.96 * stdev(shares) / games**0.5, bots.count("strong") / len(bots)
        print(f"Bohnanza, {name}: {fmean(shares):.1%} ± {margin:.1%} of {games} games (even is {even:.0%})", flush=True)
