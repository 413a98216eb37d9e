"""A fixed piece of plain Python work, so that speeds can be stated as ratios within one run."""

import time


def step(n):
    cards = tuple((i * 7 + n) % 13 for i in range(24))
    counts = {}
    for card in sorted(cards):
        counts[card] = counts.get(card, 0) + 1
    return len([card for card in cards if counts[card] > 1])


def seconds_per_step(steps=20_000):
    start = time.process_time()
    for n in range(steps):
        step(n)
    return (time.process_time() - start) / steps


def in_steps(work, steps=20_000):
    """What `work()` gives, and its processor time in steps. The step is timed just before and just after."""
    before = seconds_per_step(steps)
    start = time.process_time()
    result = work()
    took = time.process_time() - start
    return result, took / min(before, seconds_per_step(steps))
