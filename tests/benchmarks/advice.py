"""Tests the advice in the rules lessons: a bot that follows a piece plays the same bot without it.

The ideas of "Play well" have matches of their own. Advice stands only if its interval is clear of an even share.
What is marked "not taught" sounds sensible, and fails.
"""

from statistics import fmean, stdev

from bohnanza_widgets import beasty, bohnanza
from bohnanza_widgets.analysis.search import lead
from bohnanza_widgets.bohnanza.engine import fields, trade
from bohnanza_widgets.bohnanza.engine.moves import BUY, simple
from bohnanza_widgets.bohnanza.strategy.easy import easy

from .bohnanza_bots import FIRST_SEED, finish

STRENGTHS = ["skunk", "parrot", "kangaroo", "monkey", "chameleon", "seal", "zebra", "giraffe", "snake"]
STRENGTHS += ["crocodile", "hippo", "lion"]


def heeding(advice):
    """Takes what scores at once. Of equal moves, it makes the one that `advice` scores highest."""

    def bot(view, rng):
        state, index = view.sample(0), view.seats.index(view.seat)

        def merit(move):
            after = state.play(move)
            return lead(list(after.scores().values()), index), advice(state, move.split()[0], after), rng.random()

        return max(view.legal_moves(), key=merit) if view.seat == view.to_move else None

    return bot


def _mine(state, cards):
    return [card for card in cards if card.startswith(state.to_move)]


def _strongest_is_mine(state):
    """1 if the strongest animal queuing is the mover's, -1 if it is another's, and 0 if there is none."""
    strongest = sorted(state.queue, key=lambda card: STRENGTHS.index(card.split()[1]))[-1:]
    return 2 * len(_mine(state, strongest)) - len(strongest)


def _loses_its_own(state, after):
    return len(_mine(state, after.out)) > len(_mine(state, state.out))


BEASTY = {
    "Keep your lion until the other one has gone (not taught)": lambda state, animal, after: (
        -(animal == "lion" and any(card.endswith("lion") for card in state.queue))
    ),
    "Keep the parrot for a better moment": lambda state, animal, after: (
        -(animal == "parrot" and len(_mine(state, state.queue)) == len(state.queue))
    ),
    "Play the skunk when your animals are the weak ones": lambda state, animal, after: (
        -(animal == "skunk") * _strongest_is_mine(state)
    ),
    "Play the snake when your animals are the strong ones (not taught)": lambda state, animal, after: (
        (animal == "snake") * _strongest_is_mine(state)
    ),
    "Look for round arrows, and for your own animals, before you play": lambda state, animal, after: (
        -_loses_its_own(state, after)
    ),
}


def buying(wanted):
    """`easy`, but buying a third field just when it can and `wanted(table, its usual move)`."""

    def bot(view, rng):
        table, me, move = view.table, view.me, easy(view, rng)
        if me == table.mover() and fields.can_buy(table, me) and wanted(table, move):
            return BUY
        return _harvest(view, max) if move == BUY else move

    return bot


def _harvest(view, choose):
    table, own = view.table, view.table.fields[view.me]
    allowed = fields.harvestable(table.terms, own)
    return simple("harvest", None, 1 + choose(allowed, key=lambda i: table.terms.pays(own[i].bean, own[i].count)))


def selling(choose):
    """`easy`, but making room with the field that `choose` picks by its price."""

    def bot(view, rng):
        move = easy(view, rng)
        return _harvest(view, choose) if move and move.verb == "harvest" else move

    return bot


def without(base, unwanted):
    def bot(view, rng):
        move = base(view, rng)
        if move and unwanted(move):
            return "next" if view.seat == view.to_move else None
        return move

    return bot


def taking_every_gift(view, rng):
    gifts = [offer for offer in trade.open_to(view.table, view.me) if not offer.wants]
    return f"accept {gifts[0].id}" if gifts and trade.is_open(view.table) else easy(view, rng)


NEVER_BUYS = buying(lambda table, move: False)
#: The bot that follows the advice, and the one that does not.
BOHNANZA = {
    "Buy as soon as you can (not taught)": (buying(lambda table, move: True), NEVER_BUYS),
    "Buy only in the first deck, to save a field (not taught)": (easy, NEVER_BUYS),
    "Make room with the field that pays best": (selling(max), selling(min)),
    "Give away what has no room (not taught)": (
        easy,
        without(easy, lambda move: move.verb == "offer" and not move.wants),
    ),
    "Refuse every gift that has no room (not taught)": (easy, taking_every_gift),
    "Trade often": (easy, without(easy, lambda move: move.verb in ("offer", "accept"))),
}


def share(game, follower, other, seed):
    """The share of one game's win that goes to the followers, who have every other seat."""
    state = game.new_game(2 if game is beasty else 4, seed)
    followers = state.seats[seed % 2 :: 2]
    seated = {seat: follower if seat in followers else other for seat in state.seats}
    return fmean(seat in followers for seat in finish(state, seated, seed).winners())


def report(name, shares):
    margin = 1.96 * stdev(shares) / len(shares) ** 0.5
    print(f"{name}: {fmean(shares):.1%} ± {margin:.1%} of {len(shares)} games (even is 50%)", flush=True)


def run(beasty_games=5000, bohnanza_games=400):
    seeds, heedless = range(FIRST_SEED, FIRST_SEED + beasty_games), heeding(lambda *_: 0)
    # Some advice seldom applies. Taking off how the same deal goes without it removes the luck of all other games.
    luck = {seed: share(beasty, heedless, heedless, seed) - 0.5 for seed in seeds}
    for name, advice in BEASTY.items():
        report(name, [share(beasty, heeding(advice), heedless, seed) - luck[seed] for seed in seeds])
    for name, bots in BOHNANZA.items():
        report(name, [share(bohnanza, *bots, FIRST_SEED + game) for game in range(bohnanza_games)])
