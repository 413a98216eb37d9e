"""Animals as a student would write them."""

from bohnanza_widgets import beasty


def spit(queue, me):
    """Sends a weaker animal that is directly ahead to the back."""
    place = queue.index(me)
    if place and queue[place - 1].strength < 8:
        queue.append(queue.pop(place - 1))
    return queue


def swoop(queue, me, end):
    """Carries off the animal at the front or at the back."""
    del queue[0 if end == "the front" else -2]
    return queue


def dig(queue, me, places):
    """Tunnels forward by as many places as you choose."""
    queue.insert(len(queue) - 1 - places, queue.pop())
    return queue


LLAMA = beasty.Animal("llama", strength=8, action=spit, recurs=True)
OWL = beasty.Animal(
    "Snowy Owl", 2, swoop, points=4, choices=lambda queue, me: ["the front", "the back"] * (len(queue) > 1)
)
MOLE = beasty.Animal("mole", 5, dig, choices=lambda queue, me: range(min(len(queue), 3)))
THREE = beasty.rule_set(animals=[LLAMA, OWL, MOLE])
