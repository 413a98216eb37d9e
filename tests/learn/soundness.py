"""What is wrong with a puzzle, and whether two are the same but for their colours or names."""

import re
from itertools import permutations

from bohnanza_widgets.beasty.engine.cards import COLOURS
from bohnanza_widgets.learn.lessons.proofs import hinges_on, is_selective, needs_luck


def faults(plan):
    """Empty for a sound puzzle."""
    [challenge], rule = [step.challenge for step in plan.steps], plan.teaches
    if not challenge.good_moves(challenge.start, challenge.moves):
        return ["No move meets this goal."]
    found = {
        "Half or more of the first moves meet the goal.": not is_selective(challenge),
        "The answer depends on cards that are face down.": needs_luck(challenge),
        f"The answer is the same without the rule {rule}.": rule and not hinges_on(challenge, rule),
    }
    return [fault for fault, holds in found.items() if holds]


def fingerprint(plan):
    challenge = plan.steps[0].challenge
    shape = {"beasty": _beasty, "bohnanza": _bohnanza}[challenge.start.game]
    return challenge.moves, shape(challenge.start, [condition.wanted.say() for condition in challenge.conditions])


def _beasty(state, goal):
    first = state.seats.index(state.to_move or state.seats[0])
    order = (*state.seats[first:], *state.seats[:first])
    hands = [(seat, sorted(state.hand(seat)), state.deck(seat)) for seat in order if state.hand(seat)]
    parts = [[repr((state.queue, hands, state.rules))], goal, state.bar, state.out]
    return min(_recoloured(parts, dict(zip(COLOURS, other, strict=True))) for other in permutations(COLOURS))


def _recoloured(parts, colours):
    pattern = re.compile(rf"\b({'|'.join(colours)})\b")
    return repr([sorted(pattern.sub(lambda found: colours[found[0]], item) for item in part) for part in parts])


def _bohnanza(state, goal):
    arguments, number = state.arguments(), {seat: index for index, seat in enumerate(state.seats)}
    offers = [(number[o.seat], o.gives, o.wants, number.get(o.to or "")) for o in state._table.offers]
    table = {name: arguments.get(name) for name in ("deck_pass", "phase", "revealed", "planted", "rules")}
    players = list(arguments["players"].values())
    return repr((players, state._table.active, offers, table, len(state.deck), sorted(goal)))
